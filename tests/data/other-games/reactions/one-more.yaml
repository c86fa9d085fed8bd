description: A blow on a weakness knocks its target down and gives another action. With every foe down, the whole side strikes.
extends: fast-r
tags: [flammable]
conditions: {down: {}}
weapons: {Brand: {class: Light, skill: Melee, type: fire}}
house_rules:
  One more:
    when: after_attack
    if: attack.hit and weapon.type is fire and target has flammable and not target has down
    then:
      - {give: down, who: target, now: true, until: turn_start}
      - {if: "count(foes, not each has down) > 0", then: [{extra_actions: 1}, {next: self}], else: {damage: 3 * (count(allies) + 1), who: foes}}
examples:
  - name: Both go down
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Brand]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [flammable]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace], tags: [flammable]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 15, defense: 5, damage: [1, 1]}, expect: {next: Ann}}
      - {do: attack, by: Ann, target: Imp, dice: {attack: 15, defense: 5, damage: [1, 1]}, expect: {Orc.pending: 8, Imp.pending: 8, next: Bo}}
