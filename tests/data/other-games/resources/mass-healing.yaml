description: Everyone on the side, fallen or not, regains a quarter of their own full Body.
extends: fast-r
actions: {rally: {then: {heal: each.max_body / 4, who: side}}}
examples:
  - name: Mass healing
    sides:
      party:
        Ann: {role: pc, body: 5, max_body: 40, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 0, max_body: 20, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: rally, by: Ann}
      - {do: end_round, expect: {Ann.body: 15, Bo.body: 5, Bo.status: active}}
