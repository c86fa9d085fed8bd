description: The bonded takes half damage, and whoever made the bond takes the other half.
extends: fast-r
conditions: {bonded: {}}
actions: {bond: {then: {give: bonded, who: target}}}
house_rules:
  Bond:
    - {when: damage_taken, if: self has bonded, then: {multiply: 0.5}}
    - {when: after_damage, watch: allies, if: subject has bonded from self, then: {damage: damage.taken}}
examples:
  - name: Warding bond
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: bond, by: Ann, target: Bo}
      - {do: end_round}
      - {do: attack, by: Orc, target: Bo, force: true, dice: {attack: 15, defense: 5, damage: [4, 4]}, expect: {Bo.pending: 4}}
      - {do: end_round, expect: {Ann.body: 26, Bo.body: 26}}
