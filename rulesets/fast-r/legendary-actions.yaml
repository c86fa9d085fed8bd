name: Legendary actions
description: >-
  After a foe's turn, a creature may spend a point of its legend counter to attack that foe. It gets them all back as
  its own turn starts.
extends: fast-r

counters: {legend: 0}
house_rules:
  Legendary action:
    - {when: turn_end, watch: foes, optional: true, then: [{spend: legend}, {attack: subject}]}
    - {when: [turn_start, turn_lost], then: {reset: legend}}

examples:
  - name: The warlord strikes out of turn
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Warlord: {role: major, body: 50, counters: {legend: 2}, skills: {Melee: 6}, weapons: [Mace]}
    script:
      - do: pass
        by: Ayla
        use: [Warlord.Legendary action]
        dice: {attack: 12, defense: 5, damage: [3, 4]}
        expect: {Ayla.pending: 7, Warlord.legend: 1}
      - {do: pass, by: Warlord, expect: {Warlord.legend: 2}}
