name: Step dice
description: A skill is the size of an exploding die, and heroes roll a d6 beside it. Four over the number is a raise.

game:
  roll: max(1d(max(skill, 4))!, (self.role is not minor)d6!)
  against: 4
  defense: self.guard
  degrees:
    hit: margin >= 0
    raise: margin >= 4
  health: [grit]
  initiative: 1d20

values: {guard: 4}
counters:
  grit: 1 + 3 * (self.role is not minor)
ranged_skills: [Shoot]

weapons:
  Sabre: {damage: 1d8! + 1d6!, skill: Fight}
  Cudgel: {damage: 1d6! + 1d4!, skill: Fight}
  Pistol: {damage: 2d6!, skill: Shoot}

creatures:
  Deckhand: {guard: 5, armor: 4, skills: {Fight: 6}, weapons: [Cudgel]}
  Marksman: {armor: 4, skills: {Shoot: 8}, weapons: [Pistol]}
  Pirate queen: {role: major, guard: 7, armor: 6, skills: {Fight: 10}, weapons: [Sabre]}

house_rules:
  Raise:
    description: A hit with a raise deals another exploding d6.
    when: damage_roll
    if: attack.degree is raise
    then: {add: 1d6!}
  Wounds:
    description: Armor stands for toughness too. Every 4 points of a hit that get past it, or part of 4, cost 1 grit.
    when: damage_taken
    if: attack.hit and roll.base > 0
    then: {set: ceil(roll.base / 4)}
  Pain:
    description: Each point of grit that you have lost takes 1 off your rolls.
    when: [attack_roll, check]
    if: self.grit < self.max_grit
    then: {add: self.grit - self.max_grit}
  Rest:
    description: Each day of rest brings back 1 grit.
    when: rest
    then: {heal: rest.days}

examples:
  - name: An exploding d8 makes a raise, and the wounds spoil the answer
    sides:
      party:
        Isaura: {role: pc, guard: 6, armor: 5, skills: {Fight: 8}, weapons: [Sabre]}
      foes:
        Queen: {like: Pirate queen}
    script:
      - {do: start_round, dice: {Isaura.initiative: 15, Queen.initiative: 4}}
      - do: attack
        by: Isaura
        target: Queen
        dice: {attack: [8, 3, 2], damage: [5, 4, 3]}
        expect: {attack.total: 11, attack.degree: raise, Queen.grit: 2}
      - {do: attack, by: Queen, target: Isaura, dice: {attack: [7, 1]}, expect: {attack.total: 5, attack.hit: false}}
  - name: A hero's d6 makes up for a poor die, and one wound drops a lesser foe
    sides:
      party:
        Isaura: {role: pc, skills: {Fight: 8}, weapons: [Sabre]}
      foes:
        Deckhand: {like: Deckhand}
    script:
      - {do: start_round, dice: {Isaura.initiative: 15, Deckhand.initiative: 4}}
      - do: attack
        by: Isaura
        target: Deckhand
        dice: {attack: [1, 5], damage: [3, 2]}
        expect: {attack.total: 5, attack.degree: hit, Deckhand.status: dead}
  - name: A lesser foe has no d6, and a hit that does not pass the armor costs no grit
    sides:
      party:
        Isaura: {role: pc, armor: 5}
      foes:
        Deckhand: {like: Deckhand}
    script:
      - {do: start_round, dice: {Isaura.initiative: 4, Deckhand.initiative: 15}}
      - {do: attack, by: Deckhand, target: Isaura, dice: {attack: 4, damage: [3, 2]}, expect: {attack.hit: true, Isaura.grit: 4}}
