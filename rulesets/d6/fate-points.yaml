name: Fate Points
description: A Fate Point doubles all of a character's skills for the rest of the round.
extends: d6

conditions:
  fated: {}
house_rules:
  Fate Points:
    - when: skill_roll
      description: Doubles your skills.
      if: not self has fated
      optional: true
      use_if: self.wounds is not healthy or self.declared > 1
      then: [{spend: fate_points}, {give: fated, rounds: 0}]
    - {when: skill_roll, if: self has fated, then: {add: roll.base}}

examples:
  - name: One point doubles a shot and a dodge, before the penalty
    sides:
      party:
        Ann: {role: pc, fate_points: 1, skills: {Blaster: 3D+1, Dodge: 3D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {skills: {Blaster: 4D, Dodge: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Ann.initiative: [6, 6], Guard.initiative: [1, 1]}}
      - do: attack
        by: Ann
        target: Guard
        use: [Fate Points]
        dice: {attack: [1, 1, 1, 2, 2, 2], defense: [4, 4, 4]}
        expect: {attack.dice: 6D+2, Ann.fate_points: 0}
      - do: attack
        by: Guard
        target: Ann
        dice: {attack: [3, 3, 3], defense: [2, 2, 2, 2, 2]}
        expect: {defense.dice: 5D}
      - {do: end_round, expect: {Ann.conditions: []}}
