description: Only the hunter who marked the quarry deals it an extra die.
extends: fast-r
conditions: {quarry: {}}
actions: {track: {then: [{clear: quarry, who: foes, from: self}, {give: quarry, who: target}]}}
house_rules:
  Quarry: {when: damage_roll, if: target has quarry from self, then: {add: 1d6}}
examples:
  - name: Hunters mark
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: track, by: Ann, target: Orc}
      - {do: end_round}
      - {do: attack, by: Ann, target: Orc, force: true, dice: {attack: 15, defense: 5, damage: [1, 1, 4]}, expect: {damage.total: 6}}
      - {do: attack, by: Bo, target: Orc, force: true, dice: {attack: 15, defense: 5, damage: [1, 1]}, expect: {damage.total: 2}}
