name: A breath that recharges
description: >-
  A creature can spend a point of its breath counter to deal 4d6 to any number of foes. Those who reach 13 on Dodge
  take half. A creature with the tag breather gets its breath back on a 5 or 6 as each round starts.
extends: fast-r

tags: [breather]
counters: {breath: 0}
house_rules:
  Recharge: {when: round_start, if: self has breather and self.breath == 0 and 1d6 >= 5, then: {gain: breath}}
actions:
  breathe:
    area: true
    priority: 3
    use_if: target.side != self.side
    then:
      - {spend: breath, let: {blast: 4d6}}
      - {check: Dodge, who: targets, against: 13, pass: {damage: blast / 2}, fail: {damage: blast}}

examples:
  - name: One blast for all, and a wait for the next
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Bram: {role: pc, body: 20}
      foes:
        Drake: {body: 40, tags: [breather], counters: {breath: 1}}
    script:
      - do: breathe
        by: Drake
        target: [Ayla, Bram]
        dice: {breathe: [3, 3, 3, 4], Ayla.check: 5, Bram.check: 13}
        expect: {Ayla.pending: 13, Bram.pending: 6}
      - {do: end_round}
      - {do: start_round, dice: {Recharge: 4}}
      - {do: breathe, by: Drake, target: Ayla, expect: {refused: true}}
      - {do: end_round}
      - {do: start_round, dice: {Recharge: 5}, expect: {Drake.breath: 1}}
