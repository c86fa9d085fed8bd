name: A table of mishaps
description: >-
  When an attack misses with a 1 on the wild die, roll a die. On a 1 the attack is made again, against a random ally.
  On a 2 or 3 the attacker fumbles and loses their next turn.
extends: d6

options: {wild_die: true}
conditions: {fumbling: {can_act: false}}
house_rules:
  Mishap table:
    when: after_attack
    if: attack.wild == 1 and not attack.hit
    then:
      roll: 1d6
      table: {1: {attack: allies, lowest: 1d100}, 2-3: {give: fumbling, until: turn_end}}

examples:
  - name: Ann fumbles, and loses a turn
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - {do: attack, by: Ann, target: Guard, unaware: true, dice: {attack: [1, 6, 2, 2], Mishap table: 3}}
      - {do: end_round, expect: {Ann.conditions: [fumbling]}}
      - {do: attack, by: Ann, target: Guard, expect: {refused: true}}
      - {do: end_round, expect: {Ann.conditions: []}}
