name: Suppressing fire
description: >-
  Spend an action and five shots to keep up to three foes' heads down. Each who fails 12 on Willpower is pinned until
  your next turn: they cannot move, and attack at -2D.
extends: d6

conditions: {pinned: {}}
actions:
  suppress:
    area: 3
    if: self.weapon.skill is Blaster or self.weapon.skill is Firearms
    priority: -1
    use_if: round == 1 and count(allies) > 1 and target.side != self.side and not target has pinned
    then:
      - {spend: weapon, amount: 5}
      - {check: Willpower, who: targets, against: 12, fail: {give: pinned, until: giver_turn_start}}
house_rules:
  Pinned:
    - {when: attack_roll, if: self has pinned, then: {add: -2D}}
    - when: action
      if: self has pinned and (action.name is move or action.name is dash)
      then: {forbid: the pinned cannot move}

examples:
  - name: One keeps his nerve, and the other ducks
    sides:
      party:
        Kes: {role: pc, skills: {Blaster: 4D}, weapons: [{name: Blaster Rifle, uses: 20}]}
      foes:
        Thug: {count: 2, skills: {Blaster: 4D, Willpower: 3D}, weapons: [Blaster Pistol]}
    script:
      - do: suppress
        by: Kes
        target: [Thug 1, Thug 2]
        force: true
        dice: {Thug 1.check: [4, 4, 4], Thug 2.check: [4, 4, 3]}
        expect: {Thug 1.conditions: [], Thug 2.conditions: [pinned], Kes.weapon.left: 15}
      - {do: move, by: Thug 2, expect: {refused: true}}
      - do: attack
        by: Thug 2
        target: Kes
        force: true
        dice: {attack: [1, 1], defense: 6}
        expect: {attack.dice: 2D}
      - {do: end_round}
      - {do: pass, by: Kes, force: true, expect: {Thug 2.conditions: []}}
