# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
# Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
# The rules are told here in other words, and changed to use zones in place of feet.
name: Fifth edition
description: >-
  The combat rules of fifth edition, with zones of about 30 feet. They follow the System Reference Document 5.1 by
  Wizards of the Coast LLC, which is under the Creative Commons Attribution 4.0 licence.

game:
  roll: 1d20 + skill
  against: 10
  defense: self.ac
  degrees:
    hit: margin >= 0
    miss: natural == 1
    critical: natural == 20
  check_degrees:
    success: margin >= 0
  health: [temp hp, hp]
  initiative: 1d20 + self.dex_mod
  initiative_each: fight
  # What each skill is for a sheet that does not list it.
  skills:
    Melee: self.str_mod + self.proficiency
    Finesse: max(self.str_mod, self.dex_mod) + self.proficiency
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
  str mod: floor((self.str - 10) / 2)
  dex mod: floor((self.dex - 10) / 2)
  con mod: floor((self.con - 10) / 2)
  int mod: floor((self.int - 10) / 2)
  wis mod: floor((self.wis - 10) / 2)
  cha mod: floor((self.cha - 10) / 2)
  proficiency: 1 + ceil(self.level / 4)
  spell mod: max(self.int_mod, self.wis_mod, self.cha_mod)
  spell dc: 8 + self.proficiency + self.spell_mod
  hit die: 8
  normal range: 0  # of a weapon, in zones; 0 if it has no long range

counters:
  reaction: 1
  hit dice: 0
  potions: 0
  exhaustion: 0
  death saves made: 0
  death saves failed: 0
  legendary actions: 0
  legendary resistance: 0

tags:
  [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder,
   magic, magical, silvered, adamantine, ranged, thrown, finesse,
   aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant,
   undead, elf, tiny, small, medium, large, huge, gargantuan,
   pack tactics, magic resistance, half cover, three quarters cover]

conditions:
  blinded: {description: "Attacks with disadvantage, and is attacked with advantage."}
  charmed: {description: Cannot attack whoever charmed it.}
  deafened: {description: Hears nothing.}
  frightened: {description: Has disadvantage on attacks and ability checks.}
  grappled: {description: Cannot leave its zone.}
  incapacitated: {description: Takes no actions or reactions., can_act: false}
  invisible: {description: "Attacks with advantage, and is attacked with disadvantage."}
  paralyzed: {description: "Cannot act, and fails Str and Dex saves. A melee hit on it is critical.", can_act: false}
  petrified:
    {description: "Is stone: it is out of the fight, and takes half of all damage.", out: true, resistant: [all]}
  poisoned: {description: Has disadvantage on attacks and ability checks., immune: [petrified]}
  prone: {description: "Is easier to hit in melee and harder from afar, until it gets up as its turn starts."}
  restrained: {description: "Cannot leave its zone, attacks with disadvantage, and is attacked with advantage."}
  stunned: {description: "Cannot act, fails Str and Dex saves, and is attacked with advantage.", can_act: false}
  asleep: {description: "Is unconscious without being wounded, until it takes damage.", can_act: false}
  stable: {description: "Is at 0 hp, but makes no more death saves."}
  concentrating: {description: Is keeping up a spell.}
  dodging: {description: "Is attacked with disadvantage, and has advantage on Dex saves."}
  disengaged: {description: Draws no opportunity attacks.}
  advantage: {description: "Has advantage on its next attack, check or save."}
  disadvantage: {description: "Has disadvantage on its next attack, check or save."}

