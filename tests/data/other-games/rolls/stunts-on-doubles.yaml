description: A hit whose dice show a matching set gives stunt points equal to its lowest die.
extends: d6
counters: {stunts: 0}
house_rules:
  Stunts: {when: after_attack, if: attack.hit and attack.matching_dice >= 2, then: {gain: stunts, amount: attack.lowest_die}}
examples:
  - name: No set, and then a pair
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Orc: {attributes: {Strength: 3D}, skills: {Dodge: 2D}}
    script:
      - {do: attack, by: Ann, target: Orc, force: true, decline: Orc, dice: {attack: [2, 3, 4, 5], damage: [1, 1, 1, 1], armor: [6, 6, 6]}, expect: {Ann.stunts: 0}}
      - {do: attack, by: Ann, target: Orc, force: true, decline: Orc, dice: {attack: [3, 5, 5, 6], damage: [1, 1, 1, 1], armor: [6, 6, 6]}, expect: {Ann.stunts: 3}}
