name: Armor piercing
description: >-
  A weapon ignores some armor. Say how much with its value called ap, which is 3 for the War Pick.
extends: fast-r

values: {ap: 0}
weapons:
  War Pick: {class: Medium, skill: Melee, values: {ap: 3}}
house_rules:
  Armor piercing: {when: armor, if: weapon.ap > 0, then: {add: -weapon.ap}}

examples:
  - name: Plate counts as 2
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [War Pick]}
      foes:
        Knight: {body: 30, armor: Plate}
    script:
      - do: attack
        by: Ayla
        target: Knight
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {damage.taken: 7}
