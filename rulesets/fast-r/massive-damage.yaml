name: Massive damage
description: Whoever loses half their full Body to one blow must reach 11 on Endurance, or is stunned for a round.
extends: fast-r

conditions:
  stunned: {can_act: false}
house_rules:
  Massive damage:
    when: after_damage
    if: damage.taken * 2 >= self.max_body and self.status is active
    then: {check: Endurance, against: 11, fail: {give: stunned, rounds: 1}}

examples:
  - name: The orc reels, and loses its next action
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
      foes:
        Orc: {body: 20, skills: {Melee: Basic, Endurance: 3}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 15, defense: 5, damage: [5, 5]}
        expect: {damage.taken: 10}
      - {do: end_round, dice: {Orc.check: 7}, expect: {Orc.conditions: [stunned]}}
      - {do: attack, by: Orc, target: Ayla, expect: {refused: true}}
