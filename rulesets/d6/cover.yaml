name: Cover
description: >-
  Taking cover is an action. It adds 5 to your defense against shots and blasts, until you attack in melee.
extends: d6

conditions:
  in cover: {}
actions:
  take cover:
    description: Get behind something solid.
    if: not self has "in cover"
    use_if: self.wounds is not healthy
    then: {give: in cover}
house_rules:
  Cover:
    when: defense
    if: self has "in cover" and weapon.skill is not Melee and weapon.skill is not Brawling
    then: {add: 5}
  Breaking cover:
    when: attack_roll
    if: self has "in cover" and (weapon.skill is Melee or weapon.skill is Brawling)
    then: {clear: in cover}

examples:
  - name: A wall makes short range as hard as medium
    sides:
      party:
        Ann: {role: pc}
      foes:
        Guard: {skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Ann.initiative: [6, 6], Guard.initiative: [1, 1]}}
      - {do: take cover, by: Ann}
      - do: attack
        by: Guard
        target: Ann
        decline: [Ann]
        dice: {attack: [3, 3, 4, 4]}
        expect: {defense.total: 15, attack.hit: false}
