name: Ganging up
description: A melee attack gains +1 for each earlier attack on its target this round, up to +4.
extends: fast-r

house_rules:
  Ganging up:
    when: attack_roll
    if: target.attacked > 0 and weapon.skill is Melee
    then:
      add: min(target.attacked, 4)

examples:
  - name: The second goblin has +1
    sides:
      party:
        Ayla: {role: pc, body: 20}
      foes:
        Goblin: {count: 2, body: 8, skills: {Melee: Basic}, weapons: [Dagger]}
    script:
      - do: attack
        by: Goblin 1
        target: Ayla
        dice: {attack: 5, defense: 15}
        expect: {attack.total: 5}
      - do: attack
        by: Goblin 2
        target: Ayla
        dice: {attack: 5, defense: 15}
        expect: {attack.total: 6}
