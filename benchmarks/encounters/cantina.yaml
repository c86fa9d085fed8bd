# The cantina as release 2 shipped it. It stays as it is, so that older releases can be timed on it.
name: Trouble in the cantina
description: Two bounty hunters corner a freighter's crew at their table, and one of them has a grenade.
ruleset: d6

sides:
  crew:
    Dara:
      role: pc
      attributes: {Dexterity: 3D+1, Perception: 3D+2, Strength: 2D+2}
      skills: {Blaster: 6D+2, Dodge: 6D}
      weapons: [Blaster Pistol]
      tactics: {actions: 2}
    Joss:
      role: pc
      attributes: {Dexterity: 3D, Perception: 3D, Strength: 3D}
      skills: {Firearms: 5D+1, Dodge: 5D, First Aid: 4D}
      weapons: [Revolver]
      tactics: {target: weakest}
    Moru:
      role: pc
      attributes: {Dexterity: 2D+2, Perception: 2D, Strength: 4D+1}
      skills: {Melee: 5D, Brawling: 5D, Dodge: 4D+1}
      weapons: [Knife, Fists]

  hunters:
    Vex:
      role: major
      attributes: {Dexterity: 3D+2, Perception: 3D+1, Strength: 3D}
      skills: {Blaster: 6D+1, Dodge: 5D+1, Parry: 5D}
      armor: {physical: 1D, energy: 0D+2}
      weapons: [Blaster Rifle]
      tactics: {actions: 2}
    Sapper:
      attributes: {Dexterity: 3D, Perception: 2D+2, Strength: 3D}
      skills: {Grenade: 4D+1, Blaster: 4D, Dodge: 4D+1}
      weapons: [Grenade, Blaster Pistol]
