name: Save ends
description: >-
  The poisoned take 2 damage at each of their turns, and the paralysed lose their turns. After each turn, taken or
  lost, they shake off both by reaching 11 on Endurance. A rest ends both too.
extends: fast-r

conditions: {poisoned: {}, paralysed: {can_act: false}}
house_rules:
  Poison: {when: [turn_start, turn_lost], if: self has poisoned, then: {damage: 2}}
  Save ends:
    when: [turn_end, turn_lost]
    if: self has poisoned or self has paralysed
    then: {check: Endurance, against: 11, pass: &recover [{clear: poisoned}, {clear: paralysed}]}
  Slept off: {when: rest, then: *recover}

examples:
  - name: A lost turn earns a save too
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace], conditions: [paralysed]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: end_round, dice: {Ayla.check: 10}, expect: {Ayla.conditions: [paralysed]}}
      - {do: end_round, dice: {Ayla.check: 11}, expect: {Ayla.conditions: []}}
