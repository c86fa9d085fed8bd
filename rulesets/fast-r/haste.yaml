name: Haste
description: The hasted have two actions a round, and the slowed have none in every second round.
extends: fast-r

conditions: {hasted: {}, slowed: {}}
house_rules:
  Haste: {when: round_start, if: self has hasted, then: {extra_actions: 1}}
  Slow: {when: round_start, if: "self has slowed and mod(round, 2) == 0", then: {extra_actions: -1}}

examples:
  - name: Two actions, and then none for the slowed
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace], conditions: [hasted]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace], conditions: [slowed]}
    script:
      - {do: pass, by: Ayla}
      - {do: pass, by: Ayla}
      - {do: pass, by: Ayla, expect: {refused: true}}
      - {do: pass, by: Orc}
      - {do: end_round}
      - {do: pass, by: Orc, expect: {refused: true}}