weapons:
  Unarmed Strike: {skill: Melee, damage: 1 + self.str_mod, type: bludgeoning}
  Dagger: {skill: Finesse, damage: "1d4 + max(self.str_mod, self.dex_mod)", type: piercing, tags: [finesse]}
  Shortsword: {skill: Finesse, damage: "1d6 + max(self.str_mod, self.dex_mod)", type: piercing, tags: [finesse]}
  Rapier: {skill: Finesse, damage: "1d8 + max(self.str_mod, self.dex_mod)", type: piercing, tags: [finesse]}
  Mace: {skill: Melee, damage: 1d6 + self.str_mod, type: bludgeoning}
  Quarterstaff: {skill: Melee, damage: 1d6 + self.str_mod, type: bludgeoning}
  Longsword: {skill: Melee, damage: 1d8 + self.str_mod, type: slashing}
  Greataxe: {skill: Melee, damage: 1d12 + self.str_mod, type: slashing}
  Greatsword: {skill: Melee, damage: 2d6 + self.str_mod, type: slashing}
  Shortbow: {skill: Ranged, damage: 1d6 + self.dex_mod, type: piercing, tags: [ranged], range: any, values: {normal range: 2}}
  Longbow: {skill: Ranged, damage: 1d8 + self.dex_mod, type: piercing, tags: [ranged], range: any, values: {normal range: 5}}

# `use_if: false` leaves an action to the players: an automatic fighter takes it only if its plan says so.
actions:
  dodge:
    description: Until your next turn, attacks on you have disadvantage and your Dex saves have advantage.
    use_if: false
    then: {give: dodging, until: turn_start}
  disengage:
    description: Your move in this turn draws no opportunity attacks.
    use_if: false
    then: {give: disengaged, until: turn_start}
  assist:
    description: A friend has advantage on their next roll, if they make it before your next turn.
    if: target.side == self.side and target.name != self.name
    use_if: false
    then: {give: advantage, who: target, until: giver_turn_start}
  grapple:
    description: Seize someone, with Athletics against the better of their Athletics and Acrobatics.
    range: 0
    use_if: false
    then:
      if: &nimble target.skills.Acrobatics > target.skills.Athletics
      then: {check: Athletics, against: target, resist: Acrobatics, pass: &seize {give: grappled, who: target, from: self}}
      else: {check: Athletics, against: target, pass: *seize}
  shove:
    description: Knock someone prone, with Athletics against the better of their Athletics and Acrobatics.
    range: 0
    use_if: false
    then:
      if: *nimble
      then: {check: Athletics, against: target, resist: Acrobatics, pass: &topple {give: prone, who: target}}
      else: {check: Athletics, against: target, pass: *topple}
  escape:
    description: Break free of whoever holds you, with Athletics or Acrobatics against their Athletics.
    if: self has grappled from target
    use_if: false
    then:
      if: self.skills.Acrobatics > self.skills.Athletics
      then:
        check: Acrobatics
        against: target
        resist: Athletics
        pass: &free [{clear: grappled, from: target}, {clear: restrained, from: target}]
      else: {check: Athletics, against: target, pass: *free}
  potion:
    description: Drink a potion of healing, or give one to someone in your zone. It heals 2d4 + 2.
    range: 0
    then: [{spend: potions}, {heal: 2d4 + 2, who: target}]
  stabilize:
    description: With a Medicine check of 10, someone at 0 hp makes no more death saves.
    range: 0
    if: target.status is unconscious and target.hp == 0 and not target has stable
    use_if: false
    then: {check: Medicine, against: 10, pass: {give: stable, who: target}}

