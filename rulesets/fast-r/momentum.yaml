name: Momentum
description: >-
  A hit by 10 or more adds a point to its side's pool, which holds six. Anyone on that side may spend one for +1d6
  damage.
extends: fast-r

side_counters: {momentum: 0}
house_rules:
  Build momentum:
    when: after_attack
    if: attack.hit and attack.margin >= 10 and self.momentum < 6
    then: {gain: momentum}
  Momentum: {when: damage_roll, optional: true, then: [{spend: momentum}, {add: 1d6}]}

examples:
  - name: Ayla earns it and Bram spends it
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Bram: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 15, defense: 5, damage: [1, 2]}, expect: {Bram.momentum: 1}}
      - do: attack
        by: Bram
        target: Orc
        use: [Momentum]
        dice: {attack: 8, defense: 8, damage: [1, 2, 5]}
        expect: {damage.total: 8, Ayla.momentum: 0}
