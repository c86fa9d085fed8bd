name: Exhaustion on falling
description: >-
  Each fall to 0 hp brings a level of exhaustion, so that healing someone only once they are down has a price.
extends: 5e

house_rules:
  Exhaustion on falling: {when: defeated, if: self.status is unconscious, then: {gain: exhaustion}}

examples:
  - name: Two falls are two levels
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword]}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
      - {do: gm, who: Ann, then: [{damage: 20}, {heal: 3}], expect: {Ann.exhaustion: 1}}
      - {do: gm, who: Ann, then: {damage: 5}, expect: {Ann.exhaustion: 2}}
