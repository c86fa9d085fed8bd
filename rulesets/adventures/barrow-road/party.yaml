ruleset: [5e, 5e/heroes]
Hadra: {like: Level 1 Fighter, potions: 1}
Pell: {like: Level 1 Rogue}
Oswin: {like: Level 1 Cleric}
Ysolde: {like: Level 1 Wizard}
