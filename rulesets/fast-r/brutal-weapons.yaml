name: Brutal weapons
description: A weapon with the tag brutal, such as the Maul, rerolls each 1 on its damage dice once.
extends: fast-r

weapons:
  Maul: {class: Medium, skill: Melee, tags: [brutal]}
house_rules:
  Brutal: {when: damage_roll, if: weapon has brutal, then: {dice: ro1}}

examples:
  - name: The 1 is thrown again, and the new 6 explodes
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Maul]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 15, defense: 5, damage: [1, 4, 6, 2]}
        expect: {damage.total: 12}
