description: A miss still deals the attacker's level, unless it was a natural 1.
extends: fast-r
values: {level: 0}
house_rules:
  Graze: {when: after_attack, if: not attack.hit and attack.natural > 1, then: {damage: self.level, who: target}}
examples:
  - name: Miss damage
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], values: {level: 3}}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 3, defense: 15}, expect: {Orc.pending: 3}}
