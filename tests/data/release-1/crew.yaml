# A side as a fight left it. An encounter names this file under `sides`.
Dara:
  role: pc
  attributes: {Perception: 4D}
  skills: {Blaster: 5D+2, Grenade: 4D, Dodge: 4D+1, First Aid: 4D}
  weapons: [Blaster Pistol, Grenade]
  status: unconscious
  wounds: incapacitated
Joss:
  role: pc
  wounds: wounded
  skills: {Firearms: 5D, Dodge: 5D}
  weapons: [Revolver]
