name: The barrow
description: The last fight of The barrow road. Bring a mace.
ruleset: [5e, 5e/heroes, 5e/bestiary]
zones: [Steps, Passage, Tomb]
at: {Zombie: Passage}
sides:
  party: party.yaml
  foes:
    Ghoul: {like: Ghoul}
    Zombie: {like: Zombie}
    Skeleton: {like: Skeleton, count: 2}
