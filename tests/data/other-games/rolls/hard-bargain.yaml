description: A hero who hits by less than 3 chooses between a blow in return and half damage.
extends: fast-r
house_rules:
  Hard bargain:
    when: damage_roll
    if: self.role is pc and attack.margin < 3
    then: {choose: {Hold back: {multiply: 0.5}, Press on: {damage: 1d6, armor: true}}}
examples:
  - name: Pressing on
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], armor: 2}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, use: [Hard bargain=Press on], dice: {attack: 11, defense: 9, damage: [4, 4], Hard bargain: 5}, expect: {Orc.pending: 8, Ann.pending: 3}}
