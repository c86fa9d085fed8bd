description: A save by 9 takes nothing, and a failure by 10 takes double.
extends: fast-r
actions:
  blast:
    area: true
    then:
      - {let: {fire: 2d6}}
      - check: Dodge
        who: targets
        against: 11
        pass: {damage: fire / 2 * (check.margin < 9)}
        fail: {damage: fire * (1 + (check.margin <= -10))}
examples:
  - name: Degrees of success
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: blast, by: Ann, target: [Orc, Imp, Bo], dice: {blast: [4, 4], Orc.check: 1, Imp.check: 20, Bo.check: 12}, expect: {Orc.pending: 16, Imp.pending: 0, Bo.pending: 4}}
