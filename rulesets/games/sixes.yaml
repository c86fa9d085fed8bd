name: A pool of sixes
description: Throw a die for each point of skill and strength, and count the sixes. Push your luck to throw the others again.

game:
  roll: (skill + bonus)d6cs>=6
  against: 1
  degrees:
    hit: margin >= 0
    strong: margin >= 2
  health: [strength]
  initiative: 1d10
  initiative_each: fight

counters: {nerve: 0}
ranged_skills: [Aim]

weapons:
  Axe: {damage: 2, skill: Melee}
  Knife: {damage: 1, skill: Melee}
  Sling: {damage: 1, skill: Aim}
  Fangs: {damage: 1, skill: Melee}

creatures:
  Wild dog: {strength: 2, skills: {Melee: 2}, weapons: [Fangs]}
  Raider: {strength: 3, skills: {Melee: 2}, weapons: [Knife]}
  Warlord: {role: major, strength: 5, nerve: 1, skills: {Melee: 3}, weapons: [Axe]}

house_rules:
  Strength:
    description: Your strength adds dice to your attacks, so wounds take them away.
    when: attack_roll
    then: {add: self.strength}
  Push:
    description: Spend a point of nerve to keep your sixes and throw the other dice again.
    when: [attack_roll, check]
    after_roll: true
    optional: true
    use_if: roll.total == 0
    then: [{spend: nerve}, {add: roll.dice_thrown - roll.total}]
  Extra sixes:
    description: Each six after the first deals 1 more damage.
    when: damage_roll
    if: attack.margin > 0
    then: {add: attack.margin}
  Sleep:
    description: Six hours of rest bring back all strength and nerve.
    when: rest
    if: rest.hours >= 6
    then: [{heal: self.max_strength}, {reset: nerve}]

examples:
  - name: Darkness costs a die, and a push finds two more sixes
    sides:
      party:
        Runa: {role: pc, strength: 3, nerve: 2, skills: {Melee: 2}, weapons: [Axe]}
      foes:
        Warlord: {like: Warlord}
    script:
      - {do: start_round, dice: {Runa.initiative: 8, Warlord.initiative: 3}}
      - do: attack
        by: Runa
        target: Warlord
        modify: {attack: -1, why: dark}
        use: [Push]
        dice: {attack: [6, 2, 4, 5, 6, 6, 1]}
        expect: {attack.total: 3, attack.degree: strong, Warlord.strength: 1, Runa.nerve: 1}
  - name: A wound takes dice from the pool
    sides:
      party:
        Runa: {role: pc, strength: 3, skills: {Melee: 2}, weapons: [Axe]}
      foes:
        Raider: {like: Raider}
    script:
      - {do: start_round, dice: {Runa.initiative: 8, Raider.initiative: 3}}
      - {do: attack, by: Runa, target: Raider, dice: {attack: [6, 1, 2, 3, 4]}, expect: {Raider.strength: 1}}
      - {do: attack, by: Raider, target: Runa, dice: {attack: [5, 5, 5]}, expect: {attack.dice_thrown: 3, attack.hit: false}}
  - name: A check is pushed too, and sleep brings the nerve back
    sides:
      party:
        Runa: {role: pc, strength: 3, nerve: 1, skills: {Sneak: 2}}
      foes:
        Raider: {like: Raider}
    script:
      - {do: start_round, dice: {Runa.initiative: 8, Raider.initiative: 3}}
      - {do: check, by: Runa, skill: Sneak, use: [Push], dice: {check: [2, 3, 6, 1]}, expect: {check.passed: true, Runa.nerve: 0}}
      - {do: end_round}
      - {do: rest, hours: 6, expect: {Runa.nerve: 1}}
