description: A hit leaps to the weakest other foe, for half.
extends: fast-r
house_rules:
  Chain:
    when: after_attack
    if: weapon.name is "Lightning Bolt"
    then: {damage: damage.total / 2, who: foes, where: each.name != target.name, lowest: each.body}
examples:
  - name: Chain lightning
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, force: true, with: Lightning Bolt, dice: {attack: 15, defense: 5, damage: [4, 5]}, expect: {Orc.pending: 9, Imp.pending: 4}}
