name: The troll's bridge
description: Four heroes of level 5 meet a troll and its hangers-on, in fifth edition.
ruleset: [5e, 5e/heroes, 5e/bestiary]
zones:
  Road: {}
  Bridge: {}
  Far bank: {tags: [half cover]}
at: {party: Road, Troll: Bridge, Ogre: Far bank, Goblin: Far bank}

sides:
  party:
    Hadra: {like: Level 5 Fighter, potions: 1}
    Pell: {like: Level 5 Rogue}
    Oswin: {like: Level 5 Cleric}
    Ysolde: {like: Level 5 Wizard}
  foes:
    Troll: {like: Troll}
    Ogre: {like: Ogre}
    Goblin: {like: Goblin, count: 4}
