name: The stun setting
description: A stun weapon, or an energy weapon of someone who is on stun, dazes or knocks out, and never wounds.
extends: d6

weapons:
  Stun Baton: {skill: Melee, class: Heavy, type: energy, defended_by: Parry, tags: [stun]}
  Stun Grenade: {skill: Grenade, class: Heavy, type: energy, blast: true, tags: [stun]}
conditions:
  on stun: {}
  dazed: {}
  knocked out: {can_act: false, out: true}
house_rules:
  # The game's own stuns add up to incapacitated, from which a bad rest can kill, so these are conditions instead.
  Stun setting:
    description: A stun hit leaves no wound. It dazes if it beats the soak, and knocks out if it does so by 4 or more.
    when: damage_taken
    if: weapon has stun or (attacker has "on stun" and weapon.type is energy)
    then:
      - {at_most: 0}
      - if: damage.total - armor.total >= 4
        then: {give: knocked out, rounds: 120}
        else: {if: damage.total > armor.total, then: {give: dazed, rounds: 1}}
  Dazed: {when: skill_roll, if: self has dazed, then: {add: -1D}}
  Knocked out: {when: defense, if: self has "knocked out", then: {set: 5}}  # no dodge, as at point-blank range

examples:
  - name: A shot that would have killed knocks the guard out
    sides: &sides
      party:
        Ann: {role: pc, conditions: [on stun], skills: {Blaster: 4D}, weapons: [Blaster Rifle]}
      foes:
        Guard: {skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        decline: [Guard]
        dice: {attack: [4, 4, 4, 4], damage: [5, 5, 5, 5, 5], armor: [2, 2]}
        expect: {Guard.wounds: healthy, Guard.conditions: [knocked out], winner: party}
  - name: A glancing shot costs a die
    sides: *sides
    script:
      - {do: start_round, dice: {Ann.initiative: [5, 5], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        decline: [Guard]
        dice: {attack: [4, 4, 4, 4], damage: [2, 2, 2, 2, 2], armor: [3, 4]}
        expect: {Guard.stuns: 0, Guard.conditions: [dazed]}
      - {do: attack, by: Guard, target: Ann, decline: [Ann], dice: {attack: [2, 2, 2]}, expect: {attack.dice: 3D}}
