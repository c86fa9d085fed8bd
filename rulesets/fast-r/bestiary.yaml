name: A small bestiary
description: >-
  Ready-made foes for FAST-R, from a goblin to an ogre. Use one with `like`, as in
  `Raider: {like: Orc, count: 3}`, and change whatever you want beside it.
extends: fast-r

weapons:
  Bite: {class: Medium, skill: Melee}
  Claws: {class: Large, skill: Melee}
  Greatclub: {class: Heavy, skill: Melee}
  Shortbow: {class: Medium, skill: Ranged}

creatures:
  Goblin:
    height: 3 ft 6 in
    skills: {Melee: Trained, Dodge: Trained}
    weapons: [Dagger]
  Bandit:
    height: 5 ft 8 in
    armor: Leather
    skills: {Ranged: Trained, Melee: Basic, Dodge: Basic}
    weapons: [Shortbow, Dagger]
  Wolf:
    body: 12
    skills: {Melee: 4, Dodge: 4}
    weapons: [Bite]
    tactics: {target: weakest}
  Orc:
    height: 6 ft
    armor: Leather
    skills: {Melee: 4, Parry: Trained}
    weapons: [Mace]
  Hedge Mage:
    height: 5 ft 4 in
    skills: {Magic: Skilled, Dodge: Basic}
    weapons: [Burning Hands, Magic Missile]
  Tiger:
    body: 40
    skills: {Melee: Skilled, Dodge: 4}
    weapons: [Claws]
  Ogre:
    body: 48
    armor: Leather
    skills: {Melee: Trained, Dodge: Basic}
    weapons: [Greatclub]

examples:
  - name: A creature can be counted, and changed
    sides:
      party:
        Ayla: {role: pc, body: 22}
      foes:
        Goblin: {like: Goblin, count: 2}
        Warlord: {like: Orc, role: major, armor: Plate}
    script:
      - expect: {Goblin 2.body: 14, Warlord.body: 24, Warlord.armor: 5}
