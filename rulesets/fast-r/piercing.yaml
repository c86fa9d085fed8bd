name: Piercing weapons
description: Armor counts half against a weapon with the tag piercing, such as the Crossbow.
extends: fast-r

weapons:
  Crossbow: {class: Medium, skill: Ranged, tags: [piercing]}
house_rules:
  Piercing:
    when: armor
    if: weapon has piercing
    then: {multiply: 0.5}

examples:
  - name: Plate stops 2 of a bolt, not 5
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Ranged: Basic}, weapons: [Crossbow]}
      foes:
        Knight: {body: 20, armor: Plate}
    script:
      - do: attack
        by: Ayla
        target: Knight
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {armor.total: 2, damage.taken: 7}
