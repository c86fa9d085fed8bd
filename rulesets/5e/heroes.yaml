name: Fifth edition heroes
description: >-
  A fighter, a rogue, a cleric and a wizard, each at levels 1 and 5. Their features follow the System Reference Document
  5.1 by Wizards of the Coast LLC, under the Creative Commons Attribution 4.0 licence; the ruleset 5e has the full credit.
extends: 5e

creatures:
  Level 1 Fighter:
    role: pc
    level: 1
    hp: 12
    ac: 18
    str: 16
    dex: 12
    con: 14
    int: 8
    wis: 13
    hit die: 10
    tags: [humanoid]
    skills: {Str save: 5, Con save: 4, Athletics: 5, Perception: 3}
    weapons: [Longsword]
    traits:
      Dueling: {description: Your longsword deals 2 more., when: damage_roll, if: weapon.name is Longsword, then: {add: 2}}
    actions:
      second wind:
        description: Heal 1d10 plus your level.
        free: bonus action
        uses: 1
        refresh: rest
        use_if: self.hp <= self.max_hp / 2
        then: {heal: 1d10 + self.level}
  Level 5 Fighter:
    like: Level 1 Fighter
    level: 5
    hp: 44
    str: 18
    skills: {Str save: 7, Con save: 5, Athletics: 7, Perception: 4}
    attacks: 2
    traits:
      Improved critical:
        description: A natural 19 is a critical hit too.
        when: attack_result
        if: attack.natural == 19
        then: {degree: critical}
    actions:
      action surge:
        description: Take one more action in this turn. Say so before your last attack.
        free: true
        uses: 1
        refresh: rest
        if: self.actions_left > 0
        use_if: sum(foes, each.hp * (each.distance == 0)) >= 25
        then: {extra_actions: 1}

  Level 1 Rogue:
    role: pc
    level: 1
    hp: 10
    ac: 14
    dex: 16
    con: 14
    int: 12
    wis: 13
    cha: 8
    tags: [humanoid]
    skills: {Dex save: 5, Int save: 3, Acrobatics: 5, Stealth: 7, Perception: 3}
    weapons: [Rapier, Shortbow]
    traits:
      Sneak attack:
        description: >-
          Once in a round, a finesse or ranged hit deals 1d6 more for every two levels, rounded up. You need advantage, or else
          an ally in the target's zone and no disadvantage.
        when: damage_roll
        once_per: round
        if: >-
          (weapon has finesse or weapon has ranged or weapon.skill is Ranged) and attack.advantage >= 0
          and (attack.advantage > 0 or count(allies, each.zone == target.zone and each.can_act) > 0)
        then: {extra_damage: (ceil(self.level / 2))d6}
  Level 5 Rogue:
    like: Level 1 Rogue
    level: 5
    hp: 38
    ac: 16
    dex: 18
    skills: {Dex save: 7, Int save: 4, Acrobatics: 7, Stealth: 10, Perception: 4}
    traits:
      Uncanny dodge:
        description: Use your reaction to halve the damage of an attack that has hit you.
        when: damage_taken
        if: attack.hit and self.can_act
        optional: true
        then: [{spend: reaction}, {multiply: 0.5}]
    actions:
      cunning action:
        description: Disengage as a bonus action.
        free: bonus action
        use_if: false
        then: {give: disengaged, until: turn_start}

  Level 1 Cleric:
    role: pc
    level: 1
    hp: 10
    ac: 18
    str: 14
    dex: 8
    con: 14
    wis: 16
    cha: 12
    tags: [humanoid]
    skills: {Wis save: 5, Cha save: 3, Medicine: 5, Insight: 5}
    weapons: [Mace]
    counters: {spell slots: 2}
    traits:
      Spell slots: &slots {when: rest, if: rest.hours >= 8, then: {reset: spell slots}}
    actions:
      sacred flame:
        description: A foe takes 1d8 radiant damage, or 2d8 from level 5, unless it makes a Dex save.
        range: 2
        then:
          check: Dex save
          who: target
          against: self.spell_dc
          type: magic
          fail: {damage: (1 + (self.level >= 5))d8, type: radiant}
      cure wounds:
        description: Someone in your zone heals 1d8 + 3 plus your Wis modifier.
        range: 0
        then: [{spend: spell slots}, {heal: 1d8 + 3 + self.spell_mod, who: target}]
      healing word:
        description: Someone within two zones heals 1d4 + 3 plus your Wis modifier.
        free: bonus action
        range: 2
        use_if: target.side == self.side and target.hp == 0
        then: [{spend: spell slots}, {heal: 1d4 + 3 + self.spell_mod, who: target}]
      bless:
        description: While you concentrate, up to three friends in one zone add 1d4 to their attacks and saves.
        range: 1
        area: 3
        use_if: >-
          round == 1 and self.spell_slots > 2 and sum(foes, each.hp) >= 80
          and target.side == self.side and target.name != self.name and target.standing
        then:
          - {spend: spell slots}
          - {clear: concentrating}
          - {give: concentrating, rounds: 10}
          - {give: blessed, who: targets, while: concentrating}
  Level 5 Cleric:
    like: Level 1 Cleric
    level: 5
    hp: 38
    wis: 18
    skills: {Wis save: 7, Cha save: 4, Medicine: 7, Insight: 7}
    counters: {spell slots: 4}
    actions:
      hold person:
        description: While you concentrate, a humanoid is paralyzed until it makes a Wis save.
        range: 2
        uses: 3
        refresh: day
        if: target has humanoid
        use_if: not self has concentrating and target.side != self.side and target.hp >= 40 and target.can_act
        then:
          - {clear: concentrating}
          - check: Wis save
            who: target
            against: self.spell_dc
            type: magic
            fail:
              - {give: concentrating, who: self, rounds: 10}
              - {give: paralyzed, while: concentrating, save: Wis save, against: self.spell_dc, type: magic}
      mass healing word:
        description: Up to six friends in one zone heal 1d4 + 5 plus your Wis modifier.
        free: bonus action
        range: 2
        area: 6
        uses: 2
        refresh: day
        then: {heal: 1d4 + 5 + self.spell_mod, who: targets}

  Level 1 Wizard:
    role: pc
    level: 1
    hp: 8
    ac: 12
    str: 8
    dex: 14
    con: 14
    int: 16
    wis: 12
    hit die: 6
    tags: [humanoid]
    skills: {Int save: 5, Wis save: 3, Arcana: 5}
    weapons:
      - Dagger
      - {name: Fire Bolt, skill: Spell, damage: 1d10, type: fire, range: 4, tags: [ranged, magical]}
    counters: {spell slots: 2}
    conditions: {shielded: {description: Has 5 more armor class.}}
    traits:
      Spell slots: *slots
      Shield:
        - description: When a hit would miss an armor class 5 higher, your reaction and a slot raise it until your next turn.
          when: attack_result
          watch: foes
          if: >-
            target.name == self.name and attack.hit and attack.margin < 5 and attack.degree is not critical
            and self.can_act and not self has shielded
          optional: true
          then: [{spend: reaction, who: self}, {spend: spell slots, who: self}, {hit: false}, {give: shielded, who: self, from: self, until: turn_start}]
        - {when: defense, if: self has shielded, then: {add: 5}}
    actions:
      magic missile:
        description: Three darts strike one foe for 3d4 + 3 force damage, and never miss.
        range: 4
        then: [{spend: spell slots}, {if: not target has shielded, then: {damage: 3d4 + 3, type: force, who: target}}]
      burning hands:
        description: Up to three foes in your zone take 3d6 fire damage, or half with a Dex save.
        range: 0
        area: 3
        then:
          - {spend: spell slots}
          - {let: {flames: 3d6}}
          - &half_on_a_save
            check: Dex save
            who: targets
            against: self.spell_dc
            type: magic
            pass: {damage: flames / 2, type: fire}
            fail: {damage: flames, type: fire}
  Level 5 Wizard:
    like: Level 1 Wizard
    level: 5
    hp: 32
    int: 18
    skills: {Int save: 7, Wis save: 4, Arcana: 7}
    weapons:
      - Dagger
      - {name: Fire Bolt, skill: Spell, damage: 2d10, type: fire, range: 4, tags: [ranged, magical]}
    counters: {spell slots: 4}
    actions:
      scorching ray:
        description: Three rays, each an attack for 2d6 fire damage.
        range: 4
        uses: 3
        refresh: day
        then: {repeat: 3, then: {attack: target, with: Ray of Fire}}
      fireball:
        description: Everyone else in a zone takes 8d6 fire damage, or half with a Dex save.
        range: 5
        blast: true
        uses: 2
        refresh: day
        then: [{let: {flames: 8d6}}, *half_on_a_save]

