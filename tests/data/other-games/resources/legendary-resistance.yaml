description: So many times a day, a failed save passes instead.
extends: fast-r
counters: {resolve: 0}
conditions: {asleep: {can_act: false}}
actions: {lull: {then: {check: Will, who: target, against: 15, fail: {give: asleep}}}}
house_rules:
  Resolve:
    - {when: check, after_roll: true, if: not check.passed, then: [{spend: resolve}, {add: -check.margin}]}
    - {when: rest, if: rest.hours >= 8, then: {reset: resolve}}
examples:
  - name: Legendary resistance
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], resolve: 1}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: lull, by: Ann, target: Orc, dice: {check: 3}, expect: {check.total: 15, Orc.resolve: 0}}
      - {do: end_round, expect: {Orc.conditions: []}}
      - {do: rest, hours: 1, expect: {Orc.resolve: 0}}
      - {do: rest, days: 1, expect: {Orc.resolve: 1}}
