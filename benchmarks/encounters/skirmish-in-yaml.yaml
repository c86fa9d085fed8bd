# The skirmish, with as much of FAST-R as it uses written as a game in YAML.
ruleset:
  game:
    roll: 1d20 + skill
    against: 16
    defense: 1d20 + self.skills.Dodge - 2 * self.attacked
    degrees: {hit: margin > 0}
    check_degrees: {success: margin >= 0}
    health: [body]
    simultaneous: true
  weapons:
    Longsword: {damage: 2d8!, skill: Melee}
    Mace: {damage: 2d6!, skill: Melee}
sides:
  party:
    Hero: {count: 3, role: pc, body: 22, armor: 2, skills: {Melee: 5, Dodge: 3}, weapons: [Longsword], tactics: {target: first}}
  foes:
    Goblin: {count: 4, body: 16, armor: 1, skills: {Melee: 4, Dodge: 3}, weapons: [Mace], tactics: {target: first}}
