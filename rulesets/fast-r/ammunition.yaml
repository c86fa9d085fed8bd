name: Ammunition
description: A ranged weapon has six shots, and reloading takes an action.
extends: fast-r

counters:
  ammo: 6
actions:
  reload:
    description: Fill a ranged weapon again.
    priority: 1
    use_if: self.ammo == 0
    then: {reset: ammo}
house_rules:
  Ammunition:
    - description: Each ranged attack uses one shot. With none left, you must reload before you can shoot.
      when: action
      if: self.ammo == 0 and weapon.skill is Ranged
      then: {forbid: Out of ammunition}
    # A free attack, such as a riposte, cannot be forbidden, so with an empty weapon it rolls nothing and misses.
    - {when: attack_roll, if: self.ammo == 0 and weapon.skill is Ranged, then: [{note: Out of ammunition}, {set: 0}]}
    - {when: attack_result, if: self.ammo == 0 and weapon.skill is Ranged and attack.dice is none, then: {hit: false}}
    - {when: attack_roll, if: weapon.skill is Ranged, then: {spend: ammo}}

examples:
  - name: The last shot, and then a reload
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Ranged: Basic}, weapons: [Shotgun]}
      foes:
        Orc: {body: 20}
    script:
      - {do: gm, who: Ayla, then: {spend: ammo, amount: 5}}
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 5, defense: 15}
        expect: {Ayla.ammo: 0}
      - {do: end_round}
      - {do: attack, by: Ayla, target: Orc, expect: {refused: true}}
      - {do: reload, by: Ayla, expect: {Ayla.ammo: 6}}
