description: When more than half the dice of an attack show 1, the weapon jams, even on a hit.
extends: d6
conditions: {jammed: {can_act: false}}
house_rules:
  Glitch: {when: after_attack, if: "attack.showing[1] > attack.dice_thrown / 2", then: {give: jammed, until: turn_end}}
examples:
  - name: Two of four is no glitch, and three is
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Orc: {attributes: {Strength: 3D}, skills: {Dodge: 2D}}
    script:
      - {do: attack, by: Ann, target: Orc, force: true, decline: Orc, dice: {attack: [1, 1, 2, 2]}, expect: {Ann.conditions: []}}
      - {do: attack, by: Ann, target: Orc, force: true, decline: Orc, dice: {attack: [1, 1, 1, 2]}, expect: {Ann.conditions: [jammed]}}
