name: Wound penalties
description: Skill rolls are at -2 under 75% of full Body, -4 under 50% and -6 under 25%.
extends: fast-r

house_rules:
  Wound penalties:
    description: Your skill rolls are at -2 under 75% of full Body, at -4 under 50%, and at -6 under 25%.
    when: skill_roll
    if: self.body / self.max_body < 0.75
    then:
      # A test that holds counts as 1.
      add: -2 * (1 + (self.body / self.max_body < 0.5) + (self.body / self.max_body < 0.25))

examples:
  - name: The penalty grows below each quarter
    sides:
      party:
        Ayla: {role: pc, body: 15, max_body: 20, skills: {Melee: Basic}, weapons: [Mace]}
        Bram: {role: pc, body: 14, max_body: 20, skills: {Melee: Basic}, weapons: [Mace]}
      foes:
        Orc: {body: 9, max_body: 20}
        Goblin: {body: 4, max_body: 20}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 10, defense: 18}
        expect: {attack.total: 10, defense.total: 14}
      - do: attack
        by: Bram
        target: Goblin
        dice: {attack: 10, defense: 18}
        expect: {attack.total: 8, defense.total: 12}
