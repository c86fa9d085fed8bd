name: Death saves
description: >-
  Anyone at 0 Body rolls a d20 as each round ends. The third roll under 10 kills; a 20 wakes them. Before a rest without
  care, they roll on until one or the other.
extends: fast-r

counters:
  failed saves: 0
house_rules:
  Death saves:
    - description: >-
        At 0 Body you roll a d20 as each round ends. The third roll under 10 kills you, and a 20 wakes you. Before a
        rest without care, you roll until one of those happens.
      when: round_end
      if: self.status is unconscious and self.body == 0
      then: &save
        roll: 1d20
        table:
          1-9: {gain: failed saves}
          20: {heal: 1}
    - when: before_rest
      if: not rest.care and self.body == 0
      then: {repeat: 100, then: {if: self.status is unconscious and self.failed_saves < 3, then: *save}}
    - {when: [round_end, before_rest], if: self.failed_saves >= 3, then: {status: dead}}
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
  - name: The dying cannot wait for a rest to end, unless someone cares for them
    sides:
      party:
        Ayla: {role: pc, body: 0, max_body: 20}
        Bram: {role: pc, body: 0, max_body: 20, failed saves: 2}
        Cora: {role: pc, body: 0, max_body: 20}
    script:
      - {do: rest, by: Ayla, days: 2, dice: {Death saves: [4, 15, 20]}, expect: {Ayla.body: 2}}
      - {do: rest, by: Bram, days: 2, dice: {Death saves: [12, 3]}, expect: {Bram.status: dead}}
      - {do: rest, by: Cora, days: 2, care: true, expect: {Cora.body: 2}}
