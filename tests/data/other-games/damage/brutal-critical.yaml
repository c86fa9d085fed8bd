description: On a natural 20, the highest damage die counts again, and each die that shows its top face stuns for a round.
extends: fast-r
conditions: {stunned: {can_act: false}}
options: {exploding_damage: false}
house_rules:
  Brutal critical:
    when: damage_roll
    after_roll: true
    if: attack.natural == 20
    then: [{add: roll.highest_die}, {if: "roll.showing[6]", then: {give: stunned, who: target, rounds: "roll.showing[6]"}}]
examples:
  - name: A six and a two
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 20, defense: 5, damage: [2, 6]}, expect: {damage.total: 14}}
      - {do: end_round, expect: {Orc.conditions: [stunned]}}
