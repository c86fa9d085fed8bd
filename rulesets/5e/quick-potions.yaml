name: Potions as a bonus action
description: >-
  Drinking a potion yourself is a bonus action. Giving one to somebody else still takes an action.
extends: 5e

actions:
  quaff:
    description: Drink a potion of healing, which heals 2d4 + 2.
    free: bonus action
    then: [{spend: potions}, {heal: 2d4 + 2}]

examples:
  - name: Ann drinks, and attacks in the same turn
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword], potions: 1}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
      - {do: gm, who: Ann, then: {damage: 10}}
      - {do: quaff, by: Ann, dice: {quaff: [2, 3]}, expect: {Ann.hp: 17, Ann.potions: 0}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 2}, expect: {next: Orc}}
