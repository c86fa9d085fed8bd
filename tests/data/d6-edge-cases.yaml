name: Where house rules meet the edges of D6
extends: d6
tags: [doubled, covered, steady]
creatures:
  Gunner: {skills: {Blaster: 5D, Dodge: 5D}, weapons: [Blaster Pistol]}
house_rules:
  Doubled: {when: defense, if: self has doubled, then: {add: defense.base}}
  Cover: {when: defense, if: self has covered, then: {add: 5}}
  Steady: {when: attack_roll, if: self has steady, then: {set: 15}}
  Luck: {when: skill_roll, optional: true, after_roll: true, then: {add: 2}}
examples:
  - name: Doubling the skill changes a rolled dodge, and neither a standing one nor a range
    sides:
      party: {Ann: {like: Gunner}}
      foes: {Guard: {like: Gunner, tags: [doubled]}}
    script:
      - &opening {do: start_round, dice: {Ann.initiative: [6, 6], Guard.initiative: [2, 2]}}
      - {do: attack, by: Ann, target: Guard, dice: {attack: {total: 3}, defense: {total: 30}}, expect: {defense.dice: 9D}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: {attack: {total: 3}}, expect: {defense.total: 30}}
      - {do: attack, by: Ann, target: Guard, force: true, decline: Guard, dice: {attack: {total: 3}},
         expect: {defense.total: 10}}

  - name: A full dodge keeps the GM's modifier and a late bonus, counts cover once, and cannot be declined
    sides:
      party: {Ann: {like: Gunner, tags: [covered]}}
      foes: {Guard: {like: Gunner}}
    script:
      - *opening
      - {do: full_dodge, by: Ann, use: [Luck], modify: {defense: 1}, dice: {defense: [3, 3, 3, 3, 3]}}
      - {do: attack, by: Guard, target: Ann, decline: Ann, dice: {attack: {total: 3}}, expect: {defense.total: 33}}

  - name: A number that a rule has set has no dice for a penalty to remove
    sides:
      party: {Ann: {like: Gunner, tags: [steady]}}
      foes: {Guard: {like: Gunner}}
    script:
      - *opening
      - {do: declare, by: Ann, actions: 2}
      - {do: attack, by: Ann, target: Guard, dice: {defense: {total: 20}}, expect: {attack.total: 15, attack.dice: none}}
