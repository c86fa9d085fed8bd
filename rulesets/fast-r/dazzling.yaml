name: Dazzling
description: >-
  A wound from a weapon with the tag dazzling, such as the Flare, puts its victim at -4 to attack until the end of the
  attacker's next turn.
extends: fast-r

weapons:
  Flare: {class: Light, skill: Magic, tags: [dazzling]}
conditions: {dazzled: {}}
house_rules:
  Dazzling: {when: after_damage, if: weapon has dazzling, then: {give: dazzled, until: giver_turn_end}}
  Dazzled: {when: attack_roll, if: self has dazzled, then: {add: -4}}

examples:
  - name: It lasts until Cora has acted again
    sides:
      party:
        Cora: {role: pc, body: 14, skills: {Magic: 3}, weapons: [Flare]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: attack, by: Cora, target: Orc, dice: {attack: 15, defense: 5, damage: [1, 2]}}
      - {do: end_round}
      - {do: attack, by: Orc, target: Cora, dice: {attack: 10, defense: 15}, expect: {attack.total: 9}}
      - {do: pass, by: Cora, expect: {Orc.conditions: []}}
