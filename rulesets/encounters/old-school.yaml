name: The toll of the broken bridge
description: Three delvers meet an ogre and its hangers-on, in the old-school d20 game.
ruleset: games/old-school

sides:
  party:
    Maud: {role: pc, hp: 16, ac: 16, skills: {Fight: 3}, weapons: [Sword]}
    Osric: {role: pc, hp: 12, ac: 15, skills: {Fight: 2}, weapons: [Mace]}
    Wren: {role: pc, hp: 9, ac: 13, skills: {Shoot: 3}, weapons: [Bow]}
  foes:
    Ogre: {like: Ogre}
    Kobold: {like: Kobold, count: 2}
