name: Firing into melee
description: An attack from another zone is at -4 if one of the attacker's allies is standing in the target's zone.
extends: fast-r

house_rules:
  Firing into melee:
    when: attack_roll
    if: attack.distance > 0 and count(allies, each.zone == target.zone) > 0
    then: {add: -4}

examples:
  - name: A friend steps into the line of fire
    zones: [Door, Hall]
    sides:
      party:
        Cora: {role: pc, body: 16, skills: {Ranged: 6}, weapons: [Laser Pistol]}
        Ayla: {role: pc, body: 22}
      foes:
        Orc: {body: 24}
    script:
      - {do: attack, by: Cora, target: Orc, dice: {attack: 5, defense: 20}, expect: {attack.total: 11}}
      - {do: end_round}
      - {do: move, by: Ayla, to: Hall}
      - {do: attack, by: Cora, target: Orc, dice: {attack: 5, defense: 20}, expect: {attack.total: 7}}
