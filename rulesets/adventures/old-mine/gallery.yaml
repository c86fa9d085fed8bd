name: The flooded gallery
description: The second fight of The old mine. The drowned miners get up, and ghouls come with them.
ruleset: [fast-r, fast-r/monsters, fast-r/potions]
sides:
  party: party.yaml
  foes:
    Ghoul: {like: Ghoul, count: 2}
    Miner: {like: Skeleton, count: 4}
