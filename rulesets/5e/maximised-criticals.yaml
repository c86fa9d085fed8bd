name: Maximised criticals
description: >-
  A critical hit rolls its dice once, and adds the most that they could show. It is then never weaker than a plain
  hit.
extends: 5e

house_rules:
  Critical hit:
    description: A critical hit deals its usual damage, plus the most that its dice could show.
    when: [damage_roll, extra_damage]
    if: attack.degree is critical
    then: {add: roll.dice_max}

examples:
  - name: Two ones on a greatsword still deal 17
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword]}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 20, damage: [1, 1]}, expect: {damage.taken: 17}}
