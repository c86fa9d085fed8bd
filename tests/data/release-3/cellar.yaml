name: The cellar
ruleset: [5e, 5e/heroes, 5e/bestiary]
zones: [Stairs, Cellar]
sides:
  party:
    Hadra: {like: Level 5 Fighter, potions: 1}
    Oswin: {like: Level 5 Cleric}
  foes:
    Orc: {like: Orc, count: 2, hp: 40}
    Ghoul: {like: Ghoul, hidden: true}
