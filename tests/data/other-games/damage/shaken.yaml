description: Damage of 5 or more shakes its target. Only one who is already shaken is really hurt, or one who takes 9 or more.
extends: fast-r
conditions: {shaken: {}}
house_rules:
  Shaken:
    when: damage_taken
    after_roll: true
    then:
      - {let: {blow: roll.total}}
      - {if: blow < 5 or (blow < 9 and not self has shaken), then: {add: -blow}}
      - {if: blow >= 5, then: {give: shaken, now: true}}
examples:
  - name: The second blow tells
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 15, defense: 5, damage: [3, 3]}, expect: {Orc.pending: 0, Orc.conditions: [shaken]}}
      - {do: attack, by: Bo, target: Orc, dice: {attack: 15, defense: 5, damage: [3, 3]}, expect: {Orc.pending: 6}}
