name: The king's road
description: An escort is stopped by outlaws, in the percentile game.
ruleset: games/percentile

sides:
  party:
    Aldith: {role: pc, con: 14, siz: 13, dex: 13, armor: 3, skills: {Sword: 70, Parry: 55}, weapons: [Sword]}
    Corwin: {role: pc, con: 12, siz: 14, dex: 9, armor: 2, skills: {Spear: 60, Parry: 45}, weapons: [Spear]}
    Sib: {role: pc, con: 11, siz: 9, dex: 16, armor: 1, skills: {Bow: 65}, weapons: [Bow]}
  foes:
    Captain: {like: Captain}
    Outlaw: {like: Outlaw, count: 2}
