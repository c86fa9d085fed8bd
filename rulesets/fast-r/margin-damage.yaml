name: Margin adds damage
description: Every full 5 points by which an attack beats the defense add 1 to its damage.
extends: fast-r

house_rules:
  Margin adds damage:
    when: damage_roll
    if: attack.margin >= 5
    then:
      add: floor(attack.margin / 5)

examples:
  - name: Winning by 14 adds 2
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Mace]}
      foes:
        Orc: {body: 20}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 18, defense: 4, damage: [2, 3]}
        expect: {attack.margin: 14, damage.total: 7}
