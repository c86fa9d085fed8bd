name: Down the corridor
description: >-
  Three smugglers must get past the guards of a docking corridor. Kes has one grenade, and Grrl has a long way to run.
ruleset:
  extends: d6/bestiary
  house_rules:
    Cover: {when: defense, if: self has cover and attack.distance > 0, then: {add: 5}}

zones:
  Airlock: {}
  Crates: {joins: [Airlock, Junction], tags: [cover]}
  Junction: {}
  Side passage: {joins: [Crates, Blast door]}
  Blast door: {joins: [Junction], tags: [cover]}
at: {crew: Airlock, guards: Blast door, Hound: Junction}

sides:
  crew:
    Kes:
      role: pc
      attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 3D}
      skills: {Blaster: 5D, Grenade: 4D+2, Dodge: 4D+2}
      weapons: [{name: Grenade, uses: 1}, Blaster Pistol]
      tactics: {position: Crates}
    Tamsin:
      role: pc
      attributes: {Dexterity: 3D+2, Perception: 3D, Strength: 2D+2}
      armor: 1D
      skills: {Blaster: 5D+2, Dodge: 4D+1, First Aid: 4D}
      weapons: [Blaster Rifle]
      tactics: {position: Crates}
    Grrl:
      role: pc
      attributes: {Dexterity: 2D+2, Perception: 2D, Strength: 4D+2}
      skills: {Melee: 5D, Parry: 4D, Dodge: 3D+2}
      weapons: [Cudgel]
  guards:
    Guard: {like: Security Guard, count: 4, skills: {Blaster: 4D+2}, tactics: {position: hold}}
    Sergeant: {like: Veteran Trooper, tactics: {position: Junction}}
    Hound: {like: Scrap Hound}
