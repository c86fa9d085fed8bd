description: When it falls it bursts, on friend and foe.
extends: fast-r
tags: [volatile]
house_rules:
  Burst: {when: defeated, if: self has volatile, then: [{let: {blast: 2d6}}, {check: Dodge, who: others, against: 11, fail: {damage: blast}}]}
examples:
  - name: Death burst
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [volatile]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: gm, who: Orc, then: {damage: 30}, dice: {Burst: [3, 4], Ann.check: 11, Bo.check: 10, Imp.check: 2}, expect: {Ann.body: 30, Bo.body: 23, Imp.body: 23}}
