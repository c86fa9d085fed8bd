description: A shout heals the three worst hurt of your side.
extends: fast-r
actions:
  rally: {then: {heal: 4, who: side, where: each.body < each.max_body, lowest: each.body, up_to: 3}}
examples:
  - name: The fourth goes without
    sides:
      party:
        Ann: {role: pc, skills: {Melee: 0, Magic: 0}, weapons: [Mace], body: 20, max_body: 30}
        Bo: {role: pc, skills: {Melee: 0, Magic: 0}, weapons: [Mace], body: 5, max_body: 30}
        Cy: {role: pc, skills: {Melee: 0, Magic: 0}, weapons: [Mace], body: 10, max_body: 30}
        Di: {role: pc, skills: {Melee: 0, Magic: 0}, weapons: [Mace], body: 15, max_body: 30}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: rally, by: Ann}
      - {do: end_round, expect: {Ann.body: 20, Bo.body: 9, Cy.body: 14, Di.body: 19}}
