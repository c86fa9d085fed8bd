name: Hold the bridge
description: >-
  The villagers need six rounds to get away. Three travellers hold the bridge for them, and an ogre is on its way.
ruleset: [fast-r, fast-r/bestiary, fast-r/cover, fast-r/high-ground, fast-r/knockback]

zones:
  Gatehouse: {tags: [high ground]}
  Bridge: {joins: [Gatehouse, Far bank]}
  Far bank: {}
  Reeds: {joins: [Far bank], tags: [cover]}
  Road: {joins: [Far bank]}
at: {party: Bridge, Cora: Gatehouse, raiders: Far bank, Archer: Reeds, Ogre: Road}
goals:
  party: {win: rounds >= 6, lose: party.standing < 2}

sides:
  party:
    Ayla:
      role: pc
      height: 5 ft 9 in
      armor: Chain
      fate_points: 3
      skills: {Melee: Expert, Parry: Skilled, Endurance: Trained}
      weapons: [Longsword]
      tactics: {position: hold, target: weakest}
    Bram:
      role: pc
      height: 6 ft 2 in
      armor: Plate
      fate_points: 3
      skills: {Melee: Skilled, Shield: Skilled}
      weapons: [Mace]
      tactics: {position: hold, target: weakest}
    Cora:
      role: pc
      height: 5 ft 3 in
      fate_points: 4
      skills: {Magic: Expert, Dodge: Trained}
      weapons: [Lightning Bolt]
      tactics: {position: hold, target: weakest}

  raiders:
    Orc: {like: Orc, count: 2}
    Goblin: {like: Goblin, count: 3}
    Archer: {like: Bandit, weapons: [Shortbow]}
    Ogre: {like: Ogre, arrives: 4}
