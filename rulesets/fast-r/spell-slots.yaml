name: Spell slots
description: >-
  A mage has counters of first slots and second slots, which all their spells share. They choose which to spend, and a
  spell is stronger from the higher. A rest of eight hours brings them all back.
extends: fast-r

counters: {first slots: 0, second slots: 0}
actions:
  scorch:
    priority: 6
    use_if: target.side != self.side and target.body > 10
    then: {choose: {Second: [{spend: second slots}, {damage: 4d6, who: target}],
                    First: [{spend: first slots}, {damage: 3d6, who: target}]}}
  cure:
    priority: 7
    use_if: target.side == self.side and target.body * 3 < target.max_body
    then: {choose: {First: [{spend: first slots}, {heal: 1d8, who: target}],
                    Second: [{spend: second slots}, {heal: 2d8, who: target}]}}
house_rules:
  Spell slots: {when: rest, if: rest.hours >= 8, then: [{reset: first slots}, {reset: second slots}]}

examples:
  - name: Two slots, and then a night's sleep
    sides:
      party:
        Cora: {role: pc, body: 20, first slots: 1, second slots: 1}
      foes:
        Ogre: {body: 40}
    script:
      - {do: scorch, by: Cora, target: Ogre, use: [scorch=First], dice: {scorch: [1, 2, 3]}, expect: {Ogre.pending: 6}}
      - {do: end_round}
      - {do: cure, by: Cora, target: Ogre, dice: {cure: [1, 3]}, expect: {Cora.second slots: 0}}
      - {do: end_round, expect: {Ogre.body: 38}}
      - {do: scorch, by: Cora, target: Ogre, expect: {refused: true}}
      - {do: rest, hours: 1, expect: {Cora.first slots: 0}}
      - {do: rest, hours: 8, expect: {Cora.first slots: 1, Cora.second slots: 1}}
