name: Thornvale
game:
  roll: 2d10 + skill
  against: 11
  defense: self.guard
  degrees:
    hit: margin >= 0
    mighty: margin >= 6
  health: [vigor]
  initiative: 1d10
values: {guard: 11}
weapons:
  Spear: {damage: 1d8, skill: Fight}
house_rules:
  Mighty blow: {when: damage_roll, if: attack.degree is mighty, then: {times: 2}}
