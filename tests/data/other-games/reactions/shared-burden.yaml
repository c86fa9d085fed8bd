description: Damage to a linked hero is shared evenly among all the linked who stand.
extends: fast-r
tags: [linked]
house_rules:
  Shared burden:
    when: damage_taken
    after_roll: true
    if: self has linked
    then:
      - {let: {share: "floor(roll.total / (count(allies, each has linked) + 1))"}}
      - {for_each: allies, having: linked, then: [{add: -share}, {damage: share, who: each}]}
examples:
  - name: Ten among three
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tags: [linked]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tags: [linked]}
        Cy: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tags: [linked]}
        Di: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, dice: {attack: 15, defense: 5, damage: [5, 5]}, expect: {Ann.pending: 4, Bo.pending: 3, Cy.pending: 3, Di.pending: 0}}
