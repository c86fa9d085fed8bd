description: The undead cannot be poisoned, and dwarves save against venom with two dice.
extends: fast-r
tags: [undead, dwarf]
conditions: {poisoned: {immune: [undead]}}
actions: {envenom: {area: true, then: {check: Endurance, who: targets, against: 12, fail: {give: poisoned}}}}
house_rules:
  Hardy: {when: check, if: self has dwarf and check.for is envenom, then: {dice: kh1, times: 2}}
examples:
  - name: Immunities
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tags: [dwarf]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [undead]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: envenom, by: Ann, target: [Orc, Imp, Bo], dice: {Orc.check: 2, Imp.check: 2, Bo.check: [2, 15]}}
      - {do: end_round, expect: {Orc.conditions: [], Imp.conditions: [poisoned], Bo.conditions: []}}
