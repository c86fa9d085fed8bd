description: A vampire heals half of what it deals.
extends: fast-r
tags: [vampire]
house_rules:
  Life drain: {when: after_attack, if: self has vampire, then: {heal: damage.taken / 2}}
examples:
  - name: Life drain
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [vampire]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, force: true, dice: {attack: 15, defense: 5, damage: [4, 5]}, expect: {Orc.pending: -4}}
      - {do: attack, by: Orc, target: Bo, force: true, dice: {attack: 1, defense: 9}, expect: {Orc.pending: -4}}
