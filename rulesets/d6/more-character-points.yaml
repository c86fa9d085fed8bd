name: Several Character Points
description: >-
  Up to three Character Points can be spent on one roll. You see each die before you decide on the next.
extends: d6/character-points

house_rules:
  Second Character Point:
    - when: skill_roll
      after_roll: true
      if: roll.added["Character Points"]
      optional: true
      use_if: attack.margin >= 0 and attack.margin <= 2  # a dodge that still only just fails
      then: [{spend: character points}, {add: 1D}]
    - when: armor
      after_roll: true
      if: roll.added["Character Points"]
      optional: true
      use_if: damage.total - armor.total >= 4  # it would still be a wound
      then: [{spend: character points}, {add: 1D}]
  Third Character Point:
    - when: skill_roll
      after_roll: true
      if: roll.added["Second Character Point"]
      optional: true
      use_if: attack.margin >= 0 and attack.margin <= 2
      then: [{spend: character points}, {add: 1D}]
    - when: armor
      after_roll: true
      if: roll.added["Second Character Point"]
      optional: true
      use_if: damage.total - armor.total >= 4
      then: [{spend: character points}, {add: 1D}]

examples:
  - name: Two points turn a hit into a miss
    sides: &sides
      party:
        Ann: {role: pc, skills: {Dodge: 4D}, counters: {character points: 5}}
      foes:
        Guard: {skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Guard.initiative: [5, 5], Ann.initiative: [2, 2]}}
      - do: attack
        by: Guard
        target: Ann
        use: [Character Points, Second Character Point]
        dice: {attack: [4, 4, 4, 4], defense: [4, 4, 3, 2, 5]}
        expect: {defense.total: 18, attack.hit: false, Ann.character points: 3}
  - name: Three points soak a wound away
    sides: *sides
    script:
      - {do: start_round, dice: {Guard.initiative: [5, 5], Ann.initiative: [2, 2]}}
      - do: attack
        by: Guard
        target: Ann
        decline: [Ann]
        use: [Character Points, Second Character Point, Third Character Point]
        dice: {attack: [4, 4, 4, 4], damage: [4, 4, 4, 4], armor: [3, 3, 2, 4, 4]}
        expect: {armor.total: 16, Ann.wounds: healthy, Ann.character points: 2}
