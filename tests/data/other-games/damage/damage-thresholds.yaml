description: Whatever the damage, a blow costs 1 Body, or 2 from the first threshold, or 3 from the second.
extends: fast-r
values: {major: 6, severe: 12}
house_rules:
  Thresholds:
    when: damage_taken
    after_roll: true
    if: roll.total > 0
    then: {add: 1 + (roll.total >= self.major) + (roll.total >= self.severe) - roll.total}
examples:
  - name: Nine is a major blow
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 15, defense: 5, damage: [4, 5]}, expect: {Orc.pending: 2}}
