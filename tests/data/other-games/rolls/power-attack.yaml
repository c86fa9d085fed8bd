description: Before attacking, take up to 5 from the roll, and add twice as much to the damage.
extends: fast-r
counters: {power: 0}
house_rules:
  Power attack:
    - {when: attack_roll, if: self.role is pc, then: [{ask: points, up_to: 5, usually: 2}, {add: -points}, {assign: power, to: points}]}
    - {when: damage_roll, then: {add: 2 * self.power}}
examples:
  - name: Three points
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, use: [Power attack=3], dice: {attack: 15, defense: 5, damage: [1, 2]}, expect: {attack.total: 12, damage.total: 9}}
      - {do: end_round}
      - {do: attack, by: Ann, target: Orc, use: [Power attack=0], dice: {attack: 15, defense: 5, damage: [1, 2]}, expect: {attack.total: 15, damage.total: 3}}
