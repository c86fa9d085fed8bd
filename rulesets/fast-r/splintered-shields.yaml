name: Splintered shields
description: Whoever carries a shield (the counter shields) may give it up to take nothing from one hit.
extends: fast-r

counters:
  shields: 0
house_rules:
  Splintered shields:
    when: damage_taken
    if: attack.hit  # under other rules, even one that armor stops can hurt
    optional: true
    use_if: damage.total - armor.total >= max(1, self.body - self.pending)  # the hit would be the end
    then: [{spend: shields}, {at_most: 0}]

examples:
  - name: The shield breaks, and Ayla does not
    sides:
      party:
        Ayla: {role: pc, body: 12, counters: {shields: 1}}
      foes:
        Orc: {body: 20, skills: {Melee: Basic}, weapons: [Longsword]}
    script:
      - do: attack
        by: Orc
        target: Ayla
        use: [Splintered shields]
        dice: {attack: 15, defense: 5, damage: [7, 7]}
        expect: {damage.taken: 0, Ayla.shields: 0}
