name: A table of mishaps
description: >-
  When the wild die of a missed attack shows 1, roll a die. On 1 it is made again on a random ally, on 2 or 3 the
  attacker fumbles and loses their next turn, and on more nothing else goes wrong.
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
