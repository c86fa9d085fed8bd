description: A hit may strike one of the images instead, which vanishes.
extends: fast-r
counters: {images: 0}
house_rules:
  Images:
    when: attack_result
    if: attack.hit and target.images > 0 and 1d(target.images + 1) > 1
    then: [{hit: false}, {spend: images, who: target}]
examples:
  - name: Mirror images
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], images: 3}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, dice: {attack: 15, defense: 5, Images: 4}, expect: {attack.hit: false, Ann.images: 2}}
      - {do: attack, by: Imp, target: Ann, force: true, dice: {attack: 15, defense: 5, damage: [1, 1], Images: 1}, expect: {Ann.pending: 2}}
