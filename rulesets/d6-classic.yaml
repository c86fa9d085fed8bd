name: D6, classic
description: >-
  Multiple actions as the published D6 games have them: one dodge for the round whatever is fired,
  a wild die, and stuns that last through the next round.
extends: d6
options:
  dodge_lasts: round
  dodge_per: defense_skill
  wild_die: true
  stun_rounds: 1
examples:
  - name: One dodge meets every weapon until the round ends, and the first die is wild
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D, Firearms: 4D}, weapons: [Blaster Pistol, Revolver]}
      foes:
        Guard: {skills: {Dodge: 4D}}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - {do: declare, by: Ann, actions: 2}
      - do: attack
        by: Ann
        target: Guard
        dice: {attack: [1, 6, 4], defense: [6, 2, 3, 4]}
        expect: {attack.total: 4, defense.total: 15}
      - {do: pass, by: Guard}
      - do: attack
        by: Ann
        target: Guard
        with: Revolver
        dice: {attack: [3, 3, 3]}
        expect: {defense.dice: none, defense.total: 15}
      - {do: end_round}
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        dice: {attack: [2, 2, 2, 2], defense: [4, 4, 4]}
        expect: {defense.dice: 3D, defense.total: 12}
