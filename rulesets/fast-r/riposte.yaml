name: Riposte
description: Whoever parries a melee attack by 5 or more strikes back at once, for free.
extends: fast-r

house_rules:
  Riposte:
    description: If you parry a melee attack by 5 or more, you strike back at once, for free.
    when: attack_result
    if: attack.margin <= -5 and not attack.hit and defense.skill is Parry and weapon.skill is Melee
    then: {attack: attacker, who: target}

examples:
  - name: A clean parry is answered
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Melee: 3, Parry: 6}, weapons: [Longsword]}
      foes:
        Orc: {body: 20, skills: {Melee: Basic}, weapons: [Mace]}
    script:
      - do: attack
        by: Orc
        target: Ayla
        dice: {Orc.attack: 8, Ayla.defense: 7, Ayla.attack: 12, Orc.defense: 4, Ayla.damage: [3, 4]}
        expect: {attack.hit: false, Orc.pending: 7}
