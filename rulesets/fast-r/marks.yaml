name: Marks
description: >-
  Whoever has the tag defender marks each foe that they attack, until the end of their own next turn. The marked are
  at -2 to attack anyone else.
extends: fast-r

tags: [defender]
conditions: {marked: {}}
house_rules:
  Mark: {when: after_attack, if: self has defender, then: {give: marked, who: target, until: giver_turn_end}}
  Marked: {when: attack_roll, if: self has marked and not self has marked from target, then: {add: -2}}

examples:
  - name: Even a miss marks
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace], tags: [defender]}
        Cora: {role: pc, body: 14}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 2, defense: 15}}
      - {do: end_round}
      - {do: attack, by: Orc, target: Cora, dice: {attack: 5, defense: 15}, expect: {attack.total: 6}}
      - {do: attack, by: Orc, target: Ayla, force: true, dice: {attack: 5, defense: 15}, expect: {attack.total: 8}}
