description: A pike strikes first at whoever attacks its bearer, once a round.
extends: fast-r
tags: [pike]
house_rules:
  Brace: {when: targeted, if: self has pike, once_per: round, then: {attack: attacker}}
examples:
  - name: Set against a charge
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], tags: [pike]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, dice: {Ann.attack: 15, Orc.defense: 5, Ann.damage: [2, 2], Orc.attack: 3, Ann.defense: 9}, expect: {Orc.pending: 4, attack.total: 3}}
