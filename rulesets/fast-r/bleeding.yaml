name: Bleeding
description: A wound of 10 or more bleeds for 1d4 in each of the next two rounds. Any healing stops it.
extends: fast-r

conditions:
  bleeding: {}
house_rules:
  Bleeding:
    - {when: after_damage, if: damage.taken >= 10 and self.status is not dead, then: {give: bleeding, rounds: 2}}
    # At 0 Body there is nothing to lose, and bleeding would only cancel a death save's 20.
    - {when: round_end, if: self has bleeding and self.body > 0, then: {damage: 1d4}}
    - {when: after_healing, then: {clear: bleeding}}

examples:
  - name: It bleeds past armor until the wound is bound
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
      foes:
        Ogre: {body: 40, armor: Chain}
    script:
      - do: attack
        by: Ayla
        target: Ogre
        dice: {attack: 15, defense: 5, damage: [7, 6]}
        expect: {damage.taken: 10}
      - {do: end_round, expect: {Ogre.body: 30, Ogre.conditions: [bleeding]}}
      - {do: end_round, dice: {Bleeding: 3}, expect: {Ogre.body: 27, Ogre.conditions: [bleeding]}}
      - {do: gm, who: Ogre, then: {heal: 1}, expect: {Ogre.conditions: []}}
