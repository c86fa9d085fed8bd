name: Overwatch
description: >-
  Spend your action to keep watch with a ranged weapon. Until your next turn, you make a free attack on the first foe in
  each round who enters a zone within its range.
extends: fast-r

conditions: {watching: {}}
actions:
  overwatch:
    if: self.weapon.skill is Ranged
    then: {give: watching, until: turn_start}
house_rules:
  Watchful shot:
    when: enter
    watch: foes
    if: self has watching and not subject.hidden
    once_per: round
    then: {attack: subject}

examples:
  - name: The first to break from the trees is shot
    zones: [Tower, Field, Trees]
    sides:
      party:
        Cora: {role: pc, body: 16, skills: {Ranged: 6}, weapons: [Laser Pistol]}
      foes:
        Goblin: {count: 2, body: 14}
    script:
      - {do: overwatch, by: Cora}
      - do: move
        by: Goblin 1
        to: Field
        dice: {Cora.attack: 12, Goblin 1.defense: 4, Cora.damage: [3, 4]}
        expect: {Goblin 1.pending: 7}
      - {do: move, by: Goblin 2, to: Field, expect: {Goblin 2.attacked: 0}}
