name: Ambush at the ford
description: Three travellers are halfway across when an orc's band comes out of the reeds.
ruleset: [fast-r, fast-r/bestiary]

sides:
  party:
    Ayla:
      role: pc
      height: 5 ft 9 in
      armor: Chain
      fate_points: 3
      skills: {Melee: Expert, Parry: Skilled, Endurance: Trained}
      weapons: [Longsword, Dagger]
      tactics: {target: strongest}
    Bram:
      role: pc
      height: 6 ft 2 in
      armor: Plate
      fate_points: 3
      skills: {Melee: Skilled, Shield: Skilled}
      weapons: [Mace]
      tactics: {target: weakest}
    Cora:
      role: pc
      height: 5 ft 3 in
      fate_points: 4
      skills: {Magic: Expert, Dodge: Trained}
      weapons: [Lightning Bolt, Magic Missile]
      tactics: {target: weakest, surge_below: 50%}

  raiders:
    Chief:
      like: Orc
      role: major
      height: 6 ft 6 in
      armor: Chain
      skills: {Melee: Skilled}
      weapons: [Longsword]
    Archer: {like: Bandit}
    Wolf: {like: Wolf}
    Goblin: {like: Goblin, count: 2}
