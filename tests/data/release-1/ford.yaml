name: The ford
ruleset:
  extends: fast-r
  creatures: {Wolf: {body: 9, skills: {Melee: 3}, weapons: [Dagger]}}
  counters: {potions: 1}
  conditions: {prone: {}, bleeding: {}}
  actions:
    drink: {then: [{spend: potions}, {heal: 2d4}]}
  house_rules:
    Bleeding:
      - {when: after_damage, if: damage.taken >= 8, then: {give: bleeding, rounds: 2}}
      - {when: round_end, if: self has bleeding, then: {damage: 1d4}}
    Lucky break: {when: skill_roll, optional: true, after_roll: true,
                  if: self.name is Bram, then: [{spend: fate_points}, {add: 2}]}
sides:
  party:
    Ayla: {role: pc, body: 22, armor: 2, fate_points: 4,
           skills: {Melee: 6, Dodge: 3, Parry: 1, Sheer Grit: 3}, weapons: [Longsword, Dagger]}
    Bram: {role: pc, body: 12, max_body: 20, skills: {Melee: 6, Dodge: 3}, weapons: [Mace]}
  foes:
    Orc: {body: 26, armor: 1, skills: {Melee: 4, Dodge: 3}, weapons: [Mace]}
    Goblin: {count: 2, body: 6, skills: {Melee: 2}, weapons: [Dagger]}
