name: Fumbles
description: >-
  A natural 1 on an attack puts you off balance, and your next roll has disadvantage. Those with the most attacks
  suffer most.
extends: 5e

house_rules:
  Fumble: {when: after_attack, if: attack.natural == 1, then: {give: disadvantaged}}

examples:
  - name: A 1 spoils the second attack too
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword], attacks: 2}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 1}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: [19, 3]}, expect: {attack.total: 8, Ann.conditions: []}}
