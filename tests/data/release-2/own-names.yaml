name: Names of its own
description: A ruleset that declares speed, zone, distance, gear, dash and keep, each with a meaning of its own.
extends: fast-r

counters: {speed: 2, gear: 1, zone: 0}
values: {distance: 3}
actions:
  dash: {then: [{spend: speed}, {gain: zone, amount: 2}]}
  keep: {if: self.zone > 0, then: [{gain: gear, amount: self.zone}, {heal: 2}]}
house_rules:
  Run-up: {when: damage_roll, then: {add: self.zone + self.speed}}
  Long reach: {when: attack_roll, then: {add: self.distance - target.distance + self.gear}}

examples:
  - name: Each name means what this file says
    sides:
      party:
        Ayla: {role: pc, body: 20, speed: 3, gear: 2, values: {distance: 5}, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Orc: {body: 30, zone: 1, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: dash, by: Ayla, expect: {Ayla.speed: 2, Ayla.zone: 2}}
      - {do: keep, by: Orc, expect: {Orc.gear: 2, Orc.distance: 3}}
      - {do: end_round}
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 10, defense: 2, damage: [1, 2]}
        expect: {attack.total: 17, Orc.pending: 7}
