name: The raiders' camp
description: The second fight of The barrow road. Two orcs and two goblins have dug into the barrow, and dare not go in.
ruleset: [5e, 5e/heroes, 5e/bestiary]
zones: [Trees, Fire]
sides:
  party: party.yaml
  foes:
    Orc: {like: Orc, count: 2}
    Goblin: {like: Goblin, count: 2}
