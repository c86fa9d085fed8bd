name: The hollow way
description: The first fight of The barrow road. Kobolds sling stones from the bank, and their wolf runs in.
ruleset: [5e, 5e/heroes, 5e/bestiary]
zones:
  Road: {}
  Bank: {tags: [half cover]}
sides:
  party: party.yaml
  foes:
    Kobold: {like: Kobold, count: 3}
    Wolf: {like: Wolf}
