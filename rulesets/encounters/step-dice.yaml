name: Boarders
description: Pirates come over the rail, in the game of exploding step dice.
ruleset: games/step-dice

sides:
  party:
    Isaura: {role: pc, guard: 7, armor: 6, skills: {Fight: 10}, weapons: [Sabre]}
    Bosun Teague: {role: pc, guard: 6, armor: 7, skills: {Fight: 8}, weapons: [Cudgel]}
    Nim: {role: pc, guard: 5, armor: 5, skills: {Shoot: 8}, weapons: [Pistol]}
  foes:
    Pirate queen: {like: Pirate queen}
    Deckhand: {like: Deckhand, count: 3}
