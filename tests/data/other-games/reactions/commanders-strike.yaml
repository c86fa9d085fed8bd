description: An action lets the best fighter among your allies attack at once.
extends: fast-r
actions: {command: {then: {attack: target, who: allies, highest: each.skills.Melee}}}
examples:
  - name: Commanders strike
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: command, by: Ann, target: Orc, dice: {Bo.attack: 15, defense: 5, damage: [1, 2]}, expect: {Orc.pending: 3, Bo.actions_left: 1}}
