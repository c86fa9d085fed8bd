name: A small D6 bestiary
description: >-
  Ready-made foes for D6, from a street tough to a tunnel horror. Use one with `like`, as in
  `Guard: {like: Security Guard, count: 3}`, and change whatever you want beside it.
extends: d6

weapons:
  Cudgel: {skill: Melee, damage: STR+1D+1, type: physical, defended_by: Parry}
  Fangs: {skill: Brawling, damage: STR+1D, type: physical}
  Talons: {skill: Brawling, damage: STR+2D, type: physical}

creatures:
  Street Tough:
    attributes: {Dexterity: 2D+1, Perception: 2D, Strength: 3D}
    skills: {Melee: 3D+1, Brawling: 3D+2, Parry: 3D, Dodge: 2D+2}
    weapons: [Cudgel, Fists]
    tactics: {weapon: best}
  Security Guard:
    attributes: {Dexterity: 2D+2, Perception: 2D+2, Strength: 2D+1}
    armor: {physical: 1D, energy: 0D+1}
    skills: {Blaster: 3D+2, Dodge: 3D, Search: 3D+1}
    weapons: [Blaster Pistol]
  Veteran Trooper:
    attributes: {Dexterity: 3D, Perception: 2D+2, Strength: 3D}
    armor: {physical: 1D+2, energy: 1D}
    skills: {Blaster: 5D, Grenade: 4D, Dodge: 4D+1, Parry: 3D+2}
    weapons: [Blaster Rifle, Grenade]
    tactics: {weapon: best}
  Gun for Hire:
    role: major
    attributes: {Dexterity: 3D+2, Perception: 3D+2, Strength: 3D}
    armor: 1D
    skills: {Blaster: 6D+1, Melee: 5D, Dodge: 5D+2, Parry: 4D+2, Search: 4D+2}
    weapons: [Blaster Pistol, Knife]
    tactics: {actions: 2, target: weakest, weapon: best}
  Sentry Drone:
    attributes: {Dexterity: 1D+2, Perception: 4D, Strength: 1D+2}
    armor: {physical: 2D, energy: 1D}
    skills: {Blaster: 4D, Search: 5D}
    weapons: [Blaster Pistol]
    tactics: {dodge: never}
  Scrap Hound:
    attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 2D+1}
    skills: {Brawling: 4D, Dodge: 3D+2}
    weapons: [Fangs]
    tactics: {target: weakest}
  Ridge Stalker:
    attributes: {Dexterity: 4D, Perception: 3D+2, Strength: 3D+2}
    skills: {Brawling: 5D+1, Dodge: 4D+2, Sneak: 5D}
    weapons: [Talons]
    tactics: {actions: 2}
  Tunnel Horror:
    role: major
    attributes: {Dexterity: 1D+1, Perception: 1D+2, Strength: 5D+2}
    armor: {physical: 1D+1, energy: 0D+2}
    skills: {Brawling: 6D}
    weapons: [Talons]
    tactics: {dodge: never}

examples:
  - name: A creature can be counted, and changed
    sides:
      party:
        Ann: {role: pc, attributes: {Strength: 4D}}
      foes:
        Guard: {like: Security Guard, count: 2}
        Pack Leader: {like: Scrap Hound, attributes: {STR: 3D, PER: 4D}}
    script:
      - expect: {Guard 2.skills.Blaster: 3D+2, Pack Leader.attributes.Strength: 3D}
      - do: attack
        by: Pack Leader
        target: Ann
        force: true
        decline: [Ann]
        dice: {attack: [3, 3, 3, 3], damage: [4, 4, 4, 4], armor: [3, 3, 3, 3]}
        expect: {damage.dice: 4D, Ann.wounds: wounded}
