name: The mine gate
description: The first fight of The old mine. Goblins keep the gate, with a wolf on a chain.
ruleset: [fast-r, fast-r/bestiary, fast-r/potions]
sides:
  party: party.yaml
  foes:
    Goblin: {like: Goblin, count: 4}
    Wolf: {like: Wolf}
