name: 2d6 with bands
description: Only the players roll. On 10 or more they get what they want, on 7 to 9 it costs them, and below that they only pay.

game:
  roll: 2d6 + skill
  against: 7
  degrees:
    partial: margin >= 0
    full: margin >= 3
  attacks: players only
  health: [hp]
  initiative: 0  # Everyone ties, so the players act in any order.

weapons:
  Blade: {damage: 1d8, skill: Might}
  Knives: {damage: 1d6, skill: Grace}
  Claws: {damage: 1d6}
  Maul: {damage: 1d10}

creatures:
  Ghoul: {hp: 8, weapons: [Claws]}
  Cultist: {hp: 4, weapons: [Knives]}
  Bone knight: {role: major, hp: 14, armor: 2, weapons: [Maul]}

house_rules:
  Exposed:
    description: Unless you roll 10 or more, the foe strikes you too.
    when: attack_result
    if: self.role is pc and target.role is not pc and attack.degree is not full
    then: {attack: self, who: target}
  Make camp:
    description: Eight hours of rest heal half of your full hp.
    when: rest
    if: rest.hours >= 8
    then: {heal: self.max_hp / 2}

examples:
  - name: A partial hit hurts both, and a full one only the foe
    sides:
      party:
        Ilse: {role: pc, hp: 18, armor: 1, skills: {Might: 2}, weapons: [Blade]}
      foes:
        Ghoul: {like: Ghoul}
    script:
      - do: attack
        by: Ilse
        target: Ghoul
        dice: {attack: [3, 3], Ilse.damage: 5, Ghoul.damage: 4}
        expect: {attack.degree: partial, Ghoul.hp: 3, Ilse.hp: 15}
      - {do: end_round}
      - {do: attack, by: Ilse, target: Ghoul, dice: {attack: [4, 4], damage: 3}, expect: {Ilse.hp: 15, winner: party}}
  - name: A miss only costs, and a foe has no turn of its own
    sides:
      party:
        Ilse: {role: pc, hp: 18, armor: 1, skills: {Might: 2}, weapons: [Blade]}
      foes:
        Knight: {like: Bone knight}
    script:
      - {do: attack, by: Ilse, target: Knight, dice: {attack: [1, 3], Knight.damage: 8}, expect: {Knight.hp: 14, Ilse.hp: 11}}
      - {do: attack, by: Knight, target: Ilse, expect: {refused: true}}
  - name: A check has the same bands, and making camp heals half
    sides:
      party:
        Ilse: {role: pc, hp: 4, max_hp: 18, skills: {Grace: 1}}
      foes:
        Ghoul: {like: Ghoul}
    script:
      - {do: check, by: Ilse, skill: Grace, dice: {check: [4, 4]}, expect: {check.degree: partial}}
      - {do: end_round}
      - {do: rest, hours: 8, expect: {Ilse.hp: 13}}
