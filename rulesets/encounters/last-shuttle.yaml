name: The last shuttle
description: >-
  The shuttle lifts off after round 5. Two of the three smugglers must be aboard and on their feet, and the guards are
  gathering.
ruleset:
  extends: d6/bestiary
  house_rules:
    Cover: {when: defense, if: self has cover and attack.distance > 0, then: {add: 5}}
    Parting blow: {when: move, watch: foes, if: subject.distance == 0, once_per: round, then: {attack: subject}}

zones:
  Customs: {}
  Concourse: {joins: [Customs, Cargo stacks]}
  Cargo stacks: {tags: [cover]}
  Landing pad: {joins: [Cargo stacks, Shuttle]}
  Gantry: {joins: [Landing pad]}
  Shuttle: {tags: [cover]}
at: {crew: Customs, guards: Gantry, Hound: Cargo stacks, Trooper: Customs}
goals:
  crew:
    win: count(crew, each.zone is Shuttle and each.standing) >= 2
    lose: crew.standing < 2 or (rounds >= 5 and count(crew, each.zone is Shuttle and each.standing) < 2)

sides:
  crew:
    Kes:
      role: pc
      attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 3D}
      skills: {Blaster: 5D, Dodge: 4D+2}
      weapons: [Blaster Pistol]
      tactics: {position: Shuttle}
    Tamsin:
      role: pc
      attributes: {Dexterity: 3D+2, Perception: 3D, Strength: 2D+2}
      armor: 1D
      skills: {Blaster: 5D+2, Dodge: 4D+1}
      weapons: [Blaster Rifle]
      tactics: {position: Shuttle}
    Grrl:
      role: pc
      attributes: {Dexterity: 2D+2, Perception: 2D, Strength: 4D+2}
      skills: {Melee: 5D, Parry: 4D, Dodge: 3D+2}
      weapons: [Cudgel]
      tactics: {position: Shuttle}
  guards:
    Guard: {like: Security Guard, count: 3, tactics: {position: hold}}
    Hound: {like: Scrap Hound}
    Trooper: {like: Veteran Trooper, count: 2, weapons: [Blaster Rifle], tactics: {plan: []}, arrives: 2}
