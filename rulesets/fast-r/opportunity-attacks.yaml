name: Opportunity attacks
description: >-
  Once a round, you make a free attack on a foe who moves out of your zone. Someone who spends their action to disengage
  leaves safely.
extends: fast-r

conditions: {disengaging: {}}
actions:
  disengage: {then: {give: disengaging, rounds: 0, now: true}}
house_rules:
  Opportunity attack:
    when: move
    watch: foes
    if: subject.distance == 0 and not subject has disengaging and not subject.hidden
    once_per: round
    then: {attack: subject}

examples:
  - name: One runs and is struck, and the other backs away
    zones: [Hall, Door]
    at: {foes: Hall}
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 6}, weapons: [Longsword]}
      foes:
        Goblin: {count: 2, body: 14}
    script:
      - {do: disengage, by: Goblin 1}
      - {do: move, by: Goblin 1, to: Door, expect: {Goblin 1.attacked: 0}}
      - do: move
        by: Goblin 2
        to: Door
        dice: {Ayla.attack: 12, Goblin 2.defense: 4, Ayla.damage: [3, 4]}
        expect: {Goblin 2.pending: 7, Goblin 2.zone: Door}
