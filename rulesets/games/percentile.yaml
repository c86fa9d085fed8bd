name: Percentile
description: Roll your skill or less on a d100. A fifth of it is a special hit, and the first blow of each round can be parried.

game:
  roll: 1d100
  under: true
  against: min(skill + bonus, 95)
  degrees:
    hit: margin >= 0
    special: total <= against / 5
    fumble: total == 100
  health: [hp]
  initiative: self.dex

values: {con: 10, siz: 10, dex: 10}
counters:
  hp: ceil((self.con + self.siz) / 2)
ranged_skills: [Bow]

weapons:
  Sword: {damage: 1d8+1, skill: Sword}
  Spear: {damage: 1d6+1, skill: Spear}
  Bow: {damage: 1d6+1, skill: Bow}
  Bite: {damage: 1d6, skill: Brawl}

creatures:
  Wolf: {con: 10, siz: 6, dex: 14, skills: {Brawl: 40}, weapons: [Bite]}
  Outlaw: {armor: 1, skills: {Spear: 45, Parry: 30}, weapons: [Spear]}
  Captain: {role: major, con: 14, siz: 14, dex: 12, armor: 3, skills: {Sword: 70, Parry: 50}, weapons: [Sword]}

house_rules:
  Parry:
    description: You may parry the first blow of each round. It is turned aside if your margin is as good as the attack's.
    when: targeted
    if: self.skills.Parry > 0 and self.attacked == 0 and weapon.skill is not Bow and not attack.unaware
    then: {defend_with: Parry}
  Special hit:
    description: A special hit rolls twice as many damage dice.
    when: damage_roll
    if: attack.degree is special
    then: {times: 2}
  Rest:
    description: Each day of rest heals 1.
    when: rest
    then: {heal: rest.days}

examples:
  - name: A good parry stops a hit, and a special hit doubles the dice
    sides:
      party:
        Aldith: {role: pc, con: 14, siz: 11, dex: 9, skills: {Sword: 60, Parry: 50}, weapons: [Sword]}
      foes:
        Outlaw: {like: Outlaw}
    script:
      - {do: attack, by: Outlaw, target: Aldith, dice: {attack: 40, Aldith.check: 22}, expect: {Aldith.hp: 13}}
      - do: attack
        by: Aldith
        target: Outlaw
        dice: {attack: 12, Outlaw.check: 77, damage: [3, 4]}
        expect: {attack.degree: special, Outlaw.hp: 3}
  - name: Only the first blow of a round is parried
    sides:
      party:
        Aldith: {role: pc, dex: 9, skills: {Parry: 50}}
      foes:
        Wolf: {like: Wolf, count: 2}
    script:
      - {do: attack, by: Wolf 1, target: Aldith, dice: {attack: 30, Aldith.check: 40}, expect: {Aldith.hp: 10}}
      - {do: attack, by: Wolf 2, target: Aldith, dice: {attack: 30, damage: 4}, expect: {Aldith.hp: 6}}
  - name: A penalty comes off the skill, and 96 fails however great that is
    sides:
      party:
        Aldith: {role: pc, dex: 12, skills: {Climb: 60}}
        Osric: {role: pc, dex: 11, skills: {Climb: 120}}
      foes:
        Outlaw: {like: Outlaw}
    script:
      - {do: check, by: Aldith, skill: Climb, modify: {check: -20}, dice: {check: 45}, expect: {check.passed: false}}
      - {do: check, by: Osric, skill: Climb, dice: {check: 96}, expect: {check.against: 95, check.passed: false}}
