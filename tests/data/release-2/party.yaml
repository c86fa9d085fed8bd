# A side as a fight left it. An encounter names this file under `sides`.
Ayla:
  role: pc
  body: 33
  armor: 2
  fate_points: 4
  skills: {Melee: 6, Dodge: 3}
  weapons: [Longsword, Dagger]
  counters: {calls: 0}
  conditions: {shaken: 1}
  spare_hours: 3
  max_body: 40
Cora:
  role: pc
  body: 40
  counters: {calls: 1}
  skills: {Magic: 5, Will: 30, Dodge: 3}
  weapons: [Dagger]
  conditions: {concentrating: true}
  spare_hours: 3
  max_body: 40
