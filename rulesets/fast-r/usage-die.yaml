name: A usage die
description: >-
  A quiver is a die, a d8 at first. It is rolled after each shot, and on a 1 or 2 it shrinks a size. Below a d4 it is
  empty.
extends: fast-r

counters: {quiver: 8}
house_rules:
  Usage die:
    description: Roll your quiver's die after each shot. On a 1 or 2 it shrinks by one size, and below a d4 it is empty.
    when: after_attack
    if: weapon.skill is Ranged and self.quiver > 0 and 1d(self.quiver) <= 2
    then: {spend: quiver, amount: 2 + 2 * (self.quiver == 4)}
  Empty quiver: {when: action, if: weapon.skill is Ranged and self.quiver == 0, then: {forbid: the quiver is empty}}

examples:
  - name: From a d6 to nothing
    sides:
      party:
        Ayla: {role: pc, body: 20, counters: {quiver: 6}, skills: {Ranged: 0}, weapons: [Stunner]}
      foes:
        Orc: {body: 30, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 2, defense: 9, Usage die: 2}, expect: {Ayla.quiver: 4}}
      - {do: end_round}
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 2, defense: 9, Usage die: 1}, expect: {Ayla.quiver: 0}}
      - {do: end_round}
      - {do: attack, by: Ayla, target: Orc, expect: {refused: true}}
