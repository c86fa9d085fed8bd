name: FAST-R
description: >-
  Everyone acts at once, skill against skill on a d20. Damage dice explode, armor is subtracted,
  and what is left comes off Body when the round ends.
plugins: [fast-r]

options:
  skill_die: d20
  ranks: {Basic: 0, Trained: 3, Skilled: 6, Expert: 9, Master: 12}
  untrained: 0
  check_target: 16
  ties: defender
  defense_skills: [Dodge, Parry, Shield]
  defense_penalty: -2
  unaware_target: 10
  exploding_damage: true
  body_from_height: 2 * floor(inches / 6)
  rest_days: 2
  care_days: 1
  surge_cost: 3
  surge_below: best

ranged_skills: [Ranged, Magic]

damage_classes:
  Light: 2d4
  Medium: 2d6
  Large: 2d8
  Heavy: 2d10

weapons:
  Dagger: {class: Light, skill: Melee}
  Magic Missile: {class: Light, skill: Magic}
  Stunner: {class: Light, skill: Ranged}
  Mace: {class: Medium, skill: Melee}
  Burning Hands: {class: Medium, skill: Magic}
  Laser Pistol: {class: Medium, skill: Ranged}
  Longsword: {class: Large, skill: Melee}
  Lightning Bolt: {class: Large, skill: Magic}
  Lightsaber: {class: Large, skill: Melee}
  Shotgun: {class: Heavy, skill: Ranged}

armor:
  Leather: 1
  Chain: 3
  Plate: 5

examples:
  - name: An 8 on a d8 is rolled again, and the wound waits for the round's end
    sides:
      party:
        Ayla: {role: pc, height: 5 ft 6 in, skills: {Melee: Skilled}, weapons: [Longsword]}
      foes:
        Ogre: {body: 40, armor: Leather, skills: {Dodge: Trained}}
    script:
      - do: attack
        by: Ayla
        target: Ogre
        dice: {attack: 12, defense: 9, damage: [1, 8, 8, 2]}
        expect: {attack.total: 18, defense.total: 12, damage.total: 19, Ogre.pending: 18, Ogre.body: 40}
      - {do: end_round, expect: {Ogre.body: 22}}

  - name: The second attack in a round is harder to stop
    sides:
      party:
        Ayla: {role: pc, body: 22, skills: {Parry: Skilled}}
      foes:
        Bandit: {count: 2, body: 12, skills: {Melee: Trained}, weapons: [Mace]}
    script:
      - do: attack
        by: Bandit 1
        target: Ayla
        dice: {attack: 13, defense: 10}
        expect: {attack.total: 16, defense.total: 16, attack.hit: false}
      - do: attack
        by: Bandit 2
        target: Ayla
        dice: {attack: 13, defense: 10, damage: [2, 3]}
        expect: {defense.total: 14, attack.hit: true}

  - name: A Healing Surge heals its roll, up to full Body
    sides:
      party:
        Bram: {role: pc, body: 9, max_body: 24, fate_points: 4, skills: {Endurance: Skilled}}
    script:
      - do: surge
        by: Bram
        skill: Endurance
        dice: {healing: 11}
        expect: {healing.total: 17, healing.gained: 15, Bram.body: 24, Bram.fate_points: 1}
