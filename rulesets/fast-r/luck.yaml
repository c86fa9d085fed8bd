name: Luck
description: Once a skill roll is seen, a point of luck (the counter luck) throws it again. The second throw stands.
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
