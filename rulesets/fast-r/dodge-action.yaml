name: The dodge action
description: >-
  Spend your action to evade. Until your next turn, attacks on you keep the lower of two d20, and your Dodge checks
  keep the higher.
extends: fast-r

conditions: {evading: {}}
actions:
  evade:
    priority: -2
    use_if: self.body * 4 < self.max_body and count(allies, each.body * 2 > each.max_body) > 0
    then: {give: evading, until: turn_start}
house_rules:
  Evading:
    - {when: attack_roll, if: target has evading and target.standing, then: {dice: kl1, times: 2}}
    - {when: check, if: self has evading and check.skill is Dodge, then: {dice: kh1, times: 2}}

examples:
  - name: It counts at once, and ends with the next turn
    sides:
      party:
        Ayla: {role: pc, body: 20}
      foes:
        Orc: {body: 20, skills: {Melee: 3}, weapons: [Mace]}
    script:
      - {do: evade, by: Ayla}
      - {do: attack, by: Orc, target: Ayla, dice: {attack: [18, 4], defense: 10}, expect: {attack.total: 7}}
      - {do: end_round}
      - {do: pass, by: Ayla}
      - {do: attack, by: Orc, target: Ayla, dice: {attack: 4, defense: 10}, expect: {Ayla.conditions: []}}
