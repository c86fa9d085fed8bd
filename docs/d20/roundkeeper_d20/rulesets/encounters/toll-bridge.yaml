name: Toll bridge
description: Three travellers will not pay an ogre and his goblins (d20).
ruleset: d20

sides:
  party:
    Brea: {role: pc, hit_points: 28, armor_class: 17, skills: {Melee: 5, Initiative: 1}, weapons: [Longsword]}
    Corin: {role: pc, hit_points: 21, armor_class: 14, skills: {Ranged: 6, Initiative: 3}, weapons: [Shortbow]}
    Dara:
      role: pc
      hit_points: 18
      armor_class: 15
      skills: {Melee: 5, Initiative: 4}
      weapons: [Scimitar]
      tactics: {target: weakest}
  raiders:
    Ogre: {like: Ogre}
    Goblin: {like: Goblin, count: 2}
