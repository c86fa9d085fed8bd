name: Initiative by side
description: >-
  Each side rolls one plain d20 for initiative, and its members act in any order that they like.
extends: 5e

game:
  initiative: 1d20
initiative_by: side
house_rules: {Slow to act: off}

examples:
  - name: Either hero may go first
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, conditions: [poisoned], weapons: [Greatsword]}
        Bo: {role: pc, hp: 20}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
      - {do: pass, by: Bo, expect: {next: Ann}}
      - {do: pass, by: Orc, expect: {refused: true}}
