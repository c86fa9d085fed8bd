description: A hero may reroll, which gives the foes' side a point to spend on damage.
extends: fast-r
side_counters: {doom: 0}
house_rules:
  Tempt fate:
    when: attack_roll
    after_roll: true
    optional: true
    if: self.role is pc
    then: [{reroll: higher}, {gain: doom, who: foes}]
  Doom: {when: damage_roll, then: [{spend: doom}, {times: 2}]}
examples:
  - name: Doom pool
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, use: [Tempt fate], dice: {attack: [6, 3], defense: 15}, expect: {attack.total: 6, Imp.doom: 1}}
      - {do: attack, by: Imp, target: Ann, force: true, dice: {attack: 15, defense: 5, damage: [1, 1, 1, 1]}, expect: {damage.total: 4, Orc.doom: 0}}
