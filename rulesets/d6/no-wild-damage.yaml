name: No wild die on damage
description: Every roll has a wild die except damage and soaking, so that a stray 6 kills nobody.
extends: d6

options:
  wild_die: [initiative, attack, defense, check, healing, survival]
  no_wild_die: [damage, armor]  # this holds even if a later ruleset says `wild_die: true`

examples:
  - name: The attack's 6 explodes, and the damage's does not
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 3D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {attributes: {Strength: 3D}}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        decline: [Guard]
        dice: {attack: [6, 2, 2, 4], damage: [6, 1, 2, 2], armor: [1, 4, 4]}
        expect: {attack.total: 14, damage.total: 11, armor.total: 9}
