name: Morale
description: Once half its side is down, each minor combatant rolls 2d6, and flees if that beats its morale (7).
extends: fast-r

counters:
  morale: 7
conditions:
  fled: {out: true}
house_rules:
  Morale:
    description: Once half its side is down, each minor combatant rolls 2d6, and flees if that beats its morale.
    when: round_start
    if: self.role is minor and self.standing and self.allies_down > self.allies_standing
    once_per: fight
    then:
      roll: 2d6 - self.morale
      table:
        1+: {give: fled}

examples:
  - name: The last goblin runs
    sides:
      party:
        Ayla: {role: pc, body: 20}
      foes:
        Goblin: {count: 2, body: 8}
    script:
      - {do: gm, who: Goblin 1, then: {status: dead}, expect: {winner: none}}
      - {do: start_round, dice: {Morale: [4, 4]}, expect: {Goblin 2.conditions: [fled], winner: party}}
