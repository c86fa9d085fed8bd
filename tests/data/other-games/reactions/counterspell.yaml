description: A mage may oppose a spell that has hit, and so undo it.
extends: fast-r
counters: {slots: 0}
house_rules:
  Counterspell:
    when: attack_result
    watch: foes
    if: attack.hit and weapon.skill is Magic
    optional: true
    then: [{spend: slots}, {check: Magic, against: attacker, pass: {hit: false}}]
examples:
  - name: Counterspell
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], slots: 1}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Bo, with: Magic Missile, force: true, use: [Counterspell], dice: {attack: 15, defense: 5, Ann.check: 12, Orc.check: 11}, expect: {attack.hit: false, Ann.slots: 0}}
