# A side as a fight left it. An encounter names this file under `sides`.
Ayla:
  role: pc
  body: 30
  skills: {Melee: 3}
  weapons: [Mace]
  counters: {breath: 0, tail lashes: 0, raisings: 0, barrier: 0, calls: 1, potions: 0}
  max_body: 30
