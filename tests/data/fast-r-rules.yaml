name: Every rule and decision of FAST-R, under its shipped options
extends: fast-r
tags: [mighty, cursed, quick, watched]
counters: {blows: 0, defeats: 0, excess: 0}
conditions: {prone: {}}
damage_classes: {Siege: 3d12}
weapons:
  Ballista: {class: Siege, skill: Artillery}
house_rules:
  Mighty: {when: damage_roll, if: self has mighty, then: {add: 1d6}}
  Curse: {when: attack_result, if: attacker has cursed, then: [{damage: 1d4, who: target}, {give: prone, who: target}]}
  Quick: {when: initiative, if: self has quick, then: {add: 1}}
  Watch:
    - {when: after_damage, if: self has watched, then: {gain: blows}}
    - {when: defeated, if: self has watched, then: [{gain: defeats}, {gain: excess, amount: damage.overkill}]}
creatures:
  Hero: {role: pc, body: 20, skills: {Melee: 0}, weapons: [Mace]}
  Thug: {body: 20, skills: {Melee: 0}, weapons: [Mace]}
examples:
  - name: One action and one movement each, in any order, and defending is free
    sides: &duel
      party: {Ayla: {like: Hero}}
      foes: {Orc: {like: Thug}}
    script:
      - {do: move, by: Orc, expect: {round: 1}}
      - {do: attack, by: Orc, target: Ayla, dice: {attack: 1, defense: 20}}
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 1, defense: 20}}
      - {do: move, by: Ayla}
      - {do: move, by: Orc, expect: {refused: true}}
      - {do: check, by: Orc, skill: Melee, expect: {refused: true}}
      - {do: move, by: Orc, force: true}
      - {do: pass, by: Orc, force: true}
      - {do: end_round}
      - {do: move, by: Orc, expect: {round: 2}}

  - name: The order is as listed, unless a rule adds to initiative
    sides:
      party: {Ayla: {like: Hero}, Bram: {like: Hero}}
      foes: {Orc: {like: Thug}, Imp: {like: Thug, tags: [quick]}}
    script:
      - {do: start_round, expect: {order: [Imp, Ayla, Bram, Orc]}}

  - name: Ranks are bonuses, and a check passes on 16
    sides:
      party:
        Ayla: {like: Hero, skills: {Run: Basic, Climb: Trained, Swim: Skilled, Ride: Expert, Sing: Master}}
    script:
      - expect: {Ayla.skills.Run: 0, Ayla.skills.Climb: 3, Ayla.skills.Swim: 6, Ayla.skills.Ride: 9, Ayla.skills.Sing: 12}
      - {do: check, by: Ayla, skill: Climb, dice: {check: 13}, expect: {check.total: 16, check.passed: true}}
      - {do: check, by: Ayla, skill: Climb, force: true, dice: {check: 12}, expect: {check.passed: false}}
      - {do: check, by: Ayla, skill: Cook, force: true, against: 5, dice: {check: 5}, expect: {check.total: 5, check.passed: true}}

  - name: An attack uses the skill of the weapon's name, else the weapon's skill, else none
    sides:
      party:
        Ayla: {like: Hero, skills: {Melee: 6, dagger: 2}, weapons: [Dagger, Mace, Shotgun]}
      foes: {Orc: {like: Thug}}
    script:
      - {do: attack, by: Ayla, target: Orc, dice: &miss {attack: 1, defense: 20}, expect: {attack.total: 3}}
      - {do: attack, by: Ayla, target: Orc, with: Mace, force: true, dice: *miss, expect: {attack.total: 7}}
      - {do: attack, by: Ayla, target: Orc, with: Shotgun, force: true, dice: *miss, expect: {attack.total: 1}}
      - {do: attack, by: Ayla, target: Orc, with: Longsword, force: true, dice: *miss, expect: {attack.total: 7}}

  - name: The higher roll wins, and a tie goes to the defender
    sides: *duel
    script:
      - {do: attack, by: Ayla, target: Orc, dice: {attack: 10, defense: 10}, expect: {attack.hit: false}}
      - {do: attack, by: Orc, target: Ayla, dice: {attack: 11, defense: 10}, expect: {attack.hit: true}}

  - name: The defense is the step's, else the sheet's, else the best listed, else untrained
    sides:
      party:
        Ayla: {like: Hero, defends_with: Tumble, skills: {Tumble: 1, Dodge: 5}}
        Bram: {like: Hero, defends_with: Tumble, skills: {Tumble: 1, Dodge: 5}}
        Cora: {like: Hero, skills: {Dodge: 2, shield: 4, Parry: 3, Tumble: 9}}
        Dain: {like: Hero, skills: {Tumble: 9}}
      foes: {Orc: {like: Thug, count: 5}}
    script:
      - {do: attack, by: Orc 1, target: Ayla, defend_with: dodge, dice: *miss, expect: {defense.total: 25}}
      - {do: attack, by: Orc 2, target: Bram, dice: *miss, expect: {defense.skill: Tumble, defense.total: 21}}
      - {do: attack, by: Orc 3, target: Cora, dice: *miss, expect: {defense.skill: Shield, defense.total: 24}}
      - {do: attack, by: Orc 4, target: Dain, dice: *miss, expect: {defense.total: 20}}
      - {do: attack, by: Orc 5, target: Ayla, defend_with: Tumble, expect: {refused: true}}
      - {do: attack, by: Orc 5, target: Ayla, dice: *miss, expect: {defense.skill: Dodge, defense.total: 23}}
      - {do: attack, by: Orc 5, target: Ayla, defend_with: DODGE, force: true, dice: *miss, expect: {defense.total: 21}}

  - name: The unaware are hit on 10, with no penalty, and the attack still counts
    sides:
      party: {Ayla: {like: Hero, skills: {Dodge: 12}}}
      foes: {Orc: {like: Thug, count: 3}}
    script:
      - {do: attack, by: Orc 1, target: Ayla, unaware: true, dice: {attack: 10}, expect: {attack.hit: true, defense.dice: none}}
      - {do: attack, by: Orc 2, target: Ayla, unaware: true, dice: {attack: 9}, expect: {attack.hit: false, defense.total: 10}}
      - {do: attack, by: Orc 3, target: Ayla, dice: *miss, expect: {defense.total: 28}}

  - name: The unconscious are always hit, and killed only on purpose
    sides:
      party: {Ayla: {like: Hero, body: 0, max_body: 20}}
      foes: {Orc: {like: Thug, skills: {Melee: -5}}}
    script:
      - expect: {Ayla.status: unconscious}
      - {do: attack, by: Orc, target: Ayla, dice: {attack: 1}, expect: {attack.hit: true, defense.dice: none}}
      - {do: end_round, expect: {Ayla.status: unconscious}}
      - {do: attack, by: Orc, target: Ayla, kill: true}
      - {do: end_round, expect: {Ayla.status: dead}}

  - name: A GM's own class explodes, and so do dice that rules add; a rule's own damage does not
    sides:
      party: {Ayla: {like: Hero, tags: [mighty, cursed], skills: {Artillery: 0}, weapons: [Ballista]}}
      foes: {Orc: {like: Thug, body: 90}}
    script:
      - do: attack
        by: Ayla
        target: Orc
        dice: {attack: 20, defense: 1, damage: [12, 1, 1, 12, 2, 6, 3], Curse: 4}
        expect: {damage.total: 37, Orc.pending: 41, Orc.conditions: []}
      - {do: end_round, expect: {Orc.body: 49, Orc.pending: 0, Orc.conditions: [prone]}}

  - name: Armor counts against each hit; each lands by itself, and the last defeats with the net excess
    sides:
      party: {Ayla: {like: Hero, body: 10, max_body: 20, armor: Chain, tags: [watched], fate_points: 3}}
      foes: {Orc: {like: Thug, count: 3}}
    script:
      - {do: attack, by: Orc 1, target: Ayla, dice: {attack: 20, defense: 1, damage: {total: 13}}, expect: {Ayla.pending: 10}}
      - {do: attack, by: Orc 2, target: Ayla, dice: {attack: 20, defense: 1, damage: {total: 2}}, expect: {Ayla.pending: 10}}
      - {do: attack, by: Orc 3, target: Ayla, dice: {attack: 20, defense: 1, damage: {total: 10}}, expect: {Ayla.pending: 17}}
      - {do: surge, by: Ayla, dice: {healing: 2}, expect: {Ayla.pending: 15, Ayla.blows: 0, Ayla.status: active}}
      - {do: end_round, expect: {Ayla.body: 0, Ayla.blows: 2, Ayla.defeats: 1, Ayla.excess: 5}}

  - name: Healing at full Body still offsets the round's damage, and is the round's action
    sides:
      party: {Ayla: {like: Hero, fate_points: 6}}
      foes: {Orc: {like: Thug}}
    script:
      - {do: attack, by: Orc, target: Ayla, dice: {attack: 20, defense: 1, damage: [2, 3]}}
      - {do: surge, by: Ayla, skill: Melee, dice: {healing: 9}, expect: {Ayla.pending: -4}}
      - {do: surge, by: Ayla, skill: Melee, expect: {refused: true, Ayla.fate_points: 3}}
      - {do: end_round, expect: {Ayla.body: 20}}

  - name: A major foe lives; the wish to kill counts only on a hit that does damage, and only that round
    sides:
      party: {Ayla: {like: Hero}, Bram: {like: Hero}}
      foes: {Chief: {like: Thug, role: major, body: 8, armor: 2, count: 3}}
    script:
      - {do: attack, by: Ayla, target: Chief 1, kill: true, dice: {attack: 20, defense: 1, damage: [1, 1]}}
      - {do: attack, by: Bram, target: Chief 1, dice: &heavy {attack: 20, defense: 1, damage: [5, 5]}}
      - {do: end_round, expect: {Chief 1.status: unconscious}}
      - {do: attack, by: Ayla, target: Chief 2, kill: true, dice: &light {attack: 20, defense: 1, damage: [1, 2]}}
      - {do: attack, by: Bram, target: Chief 3, kill: true, dice: *light}
      - {do: attack, by: Bram, target: Chief 2, force: true, dice: *heavy}
      - {do: end_round, expect: {Chief 2.status: dead, Chief 3.status: active}}
      - {do: attack, by: Bram, target: Chief 3, dice: *heavy}
      - {do: end_round, expect: {Chief 3.status: unconscious}}

  - name: The GM decrees otherwise; healing wakes the unconscious, never the dead
    sides:
      party: {Ayla: {like: Hero}}
      foes: {Orc: {like: Thug, count: 2}}
    script:
      - {do: gm, who: [Orc 1, Orc 2], then: {damage: 30}, expect: {Orc 1.status: dead, Orc 1.body: 0}}
      - {do: gm, who: Orc 1, then: {status: unconscious}, expect: {Orc 1.status: unconscious}}
      - {do: gm, who: [Orc 1, Orc 2], then: {heal: 4}}
      - expect: {Orc 1.status: active, Orc 1.body: 4, Orc 2.status: dead, Orc 2.body: 0}

  - name: Damage does not wake someone who was knocked out with Body to spare
    sides: *duel
    script:
      - {do: gm, who: Ayla, then: [{status: unconscious}, {damage: 3}], expect: {Ayla.body: 17, Ayla.status: unconscious}}

  - name: A surge cannot fail, opens no round, takes Adventure Points, and needs a conscious character
    sides:
      party:
        Ayla: {like: Hero, body: 5, max_body: 20, adventure_points: 3, skills: {Grit: 2}}
        Bram: {like: Hero, body: 0, max_body: 20, fate_points: 3}
    script:
      - {do: surge, by: Ayla, dice: {healing: 1}, expect: {Ayla.body: 8, Ayla.fate_points: 0, round: 0}}
      - {do: surge, by: Bram, skill: Melee, expect: {refused: true}}

  - name: Spare days with and without care are kept apart, and dropped at full Body
    sides:
      party: {Ayla: {like: Hero, body: 0, max_body: 4}}
    script:
      - {do: rest, days: 1, expect: {Ayla.body: 0, Ayla.status: unconscious}}
      - {do: rest, days: 1, care: true, expect: {Ayla.body: 1, Ayla.status: active}}
      - {do: rest, days: 1, expect: {Ayla.body: 2}}
      - {do: rest, days: 5, expect: {Ayla.body: 4}}
      - {do: rest, days: 1}
      - {do: gm, who: Ayla, then: {damage: 2}}
      - {do: rest, days: 1, expect: {Ayla.body: 2}}

  - name: Body wins over height, and full Body is where someone starts
    sides:
      party:
        Ayla: {role: pc, height: 5 ft, body: 26}
        Bram: {role: pc, height: 5 ft, body: 7, max_body: 20}
        Cora: {role: pc, height: 5 ft, max_body: 24}
    script:
      - expect: {Ayla.body: 26, Ayla.max_body: 26, Bram.body: 7, Bram.max_body: 20, Cora.body: 24}
