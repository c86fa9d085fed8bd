name: Popcorn initiative
description: >-
  Initiative decides only who opens each round. After that, whoever has just acted chooses who goes next, friend or foe,
  from those who have an action left.
extends: d6

house_rules:
  Popcorn: {when: turn_end, then: {next: others}}

examples:
  - name: Kes hands the turn past the thug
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
