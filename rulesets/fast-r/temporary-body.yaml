name: Temporary Body
description: >-
  Temporary Body is lost before real Body, and is gone after a rest. A mage can ward someone for 1d6 + 2 of it, which
  replaces a smaller amount and does not add to it.
extends: fast-r

counters: {temporary body: 0}
house_rules:
  Temporary Body:
    - {when: damage_taken, then: {absorb: temporary body}}
    - {when: rest, then: {assign: temporary body, to: 0}}
actions:
  ward:
    if: self.skills.Magic > 0
    then: {assign: temporary body, to: "max(1d6 + 2, target.temporary_body)", who: target}

examples:
  - name: A ward of 6 takes most of a blow
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Cora: {role: pc, body: 14, skills: {Magic: 3}}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: ward, by: Cora, target: Ayla, dice: {ward: 4}, expect: {Ayla.temporary body: 6}}
      - {do: ward, by: Cora, target: Ayla, force: true, dice: {ward: 1}, expect: {Ayla.temporary body: 6}}
      - do: attack
        by: Orc
        target: Ayla
        dice: {attack: 15, defense: 5, damage: [4, 4]}
        expect: {Ayla.pending: 2, Ayla.temporary body: 0}
