name: Down the culvert
description: Two treasure hunters are followed underground, in the game where every attack hits.
ruleset: games/sure-hit

sides:
  party:
    Odile: {role: pc, guard: 6, body: 13, armor: 1, weapons: [Halberd]}
    Fenn: {role: pc, guard: 5, body: 11, armor: 1, weapons: [Musket]}
  foes:
    Footpad: {like: Footpad}
    Sewer rat: {like: Sewer rat, count: 2}
