name: Reckless
description: Anyone at half their hit points or fewer attacks with advantage, and is 2 easier to hit.
extends: d20

house_rules:
  Reckless:
    - {when: turn_start, if: self.hit_points <= self.max_hit_points / 2, then: {give: advantaged, rounds: 0}}
    - {when: defense, if: self.hit_points <= self.max_hit_points / 2, then: {add: -2}}

examples:
  - name: A wounded fighter swings wildly
    sides:
      party:
        Brea: {role: pc, hit_points: 10, max_hit_points: 20, armor_class: 16, skills: {Melee: 5}, weapons: [Longsword]}
      raiders:
        Ogre: {like: Ogre}
    script:
      - {do: start_round, dice: {Brea.initiative: 14, Ogre.initiative: 9}}
      - {do: attack, by: Brea, target: Ogre, dice: {attack: [2, 12], damage: 1}, expect: {attack.total: 17}}
      - {do: attack, by: Ogre, target: Brea, dice: {attack: 7}, expect: {defense.total: 14, attack.hit: false}}
