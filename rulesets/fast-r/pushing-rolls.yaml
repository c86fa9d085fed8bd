name: Pushing a failed roll
description: >-
  A hero who misses an attack or fails a check may push it, and roll again. If that fails too, the strain deals them
  1d4.
extends: fast-r

house_rules:
  Push:
    - when: attack_result
      if: self.role is pc and not attack.hit
      optional: true
      use_if: self.body > 10 and defense.total <= 12
      then: [{reroll: new}, {if: not attack.hit, then: {damage: 1d4, who: attacker}}]
    - when: check
      after_roll: true
      if: self.role is pc and not check.passed
      optional: true
      use_if: self.body > 10
      then: [{reroll: new}, {if: not check.passed, then: {damage: 1d4}}]

examples:
  - name: One push pays off, and the other hurts
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Bram: {role: pc, body: 20}
      foes:
        Orc: {body: 20}
    script:
      - do: attack
        by: Ayla
        target: Orc
        use: [Push]
        dice: {attack: [2, 15], defense: 10, damage: [2, 3]}
        expect: {Orc.pending: 5, Ayla.pending: 0}
      - do: check
        by: Bram
        skill: Athletics
        against: 12
        use: [Push]
        dice: {check: [5, 11], Push: 3}
        expect: {check.passed: false, Bram.pending: 3}
