name: Regeneration
description: A combatant with the tag regenerating heals 3 as each round starts, even when unconscious.
extends: fast-r

tags: [regenerating]
house_rules:
  Regeneration:
    when: round_start
    if: self has regenerating and self.body < self.max_body
    then: {heal: 3}

examples:
  - name: The troll gets up again
    sides:
      party:
        Ayla: {role: pc, body: 20}
      foes:
        Troll: {role: major, body: 30, tags: [regenerating]}
    script:
      - {do: gm, who: Troll, then: {damage: 30}, expect: {Troll.status: unconscious}}
      - {do: start_round, expect: {Troll.body: 3, Troll.status: active}}
