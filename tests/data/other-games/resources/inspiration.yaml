description: A free word gives an ally a die, to add to one roll once it is seen.
extends: fast-r
counters: {inspiration: 0}
actions: {inspire: {free: true, then: {gain: inspiration, who: target}}}
house_rules:
  Inspired: {when: skill_roll, after_roll: true, optional: true, then: [{spend: inspiration}, {add: 1d6}]}
examples:
  - name: Inspiration
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: inspire, by: Ann, target: Bo}
      - {do: inspire, by: Ann, target: Bo, expect: {refused: true}}
      - {do: pass, by: Ann}
      - {do: check, by: Bo, skill: Magic, use: [Inspired], dice: {check: [12, 4]}, expect: {check.passed: true}}
