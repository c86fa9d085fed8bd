name: Potions
description: Drinking a potion (the counter potions) takes an action, and heals 2d4 + 2.
extends: fast-r

counters:
  potions: 0
actions:
  drink:
    description: Drink a healing potion.
    priority: 4
    use_if: self.potions > 0 and self.body * 3 < self.max_body
    then: [{spend: potions}, {heal: 2d4 + 2}]

examples:
  - name: One potion, and no second
    sides:
      party:
        Bram: {role: pc, body: 5, max_body: 20, counters: {potions: 1}}
    script:
      - {do: drink, by: Bram, dice: {drink: [3, 4]}, expect: {Bram.potions: 0}}
      - {do: end_round, expect: {Bram.body: 14}}
      - {do: drink, by: Bram, expect: {refused: true}}
