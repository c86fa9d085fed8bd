name: Helping
description: An action spent helping an ally adds 3 to that ally's next attack or check.
extends: fast-r

counters: {help: 0}
actions:
  assist: {if: target.side == self.side and target.name != self.name, then: {gain: help, who: target}}
house_rules:
  Help:
    description: An ally's help adds 3 to your next attack or check.
    when: [attack_roll, check]
    then: [{spend: help}, {add: 3}]

examples:
  - name: The help counts once
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}
        Cora: {role: pc, body: 14}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: assist, by: Cora, target: Ayla}
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 5, defense: 15}, expect: {attack.total: 11, Ayla.help: 0}}
