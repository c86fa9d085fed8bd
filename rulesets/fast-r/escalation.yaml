name: Escalation
description: Heroes attack at +1 for each round after the first, up to +6, so that fights come to an end.
extends: fast-r

house_rules:
  Escalation:
    when: attack_roll
    if: self.role is pc and round > 1
    then:
      add: min(round - 1, 6)

examples:
  - name: In the third round a hero has +2, and a foe nothing
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: Basic}, weapons: [Mace]}
      foes:
        Orc: {body: 20, skills: {Melee: Basic}, weapons: [Mace]}
    script:
      - {do: end_round}
      - {do: end_round}
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 5, defense: 15}
        expect: {round: 3, attack.total: 7}
      - do: attack
        by: Orc
        target: Ayla
        dice: {attack: 5, defense: 15}
        expect: {attack.total: 5}
