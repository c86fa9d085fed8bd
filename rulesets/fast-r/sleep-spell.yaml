name: A sleep spell
description: >-
  A point of the counter sleep spells rolls a pool of 5d8. Foes fall asleep from the weakest up, for as long as the pool
  covers their Body. Sleepers cannot defend, and wake after ten rounds or when they are hurt.
extends: fast-r

counters: {sleep spells: 0}
conditions: {asleep: {can_act: false}}
actions:
  sleep:
    description: Roll 5d8. Foes fall asleep from the weakest up, for as long as the total covers their Body.
    priority: 5
    use_if: count(foes, each.body <= 15 and not each has asleep) >= 2
    then:
      - {spend: sleep spells, let: {pool: 5d8}}
      - {for_each: foes, where: not each has asleep, lowest: each.body,
         then: [{let: {pool: pool - each.body}}, {if: pool >= 0, then: {give: asleep, who: each, rounds: 10}}]}
house_rules:
  Sleeping: [{when: targeted, if: self has asleep, then: {defend_with: none}}, {when: after_damage, then: {clear: asleep}}]

examples:
  - name: A pool of 15 covers the rat and the wolf, but not the orc
    sides:
      party:
        Cora: {role: pc, body: 20, sleep spells: 1, skills: {Melee: 0}, weapons: [Dagger]}
      foes:
        Orc: {body: 12}
        Wolf: {body: 9}
        Rat: {body: 4}
    script:
      - {do: sleep, by: Cora, dice: {sleep: [3, 3, 3, 3, 3]}}
      - {do: end_round, expect: {Rat.conditions: [asleep], Wolf.conditions: [asleep], Orc.conditions: []}}
      - {do: attack, by: Cora, target: Wolf, dice: {attack: 10, damage: [1, 2]}, expect: {attack.unaware: true}}
      - {do: end_round, expect: {Wolf.conditions: [], Rat.conditions: [asleep]}}
