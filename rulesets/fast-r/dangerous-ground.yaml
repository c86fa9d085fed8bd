name: Dangerous ground
description: >-
  Whoever enters a zone with the tag dangerous, or is pushed into it, must reach 11 on Dodge or take 1d6 damage, which
  armor does not stop.
extends: fast-r

tags: [dangerous]
house_rules:
  Dangerous ground:
    when: enter
    if: self has dangerous and self.standing
    then: {check: Dodge, against: 11, fail: {damage: 1d6}}

examples:
  - name: One leaps the embers, and the other treads in them
    zones: {Door: {}, Embers: {tags: [dangerous]}}
    sides:
      party:
        Ayla: {role: pc, body: 22, skills: {Dodge: 3}}
        Bram: {role: pc, body: 26, armor: Plate}
    script:
      - {do: move, by: Ayla, to: Embers, dice: {check: 8}, expect: {Ayla.pending: 0}}
      - {do: move, by: Bram, to: Embers, dice: {check: 8, Dangerous ground: 4}, expect: {Bram.pending: 4}}
