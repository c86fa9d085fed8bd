name: Bodyguards
description: >-
  Once a round, whoever has the tag bodyguard may take an attack that was meant for an ally, with their own defense
  and armor.
extends: fast-r

tags: [bodyguard]
house_rules:
  Bodyguard:
    when: targeted
    watch: allies
    if: self has bodyguard and self.can_act
    optional: true
    use_if: self.body > target.body
    once_per: round
    then: {redirect: self}

examples:
  - name: The guard steps in
    sides:
      party:
        Cora: {role: pc, body: 10}
        Bram: {role: pc, body: 30, armor: Chain, tags: [bodyguard]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Orc
        target: Cora
        use: [Bram.Bodyguard]
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {Cora.pending: 0, Bram.pending: 6}
