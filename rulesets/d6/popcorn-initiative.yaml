name: Popcorn initiative
description: >-
  Initiative decides only who opens the fight. After that, whoever has just acted chooses who goes next, friend or foe,
  from those who have an action left. The last of a round chooses who opens the next, and may choose themselves.
extends: d6

house_rules:
  Popcorn:
    - {when: turn_end, then: {next: others}}
    - {when: round_start, if: self.acted_last, then: {next: everyone}}

examples:
  - name: Kes hands the turn past the thug, who then picks the opener
    sides:
      party:
        Kes: {role: pc}
        Vex: {role: pc}
      foes:
        Thug: {}
    script:
      - {do: start_round, dice: {Kes.initiative: [6, 6], Thug.initiative: [4, 4], Vex.initiative: [1, 1]}}
      - {do: pass, by: Kes, use: [Popcorn=Vex]}
      - {do: pass, by: Thug, expect: {refused: true}}
      - {do: pass, by: Vex}
      - {do: pass, by: Thug}
      - {do: end_round}
      - do: start_round
        use: [Popcorn=Vex]
        dice: {Kes.initiative: [6, 6], Thug.initiative: [4, 4], Vex.initiative: [1, 1]}
        expect: {next: Vex}
