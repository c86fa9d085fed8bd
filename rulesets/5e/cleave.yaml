name: Cleave
description: >-
  When a melee hit fells a foe, the damage left over goes to another foe in that zone, if the same roll would have hit
  it.
extends: 5e

house_rules:
  Cleave:
    description: >-
      When your melee hit fells a foe, the damage left over goes to the weakest other foe in your zone that the same
      roll would hit.
    when: defeated
    watch: foes
    if: attacker.name == self.name and attack.distance == 0 and not weapon has ranged and damage.overkill > 0
    then: {damage: damage.overkill, who: foes, where: each.distance == 0 and each.ac <= attack.total, lowest: each.hp}

examples:
  - name: One swing fells two rats
    sides:
      party:
        Ann: {role: pc, hp: 20, str: 16, weapons: [Greatsword]}
      foes:
        Rat: {count: 2, hp: 4}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Rat 1.initiative: 5, Rat 2.initiative: 4}}
      - {do: attack, by: Ann, target: Rat 1, dice: {attack: 10, damage: [3, 3]}, expect: {Rat 2.status: dead}}