weapons:
  Ray of Fire: {skill: Spell, damage: 2d6, type: fire, range: 4, tags: [ranged, magical]}

examples:
  - name: A critical sneak attack doubles all the dice, and uncanny dodge halves a blow
    sides:
      party: {Pell: {like: Level 5 Rogue, conditions: [advantaged]}}
      foes: {Orc: {hp: 50, weapons: [Mace]}}
    script:
      - {do: start_round, dice: {Pell.initiative: 15, Orc.initiative: 5}}
      - do: attack
        by: Pell
        target: Orc
        dice: {attack: [3, 20], damage: [2, 2], extra damage: [1, 1, 1, 1, 1, 1]}
        expect: {damage.taken: 14}
      - {do: attack, by: Orc, target: Pell, use: [Pell.Uncanny dodge], dice: {attack: 19, damage: 5}, expect: {Pell.hp: 36}}
  - name: An action surge makes four attacks
    sides: {party: {Hadra: {like: Level 5 Fighter}}, foes: {Orc: {hp: 50}}}
    script:
      - {do: start_round, dice: {Hadra.initiative: 15, Orc.initiative: 5}}
      - &miss {do: attack, by: Hadra, target: Orc, dice: {attack: 1}, expect: {next: Hadra}}
      - {do: action surge, by: Hadra}
      - *miss
      - *miss
      - {do: attack, by: Hadra, target: Orc, dice: {attack: 19, damage: [1, 1]}, expect: {Orc.hp: 42, next: Orc}}
  - name: A shield turns a narrow hit, and lasts until the wizard's turn
    sides: {party: {Ysolde: {like: Level 1 Wizard}}, foes: {Orc: {hp: 50, attacks: 2, weapons: [Mace]}}}
    script:
      - {do: start_round, dice: {Ysolde.initiative: 5, Orc.initiative: 15}}
      - {do: attack, by: Orc, target: Ysolde, use: [Ysolde.Shield], dice: {attack: 14}, expect: {Ysolde.hp: 8, Ysolde.spell slots: 1}}
      - {do: attack, by: Orc, target: Ysolde, dice: {attack: 14}, expect: {attack.hit: false}}
      - {do: pass, by: Ysolde, expect: {Ysolde.conditions: []}}
      - {do: end_round}
      - {do: rest, hours: 8, expect: {Ysolde.spell slots: 2}}
