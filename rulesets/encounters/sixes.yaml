name: The last well
description: Three wanderers must get past a warlord to the water, in the game that counts sixes.
ruleset: games/sixes

sides:
  party:
    Runa: {role: pc, strength: 5, nerve: 2, skills: {Melee: 3}, weapons: [Axe]}
    Eskil: {role: pc, strength: 4, nerve: 2, skills: {Melee: 2}, weapons: [Knife]}
    Pia: {role: pc, strength: 3, nerve: 3, skills: {Aim: 4}, weapons: [Sling]}
  foes:
    Warlord: {like: Warlord}
    Raider: {like: Raider}
    Wild dog: {like: Wild dog}
