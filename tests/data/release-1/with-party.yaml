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
  party: party.yaml
  foes: {Wolf: {like: Wolf, count: 3}}
