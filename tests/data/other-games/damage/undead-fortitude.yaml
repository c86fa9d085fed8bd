description: A zombie that falls stays at 1 if it reaches 5 plus the damage, unless that was holy.
extends: fast-r
tags: [zombie, holy]
house_rules:
  Fortitude:
    when: defeated
    if: self has zombie and damage.type is not holy
    then: {check: Endurance, against: 5 + damage.taken, pass: [{status: active}, {heal: 1}]}
examples:
  - name: Undead fortitude
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 3, tags: [zombie], skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: gm, who: Orc, then: {damage: 5}, dice: {Orc.check: 10}, expect: {Orc.status: active, Orc.body: 1}}
      - {do: gm, who: Orc, then: {damage: 1, type: holy}, expect: {Orc.status: dead}}
