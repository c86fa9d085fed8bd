name: Critical hits
description: A natural 20 always hits, and deals double damage.
extends: fast-r

house_rules:
  Critical hits:
    - {when: attack_result, if: attack.natural == 20, then: {hit: true}}
    - {when: damage_roll, if: attack.natural == 20, then: {multiply: 2}}

examples:
  - name: A 20 gets past a better defense, and a 19 is an ordinary roll
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
        Bram: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
      foes:
        Duelist: {body: 30, skills: {Parry: 9}}
    script:
      - do: attack
        by: Ayla
        target: Duelist
        dice: {attack: 20, defense: 15, damage: [3, 4]}
        expect: {attack.hit: true, damage.total: 14}
      - do: attack
        by: Bram
        target: Duelist
        dice: {attack: 19, defense: 2, damage: [3, 4]}
        expect: {attack.hit: true, damage.total: 7}
