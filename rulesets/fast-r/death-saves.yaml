name: Death saves
description: Anyone at 0 Body rolls a d20 as each round ends. The third roll under 10 kills; a 20 wakes them.
extends: fast-r

counters:
  failed saves: 0
house_rules:
  Death saves:
    - when: round_end
      if: self.status is unconscious and self.body == 0
      then:
        roll: 1d20
        table:
          1-9: {gain: failed saves}
          20: {heal: 1}
    - {when: round_end, if: self.failed_saves >= 3, then: {status: dead}}
  Back from the brink: {when: after_healing, then: {reset: failed saves}}

examples:
  - name: Three failures are the end
    sides:
      party:
        Bram: {role: pc, body: 20}
    script:
      - {do: gm, who: Bram, then: {damage: 20}}
      - {do: end_round, dice: {Death saves: 4}}
      - {do: end_round, dice: {Death saves: 10}}
      - {do: end_round, dice: {Death saves: 9}, expect: {Bram.failed saves: 2, Bram.status: unconscious}}
      - {do: end_round, dice: {Death saves: 1}, expect: {Bram.status: dead}}
  - name: A 20 wipes the slate
    sides:
      party:
        Bram: {role: pc, body: 20}
    script:
      - {do: gm, who: Bram, then: {damage: 20}}
      - {do: end_round, dice: {Death saves: 4}, expect: {Bram.failed saves: 1}}
      - {do: end_round, dice: {Death saves: 20}, expect: {Bram.failed saves: 0, Bram.body: 1, Bram.status: active}}
