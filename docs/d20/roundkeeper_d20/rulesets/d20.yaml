name: d20
description: A d20 against a fixed armor class, with hit points, advantage and critical hits.
plugins: [d20]

options:
  unarmored: 10
  critical_on: 20
  check_target: 15
  rest_heals: 2

ranged_skills: [Ranged]
weapons:
  Dagger: {damage: 1d4+1, skill: Melee}
  Scimitar: {damage: 1d6+2, skill: Melee}
  Longsword: {damage: 1d8+3, skill: Melee}
  Greatclub: {damage: 2d8+4, skill: Melee}
  Shortbow: {damage: 1d6+2, skill: Ranged}

conditions:
  advantaged: {}
  disadvantaged: {}

creatures:
  Goblin: {hit_points: 7, armor_class: 13, skills: {Melee: 4, Initiative: 2}, weapons: [Scimitar]}
  Ogre: {hit_points: 40, armor_class: 11, skills: {Melee: 6, Initiative: -1}, weapons: [Greatclub]}

examples:
  - name: An attack hits when it reaches the armor class
    sides: &sides
      party:
        Brea: {role: pc, hit_points: 20, armor_class: 16, skills: {Melee: 5, Initiative: 1}, weapons: [Longsword]}
      raiders:
        Ogre: {like: Ogre}
    script:
      - &brea_first {do: start_round, dice: {Brea.initiative: 14, Ogre.initiative: 9}}
      - do: attack
        by: Brea
        target: Ogre
        dice: {attack: 6, damage: 4}
        expect: {attack.total: 11, attack.hit: true, damage.total: 7, Ogre.hit_points: 33}
      - do: attack
        by: Ogre
        target: Brea
        dice: {attack: 9}
        expect: {attack.total: 15, attack.hit: false}

  - name: Initiative is rolled once, and turns follow it
    sides: *sides
    script:
      - {do: start_round, dice: {Brea.initiative: 2, Ogre.initiative: 20}, expect: {order: [Ogre, Brea]}}
      - {do: attack, by: Brea, target: Ogre, expect: {refused: true}}
      - {do: end_round}
      - {do: start_round, expect: {order: [Ogre, Brea], next: Ogre}}

  - name: Advantage keeps the higher of two dice
    sides: *sides
    script:
      - *brea_first
      - do: attack
        by: Brea
        target: Ogre
        advantage: true
        dice: {attack: [3, 17], damage: 1}
        expect: {attack.natural: 17, attack.total: 22}

  - name: A natural 20 doubles the dice, but not the bonus
    sides: *sides
    script:
      - *brea_first
      - do: attack
        by: Brea
        target: Ogre
        dice: {attack: 20, damage: [5, 6]}
        expect: {damage.total: 14, Ogre.hit_points: 26}
