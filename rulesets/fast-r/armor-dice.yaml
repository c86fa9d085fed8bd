name: Armor as dice
description: "Armor is rolled against each hit: 1d3 for armor of 1 or 2, 1d6 for 3 or 4, and 1d10 for more."
extends: fast-r

house_rules:
  Armor as dice:  # the last `set` wins
    - description: >-
        Your armor is rolled against each hit: 1d3 for armor of 1 or 2, 1d6 for 3 or 4, and 1d10 for more.
      when: armor
      if: self.armor >= 1
      then: {set: 1d3}
    - {when: armor, if: self.armor >= 3, then: {set: 1d6}}
    - {when: armor, if: self.armor >= 5, then: {set: 1d10}}

examples:
  - name: Chain stops 1d6
    sides:
      party:
        Ayla: {role: pc, body: 20, armor: Chain}
      foes:
        Orc: {body: 20, skills: {Melee: Basic}, weapons: [Mace]}
    script:
      - do: attack
        by: Orc
        target: Ayla
        dice: {attack: 15, defense: 5, damage: [4, 5], armor: 6}
        expect: {armor.dice: 1d6, damage.taken: 3}
