name: Advantage
description: >-
  Whoever is advantaged rolls two d20 for a skill and keeps the higher; the disadvantaged keep the lower. Both
  together cancel out.
extends: fast-r

conditions: {advantaged: {}, disadvantaged: {}}
house_rules:
  Advantage: {when: skill_roll, if: self has advantaged and not self has disadvantaged, then: {dice: kh1, times: 2}}
  Disadvantage: {when: skill_roll, if: self has disadvantaged and not self has advantaged, then: {dice: kl1, times: 2}}

examples:
  - name: The better of two against the worse of two
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace], conditions: [advantaged]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace], conditions: [disadvantaged]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: [4, 12], defense: [19, 6], damage: [2, 3]}
        expect: {attack.total: 15, defense.total: 6}
