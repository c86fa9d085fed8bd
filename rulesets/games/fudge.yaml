name: Fudge dice
description: Both sides roll four Fudge dice and add a skill. The difference is stress, and what stress cannot hold is harm.

game:
  roll: 4dF + skill
  against: 2
  defense: 4dF + self.skills.Evade
  degrees:
    hit: margin >= 0
    stylish: margin >= 3
  health: [stress, harm]
  initiative: self.skills.Notice
  ranks: {Poor: -1, Plain: 0, Decent: 1, Able: 2, Fine: 3, Great: 4, Peerless: 5}

counters: {stress: 3, harm: 1, luck: 0}
conditions:
  shaken: {description: Attacks at -1 until a day of rest.}
ranged_skills: [Shoot]

weapons:
  Fists: {damage: "max(attack.margin, 1)", skill: Fight}
  Blade: {damage: attack.margin + 1, skill: Fight}
  Revolver: {damage: attack.margin + 1, skill: Shoot}

creatures:
  Tough: {stress: 1, skills: {Fight: Able, Evade: Decent}, weapons: [Fists]}
  Gunhand: {stress: 2, skills: {Shoot: Able, Evade: Decent, Notice: Able}, weapons: [Revolver]}
  Duellist: {role: major, stress: 4, harm: 4, skills: {Fight: Great, Evade: Fine, Notice: Fine}, weapons: [Blade]}

house_rules:
  Shaken:
    - {description: Harm leaves you shaken., when: after_damage, if: damage.lost.harm > 0 and self.standing, then: {give: shaken}}
    - {when: attack_roll, if: self has shaken, then: {add: -1}}
  Luck:
    description: Spend a point of luck to add 2 to an attack or a check, once you have seen the dice.
    when: [attack_roll, check]
    after_roll: true
    optional: true
    use_if: roll.total <= 1
    then: [{spend: luck}, {add: 2}]
  Rest:
    description: Any rest clears stress. A day of it also heals 1 harm, and ends being shaken.
    when: rest
    then:
      - {if: rest.days > 0, then: [{heal: rest.days}, {clear: shaken}]}
      - {if: self.harm > 0, then: {reset: stress}}

examples:
  - name: A stylish blow fills the stress and does harm
    sides:
      party:
        Vesna: {role: pc, harm: 4, luck: 1, skills: {Fight: Fine, Evade: Able, Notice: Great}, weapons: [Blade]}
      foes:
        Duellist: {like: Duellist}
    script:
      - do: attack
        by: Vesna
        target: Duellist
        use: [Luck]
        dice: {attack: [1, 1, 0, 0], defense: [0, 0, 1, -1]}
        expect: {attack.degree: stylish, Duellist.stress: 0, Duellist.harm: 3, Duellist.conditions: [shaken]}
  - name: A tie is a hit, and stress alone leaves nobody shaken
    sides:
      party:
        Vesna: {role: pc, harm: 4, skills: {Fight: Decent, Notice: Great}, weapons: [Fists]}
      foes:
        Gunhand: {like: Gunhand}
    script:
      - do: attack
        by: Vesna
        target: Gunhand
        dice: {attack: [1, -1, 0, 0], defense: [0, 0, 0, 0]}
        expect: {attack.margin: 0, Gunhand.stress: 1, Gunhand.conditions: []}
  - name: The shaken attack at -1, and an hour's rest clears only stress
    sides:
      party:
        Vesna: {role: pc, stress: 0, max_stress: 3, harm: 2, max_harm: 4, conditions: [shaken], skills: {Fight: Plain}, weapons: [Fists]}
      foes:
        Tough: {like: Tough}
    script:
      - {do: attack, by: Vesna, target: Tough, dice: {attack: [0, 0, 0, 0], defense: [0, 0, 0, 0]}, expect: {attack.total: -1}}
      - {do: end_round}
      - {do: rest, hours: 1, expect: {Vesna.stress: 3, Vesna.harm: 2, Vesna.conditions: [shaken]}}
      - {do: rest, days: 1, expect: {Vesna.harm: 3, Vesna.conditions: []}}
