name: Flanking
description: >-
  A melee attack has advantage when an ally who can act is in the same zone, unless the foes there are as many as you
  are.
extends: 5e

house_rules:
  Flanking:
    description: Your melee attacks have advantage while your side outnumbers its foes in your zone.
    when: attack_roll
    if: >-
      attack.distance == 0 and not weapon has ranged
      and count(allies, each.distance == 0 and each.can_act) >= max(1, count(foes, each.distance == 0 and each.can_act))
    then: {dice: advantage}

examples:
  - name: Two on one have advantage, and one alone has not
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword]}
        Bo: {role: pc, hp: 20}
      foes:
        Orc: {hp: 40, ac: 13, weapons: [Mace]}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5, Bo.initiative: 1}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: [2, 7]}, expect: {attack.total: 12}}
      - {do: attack, by: Orc, target: Ann, dice: {attack: 2}, expect: {attack.total: 4}}
