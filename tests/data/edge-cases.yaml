name: Where effects meet the edges of FAST-R
extends: fast-r
tags: [fierce, undying]
counters: {seen: 0}
actions:
  drink: {then: {heal: 2d4}}
house_rules:
  Watch: {when: healing, then: {gain: seen}}
  Dying blow: {when: defeated, if: self has fierce, then: {attack: attacker}}
  Undying: {when: defeated, if: self has undying, then: [{heal: 4}, {status: unconscious}]}
  No daggers: {when: action, if: action.with is Dagger and action.target is Ayla, then: {forbid: Not on her}}
examples:
  - name: A rule's healing keeps its dice, and the round's end shows what it gained
    sides: &duel
      party:
        Ayla: {role: pc, body: 18, max_body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Orc: {body: 5, tags: [fierce], skills: {Melee: 3}, weapons: [Mace, Dagger]}
    script:
      - {do: drink, by: Ayla, dice: {drink: [3, 1]}, expect: {healing.dice: 2d4, healing.natural: 3, healing.total: 4}}
      - {do: attack, by: Orc, target: Ayla, with: Dagger, expect: {refused: true}}
      - {do: end_round, expect: {healing.gained: 2}}

  - name: The fallen can strike a dying blow, and nothing heals or harms the dead
    sides: *duel
    script:
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 15, defense: 1, damage: [5, 4]}}
      - do: end_round
        dice: {attack: 15, defense: 1, damage: [1, 2]}
        expect: {Orc.damage.overkill: 4, Orc.status: dead, Ayla.body: 15}
      - {do: gm, who: Orc, then: [{heal: 3}, {damage: 3}], expect: {Orc.seen: 0, damage.taken: 0}}

  - name: A rest too short to heal is no healing
    sides: *duel
    script:
      - {do: rest, days: 1, expect: {Ayla.seen: 0}}
      - {do: rest, days: 1, expect: {Ayla.seen: 1, Ayla.body: 19}}

  - name: Healing at a defeat counts if the death is overruled, whichever comes first
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Troll: {body: 5, tags: [undying]}
    script:
      - {do: attack, by: Ayla, target: Troll, dice: {attack: 15, defense: 1, damage: [5, 4]}}
      - {do: end_round, expect: {Troll.body: 4, Troll.status: active}}
