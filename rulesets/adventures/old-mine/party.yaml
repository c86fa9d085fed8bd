ruleset: [fast-r, fast-r/potions]
Ayla:
  role: pc
  body: 28
  armor: Chain
  fate_points: 6
  counters: {potions: 2}
  skills: {Melee: Expert, Parry: Skilled, Dodge: Trained, Will: Trained}
  weapons: [Longsword]
  tactics: {target: weakest}
Bram:
  role: pc
  body: 30
  armor: Plate
  fate_points: 6
  counters: {potions: 2}
  skills: {Melee: Expert, Shield: Skilled, Endurance: Skilled, Will: Trained}
  weapons: [Mace]
  tactics: {target: weakest}
Cora:
  role: pc
  body: 24
  fate_points: 6
  counters: {potions: 2}
  skills: {Magic: Expert, Dodge: Skilled, Will: Skilled}
  weapons: [Lightning Bolt, {name: Flame Fan, damage: 1d6, skill: Magic, area: 3}]
  tactics: {target: weakest, weapon: best}
