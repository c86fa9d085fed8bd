# A side as a fight left it. An encounter names this file under `sides`.
Ayla:
  role: pc
  body: 22
  armor: 2
  fate_points: 4
  skills: {Melee: 6, Dodge: 3, Parry: 1, Sheer Grit: 3}
  weapons: [Longsword, Dagger]
  counters: {potions: 1}
  conditions: {prone: 1}
  max_body: 22
Bram:
  role: pc
  body: 6
  max_body: 20
  skills: {Melee: 6, Dodge: 3}
  weapons: [Mace]
  counters: {potions: 0}
