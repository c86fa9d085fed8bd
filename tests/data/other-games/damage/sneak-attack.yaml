description: Once a round a rogue adds its own sneak dice against someone who has been attacked.
extends: fast-r
values: {sneak: 0d6}
house_rules:
  Sneak attack: {when: damage_roll, if: target.attacked > 0, once_per: round, then: {add: self.sneak}}
examples:
  - name: Sneak attack
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], values: {sneak: 2d6}}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Bo, target: Orc, force: true, dice: {attack: 15, defense: 5, damage: [1, 1]}, expect: {damage.total: 2}}
      - {do: attack, by: Ann, target: Orc, force: true, dice: {attack: 15, defense: 5, damage: [1, 1, 3, 4]}, expect: {damage.total: 9}}
