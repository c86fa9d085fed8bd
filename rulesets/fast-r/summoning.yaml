name: Summoning
description: >-
  A character can spend an action and a point of their calls counter to summon 1d3 spirit wolves, who fight from the
  next round.
extends: fast-r

counters: {calls: 0}
weapons:
  Spirit Fangs: {class: Light, skill: Melee}
creatures:
  Spirit Wolf: {body: 6, skills: {Melee: 3, Dodge: 3}, weapons: [Spirit Fangs]}
actions:
  call:
    priority: 2
    use_if: self.foes_standing > self.allies_standing
    then: [{spend: calls}, {summon: Spirit Wolf, amount: 1d3}]

examples:
  - name: Two wolves, who wait for the next round
    sides:
      party:
        Cora: {role: pc, body: 14, counters: {calls: 1}}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: call, by: Cora, dice: {call: 2}, expect: {Cora.allies_standing: 2}}
      - {do: attack, by: Spirit Wolf 2, target: Orc, expect: {refused: true}}
      - {do: end_round}
      - do: attack
        by: Spirit Wolf 2
        target: Orc
        dice: {attack: 15, defense: 5, damage: [1, 2]}
        expect: {Orc.pending: 3}
