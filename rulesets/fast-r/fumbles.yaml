name: Fumbles
description: A natural 1 always misses, and may leave the attacker off balance (-2 to defend) or hurt.
extends: fast-r

conditions:
  off balance: {}
house_rules:
  Fumbles:
    when: attack_result
    if: attack.natural == 1
    then:
      - {hit: false}
      - roll: 1d6
        table:
          1: {damage: 1d4, who: attacker}
          2-4: {give: off balance, rounds: 1, who: attacker}
  Off balance: {when: defense, if: self has "off balance", then: {add: -2}}

examples:
  - name: Even a master misses on a 1, and is easier to hit for a round
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 12}, weapons: [Mace]}
      foes:
        Orc: {body: 20, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 1, defense: 2, Fumbles: 3}
        expect: {attack.hit: false}
      - {do: end_round, expect: {Ayla.conditions: [off balance]}}
      - do: attack
        by: Orc
        target: Ayla
        dice: {attack: 2, defense: 10}
        expect: {defense.total: 8}
      - {do: end_round, expect: {Ayla.conditions: []}}
