name: Scale
description: >-
  Sheets have a scale in dice: 0 for people, 2 for a speeder, 4 for a walker. The smaller adds the difference to hit
  or to dodge, and the larger adds it to damage or to soak.
extends: d6

values: {scale: 0}
house_rules:
  Scale:
    - description: >-
        The smaller adds the difference in scale to hit and to dodge. The larger adds it to damage and to soak.
      when: [attack_roll, armor]
      if: target.scale > attacker.scale
      then: {add: (target.scale - attacker.scale)D}
    - {when: [defense, damage_roll], if: attacker.scale > target.scale, then: {add: (attacker.scale - target.scale)D}}

examples:
  - name: A speeder is easy to hit and hard to hurt
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Speeder: {values: {scale: 2}, skills: {Blaster: 3D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Speeder.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Speeder
        unaware: true
        dice: {attack: [2, 2, 2, 2, 2, 2], damage: [1, 1, 1, 1], armor: [1, 1, 1, 1]}
        expect: {attack.dice: 6D, armor.dice: 4D}
      - do: attack
        by: Speeder
        target: Ann
        dice: {attack: [6, 6, 6], defense: [1, 1, 1], damage: [1, 1, 1, 1, 1, 1], armor: [3, 3]}
        expect: {defense.dice: 3D, damage.dice: 6D}