house_rules:
  Critical hit:
    description: A natural 20 hits, and all its damage dice are rolled twice.
    when: [damage_roll, extra_damage]
    if: attack.degree is critical
    then: {times: 2}
  Helpless:
    - description: A melee hit on the paralyzed or the unconscious is critical.
      when: attack_result
      if: >-
        (target has paralyzed or target has asleep or target.status is unconscious)
        and attack.hit and attack.distance == 0 and not weapon has ranged
      then: {degree: critical}
    - description: Whoever cannot move a muscle fails Str and Dex saves.
      when: check
      if: >-
        (self has paralyzed or self has stunned or self has petrified or self has asleep or self.status is unconscious)
        and (check.skill is "Str save" or check.skill is "Dex save")
      then: {at_most: 0}
    - {when: after_damage, if: self has asleep, then: {clear: asleep}}

  Advantage:
    - {when: [attack_roll, check], if: self has advantage, then: [{dice: advantage}, {clear: advantage}]}
    - when: attack_roll
      if: >-
        self has invisible or self.hidden or target has blinded or target has restrained or target has stunned
        or target has paralyzed or target has petrified or target has asleep or target.status is unconscious
      then: {dice: advantage}
  Disadvantage:
    - {when: [attack_roll, check], if: self has disadvantage, then: [{dice: disadvantage}, {clear: disadvantage}]}
    - when: attack_roll
      if: >-
        self has blinded or self has frightened or self has poisoned or self has restrained or self has prone
        or target has invisible or self.exhaustion >= 3
      then: {dice: disadvantage}
    - description: The frightened, the poisoned and the exhausted have disadvantage on checks other than saves.
      when: check
      if: >-
        (self has frightened or self has poisoned or self.exhaustion >= 1) and not (
        check.skill is "Str save" or check.skill is "Dex save" or check.skill is "Con save"
        or check.skill is "Int save" or check.skill is "Wis save" or check.skill is "Cha save")
      then: {dice: disadvantage}
    - when: check
      if: self.exhaustion >= 3 or (self has restrained and check.skill is "Dex save")
      then: {dice: disadvantage}
  Prone:
    - when: attack_roll
      if: target has prone
      then: {if: attack.distance == 0 and not weapon has ranged, then: {dice: advantage}, else: {dice: disadvantage}}
    - {when: turn_start, if: self has prone and not self has grappled and not self has restrained, then: {clear: prone}}
  Dodging:
    - when: attack_roll
      if: target has dodging and target.can_act and not target has grappled and not target has restrained
      then: {dice: disadvantage}
    - {when: check, if: self has dodging and self.can_act and check.skill is "Dex save", then: {dice: advantage}}
  Long range:
    when: attack_roll
    if: weapon.normal_range > 0 and attack.distance > weapon.normal_range
    then: {dice: disadvantage}
  Shooting in melee:
    description: In a fight with zones, a ranged attack has disadvantage while a foe in your zone can act.
    when: attack_roll
    if: >-
      self.exits > 0 and (weapon has ranged or attack.distance > 0)
      and count(foes, each.distance == 0 and each.can_act) > 0
    then: {dice: disadvantage}
  Cover:
    - description: Half cover adds 2 to armor class against attacks from other zones, and three quarters cover adds 5.
      when: defense
      if: (self has "half cover" or self has "three quarters cover") and attack.distance > 0
      then: &cover {if: self has "three quarters cover", then: {add: 5}, else: {add: 2}}
    - description: It adds as much to Dex saves.
      when: check
      if: (self has "half cover" or self has "three quarters cover") and check.skill is "Dex save"
      then: *cover

  Reaction:
    description: You have one reaction, and get it back as your turn starts.
    when: [turn_start, turn_lost]
    if: self.reaction < 1
    then: {reset: reaction}
  Opportunity attack:
    description: When a foe leaves your zone without disengaging, you may use your reaction to attack it.
    when: move
    watch: foes
    if: subject.distance == 0 and self.can_act and not subject has disengaged and not self.weapon has ranged
    optional: true
    then: [{spend: reaction}, {attack: subject}]
  Held fast:
    - when: move
      if: self has grappled or self has restrained or self.exhaustion >= 5
      then: {forbid: "nobody can move who is grappled, restrained or utterly exhausted"}
    - when: [goes_down, enter]
      if: count(everyone, each has grappled from self) > 0
      then:
        for_each: everyone
        where: each has grappled from self
        then: [{clear: grappled, who: each, from: self}, {clear: restrained, who: each, from: self}]
  Charmed:
    when: action
    if: self has charmed and action.name is attack and self has charmed from target
    then: {forbid: the charmed cannot attack their charmer}

  Concentration:
    - description: Damage calls for a Con save of 10, or of half the damage if that is more, or your spell ends.
      when: after_damage
      if: self has concentrating and self.standing
      then: {check: Con save, against: "max(10, floor(damage.taken / 2))", fail: {clear: concentrating}}
    - {when: [goes_down, turn_lost], if: self has concentrating and not self.can_act, then: {clear: concentrating}}

  Massive damage:
    description: You die at once if a blow takes you to 0 hp with as much damage left over as your full hp.
    when: after_damage
    if: self.status is unconscious and damage.overkill >= self.max_hp
    then: {status: dead}
  Death saves:
    - description: >-
        At 0 hp you roll a d20 on each of your turns. Three rolls of 10 or more make you stable, and three lower ones kill
        you. A 1 counts twice, and a 20 gives you 1 hp.
      when: turn_lost
      if: &dying self.status is unconscious and self.hp == 0 and not self has stable
      then: &death_save
        - roll: 1d20
          table:
            1: {gain: death saves failed, amount: 2}
            2-9: {gain: death saves failed}
            10-19: {gain: death saves made}
            20: {heal: 1}
        - &verdict {if: self.death_saves_failed >= 3, then: {status: dead}}
        - {if: self.death_saves_made >= 3, then: [{give: stable}, {assign: death saves made, to: 0}, {assign: death saves failed, to: 0}]}
    - description: Damage that you take at 0 hp is a failed save, and a critical hit is two.
      when: after_damage
      if: self.status is unconscious and self.hp == 0 and damage.lost.hp == 0 and damage.overkill > 0
      then:
        - {clear: stable}
        - {if: attack.degree is critical, then: {gain: death saves failed, amount: 2}, else: {gain: death saves failed}}
        - *verdict
    - description: Before a rest in which nobody cares for you, you roll until you are stable or dead.
      when: before_rest
      if: not rest.care and self.hp == 0
      then: {repeat: 5, then: {if: *dying, then: *death_save}}
  Back from the brink:
    description: Any healing wipes out your death saves.
    when: after_healing
    if: self has stable or self.death_saves_made + self.death_saves_failed > 0
    then: [{clear: stable}, {assign: death saves made, to: 0}, {assign: death saves failed, to: 0}]
  Exhaustion:
    description: The sixth level of exhaustion kills.
    when: [round_end, before_rest]
    if: self.exhaustion >= 6
    then: {status: dead}

  Coming round:
    description: Someone who has survived at 0 hp has 1 hp after a rest.
    when: rest
    if: self.hp == 0
    then: {heal: 1}
  Short rest:
    description: In a rest of 1 to 7 hours you may spend hit dice. Each heals a roll of that die plus your Con modifier.
    when: rest
    if: rest.hours >= 1 and rest.hours < 8 and self.hit_dice > 0 and self.hp < self.max_hp
    then:
      - ask: number
        up_to: self.hit_dice
        usually: min(self.hit_dice, floor((self.max_hp - self.hp) / max(1, self.hit_die / 2 + self.con_mod)))
      - repeat: number
        then: [{spend: hit dice}, {heal: 1d(self.hit_die) + self.con_mod}]
  Long rest:
    description: A rest of 8 hours or more gives back all hp and half your hit dice, and lifts a level of exhaustion.
    when: rest
    if: rest.hours >= 8
    then:
      - {if: self.hp < self.max_hp, then: {heal: self.max_hp - self.hp}}
      - {assign: temp hp, to: 0}
      - if: self.role is pc
        then: {gain: hit dice, amount: "min(self.level - self.hit_dice, max(1, rest.days) * max(1, floor(self.level / 2)))"}
      - {spend: exhaustion, amount: "min(self.exhaustion, max(1, rest.days))"}
      - {reset: legendary resistance}

  Pack tactics:
    description: A creature with this tag has advantage while an ally that can act is in its target's zone.
    when: attack_roll
    if: self has "pack tactics" and count(allies, each.zone == target.zone and each.can_act) > 0
    then: {dice: advantage}
  Magic resistance:
    description: A creature with this tag has advantage on saves against magic.
    when: check
    if: self has "magic resistance" and check.type is magic
    then: {dice: advantage}
  Legendary resistance:
    description: A creature may spend one of these to turn a failed save into a success.
    when: check
    after_roll: true
    if: >-
      self.legendary_resistance > 0 and not check.passed and (
      check.skill is "Str save" or check.skill is "Dex save" or check.skill is "Con save"
      or check.skill is "Int save" or check.skill is "Wis save" or check.skill is "Cha save")
    optional: true
    then: [{spend: legendary resistance}, {add: -check.margin}]
  Legendary actions:
    description: A legendary creature gets all its legendary actions back as its turn starts.
    when: [turn_start, turn_lost]
    then: {reset: legendary actions}
