name: Every attack hits
description: Roll only the damage. It wears down your guard and then your body, and a wound to the body may drop you.

game:
  attacks: always hit
  roll: 1d20
  under: true
  against: skill
  degrees:
    success: margin >= 0
  health: [guard, body]
  initiative: 1d6

counters: {body: 10}
ranged_skills: [Shoot]

weapons:
  Halberd: {damage: 1d10}
  Sword: {damage: 1d8}
  Musket: {damage: 1d8, skill: Shoot}
  Teeth: {damage: 1d6}

creatures:
  Sewer rat: {guard: 1, body: 5, weapons: [Teeth]}
  Footpad: {guard: 3, weapons: [Sword]}
  Iron hound: {role: major, guard: 6, body: 14, armor: 2, weapons: [Teeth]}

house_rules:
  Grave wound:
    description: Whoever loses body must roll what is left of it or less on a d20, or fall.
    when: after_damage
    if: damage.lost.body > 0 and self.standing
    then: {check: body, fail: {status: unconscious}}
  Rest:
    description: Any rest brings back your guard and wakes you, and each day of it heals 2.
    when: rest
    then:
      - {heal: 2 * rest.days}
      - {if: self.body > 0, then: [{reset: guard}, {status: active}]}

examples:
  - name: Damage runs over into the body, which is then tested
    sides:
      party:
        Odile: {role: pc, guard: 4, body: 12, weapons: [Sword]}
      foes:
        Footpad: {like: Footpad}
    script:
      - {do: start_round, dice: {Odile.initiative: 6, Footpad.initiative: 1}}
      - {do: attack, by: Odile, target: Footpad, dice: {damage: 6, check: 7}, expect: {Footpad.body: 7, Footpad.status: active}}
      - {do: attack, by: Footpad, target: Odile, dice: {damage: 6, check: 11}, expect: {Odile.status: unconscious}}
      - {do: end_round}
      - {do: rest, hours: 1, expect: {Odile.guard: 4, Odile.body: 10, Odile.status: active}}
  - name: Armor comes off first, and a blow that the guard holds calls for no test
    sides:
      party:
        Odile: {role: pc, guard: 4, weapons: [Halberd]}
      foes:
        Hound: {like: Iron hound}
    script:
      - {do: start_round, dice: {Odile.initiative: 6, Hound.initiative: 1}}
      - {do: attack, by: Odile, target: Hound, dice: {damage: 8}, expect: {Hound.guard: 0, Hound.body: 14, Hound.status: active}}
  - name: A check is a d20 at or under what is tested, and days of rest heal the body
    sides:
      party:
        Odile: {role: pc, guard: 4, body: 5, max_body: 12}
      foes:
        Footpad: {like: Footpad}
    script:
      - {do: start_round, dice: {Odile.initiative: 6, Footpad.initiative: 1}}
      - {do: check, by: Odile, skill: body, dice: {check: 6}, expect: {check.passed: false}}
      - {do: end_round}
      - {do: rest, days: 3, expect: {Odile.body: 11}}
