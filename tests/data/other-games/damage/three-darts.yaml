description: Three darts never miss. Each is rolled by itself, and meets armor by itself.
extends: fast-r
actions:
  darts: {then: {repeat: 3, then: {damage: 1d4 + 1, armor: true, who: target}}}
examples:
  - name: Armor counts three times
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], armor: 2}
    script:
      - {do: darts, by: Ann, target: Orc, dice: {darts: [1, 2, 4]}, expect: {Orc.pending: 4}}
