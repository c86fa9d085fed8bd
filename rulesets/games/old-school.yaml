name: Old-school d20
description: A d20 against armor class. Each side rolls for initiative, and monsters may run when their friends fall.

game:
  roll: 1d20 + skill
  against: 15
  defense: self.ac
  degrees:
    hit: margin >= 0 or natural == 20
    fumble: natural == 1
  check_degrees:
    success: margin >= 0
  health: [hp]
  initiative: 1d6
initiative_by: side

values: {ac: 10, morale: 7}
conditions:
  fled: {description: Has run from the fight., out: true}
ranged_skills: [Shoot]

weapons:
  Sword: {damage: 1d8, skill: Fight}
  Mace: {damage: 1d6, skill: Fight}
  Bow: {damage: 1d6, skill: Shoot}
  Bite: {damage: 1d4, skill: Fight}

creatures:
  Kobold: {hp: 3, ac: 12, morale: 6, skills: {Fight: 0}, weapons: [Bite]}
  Brigand: {hp: 6, ac: 13, morale: 8, skills: {Fight: 1}, weapons: [Mace]}
  Ogre: {role: major, hp: 19, ac: 14, skills: {Fight: 4}, weapons: [{name: Club, damage: 1d10, skill: Fight}]}

house_rules:
  Morale:
    description: Once half its side is down, each lesser foe rolls 2d6, and runs if that is more than its morale.
    when: round_start
    if: self.role is minor and self.standing and self.allies_down > self.allies_standing
    once_per: fight
    then:
      roll: 2d6 - self.morale
      table:
        1+: {give: fled}
  Rest:
    description: Each day of rest heals 1d3.
    when: rest
    if: rest.days > 0
    then: {heal: (rest.days)d3}

examples:
  - name: The side with the higher die goes first, and the last kobold runs
    sides:
      party:
        Maud: {role: pc, hp: 9, ac: 16, skills: {Fight: 2}, weapons: [Sword]}
      foes:
        Kobold: {like: Kobold, count: 2}
    script:
      - {do: start_round, dice: {Maud.initiative: 5, Kobold 1.initiative: 2}, expect: {next: Maud}}
      - {do: attack, by: Maud, target: Kobold 1, dice: {attack: 10, damage: 3}, expect: {Kobold 1.status: dead}}
      - {do: attack, by: Kobold 2, target: Maud, dice: {attack: 15}, expect: {attack.hit: false}}
      - {do: end_round}
      - {do: start_round, dice: {Morale: [3, 4]}, expect: {Kobold 2.conditions: [fled], winner: party}}
  - name: A 20 hits any armor class, and a 1 misses any
    sides:
      party:
        Maud: {role: pc, hp: 9, ac: 5, skills: {Fight: 0}, weapons: [Sword]}
      foes:
        Ogre: {like: Ogre, ac: 25}
    script:
      - {do: start_round, dice: {Maud.initiative: 5, Ogre.initiative: 2}}
      - {do: attack, by: Maud, target: Ogre, dice: {attack: 20, damage: 6}, expect: {Ogre.hp: 13}}
      - {do: attack, by: Ogre, target: Maud, dice: {attack: 1}, expect: {attack.degree: fumble, Maud.hp: 9}}
  - name: A foe whose morale holds is not tested again
    sides:
      party:
        Maud: {role: pc, hp: 9}
      foes:
        Brigand: {like: Brigand, count: 2}
    script:
      - {do: gm, who: Brigand 1, then: {status: dead}}
      - {do: start_round, dice: {Morale: [4, 4]}, expect: {Brigand 2.conditions: []}}
      - {do: end_round}
      - {do: set, who: Brigand 2, sheet: {morale: 0}}
      - {do: start_round, expect: {Brigand 2.conditions: []}}
