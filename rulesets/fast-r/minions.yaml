name: Minions
description: Any hit fells a combatant with the tag minion.
extends: fast-r

tags: [minion]
house_rules:
  Minions:
    - description: Any hit fells a minion.
      when: damage_taken
      if: self has minion and attack.hit
      then: {at_least: self.body}
    # Healing that lands with the hit does not save it.
    - {when: after_damage, if: self has minion and attack.hit and self.body > 0, then: {damage: self.body}}

examples:
  - name: A scratch is enough
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Dagger]}
      foes:
        Kobold: {body: 9, armor: 3, tags: [minion]}
    script:
      - do: attack
        by: Ayla
        target: Kobold
        dice: {attack: 15, defense: 5, damage: [1, 1]}
        expect: {damage.taken: 9}
      - {do: end_round, expect: {Kobold.status: dead}}
