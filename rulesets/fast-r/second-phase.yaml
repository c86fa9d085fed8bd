name: A boss's second phase
description: >-
  The first time that someone with the tag boss falls, they rise with half their Body, enraged: two actions a round,
  and +2 damage.
extends: fast-r

tags: [boss]
conditions: {enraged: {}}
house_rules:
  Second phase:
    when: defeated
    if: self has boss
    once_per: fight
    then: [{status: active}, {heal: self.max_body / 2}, {give: enraged}]
  Enraged:
    - {when: round_start, if: self has enraged, then: {extra_actions: 1}}
    - {when: damage_roll, if: self has enraged, then: {add: 2}}

examples:
  - name: It gets up once
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Lich: {body: 30, tags: [boss]}
    script:
      - do: gm
        who: Lich
        then: {damage: 40}
        expect: {Lich.body: 15, Lich.status: active, Lich.conditions: [enraged]}
      - {do: pass, by: Lich}
      - {do: pass, by: Lich}
      - {do: gm, who: Lich, then: {damage: 15}, expect: {Lich.status: dead}}
