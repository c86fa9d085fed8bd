name: Every rule and decision of D6, under its shipped options
extends: d6
tags: [covered, nimble, clumsy, lucky, pinned, exposed]
house_rules:
  Cover: {when: defense, if: attacker has pinned, then: {add: 3}}
  Nimble: {when: defense, if: self has nimble, then: {add: 1D}}
  Clumsy: {when: [attack_roll, defense], if: self has clumsy, then: {add: -4D}}
  Luck: {when: skill_roll, if: self has lucky, after_roll: true, then: {add: 1D}}
  Wall: {when: defense, if: self has covered, then: {set: 12}}
  Gap: {when: armor, if: self has exposed, then: {set: self.attributes.Strength}}
creatures:
  Veteran:
    role: pc
    attributes: {Perception: 3D, Strength: 3D}
    skills: {Blaster: 5D, Grenade: 5D, Firearms: 5D, Melee: 5D, Brawling: 5D, Dodge: 5D, Parry: 4D, First Aid: 5D}
    weapons: [Blaster Pistol, Blaster Rifle, Grenade, Revolver, Knife, Fists]
examples:
  - name: Initiative is rolled each round; ties go to the higher attribute, then the listed order; wounds cost dice
    sides:
      party:
        Ann: {like: Veteran}
        Bo: {like: Veteran, attributes: {Perception: 3D+1}}
        Cy: {like: Veteran}
        Di: {like: Veteran, wounds: wounded twice}
    script:
      - do: start_round
        dice: {Ann.initiative: [2, 2, 2], Bo.initiative: [1, 2, 2], Cy.initiative: [2, 2, 2], Di.initiative: [5]}
        expect: {order: [Bo, Ann, Cy, Di]}
      - {do: declare, by: Ann, actions: 3}
      - {do: end_round}
      - do: start_round
        dice: {Ann.initiative: [1, 1, 1], Bo.initiative: [1, 1, 2], Cy.initiative: [6, 6, 6], Di.initiative: [6]}
        expect: {order: [Cy, Di, Bo, Ann], Ann.declared: 1}

  - name: First actions come before second ones, and a passed action still counts
    sides: &pair
      party: {Ann: {like: Veteran}}
      foes: {Guard: {like: Veteran}}
    script:
      - &open {do: start_round, dice: {Ann.initiative: {total: 20}, Guard.initiative: {total: 1}}}
      - {do: declare, by: Ann, actions: 2}
      - {do: declare, by: Ann, actions: 3}
      - {do: declare, by: Guard, actions: 2}
      - {do: pass, by: Ann, expect: {next: Guard}}
      - {do: pass, by: Ann, expect: {refused: true}}
      - {do: pass, by: Guard, expect: {next: Ann}}
      - {do: check, by: Ann, skill: Blaster, dice: {check: [3, 3, 4]}, expect: {check.passed: true, next: Guard}}
      - {do: check, by: Guard, skill: Blaster, dice: {check: [3, 3, 2, 1]}, expect: {check.passed: false, next: Ann}}
      - {do: move, by: Guard, expect: {next: Ann}}
      - {do: pass, by: Ann}
      - {do: pass, by: Ann, expect: {refused: true}}
      - {do: declare, by: Guard, actions: 3, force: true, expect: {next: Guard}}

  - name: A missing skill falls back on its attribute, and a missing attribute is 2D
    sides:
      party:
        Ann: {role: pc, attributes: {Dexterity: 3D+2, technical: 4D, Strength: 5D}}
        Bo: {role: pc}
    script:
      - expect: {Ann.skills.First Aid: 4D, Ann.skills.Brawling: 5D, Ann.skills.Juggling: 3D+2, Bo.attributes.Strength: 2D}
      - {do: check, by: Ann, skill: Juggling, force: true, dice: {check: [1, 2, 3]}, expect: {check.total: 8}}
      - {do: check, by: Ann, skill: Strength, force: true, expect: {check.dice: 5D}}
      - {do: check, by: Bo, skill: Juggling, force: true, expect: {check.dice: 2D}}

  - name: Under 1D an attack is refused, a dodge neither happens nor counts, and a check is its pips
    sides:
      party: {Ann: {like: Veteran, skills: {Blaster: 2D+2, Firearms: 3D}}}
      foes: {Guard: {like: Veteran, skills: {Dodge: 1D+2}}}
    script:
      - *open
      - {do: declare, by: Ann, actions: 3}
      - {do: attack, by: Ann, target: Guard, expect: {refused: true, next: Ann}}
      - {do: attack, by: Ann, target: Guard, with: Revolver, dice: {attack: 6}, expect: {defense.dice: none, defense.total: 10}}
      - {do: check, by: Guard, skill: Blaster, expect: {check.dice: 5D}}
      - {do: check, by: Ann, skill: Blaster, expect: {check.total: 2}}
      - {do: attack, by: Ann, target: Guard, modify: {attack: 1D}, dice: {attack: 1}, expect: {attack.total: 3}}

  - name: Dice that a house rule takes away count toward that too
    sides:
      party: {Ann: {like: Veteran}}
      foes: {Guard: {like: Veteran, tags: [clumsy], skills: {Blaster: 4D}}}
    script:
      - *open
      - {do: attack, by: Ann, target: Guard, dice: &low {attack: {total: 1}}, expect: {defense.dice: none, defense.total: 10}}
      - {do: attack, by: Guard, target: Ann, expect: {refused: true}}
      - {do: attack, by: Guard, target: Ann, with: Revolver, dice: *low, expect: {attack.dice: 1D}}

  - name: Declining gives the range, even where a dodge stands; a dodge replaces it even when lower
    sides: *pair
    script:
      - *open
      - {do: attack, by: Ann, target: Guard, decline: Guard, range: point blank, dice: *low, expect: {defense.total: 5}}
      - {do: attack, by: Ann, target: Guard, decline: Guard, force: true, dice: *low, expect: {defense.total: 10}}
      - {do: attack, by: Ann, target: Guard, decline: Guard, range: medium, force: true, dice: *low, expect: {defense.total: 15}}
      - {do: attack, by: Ann, target: Guard, range: long, force: true, dice: {attack: {total: 1}, defense: [1, 1, 1, 1]},
         expect: {defense.total: 4}}
      - {do: attack, by: Ann, target: Guard, with: Blaster Rifle, range: long, force: true, dice: *low,
         expect: {defense.total: 4, defense.dice: none, defense.skill: Dodge}}
      - {do: attack, by: Ann, target: Guard, decline: Guard, range: long, force: true, dice: *low, expect: {defense.total: 20}}

  - name: The unaware and the fallen have no dodge, standing or new
    sides: *pair
    script:
      - *open
      - {do: attack, by: Ann, target: Guard, unaware: true, dice: *low, expect: {defense.total: 10, defense.dice: none}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: {attack: {total: 1}, defense: {total: 22}}}
      - {do: attack, by: Ann, target: Guard, unaware: true, force: true, dice: *low, expect: {defense.total: 10}}
      - {do: gm, who: Guard, then: {status: unconscious}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: *low, expect: {defense.total: 10}}

  - name: Die codes change a dodge when it is rolled and nothing otherwise; cover counts for one attack
    sides:
      party: {Ann: {like: Veteran, tags: [pinned]}, Bo: {like: Veteran}}
      foes: {Guard: {like: Veteran, tags: [nimble]}}
    script:
      - {do: attack, by: Ann, target: Guard, force: true, decline: Guard, dice: *low, expect: {defense.total: 13, defense.dice: none}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: {attack: {total: 1}, defense: [4, 4, 4, 4, 4]},
         expect: {defense.total: 23}}
      - {do: attack, by: Bo, target: Guard, force: true, dice: *low, expect: {defense.total: 20, defense.dice: none}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: *low, expect: {defense.total: 23}}

  - name: A die that is added once the dodge is seen stands with it
    sides:
      party: {Ann: {like: Veteran}}
      foes: {Guard: {like: Veteran, tags: [lucky]}}
    script:
      - {do: attack, by: Ann, target: Guard, force: true, dice: {attack: {total: 1}, defense: [2, 2, 2, 2, 5]}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: *low, expect: {defense.total: 13}}

  - name: A defense that a rule sets to a number is no dodge
    sides:
      party: {Ann: {like: Veteran}}
      foes: {Guard: {like: Veteran, tags: [covered]}}
    script:
      - *open
      - {do: attack, by: Ann, target: Guard, dice: *low, expect: {defense.total: 12, defense.dice: none}}
      - {do: check, by: Guard, skill: Blaster, expect: {check.dice: 5D}}

  - name: Melee is parried, and its damage follows Strength; penalties touch neither damage nor soak
    sides:
      party: {Ann: {like: Veteran, wounds: wounded, attributes: {Strength: 3D+1}}}
      foes: {Guard: {like: Veteran, wounds: wounded, armor: 1D+1}}
    script:
      - *open
      - {do: declare, by: Ann, actions: 2}
      - {do: attack, by: Ann, target: Guard, with: Knife, dice: &harmless {attack: {total: 40}, armor: {total: 99}},
         expect: {attack.dice: 3D, defense.skill: Parry, defense.dice: 2D, damage.dice: 4D+1, armor.dice: 4D+1}}
      - {do: attack, by: Ann, target: Guard, with: Fists, force: true, dice: *harmless,
         expect: {defense.dice: 1D, damage.dice: 3D+1}}

  - name: Armor gives nothing against a type that it lacks, and a rule's `set` replaces the whole soak
    sides:
      party: {Ann: {like: Veteran}}
      foes:
        Guard: {like: Veteran, armor: {physical: 2D}}
        Droid: {like: Veteran, armor: 2D, tags: [exposed]}
    script:
      - {do: attack, by: Ann, target: Guard, force: true, dice: *harmless, expect: {armor.dice: 3D}}
      - {do: attack, by: Ann, target: Droid, force: true, dice: *harmless, expect: {armor.dice: 3D}}

  - name: A dodge can use up a declared action in place of adding a penalty
    sides: *pair
    script:
      - *open
      - {do: declare, by: Guard, actions: 2}
      - {do: attack, by: Ann, target: Guard, spend_action: [Guard], dice: *low, expect: {defense.dice: 4D, next: Guard}}
      - {do: check, by: Guard, skill: Blaster, expect: {check.dice: 4D}}
      - {do: pass, by: Guard, expect: {refused: true}}
      - {do: attack, by: Ann, target: Guard, with: Revolver, force: true, spend_action: Guard, expect: {refused: true}}

  - name: A full dodge is added to the range against every attack, for the rest of the round
    sides: *pair
    script:
      - *open
      - {do: declare, by: Guard, actions: 3}
      - {do: declare, by: Ann, actions: 2}
      - {do: full_dodge, by: Ann, expect: {refused: true}}
      - {do: declare, by: Ann, actions: 1}
      - {do: full_dodge, by: Ann, dice: {defense: [3, 3, 3, 3, 2]}, expect: {defense.total: 14}}
      - {do: attack, by: Guard, target: Ann, dice: *low, expect: {defense.total: 24, defense.dice: none}}
      - {do: attack, by: Guard, target: Ann, with: Revolver, range: long, dice: *low, expect: {defense.total: 34}}
      - {do: attack, by: Guard, target: Ann, unaware: true, dice: *low, expect: {defense.total: 10}}
      - {do: end_round}
      - *open
      - {do: full_dodge, by: Guard, expect: {refused: true}}
      - {do: pass, by: Ann}
      - {do: attack, by: Guard, target: Ann, dice: *low, expect: {defense.dice: 4D}}

  - name: A wound lands at once and costs the round's actions, which still count
    sides: *pair
    script:
      - *open
      - {do: declare, by: Guard, actions: 2}
      - {do: attack, by: Ann, target: Guard, decline: Guard, dice: {attack: {total: 10}, damage: {total: 14}, armor: {total: 10}},
         expect: {Guard.wounds: wounded}}
      - {do: pass, by: Guard, expect: {refused: true}}
      - {do: attack, by: Ann, target: Guard, force: true, dice: *low, expect: {defense.dice: 2D}}
      - {do: end_round}
      - *open
      - {do: pass, by: Ann}
      - {do: check, by: Guard, skill: Blaster, expect: {check.dice: 4D}}

  - name: Each stun costs a die for the round, and as many as the Strength dice incapacitate
    sides: *pair
    script:
      - *open
      - {do: gm, who: Ann, then: [{damage: 1}, {damage: 3}], expect: {Ann.stuns: 2, Ann.wounds: healthy}}
      - {do: check, by: Ann, skill: Blaster, expect: {check.dice: 3D}}
      - {do: end_round}
      - *open
      - {do: check, by: Ann, skill: Blaster, expect: {check.dice: 5D}}
      - {do: gm, who: Ann, then: {damage: 2}, expect: {Ann.stuns: 3, Ann.wounds: incapacitated, Ann.status: unconscious}}

  - name: Stuns from an earlier fight cost nothing
    sides:
      party: {Ann: {like: Veteran, stuns: 2}}
    script:
      - {do: check, by: Ann, skill: Blaster, expect: {check.dice: 5D}}
      - {do: gm, who: Ann, then: [{damage: 1}, {damage: 1}], expect: {Ann.stuns: 4, Ann.status: active}}

  - name: The mortally wounded die on a roll below the whole rounds that they have lain
    sides: *pair
    script:
      - *open
      - {do: gm, who: Guard, then: {damage: 13}, expect: {Guard.wounds: mortally wounded, Guard.status: unconscious}}
      - &worst {do: end_round, dice: {survival: [1, 1]}, expect: {Guard.status: unconscious}}
      - *worst
      - *worst
      - {do: end_round, dice: {survival: [1, 2]}, expect: {Guard.status: unconscious}}
      - {do: end_round, dice: {survival: [1, 2]}, expect: {Guard.status: dead, Guard.wounds: killed}}

  - name: A rule's healing counts in levels
    sides:
      party: {Ann: {like: Veteran, wounds: mortally wounded}}
    script:
      - {do: gm, who: Ann, then: {heal: 2}, expect: {Ann.wounds: wounded twice, Ann.status: active}}
      - {do: gm, who: Ann, then: {heal: 9}, expect: {Ann.wounds: healthy, healing.gained: 2}}

  - name: A decree brings wounds into line
    sides: *pair
    script:
      - {do: gm, who: Ann, then: {status: dead}, expect: {Ann.wounds: killed}}
      - {do: gm, who: Ann, then: {status: unconscious}, expect: {Ann.wounds: incapacitated}}
      - {do: gm, who: Ann, then: {status: active}, expect: {Ann.wounds: wounded twice}}

  - name: First aid is an action within a round, and opens none between rounds
    sides:
      party: {Ann: {like: Veteran}, Guard: {like: Veteran, wounds: wounded twice}}
    script:
      - {do: first_aid, by: Guard, target: Guard, dice: {healing: [1, 1, 1]}, expect: {round: 0, healing.gained: 0}}
      - *open
      - {do: declare, by: Ann, actions: 2}
      - {do: first_aid, by: Guard, target: Guard, expect: {refused: true}}
      - {do: first_aid, by: Ann, target: Guard, dice: {Ann.healing: [4, 4, 4, 3]},
         expect: {Guard.wounds: wounded, healing.gained: 1, next: Guard}}
      - {do: end_round}
      - {do: first_aid, by: Ann, target: Guard, dice: {healing: {total: 19}}, expect: {healing.dice: 5D, Guard.wounds: wounded}}
      - {do: rest, days: 1}
      - {do: first_aid, by: Ann, target: Guard, dice: {healing: {total: 10}}, expect: {Guard.wounds: healthy}}

  - name: Rest clears stuns and standing dodges, and rolls full Strength for each period; spare days carry over
    sides:
      party: {Ann: {like: Veteran}}
      foes: {Guard: {like: Veteran, wounds: wounded twice, stuns: 1}}
    script:
      - *open
      - {do: attack, by: Ann, target: Guard, dice: {attack: {total: 1}, defense: {total: 22}}}
      - {do: end_round}
      - {do: rest, days: 2, expect: {Guard.stuns: 0, Guard.wounds: wounded twice}}
      - {do: rest, days: 5, dice: {Guard.healing: [2, 2, 2, 3, 2, 2]}, expect: {Guard.wounds: wounded}}
      - {do: rest, days: 2, dice: {Guard.healing: [3, 2, 2]}, expect: {Guard.wounds: healthy}}
      - *open
      - {do: attack, by: Ann, target: Guard, dice: *low, expect: {defense.dice: 4D}}

  - name: A long rest follows the period of each new level
    sides:
      party: {Ann: {like: Veteran, wounds: incapacitated}}
    script:
      - {do: rest, days: 19, dice: {healing: [3, 3, 3, 3, 3, 3]}, expect: {Ann.wounds: wounded, Ann.status: active}}
      - {do: rest, days: 1, dice: {healing: [3, 3, 3]}, expect: {Ann.wounds: healthy}}
