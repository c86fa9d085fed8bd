name: Cleave
description: >-
  A hero who fells a foe in melee makes a free attack on another foe straight away.
extends: fast-r

house_rules:
  Cleave:
    description: A hero who fells a foe in melee makes a free attack on another foe straight away.
    when: defeated
    if: attacker.role is pc and weapon.skill is Melee
    then: {attack: ally, who: attacker}  # self is the fallen foe, so `ally` is the next one

examples:
  - name: The swing goes on into a second goblin, but not a third
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
      foes:
        Goblin: {count: 3, body: 8}
    script:
      - do: attack
        by: Ayla
        target: Goblin 1
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {damage.taken: 9}
      - do: end_round
        dice: {attack: 15, defense: 5, damage: [6, 6]}
        expect: {Goblin 1.status: dead, Goblin 2.status: dead, Goblin 3.body: 8}
