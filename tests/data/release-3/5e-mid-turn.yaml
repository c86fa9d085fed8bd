# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The cellar
format: 3
seed: "1"
includes:
- "5e"
- "5e/heroes"
- "5e/bestiary"
ruleset:
  name: Fifth edition + Fifth edition heroes + Fifth edition creatures
  plugins: []
  game:
    name: "5e"
    roll: "1d20 + skill"
    against: 10
    defense: self.ac
    degrees:
      hit: "margin >= 0"
      miss: "natural == 1"
      critical: "natural == 20"
    check_degrees:
      success: "margin >= 0"
    health: [temp hp, hp]
    initiative: "1d20 + self.dex_mod"
    initiative_each: fight
    skills:
      Melee: self.str_mod + self.proficiency
      Finesse: "max(self.str_mod, self.dex_mod) + self.proficiency"
      Ranged: self.dex_mod + self.proficiency
      Spell: self.spell_mod + self.proficiency
      Str: self.str_mod
      Dex: self.dex_mod
      Con: self.con_mod
      Int: self.int_mod
      Wis: self.wis_mod
      Cha: self.cha_mod
      Str save: self.str_mod
      Dex save: self.dex_mod
      Con save: self.con_mod
      Int save: self.int_mod
      Wis save: self.wis_mod
      Cha save: self.cha_mod
      Athletics: self.str_mod
      Acrobatics: self.dex_mod
      Sleight of Hand: self.dex_mod
      Stealth: self.dex_mod
      Arcana: self.int_mod
      History: self.int_mod
      Investigation: self.int_mod
      Nature: self.int_mod
      Religion: self.int_mod
      Animal Handling: self.wis_mod
      Insight: self.wis_mod
      Medicine: self.wis_mod
      Perception: self.wis_mod
      Survival: self.wis_mod
      Deception: self.cha_mod
      Intimidation: self.cha_mod
      Performance: self.cha_mod
      Persuasion: self.cha_mod
  ranged_skills: [Ranged, Spell]
  values:
    ac: 10
    level: 1
    str: 10
    dex: 10
    con: 10
    int: 10
    wis: 10
    cha: 10
    str mod: "floor((self.str - 10) / 2)"
    dex mod: "floor((self.dex - 10) / 2)"
    con mod: "floor((self.con - 10) / 2)"
    int mod: "floor((self.int - 10) / 2)"
    wis mod: "floor((self.wis - 10) / 2)"
    cha mod: "floor((self.cha - 10) / 2)"
    proficiency: "1 + ceil(self.level / 4)"
    spell mod: "max(self.int_mod, self.wis_mod, self.cha_mod)"
    spell dc: "8 + self.proficiency + self.spell_mod"
    hit die: 8
    max temp hp: 0
    escape dc: 0
    legendary allowance: self.legendary_actions
    normal range: 0
  counters:
    reaction: 1
    hit dice: "self.level * (self.role is pc)"
    potions: 0
    exhaustion: 0
    death saves made: 0
    death saves failed: 0
    legendary actions: 0
    legendary resistance: 0
  tags: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder,
    magic, magical, silvered, adamantine, ranged, thrown, finesse, aberration, beast, celestial, construct, dragon, elemental,
    fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead, elf, tiny, small, medium, large, huge, gargantuan,
    pack tactics, magic resistance, half cover, three quarters cover]
  conditions:
    blinded:
      description: "Attacks with disadvantage, and is attacked with advantage."
    charmed: {description: Cannot attack whoever charmed it.}
    deafened: {description: Hears nothing.}
    frightened: {description: Has disadvantage on attacks and ability checks.}
    grappled: {description: Cannot leave its zone.}
    incapacitated: {description: Takes no actions or reactions., can_act: false}
    invisible:
      description: "Attacks with advantage, and is attacked with disadvantage."
    paralyzed:
      description: "Cannot act, and fails Str and Dex saves. A melee hit on it is critical."
      can_act: false
    petrified:
      description: "Is stone: it is out of the fight, and takes half of all damage."
      out: true
      resistant: [all]
    poisoned:
      description: Has disadvantage on attacks and ability checks.
      immune: [petrified]
    prone:
      description: "Is easier to hit in melee and harder from afar, until it gets up as its turn starts."
    restrained:
      description: "Cannot leave its zone, attacks with disadvantage, and is attacked with advantage."
    stunned:
      description: "Cannot act, fails Str and Dex saves, and is attacked with advantage."
      can_act: false
    asleep:
      description: "Is unconscious without being wounded, until it takes damage."
      can_act: false
    stable:
      description: "Is at 0 hp, but makes no more death saves."
    concentrating: {description: Is keeping up a spell.}
    blessed: {description: Adds 1d4 to attacks and saves.}
    dodging:
      description: "Is attacked with disadvantage, and has advantage on Dex saves."
    disengaged: {description: Draws no opportunity attacks.}
    advantaged:
      description: "Has advantage on its next attack, check or save."
    disadvantaged:
      description: "Has disadvantage on its next attack, check or save."
  weapons:
    Unarmed Strike:
      skill: Melee
      damage: "1 + self.str_mod"
      type: bludgeoning
    Dagger:
      skill: Finesse
      damage: "1d4 + max(self.str_mod, self.dex_mod)"
      type: piercing
      tags: [finesse]
    Shortsword:
      skill: Finesse
      damage: "1d6 + max(self.str_mod, self.dex_mod)"
      type: piercing
      tags: [finesse]
    Rapier:
      skill: Finesse
      damage: "1d8 + max(self.str_mod, self.dex_mod)"
      type: piercing
      tags: [finesse]
    Mace:
      skill: Melee
      damage: "1d6 + self.str_mod"
      type: bludgeoning
    Quarterstaff:
      skill: Melee
      damage: "1d6 + self.str_mod"
      type: bludgeoning
    Longsword:
      skill: Melee
      damage: "1d8 + self.str_mod"
      type: slashing
    Greataxe:
      skill: Melee
      damage: "1d12 + self.str_mod"
      type: slashing
    Greatsword:
      skill: Melee
      damage: "2d6 + self.str_mod"
      type: slashing
    Club:
      skill: Melee
      damage: "1d4 + self.str_mod"
      type: bludgeoning
    Handaxe:
      skill: Melee
      damage: "1d6 + self.str_mod"
      type: slashing
    Spear:
      skill: Melee
      damage: "1d6 + self.str_mod"
      type: piercing
    Scimitar:
      skill: Finesse
      damage: "1d6 + max(self.str_mod, self.dex_mod)"
      type: slashing
      tags: [finesse]
    Battleaxe:
      skill: Melee
      damage: "1d8 + self.str_mod"
      type: slashing
    Flail:
      skill: Melee
      damage: "1d8 + self.str_mod"
      type: bludgeoning
    Morningstar:
      skill: Melee
      damage: "1d8 + self.str_mod"
      type: piercing
    Warhammer:
      skill: Melee
      damage: "1d8 + self.str_mod"
      type: bludgeoning
    Glaive:
      skill: Melee
      damage: "1d10 + self.str_mod"
      type: slashing
    Halberd:
      skill: Melee
      damage: "1d10 + self.str_mod"
      type: slashing
    Maul:
      skill: Melee
      damage: "2d6 + self.str_mod"
      type: bludgeoning
    Hand Crossbow:
      skill: Ranged
      damage: "1d6 + self.dex_mod"
      type: piercing
      tags: [ranged]
      range: 4
      values: {normal range: 1}
    Light Crossbow:
      skill: Ranged
      damage: "1d8 + self.dex_mod"
      type: piercing
      tags: [ranged]
      range: any
      values: {normal range: 2}
    Heavy Crossbow:
      skill: Ranged
      damage: "1d10 + self.dex_mod"
      type: piercing
      tags: [ranged]
      range: any
      values: {normal range: 3}
    Shortbow:
      skill: Ranged
      damage: "1d6 + self.dex_mod"
      type: piercing
      tags: [ranged]
      range: any
      values: {normal range: 2}
    Longbow:
      skill: Ranged
      damage: "1d8 + self.dex_mod"
      type: piercing
      tags: [ranged]
      range: any
      values: {normal range: 5}
    Ray of Fire:
      skill: Spell
      damage: 2d6
      type: fire
      range: 4
      tags: [ranged, magical]
  actions:
    dodge:
      description: "Until your next turn, attacks on you have disadvantage and your Dex saves have advantage."
      use_if: false
      then: {give: dodging, until: turn_start}
    disengage:
      description: Your move in this turn draws no opportunity attacks.
      use_if: false
      then: {give: disengaged, until: turn_start}
    assist:
      description: "A friend has advantage on their next roll, if they make it before your next turn."
      if: "target.side == self.side and target.name != self.name"
      use_if: false
      then: {give: advantaged, who: target, until: giver_turn_start}
    grapple:
      description: "Seize someone, with Athletics against the better of their Athletics and Acrobatics."
      range: 0
      use_if: false
      then:
        if: "target.skills.Acrobatics > target.skills.Athletics"
        then:
          check: Athletics
          against: target
          resist: Acrobatics
          pass: {give: grappled, who: target, from: self}
        else:
          check: Athletics
          against: target
          pass: {give: grappled, who: target, from: self}
    shove:
      description: "Knock someone prone, with Athletics against the better of their Athletics and Acrobatics."
      range: 0
      use_if: false
      then:
        if: "target.skills.Acrobatics > target.skills.Athletics"
        then:
          check: Athletics
          against: target
          resist: Acrobatics
          pass: {give: prone, who: target}
        else:
          check: Athletics
          against: target
          pass: {give: prone, who: target}
    escape:
      description: "Break free of whoever holds you, with Athletics or Acrobatics against their escape DC or their Athletics."
      if: self has grappled from target
      use_if: false
      then:
        if: "self.skills.Acrobatics > self.skills.Athletics"
        then:
          if: "target.escape_dc > 0"
          then:
            check: Acrobatics
            against: target.escape_dc
            pass:
            - {clear: grappled, from: target}
            - {clear: restrained, from: target}
          else:
            check: Acrobatics
            against: target
            resist: Athletics
            pass:
            - {clear: grappled, from: target}
            - {clear: restrained, from: target}
        else:
          if: "target.escape_dc > 0"
          then:
            check: Athletics
            against: target.escape_dc
            pass:
            - {clear: grappled, from: target}
            - {clear: restrained, from: target}
          else:
            check: Athletics
            against: target
            pass:
            - {clear: grappled, from: target}
            - {clear: restrained, from: target}
    potion:
      description: "Drink a potion of healing, or give one to someone in your zone. It heals 2d4 + 2."
      range: 0
      then:
      - {spend: potions}
      - heal: "2d4 + 2"
        who: target
    stabilize:
      description: "With a Medicine check of 10, someone at 0 hp makes no more death saves."
      range: 0
      if: "target.status is unconscious and target.hp == 0 and not target has stable"
      use_if: false
      then:
        check: Medicine
        against: 10
        pass: {give: stable, who: target}
  house_rules:
    Critical hit:
      description: "A natural 20 hits, and all its damage dice are rolled twice."
      when: [damage_roll, extra_damage]
      if: attack.degree is critical
      then: {times: 2}
    Helpless:
    - description: A melee hit on the paralyzed or the unconscious is critical.
      when: attack_result
      if: "(target has paralyzed or target has asleep or target.status is unconscious) and attack.hit and attack.distance
        == 0 and not weapon has ranged"
      then: {degree: critical}
    - description: Whoever cannot move a muscle fails Str and Dex saves.
      when: check
      if: "(self has paralyzed or self has stunned or self has petrified or self has asleep or self.status is unconscious)
        and (check.skill is \"Str save\" or check.skill is \"Dex save\")"
      then: {at_most: 0}
    - when: after_damage
      if: self has asleep
      then: {clear: asleep}
    Advantage:
    - when: [attack_roll, check]
      if: self has advantaged
      then:
      - {dice: advantage}
      - {clear: advantaged}
    - when: attack_roll
      if: self has invisible or self.hidden or target has blinded or target has restrained or target has stunned or target
        has paralyzed or target has petrified or target has asleep or target.status is unconscious
      then: {dice: advantage}
    Disadvantage:
    - when: [attack_roll, check]
      if: self has disadvantaged
      then:
      - {dice: disadvantage}
      - {clear: disadvantaged}
    - when: attack_roll
      if: "self has blinded or self has frightened or self has poisoned or self has restrained or self has prone or target
        has invisible or self.exhaustion >= 3"
      then: {dice: disadvantage}
    - description: "The frightened, the poisoned and the exhausted have disadvantage on checks other than saves."
      when: check
      if: "(self has frightened or self has poisoned or self.exhaustion >= 1) and not ( check.skill is \"Str save\" or
        check.skill is \"Dex save\" or check.skill is \"Con save\" or check.skill is \"Int save\" or check.skill is \"Wis
        save\" or check.skill is \"Cha save\")"
      then: {dice: disadvantage}
    - when: check
      if: "self.exhaustion >= 3 or (self has restrained and check.skill is \"Dex save\")"
      then: {dice: disadvantage}
    Prone:
    - description: "Attacks on the prone have advantage in melee, and disadvantage otherwise. They get up as their turn
        starts, unless they are held."
      when: attack_roll
      if: target has prone
      then:
        if: "attack.distance == 0 and not weapon has ranged"
        then: {dice: advantage}
        else: {dice: disadvantage}
    - when: turn_start
      if: self has prone and not self has grappled and not self has restrained
      then: {clear: prone}
    Dodging:
    - when: attack_roll
      if: target has dodging and target.can_act and not target has grappled and not target has restrained
      then: {dice: disadvantage}
    - when: check
      if: "self has dodging and self.can_act and check.skill is \"Dex save\""
      then: {dice: advantage}
    Blessed:
    - when: attack_roll
      if: self has blessed
      then: {add: 1d4}
    - when: check
      if: "self has blessed and (check.skill is \"Str save\" or check.skill is \"Dex save\" or check.skill is \"Con save\"
        or check.skill is \"Int save\" or check.skill is \"Wis save\" or check.skill is \"Cha save\")"
      then: {add: 1d4}
    Long range:
      description: "An attack from beyond the weapon's normal range has disadvantage."
      when: attack_roll
      if: "weapon.normal_range > 0 and attack.distance > weapon.normal_range"
      then: {dice: disadvantage}
    Shooting in melee:
      description: "In a fight with zones, a ranged attack has disadvantage while a foe in your zone can act."
      when: attack_roll
      if: "self.exits > 0 and (weapon has ranged or attack.distance > 0) and count(foes, each.distance == 0 and each.can_act)
        > 0"
      then: {dice: disadvantage}
    Cover:
    - description: "Half cover adds 2 to armor class against attacks from other zones, and three quarters cover adds 5."
      when: defense
      if: "(self has \"half cover\" or self has \"three quarters cover\") and attack.distance > 0"
      then:
        if: "self has \"three quarters cover\""
        then: {add: 5}
        else: {add: 2}
    - description: It adds as much to Dex saves.
      when: check
      if: "(self has \"half cover\" or self has \"three quarters cover\") and check.skill is \"Dex save\""
      then:
        if: "self has \"three quarters cover\""
        then: {add: 5}
        else: {add: 2}
    Reaction:
    - description: "You have one reaction, and get it back as your turn starts."
      when: [turn_start, turn_lost, rest]
      if: "self.reaction < 1"
      then: {reset: reaction}
    - description: "You begin a fight with it, but the surprised have none until their turn has passed."
      when: round_start
      if: "self.actions_left == 0 or (round == 1 and self.reaction < 1)"
      then:
        if: "self.actions_left == 0"
        then: {assign: reaction, to: 0}
        else: {reset: reaction}
    Opportunity attack:
      description: "When a foe whom you can see leaves your zone without disengaging, you may use your reaction to attack
        it."
      when: move
      watch: foes
      if: "subject.distance == 0 and self.standing and self.can_act and not subject has disengaged and not self has blinded
        and not subject has invisible and not self has charmed from subject"
      optional: true
      then:
      - {spend: reaction}
      - {attack: subject, with: melee weapon}
    Held fast:
    - description: "The grappled and the restrained cannot move. A hold ends when whoever holds cannot act, or the two
        are parted."
      when: move
      if: "self has grappled or self has restrained or self.exhaustion >= 5"
      then:
        forbid: "nobody can move who is grappled, restrained or utterly exhausted"
    - when: [goes_down, enter]
      if: "count(everyone, each has grappled from self) > 0"
      then:
        for_each: everyone
        where: each has grappled from self
        then:
        - {clear: grappled, who: each, from: self}
        - {clear: restrained, who: each, from: self}
    - when: turn_lost
      if: "not self.can_act and count(everyone, each has grappled from self) > 0"
      then:
        for_each: everyone
        where: each has grappled from self
        then:
        - {clear: grappled, who: each, from: self}
        - {clear: restrained, who: each, from: self}
    - when: enter
      if: self has grappled
      then:
        for_each: others
        where: "self has grappled from each and each.distance > 0"
        then:
        - {clear: grappled, from: each}
        - {clear: restrained, from: each}
    Charmed:
      description: You cannot attack whoever has charmed you.
      when: action
      if: self has charmed and action.name is attack and self has charmed from target
      then: {forbid: the charmed cannot attack their charmer}
    Concentration:
    - description: "Damage calls for a Con save of 10, or of half the damage if that is more, or your spell ends."
      when: after_damage
      if: self has concentrating and self.standing
      then:
        check: Con save
        against: "max(10, floor(damage.taken / 2))"
        fail: {clear: concentrating}
    - when: [goes_down, turn_lost]
      if: self has concentrating and not self.can_act
      then: {clear: concentrating}
    Massive damage:
      description: You die at once if a blow takes you to 0 hp with as much damage left over as your full hp.
      when: after_damage
      if: "self.status is unconscious and damage.overkill >= self.max_hp"
      then: {status: dead}
    Death saves:
    - description: "At 0 hp you roll a d20 on each of your turns. Three rolls of 10 or more make you stable, and three
        lower ones kill you. A 1 counts twice, and a 20 gives you 1 hp."
      when: turn_lost
      if: "self.status is unconscious and self.hp == 0 and not self has stable"
      then:
      - roll: 1d20
        table:
          "1": {gain: death saves failed, amount: 2}
          "2-9": {gain: death saves failed}
          "10-19": {gain: death saves made}
          "20": {heal: 1}
      - if: "self.death_saves_failed >= 3"
        then: {status: dead}
      - if: "self.death_saves_made >= 3"
        then:
        - {give: stable}
        - {assign: death saves made, to: 0}
        - {assign: death saves failed, to: 0}
    - description: "Damage that you take at 0 hp is a failed save, and a critical hit is two."
      when: after_damage
      if: "self.status is unconscious and self.hp == 0 and damage.lost.hp == 0 and damage.overkill > 0"
      then:
      - {clear: stable}
      - if: attack.degree is critical
        then: {gain: death saves failed, amount: 2}
        else: {gain: death saves failed}
      - if: "self.death_saves_failed >= 3"
        then: {status: dead}
    - description: "Before a rest in which nobody cares for you, you roll until you are stable or dead."
      when: before_rest
      if: "not rest.care and self.hp == 0"
      then:
        repeat: 5
        then:
          if: "self.status is unconscious and self.hp == 0 and not self has stable"
          then:
          - roll: 1d20
            table:
              "1": {gain: death saves failed, amount: 2}
              "2-9": {gain: death saves failed}
              "10-19": {gain: death saves made}
              "20": {heal: 1}
          - if: "self.death_saves_failed >= 3"
            then: {status: dead}
          - if: "self.death_saves_made >= 3"
            then:
            - {give: stable}
            - {assign: death saves made, to: 0}
            - {assign: death saves failed, to: 0}
    Back from the brink:
      description: Any healing wipes out your death saves.
      when: after_healing
      if: "self has stable or self.death_saves_made + self.death_saves_failed > 0"
      then:
      - {clear: stable}
      - {assign: death saves made, to: 0}
      - {assign: death saves failed, to: 0}
    Exhaustion:
      description: The sixth level of exhaustion kills.
      when: [round_end, before_rest]
      if: "self.exhaustion >= 6"
      then: {status: dead}
    Coming round:
      description: Someone who has survived at 0 hp has 1 hp after a rest.
      when: rest
      if: "self.hp == 0"
      then: {heal: 1}
    Short rest:
      description: In a rest of 1 to 7 hours you may spend hit dice. Each heals a roll of that die plus your Con modifier.
      when: rest
      if: "rest.hours >= 1 and rest.hours < 8 and self.hit_dice > 0 and self.hp < self.max_hp"
      then:
      - ask: dice
        up_to: self.hit_dice
        usually: "min(self.hit_dice, floor((self.max_hp - self.hp) / max(1, self.hit_die / 2 + self.con_mod)))"
      - repeat: dice
        then:
        - {spend: hit dice}
        - heal: "1d(self.hit_die) + self.con_mod"
    Long rest:
      description: "A rest of 8 hours or more gives back all hp and half your hit dice, and lifts a level of exhaustion."
      when: rest
      if: "rest.hours >= 8"
      then:
      - if: "self.hp < self.max_hp"
        then: {heal: self.max_hp - self.hp}
      - {assign: temp hp, to: 0}
      - if: self.role is pc
        then:
          gain: hit dice
          amount: "min(self.level - self.hit_dice, max(1, rest.days) * max(1, floor(self.level / 2)))"
      - spend: exhaustion
        amount: "min(self.exhaustion, max(1, rest.days))"
      - {reset: legendary resistance}
    Pack tactics:
      description: "A creature with this tag has advantage while an ally that can act is in its target's zone."
      when: attack_roll
      if: "self has \"pack tactics\" and count(allies, each.zone == target.zone and each.can_act) > 0"
      then: {dice: advantage}
    Magic resistance:
      description: A creature with this tag has advantage on saves against magic.
      when: check
      if: "self has \"magic resistance\" and check.type is magic"
      then: {dice: advantage}
    Legendary resistance:
      description: A creature may spend one of these to turn a failed save into a success.
      when: check
      after_roll: true
      if: "self.legendary_resistance > 0 and not check.passed and ( check.skill is \"Str save\" or check.skill is \"Dex
        save\" or check.skill is \"Con save\" or check.skill is \"Int save\" or check.skill is \"Wis save\" or check.skill
        is \"Cha save\")"
      optional: true
      then:
      - {spend: legendary resistance}
      - add: "-check.margin"
    Legendary actions:
      description: A legendary creature gets all its legendary actions back as its turn starts.
      when: [turn_start, turn_lost]
      if: "self.legendary_allowance > 0"
      then: {reset: legendary actions}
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
        Dueling:
          description: Your longsword deals 2 more.
          when: damage_roll
          if: weapon.name is Longsword
          then: {add: 2}
      actions:
        second wind:
          description: Heal 1d10 plus your level.
          free: bonus action
          uses: 1
          refresh: rest
          use_if: "self.hp <= self.max_hp / 2"
          then:
            heal: "1d10 + self.level"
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
          if: "attack.natural == 19"
          then: {degree: critical}
      actions:
        action surge:
          description: Take one more action in this turn. Say so before your last attack.
          free: true
          uses: 1
          refresh: rest
          if: "self.actions_left > 0"
          use_if: "sum(foes, each.hp * (each.distance == 0)) >= 25"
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
          description: "Once in a round, a finesse or ranged hit deals 1d6 more for every two levels, rounded up. You
            need advantage, or else an ally in the target's zone and no disadvantage."
          when: damage_roll
          once_per: round
          if: "(weapon has finesse or weapon has ranged) and attack.advantage >= 0 and (attack.advantage > 0 or count(allies,
            each.zone == target.zone and each.can_act) > 0)"
          then:
            extra_damage: "(ceil(self.level / 2))d6"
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
          then:
          - {spend: reaction}
          - {multiply: 0.5}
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
        Spell slots:
          when: rest
          if: "rest.hours >= 8"
          then: {reset: spell slots}
      actions:
        sacred flame:
          description: "A foe takes 1d8 radiant damage, or 2d8 from level 5, unless it makes a Dex save."
          range: 2
          then:
            check: Dex save
            who: target
            against: self.spell_dc
            type: magic
            fail:
              damage: "(1 + (self.level >= 5))d8"
              type: radiant
        cure wounds:
          description: Someone in your zone heals 1d8 + 3 plus your Wis modifier.
          range: 0
          then:
          - {spend: spell slots}
          - heal: "1d8 + 3 + self.spell_mod"
            who: target
        healing word:
          description: Someone within two zones heals 1d4 + 3 plus your Wis modifier.
          free: bonus action
          range: 2
          use_if: "target.side == self.side and target.hp == 0"
          then:
          - {spend: spell slots}
          - heal: "1d4 + 3 + self.spell_mod"
            who: target
        bless:
          description: "While you concentrate, up to three friends in one zone add 1d4 to their attacks and saves."
          range: 1
          area: 3
          use_if: "round == 1 and self.spell_slots > 2 and sum(foes, each.hp) >= 80 and target.side == self.side and target.name
            != self.name and target.standing"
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
          description: "While you concentrate, a humanoid is paralyzed until it makes a Wis save."
          range: 2
          uses: 3
          refresh: day
          if: target has humanoid
          use_if: "not self has concentrating and target.side != self.side and target.hp >= 40 and target.can_act"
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
          then:
            heal: "1d4 + 5 + self.spell_mod"
            who: targets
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
      - name: Fire Bolt
        skill: Spell
        damage: 1d10
        type: fire
        range: 4
        tags: [ranged, magical]
      counters: {spell slots: 2}
      conditions:
        shielded: {description: Has 5 more armor class.}
      traits:
        Spell slots:
          when: rest
          if: "rest.hours >= 8"
          then: {reset: spell slots}
        Shield:
        - description: "When a hit would miss an armor class 5 higher, your reaction and a slot raise it until your next
            turn."
          when: attack_result
          watch: foes
          if: "target.name == self.name and attack.hit and attack.margin < 5 and attack.degree is not critical and self.can_act
            and not self has shielded"
          optional: true
          then:
          - {spend: reaction, who: self}
          - {spend: spell slots, who: self}
          - {hit: false}
          - {give: shielded, who: self, from: self, until: turn_start}
        - when: defense
          if: self has shielded
          then: {add: 5}
      actions:
        magic missile:
          description: "Three darts strike one foe for 3d4 + 3 force damage, and never miss."
          range: 4
          then:
          - {spend: spell slots}
          - if: not target has shielded
            then:
              damage: "3d4 + 3"
              type: force
              who: target
        burning hands:
          description: "Up to three foes in your zone take 3d6 fire damage, or half with a Dex save."
          range: 0
          area: 3
          then:
          - {spend: spell slots}
          - let: {flames: 3d6}
          - check: Dex save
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
      - name: Fire Bolt
        skill: Spell
        damage: 2d10
        type: fire
        range: 4
        tags: [ranged, magical]
      counters: {spell slots: 4}
      actions:
        scorching ray:
          description: "Three rays, each an attack for 2d6 fire damage."
          range: 4
          uses: 3
          refresh: day
          then:
            repeat: 3
            then: {attack: target, with: Ray of Fire}
        fireball:
          description: "Everyone else in a zone takes 8d6 fire damage, or half with a Dex save."
          range: 5
          blast: true
          uses: 2
          refresh: day
          then:
          - let: {flames: 8d6}
          - check: Dex save
            who: targets
            against: self.spell_dc
            type: magic
            pass: {damage: flames / 2, type: fire}
            fail: {damage: flames, type: fire}
    Kobold:
      hp: 5
      ac: 12
      str: 7
      dex: 15
      con: 9
      int: 8
      wis: 7
      cha: 8
      tags: [small, humanoid, pack tactics]
      skills: {Dagger: 4, Sling: 4}
      weapons:
      - {name: Dagger, damage: 1d4+2}
      - name: Sling
        damage: 1d4+2
        type: bludgeoning
        range: 4
        tags: [ranged]
        values: {normal range: 1}
    Goblin:
      hp: 7
      ac: 15
      str: 8
      dex: 14
      wis: 8
      cha: 8
      tags: [small, humanoid]
      skills: {Scimitar: 4, Shortbow: 4, Stealth: 6}
      weapons:
      - {name: Scimitar, damage: 1d6+2, type: slashing}
      - Shortbow
      actions:
        nimble escape:
          description: It disengages as a bonus action.
          free: bonus action
          use_if: false
          then: {give: disengaged, until: turn_start}
    Skeleton:
      hp: 13
      ac: 13
      dex: 14
      con: 15
      int: 6
      wis: 8
      cha: 5
      tags: [undead]
      vulnerable: [bludgeoning]
      immune: [poison, poisoned, exhaustion]
      weapons: [Shortsword, Shortbow]
    Zombie:
      hp: 22
      ac: 8
      str: 13
      dex: 6
      con: 16
      int: 3
      wis: 6
      cha: 5
      tags: [undead]
      immune: [poison, poisoned]
      skills: {Slam: 3, Wis save: 0}
      weapons:
      - {name: Slam, damage: 1d6+1, type: bludgeoning}
      traits:
        Undead fortitude:
          description: "It stays up with 1 hp on a Con save of 5 plus the damage, unless that was radiant or a critical
            hit."
          when: defeated
          if: "damage.of.radiant == 0"
          then:
            if: attack.degree is critical
            then: {note: The blow leaves nothing to get up.}
            else:
              check: Con save
              against: "5 + damage.taken"
              pass: {status: active}
    Orc:
      hp: 15
      ac: 13
      str: 16
      dex: 12
      con: 16
      int: 7
      wis: 11
      speed: 2
      tags: [humanoid]
      skills: {Javelin: 5, Intimidation: 2}
      weapons:
      - Greataxe
      - name: Javelin
        damage: 1d6+3
        type: piercing
        range: 4
        tags: [thrown]
        values: {normal range: 1}
        uses: 1
        refresh: fight
      tactics: {weapon: Greataxe}
    Wolf:
      hp: 11
      ac: 13
      str: 12
      dex: 15
      con: 12
      int: 3
      wis: 12
      cha: 6
      tags: [beast, pack tactics]
      skills: {Bite: 4, Perception: 3, Stealth: 4}
      weapons:
      - {name: Bite, damage: 2d4+2, type: piercing}
      traits:
        Drag down:
          description: "Whoever it bites falls prone, unless they make a Str save of 11."
          when: after_attack
          if: attack.hit
          then:
            check: Str save
            who: target
            against: 11
            fail: {give: prone}
    Ghoul:
      hp: 22
      ac: 12
      str: 13
      dex: 15
      int: 7
      cha: 6
      tags: [undead]
      immune: [poison, charmed, poisoned, exhaustion]
      skills: {Claws: 4, Bite: 2}
      weapons:
      - {name: Claws, damage: 2d4+2, type: slashing}
      - {name: Bite, damage: 2d6+2, type: piercing}
      traits:
        Numbing claws:
          description: "Its claws paralyze anyone but an elf or the undead, until they make a Con save of 10."
          when: after_attack
          if: attack.hit and weapon.name is Claws and not target has undead and not target has elf
          then:
            check: Con save
            who: target
            against: 10
            fail: {give: paralyzed, rounds: 10, save: Con save, against: 10}
    Ogre:
      hp: 59
      ac: 11
      str: 19
      dex: 8
      con: 16
      int: 5
      wis: 7
      cha: 7
      tags: [large, giant]
      skills: {Greatclub: 6}
      weapons:
      - {name: Greatclub, damage: 2d8+4, type: bludgeoning}
    Gargoyle:
      hp: 52
      ac: 15
      str: 15
      dex: 11
      con: 16
      int: 6
      wis: 11
      cha: 7
      speed: 2
      tags: [elemental]
      resistant:
      - to: [bludgeoning, piercing, slashing]
        unless: [magical, adamantine]
      immune: [poison, petrified, poisoned, exhaustion]
      skills: {Bite: 4, Claws: 4}
      weapons:
      - {name: Bite, damage: 1d6+2, type: piercing}
      - {name: Claws, damage: 1d6+2, type: slashing}
      attacks: [Bite, Claws]
    Troll:
      hp: 84
      ac: 15
      str: 18
      dex: 13
      con: 20
      int: 7
      wis: 9
      cha: 7
      tags: [large, giant]
      conditions:
        seared: {description: Fire or acid has stopped its flesh from knitting.}
      skills: {Bite: 7, Claw: 7, Perception: 2}
      weapons:
      - {name: Bite, damage: 1d6+4, type: piercing}
      - {name: Claw, damage: 2d6+4, type: slashing}
      attacks: [Bite, Claw, Claw]
      traits:
        Regeneration:
        - description: It heals 10 as its turn starts unless fire or acid has just hurt it.
          when: after_damage
          if: "damage.of.fire + damage.of.acid > 0 and self.standing"
          then: {give: seared, until: turn_end}
        - when: [turn_start, turn_lost]
          if: "self.hp < self.max_hp and not self has seared"
          then: {heal: 10}
    Young Green Dragon:
      hp: 136
      ac: 18
      str: 19
      dex: 12
      con: 17
      int: 16
      wis: 13
      cha: 15
      speed: 2
      tags: [large, dragon]
      immune: [poison, poisoned]
      skills: {Bite: 7, Claw: 7, Dex save: 4, Con save: 6, Wis save: 4, Cha save: 5, Perception: 7, Stealth: 4}
      weapons:
      - name: Bite
        damage: 2d10+4
        type: piercing
        plus: {poison: 2d6}
      - {name: Claw, damage: 2d6+4, type: slashing}
      attacks: [Bite, Claw, Claw]
      actions:
        poison breath:
          description: "12d6 poison to as many as three foes in one zone, or half with a Con save of 14."
          uses: 1
          refresh: "1d6 >= 5"
          range: 1
          area: 3
          then:
          - let: {fumes: 12d6}
          - check: Con save
            who: targets
            against: 14
            pass: {damage: fumes / 2, type: poison}
            fail: {damage: fumes, type: poison}
    Adult Red Dragon:
      hp: 256
      ac: 19
      str: 27
      con: 25
      int: 16
      wis: 13
      cha: 21
      speed: 2
      tags: [huge, dragon]
      immune: [fire]
      counters: {legendary actions: 3, legendary resistance: 3}
      skills: {Bite: 14, Claw: 14, Tail: 14, Dex save: 6, Con save: 13, Wis save: 7, Cha save: 11, Perception: 13, Stealth: 6}
      weapons:
      - name: Bite
        damage: 2d10+8
        type: piercing
        plus: {fire: 2d6}
      - {name: Claw, damage: 2d6+8, type: slashing}
      - {name: Tail, damage: 2d8+8, type: bludgeoning}
      attacks: [Bite, Claw, Claw]
      actions:
        fire breath:
          description: "18d6 fire to the foes in one zone, or half with a Dex save of 21."
          uses: 1
          refresh: "1d6 >= 5"
          range: 2
          area: true
          then:
          - let: {flames: 18d6}
          - check: Dex save
            who: targets
            against: 21
            pass: {damage: flames / 2, type: fire}
            fail: {damage: flames, type: fire}
        frightful presence:
          description: Its foes are frightened until they make a Wis save of 19.
          free: true
          once_per: fight
          use_if: true
          then:
            check: Wis save
            who: foes
            against: 19
            fail: {give: frightened, rounds: 10, save: Wis save, against: 19}
      traits:
        Legendary action:
          description: "After another's turn it may lash with its tail, or spend two to beat its wings."
          when: [turn_end, turn_lost]
          watch: others
          if: "self.engaged > 0 and self.can_act"
          optional: true
          then:
            choose:
              Tail:
              - {spend: legendary actions}
              - attack: foes
                where: "each.distance == 0"
                lowest: each.attacked
                with: Tail
              Wings:
              - {spend: legendary actions, amount: 2}
              - check: Dex save
                who: others
                where: "each.distance == 0"
                against: 22
                fail:
                - {damage: 2d6+8, type: bludgeoning}
                - {give: prone}
  description: "A dozen creatures, from a kobold to a dragon. Their numbers come from the System Reference Document 5.1
    by Wizards of the Coast LLC, under the Creative Commons Attribution 4.0 licence; the ruleset 5e has the full credit."
