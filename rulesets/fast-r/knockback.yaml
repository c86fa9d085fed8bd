name: Knockback
description: A melee hit that beats the defense by 10 or more drives its target back by one zone.
extends: fast-r

house_rules:
  Knockback:
    when: after_attack
    if: attack.hit and attack.margin >= 10 and weapon.skill is Melee
    then: {push: 1, who: target}

examples:
  - name: The orc is thrown off the bridge's end
    zones: [Gate, Bridge, Bank]
    at: {party: Gate, Bram: Bridge, foes: Bridge}
    sides:
      party:
        Bram: {role: pc, body: 26, skills: {Melee: 6}, weapons: [Mace]}
      foes:
        Orc: {count: 2, body: 24}
    script:
      - {do: attack, by: Bram, target: Orc 1, dice: {attack: 8, defense: 5, damage: [1, 2]}, expect: {Orc 1.zone: Bridge}}
      - {do: end_round}
      - {do: attack, by: Bram, target: Orc 2, dice: {attack: 9, defense: 5, damage: [1, 2]}, expect: {Orc 2.zone: Bank}}
