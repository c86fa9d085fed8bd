name: Resistance
description: Fire deals half damage to those with the tag fireproof, and double to those with flammable.
extends: fast-r

tags: [fireproof, flammable]
weapons:
  Burning Hands: {type: fire}
house_rules:
  Resistance: {when: damage_taken, if: self has fireproof and damage.type is fire, then: {multiply: 0.5}}
  Vulnerability: {when: damage_taken, if: self has flammable and damage.type is fire, then: {multiply: 2}}

examples:
  - name: The same flames on an imp and on a mummy
    sides:
      party:
        Mage: {count: 2, role: pc, body: 16, skills: {Magic: Basic}, weapons: [Burning Hands]}
      foes:
        Imp: {body: 20, tags: [fireproof]}
        Mummy: {body: 20, tags: [flammable]}
    script:
      - do: attack
        by: Mage 1
        target: Imp
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {damage.taken: 4}
      - do: attack
        by: Mage 2
        target: Mummy
        dice: {attack: 15, defense: 5, damage: [4, 5]}
        expect: {damage.taken: 18}
