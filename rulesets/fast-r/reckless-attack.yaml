name: Reckless attacks
description: >-
  Whoever has the tag barbarian may attack recklessly in melee, and keep the higher of two d20. Until their next turn,
  every attack on them does the same.
extends: fast-r

tags: [barbarian]
conditions: {reckless: {}}
house_rules:
  Reckless attack:
    when: attack_roll
    if: self has barbarian and weapon.skill is Melee
    optional: true
    use_if: self.body * 2 > self.max_body
    then: {give: reckless, until: turn_start}
  Recklessness:
    when: attack_roll
    if: target has reckless or (self has reckless and weapon.skill is Melee)
    then: {dice: kh1, times: 2}

examples:
  - name: The better die, and the price
    sides:
      party:
        Bram: {role: pc, body: 20, tags: [barbarian], skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Orc: {body: 20, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - do: attack
        by: Bram
        target: Orc
        use: [Reckless attack]
        dice: {attack: [2, 9], defense: 19}
        expect: {attack.total: 12}
      - {do: attack, by: Orc, target: Bram, dice: {attack: [3, 11], defense: 19}, expect: {attack.total: 11}}
      - {do: end_round}
      - {do: pass, by: Bram, expect: {Bram.conditions: []}}
