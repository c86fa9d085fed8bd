name: Character Points
description: Once a skill roll or a soak is seen, a Character Point adds a die to it.
extends: d6

counters:
  character points: 0
house_rules:
  Character Points:
    - when: skill_roll
      after_roll: true
      optional: true
      use_if: attack.margin >= 0 and attack.margin <= 2  # a dodge that only just failed
      then: [{spend: character points}, {add: 1D}]
    - when: armor
      after_roll: true
      optional: true
      use_if: damage.total - armor.total >= 4  # it would be a wound
      then: [{spend: character points}, {add: 1D}]

examples:
  - name: A fourth die turns a hit into a miss
    sides:
      party:
        Ann: {role: pc, skills: {Dodge: 4D}, counters: {character points: 2}}
      foes:
        Guard: {skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Guard.initiative: [6, 6], Ann.initiative: [1, 1]}}
      - do: attack
        by: Guard
        target: Ann
        use: [Character Points]
        dice: {attack: [3, 3, 3, 3], defense: [4, 4, 3, 5]}
        expect: {defense.total: 16, attack.hit: false, Ann.character points: 1}
