name: Called shots
description: >-
  A hero may aim for the head, at -6 for double damage, or for the arm, at -3. A wound to the arm puts its victim at -4
  to attack for the next two rounds.
extends: fast-r

conditions: {hurt in the arm: {}}
house_rules:
  Head shot:
    - {when: attack_roll, if: self.role is pc, optional: true, use_if: target.attacked >= 2, then: {add: -6}}
    - {when: damage_roll, if: 'attack.added["Head shot"]', then: {multiply: 2}}
  Arm shot:
    - {when: attack_roll, if: 'self.role is pc and not attack.added["Head shot"]', optional: true,
       use_if: target.body > 25 and not target has "hurt in the arm", then: {add: -3}}
    - {when: after_attack, if: 'attack.added["Arm shot"] and damage.taken > 0', then: {give: hurt in the arm, who: target, rounds: 2}}
  Hurt arm: {when: attack_roll, if: self has "hurt in the arm", then: {add: -4}}

examples:
  - name: One for the head, and one for the arm
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Bram: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Ogre: {body: 40, armor: 1, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Ogre
        use: [Head shot]
        dice: {attack: 15, defense: 5, damage: [2, 3]}
        expect: {attack.total: 12, Ogre.pending: 9}
      - do: attack
        by: Bram
        target: Ogre
        use: [Arm shot]
        dice: {attack: 15, defense: 5, damage: [2, 3]}
        expect: {attack.total: 15, Ogre.pending: 13}
      - {do: end_round}
      - {do: attack, by: Ogre, target: Ayla, dice: {attack: 10, defense: 19}, expect: {attack.total: 9}}
