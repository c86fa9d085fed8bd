description: A blade splits an ooze, and a piece of it fights on.
extends: fast-r
tags: [ooze]
creatures: {Blob: {body: 5}}
house_rules:
  Split: {when: after_damage, if: self has ooze and self.body >= 10 and weapon.skill is Melee, then: [{summon: Blob}, {damage: 5}]}
examples:
  - name: Splitting ooze
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [ooze]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, force: true, dice: {attack: 15, defense: 5, damage: [2, 2]}, expect: {Orc.pending: 4}}
      - {do: end_round, expect: {Orc.body: 21, Blob 1.side: foes}}
      - {do: pass, by: Blob 1}
