name: Two weapons
description: Whoever has the tag two weapons follows a melee attack with one from a Dagger. Both are at -2.
extends: fast-r

tags: [two weapons]
house_rules:
  Off hand:
    when: after_attack
    if: self has "two weapons" and weapon.skill is Melee
    once_per: round
    then: {attack: target, with: Dagger}
  Two weapons: {when: attack_roll, if: self has "two weapons" and weapon.skill is Melee, then: {add: -2}}

examples:
  - name: The mace misses and the dagger hits
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace, Dagger], tags: [two weapons]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: [5, 15], defense: [10, 10], damage: [2, 3]}
        expect: {attack.total: 6, attack.hit: false, Orc.pending: 5}
