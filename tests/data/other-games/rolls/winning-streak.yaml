description: Each hit gives +1 to later skill rolls. A wound ends the streak, and being outnumbered wears it down.
extends: fast-r
counters: {streak: 0}
house_rules:
  Streak:
    - {when: skill_roll, if: self.streak > 0, then: {add: self.streak}}
    - {when: after_attack, then: {if: attack.hit, then: {gain: streak}, else: {assign: streak, to: 0}}}
    - {when: after_damage, then: {assign: streak, to: 0}}
    - {when: round_end, if: count(foes) > count(allies) + 1, then: {spend: streak}}
examples:
  - name: Built up, worn down and lost
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], streak: 2}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 15, defense: 5, damage: [1, 1]}, expect: {attack.total: 17, Ann.streak: 3}}
      - {do: end_round, expect: {Ann.streak: 2}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 1, defense: 15}, expect: {Ann.streak: 0}}
