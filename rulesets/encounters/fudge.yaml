name: The night train
description: Two agents are cornered in the dining car, in the game of Fudge dice and stress.
ruleset: games/fudge

sides:
  party:
    Vesna: {role: pc, stress: 4, harm: 4, luck: 2, skills: {Fight: Great, Evade: Fine, Notice: Able}, weapons: [Blade]}
    Anselm: {role: pc, harm: 4, luck: 2, skills: {Shoot: Fine, Evade: Able, Notice: Great}, weapons: [Revolver]}
  foes:
    Duellist: {like: Duellist}
    Tough: {like: Tough, count: 2}
