name: Combined fire
description: >-
  A character can spend an action to support an ally. Each supporter adds a pip to that ally's next attack this round,
  and to its damage. Three pips make a die.
extends: d6

counters: {supporters: 0}
actions:
  support: {if: target.side == self.side and target.name != self.name, then: {gain: supporters, who: target}}
house_rules:
  Combined fire:
    - description: >-
        Each ally who supports you adds a pip to your next attack this round, and to its damage. Three pips make a die.
      when: [attack_roll, damage_roll]
      if: self.supporters > 0
      then: {add: "(floor(self.supporters / 3))D + mod(self.supporters, 3)"}
    - {when: [turn_end, round_end], if: self.supporters > 0, then: {reset: supporters}}

examples:
  - name: Four supporters are worth 1D+1
    sides:
      party:
        Trooper: {count: 4}
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {}
    script:
      - {do: support, by: Trooper 1, target: Ann, force: true}
      - {do: support, by: Trooper 2, target: Ann, force: true}
      - {do: support, by: Trooper 3, target: Ann, force: true}
      - {do: support, by: Trooper 4, target: Ann, force: true}
      - do: attack
        by: Ann
        target: Guard
        force: true
        unaware: true
        dice: {attack: [2, 2, 2, 2, 2], damage: [1, 1, 1, 1, 1], armor: [3, 3]}
        expect: {attack.dice: 5D+1, damage.dice: 5D+1, Ann.supporters: 0}
