name: Concentration
description: >-
  A mage can keep one foe hexed, at -2 to skill rolls, by concentrating. A mage who takes damage loses the hex unless
  they reach 10 on Will, or half the damage if that is more. It also ends when they go down or leave.
extends: fast-r

conditions: {concentrating: {}, hexed: {}}
actions:
  hex:
    if: self.skills.Magic > 0
    then: [{clear: hexed, who: everyone, from: self}, {give: hexed, who: target}, {give: concentrating}]
house_rules:
  Hexed: {when: skill_roll, if: self has hexed, then: {add: -2}}
  Concentration:
    - description: >-
        If you are hurt while you keep up a hex, roll Will against 10, or against half the damage if that is more. If
        you fail or go down, the hex ends.
      when: after_damage
      if: self has concentrating
      then:
        check: Will
        against: max(10, (damage.taken + damage.absorbed) / 2)
        fail: &lose [{clear: concentrating}, {clear: hexed, who: everyone, from: self}]
    - when: damage_taken  # damage that is all absorbed, as by temporary Body, never comes to after_damage
      after_roll: true
      if: self has concentrating and roll.total > 0 and damage.absorbed == roll.total
      then: {check: Will, against: "max(10, damage.absorbed / 2)", fail: *lose}
    - {when: goes_down, then: *lose}

examples:
  - name: A blow breaks the hex
    sides:
      party:
        Cora: {role: pc, body: 20, skills: {Magic: 3, Will: 2}}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: hex, by: Cora, target: Orc}
      - {do: end_round, expect: {Orc.conditions: [hexed]}}
      - {do: attack, by: Orc, target: Cora, dice: {attack: 15, defense: 5, damage: [2, 3]}, expect: {attack.total: 16}}
      - {do: end_round, dice: {Cora.check: 7}, expect: {Orc.conditions: [], Cora.conditions: []}}
