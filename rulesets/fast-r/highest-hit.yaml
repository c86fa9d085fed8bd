name: Only the highest hit
description: Of all the hits that someone takes in one round, only the one that deals the most counts.
extends: fast-r

counters: {worst hit: 0}
house_rules:
  Highest hit:
    - description: Of all the hits that you take in one round, only the worst counts.
      when: damage_taken
      after_roll: true
      if: attack.hit
      then:  # each hit deals only what it has over the worst so far
        - {let: {counted: "min(roll.total, self.worst_hit)"}}
        - {assign: worst hit, to: "max(roll.total, self.worst_hit)"}
        - {add: -counted}
    - {when: [round_start, round_end], then: {reset: worst hit}}

examples:
  - name: Hits of 5, 9 and 3 deal 9
    sides:
      party:
        Ayla: {role: pc, body: 20}
      foes:
        Orc: {count: 3, body: 20, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc 1, target: Ayla, dice: {attack: 15, defense: 5, damage: [2, 3]}}
      - {do: attack, by: Orc 2, target: Ayla, dice: {attack: 15, defense: 5, damage: [4, 5]}}
      - {do: attack, by: Orc 3, target: Ayla, dice: {attack: 15, defense: 5, damage: [1, 2]}}
      - {do: end_round, expect: {Ayla.body: 11}}
      - {do: attack, by: Orc 1, target: Ayla, dice: {attack: 15, defense: 5, damage: [1, 2]}, expect: {Ayla.pending: 3}}
