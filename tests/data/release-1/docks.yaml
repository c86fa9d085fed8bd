name: The docks
ruleset:
  extends: d6-classic
  conditions: {prone: {}}
  creatures: {Thug: {skills: {Blaster: 4D, Dodge: 4D}, weapons: [Blaster Pistol]}}
sides:
  crew:
    Dara: {role: pc, attributes: {Perception: 4D},
           skills: {Blaster: 5D+2, Grenade: 4D, Dodge: 4D+1, First Aid: 4D}, weapons: [Blaster Pistol, Grenade]}
    Joss: {role: pc, wounds: wounded, skills: {Firearms: 5D, Dodge: 5D}, weapons: [Revolver]}
  thugs:
    Thug: {like: Thug, count: 2, tactics: {actions: 2}}