max_rounds: 100
zones: [Stairs, Cellar]
sides:
  party:
    Hadra: {like: Level 5 Fighter, potions: 1}
    Oswin: {like: Level 5 Cleric}
  foes:
    Orc: {like: Orc, count: 2, hp: 40}
    Ghoul: {like: Ghoul, hidden: true}
party:
  side: party
  file: cellar.yaml
  part: party
  held:
    Hadra: {like: Level 5 Fighter, potions: 1}
    Oswin: {like: Level 5 Cleric}
state:
  round: 1
  in_round: true
  steps: 6
  actions_taken: 2
  order: [Oswin, Hadra, Orc 2, Orc 1, Ghoul]
  state: {}
  combatants:
    Hadra:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {temp hp: 0, hp: 35, reaction: 1, hit dice: 5, potions: 1, exhaustion: 0, death saves made: 0, death saves failed: 0, legendary actions: 0, legendary resistance: 0}
      state: {}
      this_round: {has moved: true, zones crossed: 1, attacks left: [[any]], aimed at: Orc 2, in its turn: true, acts next: true}
      attacked: 0
      actions_left: 1
      actions_taken: 1
      zone: Cellar
    Oswin:
      side: party
      present: true
      status: active
      conditions: {concentrating: 11}
      counters: {temp hp: 0, hp: 38, reaction: 1, hit dice: 5, potions: 0, exhaustion: 0, death saves made: 0, death saves failed: 0, legendary actions: 0, legendary resistance: 0, spell slots: 4}
      state: {left of hold_person: 2}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
      zone: Stairs
    Orc 1:
      side: foes
      present: true
      status: active
      conditions: {paralyzed: null}
      counters: {temp hp: 0, hp: 40, reaction: 1, hit dice: 0, potions: 0, exhaustion: 0, death saves made: 0, death saves failed: 0, legendary actions: 0, legendary resistance: 0}
      state: {}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Cellar
    Orc 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {temp hp: 0, hp: 27, reaction: 1, hit dice: 0, potions: 0, exhaustion: 0, death saves made: 0, death saves failed: 0, legendary actions: 0, legendary resistance: 0}
      state: {}
      this_round: {}
      attacked: 1
      actions_left: 1
      actions_taken: 0
      zone: Cellar
    Ghoul:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {temp hp: 0, hp: 22, reaction: 1, hit dice: 0, potions: 0, exhaustion: 0, death saves made: 0, death saves failed: 0, legendary actions: 0, legendary resistance: 0}
      state: {}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Cellar
  pending: []
  hidden: [Ghoul]
  initiative: {Hadra: 12, Oswin: 17, Orc 1: 12, Orc 2: 17, Ghoul: 6}
  acted_last: Hadra
  givers: [{who: Orc 1, condition: paralyzed, giver: Oswin, last_round: null, until: null, is_due: false, kept_by: concentrating, save: [Wis save, 15, magic]}]
  just_acted: Hadra
