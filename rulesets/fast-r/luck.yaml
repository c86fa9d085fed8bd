name: Luck
description: >-
  After seeing a skill roll, a character may spend a point of their luck counter to roll again. The second roll
  stands.
extends: fast-r

counters: {luck: 0}
house_rules:
  Luck:
    when: skill_roll
    after_roll: true
    optional: true
    use_if: roll.natural <= 7
    then: [{spend: luck}, {reroll: new}]

examples:
  - name: A 2 becomes a 16
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace], counters: {luck: 1}}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        use: [Luck]
        dice: {attack: [2, 16], defense: 10, damage: [2, 3]}
        expect: {attack.total: 19, attack.natural: 16, Ayla.luck: 0}
