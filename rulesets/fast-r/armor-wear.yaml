name: Armor wear
description: >-
  A hit of 10 or more dents armor, and each dent takes 1 off it. To repair it, reset the counter called dents.
extends: fast-r

counters:
  dents: 0
house_rules:
  Armor wear:
    - description: A hit of 10 or more dents your armor, and each dent takes 1 off it.
      when: damage_taken  # armor is dented even where it was pierced, or rolled badly, and stopped nothing
      if: damage.total >= 10 and (armor.total > 0 or armor.dice is not none or self.armor > self.dents)
      then: {gain: dents}
    - {when: armor, if: self.dents > 0, then: {add: -self.dents}}

examples:
  - name: The second blow meets thinner armor, until it is mended
    sides:
      party:
        Ayla: {role: pc, body: 30, armor: Chain}
      foes:
        Orc: {count: 2, body: 20, skills: {Melee: Basic}, weapons: [Mace]}
    script:
      - do: attack
        by: Orc 1
        target: Ayla
        dice: {attack: 15, defense: 5, damage: [5, 5]}
        expect: {armor.total: 3, Ayla.dents: 1}
      - do: attack
        by: Orc 2
        target: Ayla
        dice: {attack: 15, defense: 5, damage: [2, 3]}
        expect: {armor.total: 2, Ayla.dents: 1}
      - {do: gm, who: Ayla, then: {reset: dents}, expect: {Ayla.dents: 0}}