history:
- [start, "eJztV9Fq2zAU/RWhp5UpUHvBDYY97WHbU6HdmzFBsRUsZltGkpuFkn/fvZLtKiWlbsNg0LyU+urcI51zpSsly7JHWiqaUmO5tmut+rakB4bh32JP04z+4KXmlFHZSiu5lQ+Csrava/9ny2sjckZtpdXOAD6K4MvIUuBHfI1D+06U8OGhBzYx35qdbN/AvJrPrAsS/Zs1A3P8BuZkNvP3SvX1fOblK8Q5y3IGcSikBAy9w8reY5EBxagvdBrhAvx4X4tvqkVK7RC7CrfFWH0Nw4gSvLBSYdUa1YjWQsxRrd3+gfBWYnrqVgFpghtAp7BusScVfxDEQB7xLIbUYmsJb0vyCQDEMZG2bzZCE2lIqyyJiNLkWbYeVnHl04YEtZ1obcVtkORmAb6IkVPT+LDUE68LXtHXvBn378WbE94MJ/DizWlv4os3J70Zu+CH9uZWgyn3AuUp/De8LMfNMzbm8aB543Ls7HWNl8LU9+v6ThTAA6Cu150yaGx4yzxr9VZZXsPVEDNaygLBURlff8ZJtrwQ04VphW6CiX7B5zSR6oTmrnAp3XCDk/AGbLAhm1G9dvw/nxYD9xbtlIL53bUHk/yxRwji0xlBnaIkuBbylURxsLVmSx5NHSXfHEleHElenSl5cZ7kRSh55STfvEvysF8+UpWHI3O6yseSk/9IcvL+Ko9tdJCcHCuOA8XLcwXH5wmOnwQvUW8CiYc8h4drlg2vVHjHsggDoHQ9hnzDt7oXbsRY0ZkA6fumewTP7p0usVDNhlveWkOBjA4dfo0tPaAPUdEsVDwL9WUWavkiKtgKuf/h8DiodSfdG+FOgNfuo84WF/VOpMkBzcjzvyrfois="]
- ["order Oswin, Hadra", "eJxtjtEKwjAMRX+l5LkI22M/QH1yHxCKTBtYQRppWhTG/t1sjqEolCS9Pbc3iDhCYHDAOVAGu3aH0MkjJhWOfcg9+Mkiequn0TpCFPWcuFBQpL9wLX88Fgo99QH2MUsxZYhiMtcUnFlIqxIls9A7tUU5850SuJIrTd5rEiJIobvoZ41tZ2HdUMctrstX026x73uj/TBwvX2Rn0T7S86J3r8AwZRWEQ=="]
- ["Oswin casts hold person at Orc 1 check=2", "eJzNV0uP4zYM/iuCLp1F3UWcwV4M9NDOHnroC4MWPQSBoVi0o40iuZI8jy7y30sqdmwn2ex4JocFBoNIFsmP5EeKWiwWn7m0PONrqyWrwXlreMJXz7j1h39UtAjCVRBowxUs5buEhDaARxbtVsKLNRQbnphG6/2/UmgPSxReO/vo8egcF15JiL9n9OW5BomL4Bo6qHyuTB7WkGtlgGe0vVsmi2WCkmhQoSC/bzTcWUN6HAon/HFtB0gdfsbl3Vq4bfy8tVswBF0UQUXPSkWCWYSHAiDI4QxhwjMTDpixgRWt/C6ZZPZPZxH4wGhonMk9hi+80HAdNUw0ew8H56ZbXosHYB7FmGvVsBv8oFy/Vp6l76aC+hUqMFI49C1q8a9AhyB0r0Zr+yhMAYRHBLa1PrAZu1GBNmYDgL/bEHGJlW1C5GgLbc9VYh48hQ4yazygQtPiZPgXz2VsUBHveeSnrcHsiYkV4hSUX1ByIhsP50eAlgfEf6M0ctZUX8E9jrQRWzgp3CKq4dkPacI1lKhnnnBCx7NbrD/buIKELqTzq+bbim8T/QvoWoMf5bdtBi+jvHBCP/8HMmGjfR8aY052awhOlepkX3gNUGMG5Hi/MQX6Vijb+I7XyLuAK2IRJusBLlF7Yix+kg/CBFHBa4MhOgWXes9EUB+VF2/FJQc6vjFopVPVOsAZqliFx0H2pIi9zlgGT2vR+NgyvwlXIi6qIYSJPeR2ADCCvxn55cAHJxR5Zh05xqKN7zzzG6U1EZuOfYQn5lHxu473A6VHDfPNvltZKVO9mlyt+NXw/EyxHF//U/CsWvGr4bmzD+CmopE2goncoCQjsXChS1aQtp7U587hzAXA/m3wgsV7YS9xPXd+E5UqiIYKWyleyNfwbHus82po+0Hk9Yi7xqHP6eqRWq0nITzcxv9gQVKtshIrenyfO1TKs4GFeyisIyt142rrYeDCWHuwQeh4/UsVraRyPiNHRQHdPI702NLvVv9fuDzox2HHidgkM74SnoImtraJQZudQ89xWue1tWg0vgC6MYvssu/ZwclZwlwMFUMM7Ec2xxByjFhh4zxTCqXxbq6wxeGEl37g/awVP/UBR1pIRQinz05FJ0rhs5hGE8jZ2MQqHAoOY55DjyUaS2cDj8cpwqFQkuSeO29C1z2mBugO89GXkO1jfQ5bgpej3bJoLMFRKCjNxP62YLbsE1ILTwPiiSfLJT68FgvuA9QeUc6TW9po31I+D2KDcJbJLEnjPiZwJbAoAupKB16Q7GeKyzjSWZruzsnRgAadCM2wBJbcytuQZ/Ozch2sOPYucWd26dQl8PNz4PtExJDvulCAzLXwZHGfiXa4p6+UL+e7L1hlL0+zG5CV1Ocx3V22Yy67BT5MZAOH1rWBOuTx/X5M7FikyL5DwSbpB+yE1HrxMRKTzT/hiJBHr44doqf48n8hbVzk"]
- [Hadra moves to Cellar, "eJzdlE2P00AMhv+KNReKFKGWhUuve2BPVIJjFK2cjLMzMJmJxs52S9X/jqcfonwUQQUSQoqi5LU99hPHrut6a2wySzOkRzKVaTf6fIc2o75IMdxSCJjNrqrrptLrRu9b41lN76ZAtymyt5TJasDapbPwrOZygMM87M1DGiiKStiJT1GV3pfAZY+BSQMIWeWlEUcbwEwQk0B3jN9Vl9JimyY9tj5mbi4UckfBQo8s56UcuX+lkIeM4xjIVvCVnIklo49kAaM92Bw+EgRi1leM8BroyeHEhRpm6uHzueIZ5s+v4FvlDhZf+FbjmLJM0YsWJ4Ldx98ChRQJ1iidUxItyUflSWrI8KmYZt/4PGOwngVjR8W3+HCJW1yL8vL/QHnj0hT+aZS3SS4QCD3JaXCg1KY/cILDCnihEZ7v00hamuSJ/s5A6p3yzz9JnIZW+VOv05V4z1nk3j84Ac20H83TtEK7KdahfAQUhWKBOcy8XD12f4bi+71idk2jy7WuDQuNrAlvqldFMF0aWtSeCptqrl1y2oecpmjVZ1sAHPK+XfbQmcoc+t7lxFzExe5H5xSngvVe0GeVTrt+7/tBl9O9LmoqScyK114XdpxCKDU2zWfQYxRN"]
- ["Hadra attacks Orc 2 attack=20 damage=3,4", "eJzFWN1v2zYQ/1cIvbRFBMx2siUzsIcueeiAFh26vRmGQYtni6tEaiTlJC3yv/eO1FdkObGcAH0xzOPp7nfH431wsVh8j4SO5hF3jidfozha3+PqAxeG48JxswWHhM8mYbPoISb+r4Asi4an/lKVWRZ+NjyzsMSvU6NvLfLOJriyUkCzcPcFCFw4UxKntCupVi6FVSYVRHMiP8R7qgTP+RbwT4BzQNt5fNFRdxVf9fTFTyldxoslfY92Svw8+lJmcK0VSTMoIY5uU91xkMFtXF6n3OR+O9c5KPIYT5zUCikbSR/OPUz8ALhF8hzhwj3jBpjSjiXV92TzCLV/G62gq9SVRq0snpo7UnHhJYxU+wUa48ZrTvkOmMXPmKnEsLe4IU27lpZN340F9RG2oAQ3aJuXYk9AhyCyVkyW6VuuEiA83LFcW8cm7K10RJh0AL73N2AAWu/64Dbwwiv7qNXW3mpD36TSheBr7tK8tlxn2RdIAltRmkJb6N7VnjbteBbNZ5d4UWRCjFMxm5xdksk86dw9MDktKiX/4rJRogsw3J/tPFpzS8HFc116J5Igq0vjRX+CDDBwUFyhNWr1VxFF37lKLztjnoddxsygHSAYqWd/sNklui4SsAFF5jxta81WG1t7sjJ2el4bGwDUhr7AzOl5186DJp6jJYEVEgNupTeUqQK8pbdva4AkJEY6mSDYkQH9Xuy4ciHftVnFH/2KHHrkDee1mNHZ5ZUASLWTVq4ziNkjeiqFAOWJLFwUule0s8Z8LEAMbRmwznBM14O71pXqwFbBDc/uvx3YBGfkRg5vcotRXDCuxMBmqRL0YyJ1aX0aq7bfWMTCHRIpd2A+2sHohHYjLX+dExAdSaOj4PVgdI+1pW6M3KYO1N5GoSUK2SP3IqBXyoYOsAnA+gyrIpSBtbjkip0zuEt5abvVqEPppfsTa/OxDuvH5ikV+kaLrVTbV1AvKkkjAfxJzu01RCcETBAythPA2soMV6fFKws1+g2Zb3KeBUnP9gDHQfsn1dqhOzEmWe4r6OkI8WggnJGP5nB0leGiSVdBKEtQicW7pnNPtRz7r28YWCFpBSY0GTOFCy2P8tv2xNgnlY7yXmJPCwGh9y0rulKfQ1T3CXWDrndgulDavmIsjJRnG/QnymvzyRAfziPY/fxfYtMJxoYvxjryA2QFXYIhJ4Its6fb2TEl8GdVub9yTHA7DNimTTrN1CaEFQIydG0xyGr809/rKzsbH8zXFTBGfXo3gvww2gvm0MbXyKhjHJu5S8h6mXusohvPv38Vmp62O3xUI/VzXXg9eA9OHG0THs3E1dlvnYEjzOInt+Io7WIYeWPtQWFciK6sRx5ovczXunTtG8PyebnYfSi7wdrQlX73SHwvZPZ0DI8UjXHM240D1Iy9rZC+i1lXaDtSncfsYhlGERw6uMm1eXZ89EwHBqrJq89Tk65n3nvdBxzgN9mEDHH8K6jjonIVeH/WgBhAhGaSP2XdHmN1ZgUoQbEY0loTfx+AZy69Tn0537NuDRiBpP5i8svFhKUFAdygRRTplw0p05reJeZRqdLSP34QhcT75cgiOliNSOmqyQ9HTaS+1Iyv4NiXKFedyssQJK2sI1rbHpBP3FqsdKzR+BIk/cqKg8f4ktoDeAPcpdji7eClJ3UcuuVyGS8Wi8g6KGy0jC/iX4lQvYDa6n4u42k883TsRdcc20yH8Cb0bistFrdSCeT5HqXcYpu9a2tc6EMTo/0sMJ8+HMNUP6VZvG8byr0IR91HiDTiMqf+uPssh92udDgLlkY1L3EJEpS/ufW78B7yvoGTeLrHhuknobyBLSA99RXkn0k8uxxi5PU7YisKVYBYZdw6JEaf7a2k2K/qCDH8hzPqynPhOuSbapdespc/AFi68y0="]
- [Hadra takes 9, "eJzFVEtr20AQ/ivLnFpYSCFywbom0FxyMb0JEcbS2Fqy2hH7SFKC/ntmJVkhJS01PhSM0czs9xo9qqp6hZahhGMPGp47uazgDluPUGuIHTko5QT2eCQot+Ooq6rW8tvI/yuYINDbadqe8AtcQ+DkG0HBj3upThwLaMfW7qhhn3FD8gOH9ehHmsgRrWgLhcl0Llmr4YANCU+VXZLv8+XC/FPKlZkH8hgNSwzYo0howJ6Ti1Jvf/M4CtfAbE8SkV7iNFFbGAXne/brDB/n1fwtzBz5YT77f2ItW/9DtHk6xxvItcYdoTygDTTqRfaO0MbupkP32S3e04F91imKq6JQ3ZCNHMS5tK43a8syPwq6hOS65OPSyfRTuYrtkqUbdsG05D9R8zKeLNnBUgjS6bmnKfQk+rCklTWajJ+jCI4wTKuS5/mXQk/KcVQYLNFwrricaERy2f5lDpp3Lln8mUbuMQTzRGpVvMRJcuIlNIZTUF9kYrwKEaNUJihsogh9PdfgLWHsVMAnuvRO/Zu7upZPUlVBiDQE+Xpt9PfcgIb7PUZ0UWx801LKa0I+e5Jns9ZFoa83GVrXbzrOp4Y="]
redo:
- [Hadra second wind, "eJy9VcFu2zAM/RVCpw3TNqdNW8DALuulpw0otlMQBLIt10JsyZDkdlmRf9+j4iT12q4Fhu3iRBTJRz7Sz4vF4l5UTuQi6NLZiu6MrYQUxQamK1V5JbaSfdYalsVoklNvO7Tt7lGrNuilFLHx7i4g4AKHYCrN/2cZ32x6XeGw89wu5WIpz/G8FwY+4npo9aWzHOI1F3LXuEMlUnhc43jZKN+l68512kaYVBmNs7DUhgPzlB8BWgWYc1SkN6S8JusilWP8Vo6wX1xM6VThhnjsk+vVP+K+ABqCDqSocHbAb0LM6QEVH5DChJXrNSCjH/QB4DsiUbW9eQZm2qZVnX40kjKFi/z9TIpW14jPpOCKRA5LcIMvOejY1LVr21fBHWKngB7xIn+Q7BrXnm/6wfcuPI6Ypo0uKiSYnUhRmZR/Vs2yd2c8JFXq/XpE7Tv+PwJ9w/EABCa9SoPNRaGAiGY6N6SJH5I9WT42S/TOAT8t5n6OD1xol0CSTzwRiqFPNDsBgQJ8la6b0nml1T+nswGGsTcvU7lrak/j37B48jcMJrL2ubg6bH7FDezevwl3sXn9C1Do2nku6PTs43xOTc8xNXqEaT4/mFrn1vyyi2bwcTwz3GCT4fgm/K4qL+GPOvNZlWuqvesI8kGFN3Y90RyuaHWc2WukJ0RVtJoU2IPdeKq0ig0FdQtp6VSlqW8hLo/vamV4Sw2EJ1LnQqSM3jyTAk6Z/GOO7C3mu4TuLhYiRN0HcHAuL9ggsPmFisrGICQkpuTpao+DAOlLeXom5/OnHNFa1HC4Z95ZocjVozqu0kbl2fapuNhAMz1QKg4WjUIX7paZZAmV4qezqL30LgQ2QuxUjJhMoJ0MIqOyG4FuhDKQdRAE1r/6kni3jSUTQejg7T4hlDuQTeu8F+n/Doq21Vrj85E+Jqvx8zVeQdWrfEpdKpQHtlz+AiR4g7M="]
amended:
- {line: "amend 5 Hadra attacks Orc 2 attack=20 damage=3,4", from: 4, to: 5, replaced: [["Hadra attacks Orc 2 attack=15 damage=3", "eJzFWN1v2zYQ/1cIvTRFBcwf6doY2EOWPHRAiw7d3gzDOEtni6tMaiTlNC3yv++O1FdtObGcAHsxzOPp7nfkfXI+n/+IUh3NInAOkq9RHK3uafUBUgO0cGA26Ijw2SRiEj3EzP8ViWXe8NRfqjLPw88acosL+joz+s4S7/gtraxMkReTEW/dF5jSwpmSOaVdSrV0GS5zqTCaMfkhPlCVwhY2SH8CnCPaph1l70/UtYjni/iSfn/QPtn7pczxRisWY+jjOLrLdOdcDG3T8iYDs/XbW71FxQcFiZNaEWUt+cOZR0cfIFgizwgl3gswKJR2Iqm+Z1MHqP3TaIVdpa40amnpstyJigsvYaDaL9gYN1xzBjsUlj4TphIjLmhDmnYtrRi/HgrqI25QpWDINi/FnoGOQOStmDzXd6ASZDzgxFZbJ0biQjomjDoAr73j90DbixraRii8so9abeydNvxNJl1wviaEZrXlOs+/YBLYitIU2mI3RPe0aQd5NJtMKD5kwozjdDJ6845NhgSb+HNotryolPxNy0aJLtCAv9tZtALLzgVbXfpDZEFWl8aL/oQ5kuOQuEJr0uojkER/c5Ve8UZ4HvEuFobswFSwevGbmHD+iFJco2JzHre1ZquNrU+yMnY8rY0NAGpDn2HmeNq186iJU7IksGJi0C31mhNUgLd4GOi81+kOlAsprc0g/pqXfHgnRjPUYgZnkhcCINVOWrnKMRY/0TOZpqg8UYSg4BjinRXl3hTTvi2D1hmg1Ny7a12pjmwVYCC//35kE52Ra9m/CZY8thCg0p7NUiV0jonUpfUpq9p+ZQkLOCJynqDcs8PByetWWniZG0g7kgZ7wcvB6F5rS10buckcqoONQksSckDe84C9stV3gY0D1ndYFZwcraUlKDEV+C2D0nYrT4eyl9rPrMOnHti+b55TjW91upFq8wLq00rSQAC/8+HuNT9nOEwQMrTqUx0VBtR5/ipCPX7F5pst5EHSk/X+NGh/ZVo7Ok7ySbH11fJ8hHQ1GO7Ie3O4usrwtElXQahISImlWNNbT7VAvdZ3cqyQtAITmUyZwoX2Rvlte6bvs0rHeS+x57lAqg8tK7pSn0JU9wR1M653aLpQ2h5iKIwM8jWdJ8lr80kfH40c1On8W1KDicaGL4Ye5AfMCw6CvkNEW+aPt65DSuD/VeX+2FKC25HDJkbSxUJ+pqmNCysCZDhsyclq/OOrOmTHbwcjvKmACe7Jux7k580TwrWNLtywS1SgaoNraCR+eI9QYr6X53thhUmiRsVNa6Po1vMfBk7T7XbHkmrGfqo/ryfx3lnkqjOKvH/za2cSmT6nQydZl/2wG1OPCoM07cr6yfz2iGGlS9e+OCyOTAGNYuEx0cwzEReVlNft3DPlseeKpx4a87V5cr7zTEcmntGLDzyj7hFce91HzPWbYsSGOPiK6jTnWAbeI/Zcvbg9V117AoTQ/8Fjth0whgsrUKXsEiHaG/f6gJC77CbzBfjAtBWutWHtl6NfLkciKxjemuwh0nTckHKt+dVgFpUqK/3TBFNYvF8OLHu99YOVLpsYPWmG9MVheM2lTkK56k6ehyBpZZ3QjO4B+QTWUm0SjcbnINmvhTQqDC+CewBvEVxGTdkOn3tTp6FbLBbxfD6PrMPCRov4Mn7LhOp90lbBuYjH8cTTqXtcATWGjuCN+DFVWiowpUqJ50eUgaXGeNfWmdA5Jkb77n02fjiFqX7oshRua06zBEfdR4Q0Arnljrb7aEb9qXQ0vZVGNe9kCRGUD9z61fYA+b6Bo3h8wDaNaUlZg5o2fogr+HxG8bSXEepXvlYUqcB0mYN1RIw+2zvJvl+VDGb4h6bKpeeidUg31S6/My/+A7Df0Wo="]]}
complete: true
