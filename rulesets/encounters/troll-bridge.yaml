name: The trolls' bridge
description: Four heroes of level 5 meet two trolls and their hangers-on, in fifth edition.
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
    Troll: {like: Troll, count: 2}
    Ogre: {like: Ogre}
    Goblin: {like: Goblin, count: 4}
