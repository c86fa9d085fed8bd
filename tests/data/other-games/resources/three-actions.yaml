description: Everyone has three actions, and each after the first attacks at a further -5.
extends: fast-r
house_rules:
  Three actions: {when: round_start, then: {extra_actions: 2}}
  Tiring: {when: attack_roll, then: {add: -5 * (self.actions_taken - 1)}}
examples:
  - name: Three actions
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 11, defense: 19}, expect: {attack.total: 11, Ann.actions_left: 2}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 11, defense: 19}, expect: {attack.total: 6}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 11, defense: 19}, expect: {attack.total: 1}}
      - {do: pass, by: Ann, expect: {refused: true}}
