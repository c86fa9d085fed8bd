name: Deflecting blaster bolts
description: >-
  Whoever holds a Lightsaber meets blaster fire with their Lightsaber skill. If they beat the shot by 10 or more, the
  bolt goes back and hits whoever fired it.
extends: d6

weapons:
  Lightsaber: {skill: Lightsaber, class: Heavy, type: energy, defended_by: Parry, tags: [deflecting]}
house_rules:
  Deflection:
    - description: >-
        With a Lightsaber in hand, you meet blaster fire with that skill. Beat the shot by 10 or more, and it hits
        whoever fired it.
      when: targeted
      if: self.weapon has deflecting and weapon.skill is Blaster
      then: {defend_with: Lightsaber}
    - when: attack_result
      if: defense.skill is Lightsaber and weapon.skill is Blaster and attack.margin <= -10
      then: [{redirect: attacker}, {hit: true}]

examples:
  - name: A poor shot comes back
    sides:
      party:
        Ilo: {role: pc, skills: {Lightsaber: 5D, Dodge: 2D}, weapons: [Lightsaber]}
      foes:
        Thug: {attributes: {Strength: 2D}, skills: {Blaster: 3D}, weapons: [Blaster Pistol]}
    script:
      - do: attack
        by: Thug
        target: Ilo
        force: true
        dice: {attack: [2, 2, 2], defense: [4, 4, 4, 4], damage: [3, 3, 3, 3], armor: [3, 3]}
        expect: {defense.skill: Lightsaber, Thug.wounds: wounded, Ilo.wounds: healthy}
