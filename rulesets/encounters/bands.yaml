name: Under the chapel
description: Two heroes break in on the dead, in the game of 2d6 where only the players roll.
ruleset: games/bands

sides:
  party:
    Ilse: {role: pc, hp: 20, armor: 1, skills: {Might: 2}, weapons: [Blade]}
    Tam: {role: pc, hp: 16, skills: {Grace: 2}, weapons: [Knives]}
  foes:
    Bone knight: {like: Bone knight}
    Ghoul: {like: Ghoul}
