name: Mishaps on the wild die
description: A 1 on the wild die counts as 1. On an attack it leaves the attacker off balance, at -1D to dodge or parry.
extends: d6

options:
  wild_die: true
  wild_one: plain
conditions:
  off balance: {}
house_rules:
  Mishap: {when: attack_roll, after_roll: true, if: attack.wild == 1, then: {give: off balance, rounds: 1}}
  Off balance: {when: defense, if: self has "off balance", then: {add: -1D}}

examples:
  - name: The 1 takes no die away, but the next dodge is smaller
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 3D, Dodge: 5D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {skills: {Blaster: 4D, Dodge: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        dice: {attack: [1, 6, 4], defense: [6, 2, 3, 4]}
        expect: {attack.wild: 1, attack.total: 11, defense.total: 15, Ann.conditions: [off balance]}
      - do: attack
        by: Guard
        target: Ann
        dice: {attack: [2, 2, 2], defense: [3, 3, 3]}
        expect: {defense.dice: 3D}
