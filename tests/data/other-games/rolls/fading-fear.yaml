description: Fear is a penalty that shrinks by 1 with each turn, taken or lost.
extends: fast-r
counters: {fear: 0}
conditions: {stunned: {can_act: false}}
house_rules:
  Fear:
    - {when: skill_roll, if: self.fear > 0, then: {add: -self.fear}}
    - {when: [turn_end, turn_lost], then: {spend: fear}}
examples:
  - name: Fading fear
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], fear: 2}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], fear: 2, conditions: [stunned]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: check, by: Ann, skill: Magic, dice: {check: 10}, expect: {check.total: 8, Ann.fear: 1}}
      - {do: end_round, expect: {Bo.fear: 1}}
