description: A rage lasts through the next round. When it ends, for whatever reason, its bearer is exhausted.
extends: fast-r
conditions: {raging: {}, exhausted: {}}
actions:
  rage: {free: true, if: not self has exhausted, then: {give: raging, rounds: 1, now: true}}
house_rules:
  Rage: {when: damage_roll, if: self has raging, then: {add: 2}}
  Spent: {when: condition_ends, if: condition.name is raging, then: {give: exhausted, rounds: 1}}
examples:
  - name: It runs out, or is ended
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: rage, by: Ann}
      - {do: rage, by: Bo}
      - {do: gm, who: Bo, then: {clear: raging}, expect: {Bo.conditions: [exhausted]}}
      - {do: end_round, expect: {Ann.conditions: [raging]}}
      - {do: start_round}
      - {do: end_round, expect: {Ann.conditions: [exhausted], Bo.conditions: []}}
