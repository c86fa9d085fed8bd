name: Flanking for +2
description: >-
  Flanking gives +2 in place of advantage, so that other ways to gain advantage still matter. You flank when your side
  outnumbers the foes in your zone.
extends: 5e

house_rules:
  Flanking:
    description: Your melee attacks are at +2 while your side outnumbers its foes in your zone.
    when: attack_roll
    if: >-
      attack.distance == 0 and not weapon has ranged
      and count(allies, each.distance == 0 and each.can_act) >= max(1, count(foes, each.distance == 0 and each.can_act))
    then: {add: 2}

examples:
  - name: Two on one attack at +2
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword]}
        Bo: {role: pc, hp: 20}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5, Bo.initiative: 1}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 2}, expect: {attack.total: 9}}
