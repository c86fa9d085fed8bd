name: Attacking from hiding
description: >-
  Spend an action and reach 13 on Stealth to be unseen, and attacks on you are at -5. An attack by someone who is
  unseen, or whom the GM has hidden, catches its target unaware and deals 1d6 more. It also gives the attacker away.
extends: fast-r

conditions: {unseen: {}}
actions:
  sneak:
    if: not self has unseen
    priority: -3
    use_if: self.skills.Stealth >= 6
    then: {check: Stealth, against: 13, pass: {give: unseen, now: true}}
house_rules:
  From hiding:
    - {when: targeted, if: attacker has unseen or attacker.hidden, then: {defend_with: none}}
    - {when: damage_roll, if: self has unseen or self.hidden, then: {add: 1d6}}
    - {when: after_attack, then: {clear: unseen, now: true}}
  Unseen: {when: attack_roll, if: target has unseen, then: {add: -5}}

examples:
  - name: Out of sight, and out of it again
    sides:
      party:
        Cora: {role: pc, body: 20, skills: {Melee: 3, Stealth: 6}, weapons: [Dagger]}
      foes:
        Orc: {body: 20, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: sneak, by: Cora, dice: {check: 7}}
      - {do: attack, by: Orc, target: Cora, dice: {attack: 12, defense: 11}, expect: {attack.total: 10}}
      - {do: end_round}
      - do: attack
        by: Cora
        target: Orc
        dice: {attack: 7, damage: [1, 2, 5]}
        expect: {attack.unaware: true, Orc.pending: 8, Cora.conditions: []}
