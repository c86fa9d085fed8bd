description: Boons and banes cancel. Roll a d6 for each that is left, and add the highest, or take it off.
extends: fast-r
counters: {boons: 0, banes: 0}
house_rules:
  Boons and banes:
    - {when: skill_roll, if: self.boons > self.banes, then: {add: (self.boons - self.banes)d6kh1}}
    - {when: skill_roll, if: self.banes > self.boons, then: {add: -(self.banes - self.boons)d6kh1}}
examples:
  - name: Two boons left against one bane
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], boons: 3, banes: 1}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], banes: 1}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: [5, 2, 4], defense: [19, 3]}, expect: {attack.total: 9, defense.total: 16}}
