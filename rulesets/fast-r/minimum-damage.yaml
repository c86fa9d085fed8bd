name: Minimum damage
description: A hit deals at least 1 point, whatever the armor.
extends: fast-r

house_rules:
  Minimum damage:
    when: damage_taken
    if: attack.hit
    then: {at_least: 1}

examples:
  - name: A dagger finds a gap in plate
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Dagger]}
      foes:
        Knight: {body: 20, armor: Plate}
    script:
      - do: attack
        by: Ayla
        target: Knight
        dice: {attack: 15, defense: 5, damage: [1, 2]}
        expect: {damage.taken: 1}
