name: The usual skills
description: A skill that a sheet lacks is rolled with its usual attribute, so Search is Perception.
extends: d6

options:
  skills:
    Acrobatics: Dexterity
    Blaster: Dexterity
    Bows: Dexterity
    Brawling Parry: Dexterity
    Dodge: Dexterity
    Firearms: Dexterity
    Grenade: Dexterity
    Melee: Dexterity
    Melee Combat: Dexterity
    Melee Parry: Dexterity
    Missile Weapons: Dexterity
    Parry: Dexterity
    Pick Pocket: Dexterity
    Running: Dexterity
    Thrown Weapons: Dexterity

    Alien Species: Knowledge
    Bureaucracy: Knowledge
    Business: Knowledge
    Cultures: Knowledge
    Intimidation: Knowledge
    Languages: Knowledge
    Law Enforcement: Knowledge
    Planetary Systems: Knowledge
    Scholar: Knowledge
    Streetwise: Knowledge
    Survival: Knowledge
    Tactics: Knowledge
    Value: Knowledge
    Willpower: Knowledge

    Astrogation: Mechanical
    Beast Riding: Mechanical
    Communications: Mechanical
    Gunnery: Mechanical
    Navigation: Mechanical
    Piloting: Mechanical
    Sensors: Mechanical
    Shields: Mechanical
    Space Transports: Mechanical
    Starship Gunnery: Mechanical
    Vehicle Operation: Mechanical

    Bargain: Perception
    Command: Perception
    Con: Perception
    Forgery: Perception
    Gambling: Perception
    Hide: Perception
    Investigation: Perception
    Persuasion: Perception
    Search: Perception
    Sneak: Perception

    Brawling: Strength
    Climbing: Strength
    Climbing/Jumping: Strength
    Jumping: Strength
    Lifting: Strength
    Stamina: Strength
    Swimming: Strength

    Armor Repair: Technical
    Blaster Repair: Technical
    Computer Programming: Technical
    Demolitions: Technical
    First Aid: Technical
    Medicine: Technical
    Repair: Technical
    Security: Technical
    Vehicle Repair: Technical

examples:
  - name: Search falls back on Perception, and Climbing on Strength, unless the sheet has the skill
    sides:
      party:
        Ann: {role: pc, attributes: {DEX: 2D+1, PER: 4D, STR: 3D+2}, skills: {Sneak: 5D}}
    script:
      - {do: check, by: Ann, skill: Search, dice: {check: [2, 3, 4, 5]}, expect: {check.dice: 4D, check.total: 14}}
      - expect: {Ann.skills.Climbing: 3D+2, Ann.skills.Sneak: 5D, Ann.skills.Running: 2D+1}
