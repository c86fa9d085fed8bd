name: Fate Points on rolls
description: A Fate Point adds 5 to a skill roll before it is made, or 2 once it is seen.
extends: fast-r

house_rules:
  Fate before:
    when: skill_roll
    optional: true
    use_if: self.fate_points > 3  # keep enough for a Healing Surge
    then: [{spend: fate_points}, {add: 5}]
  Fate after:
    when: skill_roll
    after_roll: true
    optional: true
    use_if: attack.margin > 0 and attack.margin <= 2  # it turns a hit aside
    then: [{spend: fate_points}, {add: 2}]

examples:
  - name: One point before an attack, and the last after a defense
    sides:
      party:
        Ayla: {role: pc, body: 20, fate_points: 2, skills: {Melee: Basic}, weapons: [Mace]}
      foes:
        Orc: {body: 20, skills: {Melee: Basic}, weapons: [Mace]}
    script:
      - do: attack
        by: Ayla
        target: Orc
        use: [Fate before]
        dice: {attack: 6, defense: 12}
        expect: {attack.total: 11, Ayla.fate_points: 1}
      - do: attack
        by: Orc
        target: Ayla
        use: [Fate after]
        dice: {attack: 12, defense: 10}
        expect: {attack.hit: false, Ayla.fate_points: 0}
