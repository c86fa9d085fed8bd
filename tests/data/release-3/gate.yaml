name: The gate
ruleset: [fast-r, fast-r/bestiary, {tags: [fire, steel]}]
zones:
  Road: {}
  Yard: {joins: [Road, Tower], tags: [cover]}
  Tower: {}
at: {party: Road, foes: Yard, Lurker: Tower}
goals:
  party: {win: rounds >= 4, lose: Ayla.dead}
  foes: {lose: Captain.fell and Ogre.fell, secret: true}
sides:
  party: party.yaml
  foes:
    Captain: {body: 40, skills: {Melee: 3}, weapons: [Mace], vulnerable: [fire], not_played: {Horn: It calls the guard.}}
    Lurker: {body: 10, hidden: true, tactics: {position: hold}}
    Ogre: {like: Ogre, arrives: 3}
    Goblin: {like: Goblin, count: 2, arrives: Captain.fell}
    Darts: {role: hazard, skills: {Ranged: 0}, weapons: [Stunner]}
