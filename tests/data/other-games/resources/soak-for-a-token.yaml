description: A token buys a check that takes off 4 damage, and 4 more for each 4 by which it passes.
extends: fast-r
counters: {tokens: 0}
house_rules:
  Soak:
    when: damage_taken
    optional: true
    then: [{spend: tokens}, {check: Endurance, against: 10, pass: {add: -4 - 4 * floor(check.margin / 4)}}]
examples:
  - name: Soak for a token
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tokens: 1}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, force: true, use: [Soak], dice: {attack: 15, defense: 5, damage: [5, 5], check: 15}, expect: {Ann.pending: 2, Ann.tokens: 0}}
