description: A hero may halve any damage, and takes 6 stress less the best of two dice. At 9 stress they break.
extends: fast-r
counters: {stress: 0}
conditions: {broken: {out: true}}
house_rules:
  Resist:
    when: damage_taken
    if: self.role is pc
    optional: true
    then: [{multiply: 0.5}, {gain: stress, amount: 6 - 2d6kh1}, {if: self.stress >= 9, then: {give: broken}}]
examples:
  - name: The last straw
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], stress: 7}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, use: [Ann.Resist], dice: {attack: 15, defense: 5, damage: [5, 5], Resist: [2, 4]}, expect: {Ann.pending: 5, Ann.stress: 9}}
      - {do: end_round, expect: {Ann.standing: false}}
