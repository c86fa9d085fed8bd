name: Aiming
description: >-
  Each action spent aiming at someone adds 1D to your next attack on them, up to 3D. You lose your aim if you attack,
  aim at another, or are hurt.
extends: d6

counters: {aim: 0}
conditions: {aimed at: {}}
actions:
  take aim:
    description: Spend an action to aim at someone. You can do so up to three times.
    then:
      - if: not target has "aimed at" from self
        then: &lose [{reset: aim}, {clear: aimed at, who: everyone, from: self}]
      - {give: aimed at, who: target}
      - {assign: aim, to: "min(self.aim + 1, 3)"}
house_rules:
  Aiming:
    - description: >-
        Each action spent aiming adds 1D to your next attack on that target. You lose your aim when you attack or are
        hurt.
      when: attack_roll
      if: target has "aimed at" from self
      then: {add: (self.aim)D}
    - {when: [after_attack, after_damage, goes_down], if: self.aim > 0, then: *lose}

examples:
  - name: Two rounds of aiming, for one shot
    sides:
      party:
        Kes: {role: pc, skills: {Blaster: 3D}, weapons: [Blaster Rifle]}
      foes:
        Thug: {count: 2}
    script:
      - {do: take aim, by: Kes, target: Thug 2, force: true}
      - {do: end_round}
      - {do: take aim, by: Kes, target: Thug 1, force: true, expect: {Kes.aim: 1, Thug 2.conditions: []}}
      - {do: end_round}
      - {do: take aim, by: Kes, target: Thug 1, force: true}
      - {do: end_round}
      - do: attack
        by: Kes
        target: Thug 1
        force: true
        dice: {attack: [1, 1, 1, 1, 1], defense: 6}
        expect: {attack.dice: 5D, Kes.aim: 0, Thug 1.conditions: []}
