description: Swords beat axes, axes beat lances, and lances beat swords, by 2 either way.
extends: fast-r
values: {corner: 0}
weapons:
  Sword: {class: Medium, skill: Melee, values: {corner: 1}}
  Axe: {class: Medium, skill: Melee, values: {corner: 2}}
  Lance: {class: Medium, skill: Melee, values: {corner: 3}}
house_rules:
  Triangle:
    when: attack_roll
    if: weapon.corner > 0 and target.weapon.corner > 0 and weapon.corner != target.weapon.corner
    then: {if: "mod(target.weapon.corner - weapon.corner, 3) == 1", then: {add: 2}, else: {add: -2}}
examples:
  - name: Changing weapons changes the odds
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Sword]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Axe, Lance]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 5, defense: 19}, expect: {attack.total: 7}}
      - {do: attack, by: Orc, target: Ann, with: Lance, dice: {attack: 5, defense: 19}, expect: {attack.total: 7}}
      - {do: end_round}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 5, defense: 19}, expect: {attack.total: 3}}
