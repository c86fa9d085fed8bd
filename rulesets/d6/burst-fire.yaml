name: Burst fire
description: >-
  A weapon with the tag burst, such as the Repeater, may fire three shots on one roll at -1D. Every full 5 points over the
  defense land one more of them, and each hit is soaked by itself.
extends: d6

weapons:
  Repeater: {skill: Blaster, class: Medium, type: energy, tags: [burst], uses: 30, refresh: fight}
house_rules:
  Burst:
    - description: >-
        A burst fires three shots on one roll, at -1D. Every full 5 points over the defense land one more of them.
      when: attack_roll
      if: weapon has burst
      optional: true
      then: [{spend: weapon, amount: 2}, {add: -1D}]
    - when: after_attack
      if: attack.added["Burst"] and attack.margin >= 5
      then: {extra_hits: "min(2, floor(attack.margin / 5))"}

examples:
  - name: Two of three shots hit
    sides:
      party:
        Kes: {role: pc, skills: {Blaster: 5D}, weapons: [Repeater]}
      foes:
        Thug: {attributes: {Strength: 2D}, skills: {Dodge: 3D}}
    script:
      - do: attack
        by: Kes
        target: Thug
        force: true
        use: [Burst]
        dice: {attack: [4, 4, 4, 4], defense: [5, 5], damage: [3, 3, 3, 3, 3, 3, 3, 2], armor: [3, 3, 3, 3]}
        expect: {attack.margin: 6, Thug.wounds: wounded twice, Kes.left.Repeater: 27}
