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
  initiative: 1d20 + self.skills.Initiative
  initiative_each: fight
  # What each skill is for a sheet that does not list it.
  skills:
    Melee: self.str_mod + self.proficiency
    Finesse: max(self.str_mod, self.dex_mod) + self.proficiency
    Ranged: self.dex_mod + self.proficiency
    Spell: self.spell_mod + self.proficiency
    Initiative: self.dex_mod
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
  max temp hp: 0  # so no healing brings them back
  escape dc: 0  # to break its hold; with 0 it resists with its Athletics
  legendary allowance: self.legendary_actions  # those that it starts with
  normal range: 0  # of a weapon, in zones; 0 if it has no long range

counters:
  reaction: 1
  hit dice: self.level * (self.role is pc)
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
  charmed: {description: "Cannot attack, grapple or shove whoever charmed it."}
  deafened: {description: Hears nothing.}
  frightened: {description: Has disadvantage on attacks and ability checks.}
  grappled: {description: Cannot leave its zone.}
  incapacitated: {description: Takes no actions or reactions., can_act: false}
  invisible: {description: "Attacks with advantage, and is attacked with disadvantage."}
  paralyzed: {description: "Cannot act, and fails Str and Dex saves. A melee hit on it is critical.", can_act: false}
  petrified:
    description: "Is stone: it is out of the fight, and takes no poison damage and half of any other."
    out: true
    resistant: [all]
    immune_to: [poison]
  poisoned: {description: Has disadvantage on attacks and ability checks., immune: [petrified]}
  prone: {description: "Is easier to hit in melee and harder from afar, until it gets up as its turn starts."}
  restrained: {description: "Cannot leave its zone, attacks with disadvantage, and is attacked with advantage."}
  stunned: {description: "Cannot act, fails Str and Dex saves, and is attacked with advantage.", can_act: false}
  asleep: {description: "Is unconscious without being wounded, until it takes damage.", can_act: false}
  stable: {description: "Is at 0 hp, but makes no more death saves."}
  concentrating: {description: Is keeping up a spell.}
  blessed: {description: Adds 1d4 to attacks and saves.}
  dodging: {description: "Is attacked with disadvantage, and has advantage on Dex saves."}
  disengaged: {description: Draws no opportunity attacks.}
  advantaged: {description: "Has advantage on its next attack, check or save."}
  disadvantaged: {description: "Has disadvantage on its next attack, check or save."}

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
  Club: {skill: Melee, damage: 1d4 + self.str_mod, type: bludgeoning}
  Handaxe: {skill: Melee, damage: 1d6 + self.str_mod, type: slashing}
  Spear: {skill: Melee, damage: 1d6 + self.str_mod, type: piercing}
  Scimitar: {skill: Finesse, damage: "1d6 + max(self.str_mod, self.dex_mod)", type: slashing, tags: [finesse]}
  Battleaxe: {skill: Melee, damage: 1d8 + self.str_mod, type: slashing}
  Flail: {skill: Melee, damage: 1d8 + self.str_mod, type: bludgeoning}
  Morningstar: {skill: Melee, damage: 1d8 + self.str_mod, type: piercing}
  Warhammer: {skill: Melee, damage: 1d8 + self.str_mod, type: bludgeoning}
  Glaive: {skill: Melee, damage: 1d10 + self.str_mod, type: slashing}
  Halberd: {skill: Melee, damage: 1d10 + self.str_mod, type: slashing}
  Maul: {skill: Melee, damage: 2d6 + self.str_mod, type: bludgeoning}
  Hand Crossbow: {skill: Ranged, damage: 1d6 + self.dex_mod, type: piercing, tags: [ranged], range: 4, values: {normal range: 1}}
  Light Crossbow: {skill: Ranged, damage: 1d8 + self.dex_mod, type: piercing, tags: [ranged], range: any, values: {normal range: 2}}
  Heavy Crossbow: {skill: Ranged, damage: 1d10 + self.dex_mod, type: piercing, tags: [ranged], range: any, values: {normal range: 3}}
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
    then: {give: advantaged, who: target, until: giver_turn_start}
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
    description: Break free of whoever holds you, with Athletics or Acrobatics against their escape DC or their Athletics.
    if: self has grappled from target
    use_if: false
    then:
      if: self.skills.Acrobatics > self.skills.Athletics
      then:
        if: target.escape_dc > 0
        then:
          check: Acrobatics
          against: target.escape_dc
          pass: &free [{clear: grappled, from: target}, {clear: restrained, from: target}]
        else: {check: Acrobatics, against: target, resist: Athletics, pass: *free}
      else:
        if: target.escape_dc > 0
        then: {check: Athletics, against: target.escape_dc, pass: *free}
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
        and attack.hit and attack.distance == 0 and not (weapon has ranged or weapon.skill is Ranged)
      then: {degree: critical}
    - description: Whoever cannot move a muscle fails Str and Dex saves.
      when: check
      if: &helpless >-
        (self has paralyzed or self has stunned or self has petrified or self has asleep or self.status is unconscious)
        and (check.skill is "Str save" or check.skill is "Dex save")
      then: {if: self.legendary_resistance == 0, then: {at_most: 0}}
    - description: Legendary resistance can still turn such a save.
      when: check
      after_roll: true
      if: *helpless
      then: {if: self.legendary_resistance > 0, then: {add: -check.total}}
    - {when: after_damage, if: self has asleep, then: {clear: asleep}}

  Advantage:
    - {when: [attack_roll, check], if: self has advantaged, then: [{dice: advantage}, {clear: advantaged}]}
    - when: attack_roll
      if: >-
        self has invisible or self.hidden or target has blinded or target has restrained or target has stunned
        or target has paralyzed or target has petrified or target has asleep or target.status is unconscious
      then: {dice: advantage}
  Disadvantage:
    - {when: [attack_roll, check], if: self has disadvantaged, then: [{dice: disadvantage}, {clear: disadvantaged}]}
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
  Slow to act:
    description: Initiative is an ability check, so the frightened, the poisoned and the exhausted have disadvantage on it.
    when: initiative
    if: self has frightened or self has poisoned or self.exhaustion >= 1
    then: {dice: disadvantage}
  Prone:
    - description: >-
        Attacks on the prone have advantage in melee, and disadvantage otherwise. They get up as their turn starts,
        unless they are held.
      when: attack_roll
      if: target has prone or target has asleep or target.status is unconscious
      then:
        if: attack.distance == 0 and not (weapon has ranged or weapon.skill is Ranged)
        then: {dice: advantage}
        else: {dice: disadvantage}
    - when: turn_start
      if: self has prone and not (self has grappled or self has restrained or self.exhaustion >= 5)
      then: {clear: prone}
    - {when: after_healing, if: self has prone and self.can_act and self.foes_standing == 0, then: {clear: prone}}
    - {when: rest, if: self has prone, then: {clear: prone}}
  Falling unconscious:
    - description: Whoever falls unconscious or asleep falls prone, and is still prone on waking.
      when: goes_down
      if: self.status is unconscious
      then: {give: prone}
    - {when: condition_starts, if: condition.name is asleep, then: {give: prone}}
  Dodging:
    - when: attack_roll
      if: target has dodging and not (target has blinded or self has invisible or self.hidden)
      then:
        if: target.can_act and not (target has grappled or target has restrained or target.exhaustion >= 5)
        then: {dice: disadvantage}
    - when: check
      if: >-
        self has dodging and check.skill is "Dex save"
        and self.can_act and not (self has grappled or self has restrained or self.exhaustion >= 5)
      then: {dice: advantage}
  Blessed:
    - {when: attack_roll, if: self has blessed, then: {add: 1d4}}
    - when: check
      if: >-
        self has blessed and (check.skill is "Str save" or check.skill is "Dex save" or check.skill is "Con save"
        or check.skill is "Int save" or check.skill is "Wis save" or check.skill is "Cha save")
      then: {add: 1d4}
  Long range:
    description: An attack from beyond the weapon's normal range has disadvantage.
    when: attack_roll
    if: weapon.normal_range > 0 and attack.distance > weapon.normal_range
    then: {dice: disadvantage}
  Shooting in melee:
    description: In a fight with zones, a ranged attack has disadvantage while a foe in your zone can act.
    when: attack_roll
    if: >-
      self.exits > 0 and (weapon has ranged or weapon.skill is Ranged or attack.distance > 0)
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
    - description: You have one reaction, and get it back as your turn starts.
      when: [turn_start, turn_lost, rest]
      if: self.reaction < 1
      then: {reset: reaction}
    - description: You begin a fight with it, but the surprised have none until their turn has passed.
      when: round_start
      if: self.actions_left == 0 or (round == 1 and self.reaction < 1)
      then: {if: self.actions_left == 0, then: {assign: reaction, to: 0}, else: {reset: reaction}}
  Opportunity attack:
    description: When a foe whom you can see leaves your zone without disengaging, you may use your reaction to attack it.
    when: move
    watch: foes
    if: >-
      subject.distance == 0 and self.standing and self.can_act and not subject has disengaged
      and not self has blinded and not subject has invisible and not self has charmed from subject
    optional: true
    then: [{spend: reaction}, {attack: subject, with: melee weapon}]
  Held fast:
    - description: The grappled and the restrained cannot move. A hold ends when whoever holds cannot act, or the two are parted.
      when: move
      if: self has grappled or self has restrained or self.exhaustion >= 5
      then: {forbid: "nobody can move who is grappled, restrained or utterly exhausted"}
    - when: [goes_down, enter]
      if: count(everyone, each has grappled from self) > 0
      then: &let_go
        for_each: everyone
        where: each has grappled from self
        then: [{clear: grappled, who: each, from: self}, {clear: restrained, who: each, from: self}]
    - when: [condition_starts, turn_lost]
      if: not self.can_act and count(everyone, each has grappled from self) > 0
      then: *let_go
    - when: enter
      if: self has grappled
      then:
        for_each: others
        where: self has grappled from each and each.distance > 0
        then: [{clear: grappled, from: each}, {clear: restrained, from: each}]
  Charmed:
    description: You cannot attack, grapple or shove whoever has charmed you.
    when: action
    if: >-
      self has charmed and (action.name is attack or action.name is grapple or action.name is shove)
      and self has charmed from target
    then: {forbid: the charmed cannot attack their charmer}

  Concentration:
    - description: Damage calls for a Con save of 10, or of half the damage if that is more, or your spell ends.
      when: after_damage
      if: self has concentrating and self.standing
      then: {check: Con save, against: "max(10, floor(damage.taken / 2))", fail: {clear: concentrating}}
    - description: It also ends as soon as you cannot act.
      when: [goes_down, condition_starts, turn_lost]
      if: self has concentrating and not self.can_act
      then: {clear: concentrating}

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
      - ask: dice
        up_to: self.hit_dice
        usually: min(self.hit_dice, floor((self.max_hp - self.hp) / max(1, self.hit_die / 2 + self.con_mod)))
      - repeat: dice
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
    if: self.legendary_allowance > 0
    then: {reset: legendary actions}

anchors:
  - &ann {role: pc, level: 3, hp: 20, ac: 15, str: 16, dex: 12, con: 14, weapons: [Longsword, Shortbow]}
  - &orc {hp: 30, ac: 13, str: 14, weapons: [Mace]}
  - &ann_first {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5}}
  - &orc_first {do: start_round, dice: {Ann.initiative: 5, Orc.initiative: 15}}

examples:
  - name: A 20 always hits and rolls its dice twice, and a 1 always misses
    sides: {party: {Ann: {<<: *ann, ac: 2}}, foes: {Orc: {<<: *orc, ac: 30}}}
    script:
      - *ann_first
      - {do: attack, by: Ann, target: Orc, dice: {attack: 20, damage: [4, 6]}, expect: {attack.total: 25, Orc.hp: 17}}
      - {do: attack, by: Orc, target: Ann, dice: {attack: 1}, expect: {attack.hit: false}}
      - {do: end_round}
      - {do: start_round, expect: {next: Ann}}

  - name: Two advantages are one, and one disadvantage cancels them both
    sides: {party: {Ann: {<<: *ann, conditions: [invisible], attacks: 2}}, foes: {Orc: {<<: *orc, conditions: [prone]}}}
    script:
      - *ann_first
      - {do: attack, by: Ann, target: Orc, dice: {attack: [3, 6]}, expect: {attack.total: 11}}
      - {do: gm, who: Ann, then: {give: poisoned}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 4}, expect: {attack.total: 9}}

  - name: Each part of a blow meets its own resistance, and a critical hit doubles the dice of both
    sides:
      party: {Ann: {<<: *ann, attacks: 2, weapons: [{name: Longsword, plus: {fire: 1d6}}]}}
      foes: {Orc: {<<: *orc, hp: 50, resistant: [slashing], vulnerable: [fire]}}
    script:
      - *ann_first
      - {do: attack, by: Ann, target: Orc, dice: {attack: 15, damage: 4, extra damage: 5}, expect: {damage.taken: 13}}
      - do: attack
        by: Ann
        target: Orc
        dice: {attack: 20, damage: [4, 4], extra damage: [1, 2]}
        expect: {damage.taken: 11, Orc.hp: 26}

  - name: The second attack goes to a new target when the first falls
    sides: {party: {Ann: {<<: *ann, attacks: 2}}, foes: {Orc: *orc, Rat: {hp: 1, weapons: [Dagger]}}}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5, Rat.initiative: 1}}
      - {do: attack, by: Ann, target: Rat, dice: {attack: 10, damage: 1}, expect: {Rat.status: dead, next: Ann}}
      - {do: dodge, by: Ann, expect: {refused: true}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: 10, damage: 1}, expect: {Orc.hp: 26, next: Orc}}

  - name: A check and a save use the ability's modifier, unless the sheet lists them
    sides: {party: {Ann: {<<: *ann, skills: {Con save: 4}}}}
    script:
      - {do: check, by: Ann, skill: Str, against: 13, dice: {check: 10, initiative: 1}, expect: {check.total: 13, check.passed: true}}
      - {do: check, by: Ann, skill: Dex save, force: true, dice: {check: 10}, expect: {check.total: 11}}
      - {do: check, by: Ann, skill: Con save, force: true, dice: {check: 10}, expect: {check.total: 14}}

  - name: Temporary hit points go first, and healing does not bring them back
    sides: {party: {Ann: *ann, Bo: {<<: *ann, temp hp: 5}}}
    script:
      - {do: gm, who: Bo, then: [{damage: 3}, {heal: 10}], expect: {Bo.temp hp: 2}}
      - {do: gm, who: Ann, then: [{assign: temp hp, to: 5}, {damage: 8}], expect: {Ann.temp hp: 0, Ann.hp: 17}}
      - {do: gm, who: Ann, then: {heal: 10}, expect: {Ann.temp hp: 0, Ann.hp: 20}}

  - name: A death save comes in the place of the turn, and a melee hit on the dying is two failures
    sides: {party: {Ann: *ann, Bo: *ann}, foes: {Orc: *orc}}
    script:
      - {do: start_round, dice: {Orc.initiative: 20, Ann.initiative: 10, Bo.initiative: 1}}
      - {do: gm, who: Ann, then: {damage: 20}, expect: {Ann.status: unconscious, Ann.death saves failed: 0}}
      - {do: pass, by: Orc, dice: {Death saves: 9}, expect: {Ann.death saves failed: 1}}
      - {do: end_round}
      - {do: attack, by: Orc, target: Ann, dice: {attack: [2, 15], damage: [1, 1]}, expect: {Ann.status: dead}}

  - name: Three successes make the dying stable, and a potion wakes them in time for their turn
    sides: {party: {Ann: {<<: *ann, death saves made: 2}, Bo: {<<: *ann, potions: 1}}, foes: {Orc: *orc}}
    script:
      - {do: start_round, dice: {Bo.initiative: 20, Ann.initiative: 10, Orc.initiative: 1}}
      - {do: gm, who: Ann, then: {damage: 25}}
      - {do: pass, by: Bo, dice: {Death saves: 10}, expect: {Ann.conditions: [prone, stable], next: Orc}}
      - {do: end_round}
      - {do: potion, by: Bo, target: Ann, dice: {potion: [1, 2]}, expect: {Ann.hp: 5, Ann.conditions: [prone], next: Ann}}

  - name: Damage of twice one's hit points kills outright
    sides: {party: {Ann: *ann, Bo: *ann}}
    script:
      - {do: gm, who: Ann, then: {damage: 39}, expect: {Ann.status: unconscious}}
      - {do: gm, who: Bo, then: {damage: 40}, expect: {Bo.status: dead}}

  - name: A failed save for concentration ends the spell
    sides:
      party:
        Ann:
          <<: *ann
          actions: {blind: {then: [{give: concentrating}, {give: blinded, who: target, while: concentrating}]}}
      foes: {Orc: *orc}
    script:
      - *ann_first
      - {do: blind, by: Ann, target: Orc, expect: {Orc.conditions: [blinded]}}
      - {do: gm, who: Ann, then: {damage: 3}, dice: {check: 8}, expect: {Orc.conditions: [blinded]}}
      - {do: gm, who: Ann, then: {damage: 3}, dice: {check: 7}, expect: {Orc.conditions: [], Ann.conditions: []}}

  - name: The paralyzed repeat their save as each lost turn ends
    sides: {party: {Ann: *ann}, foes: {Orc: *orc}}
    script:
      - *orc_first
      - {do: gm, who: Ann, then: {give: paralyzed, save: Con save, against: 12}}
      - {do: pass, by: Orc, dice: {Ann.check: 9}, expect: {Ann.conditions: [paralyzed]}}
      - {do: end_round}
      - {do: pass, by: Orc, dice: {Ann.check: 10}, expect: {Ann.conditions: [], Ann.actions_left: 0}}

  - name: A turn has one bonus action
    sides:
      party:
        Ann:
          <<: *ann
          actions:
            taunt: {free: bonus action, then: {note: Ha!}}
            brace: {free: bonus action, then: {give: dodging, until: turn_start}}
      foes: {Orc: *orc}
    script:
      - *ann_first
      - {do: brace, by: Ann}
      - {do: taunt, by: Ann, expect: {refused: true}}
      - {do: pass, by: Ann, expect: {Ann.conditions: [dodging]}}
      - {do: attack, by: Orc, target: Ann, dice: {attack: [18, 3]}, expect: {attack.hit: false}}
      - {do: end_round}
      - {do: pass, by: Ann, expect: {Ann.conditions: []}}
      - {do: pass, by: Orc}
      - {do: taunt, by: Ann, expect: {refused: true}}

  - name: Leaving a foe's zone draws one opportunity attack, unless one has disengaged
    zones: [Hall, Yard]
    at: {party: Hall, foes: Hall}
    sides: {party: {Ann: *ann, Bo: *ann, Cy: *ann}, foes: {Orc: *orc}}
    script:
      - {do: start_round, dice: {Ann.initiative: 20, Bo.initiative: 15, Cy.initiative: 10, Orc.initiative: 1}}
      - {do: disengage, by: Ann}
      - {do: move, by: Ann, to: Yard, expect: {Ann.attacked: 0}}
      - {do: dash, by: Bo, to: Yard, use: [Orc.Opportunity attack], dice: {attack: 15, damage: 3}, expect: {Bo.hp: 15}}
      - {do: dash, by: Cy, to: Yard, expect: {Cy.attacked: 0, Orc.reaction: 0}}
      - {do: pass, by: Orc, expect: {Orc.reaction: 1}}

  - name: A bow has disadvantage beside a foe, and at long range
    zones: [A, B, C, D]
    at: {party: A, foes: A}
    sides: {party: {Ann: {<<: *ann, attacks: 3}}, foes: {Orc: *orc}}
    script:
      - *ann_first
      - {do: attack, by: Ann, target: Orc, with: Shortbow, dice: {attack: [18, 2]}, expect: {attack.total: 5}}
      - {do: place, who: Orc, to: C}
      - {do: attack, by: Ann, target: Orc, with: Shortbow, dice: {attack: 3}, expect: {attack.total: 6}}
      - {do: place, who: Orc, to: D}
      - {do: attack, by: Ann, target: Orc, with: Shortbow, dice: {attack: [18, 4]}, expect: {attack.total: 7}}

  - name: The grappled cannot leave until they escape
    zones: [Hall, Yard]
    at: {party: Hall, foes: Hall}
    sides: {party: {Ann: *ann}, foes: {Orc: {<<: *orc, escape dc: 13}}}
    script:
      - *orc_first
      - {do: grapple, by: Orc, target: Ann, dice: {Orc.check: 15, Ann.check: 5}, expect: {Ann.conditions: [grappled]}}
      - {do: move, by: Ann, to: Yard, expect: {refused: true}}
      - {do: escape, by: Ann, target: Orc, dice: {check: 10}, expect: {Ann.conditions: []}}

  - name: A short rest spends hit dice, and a long one gives back all hit points and half the dice
    sides: {party: {Ann: {<<: *ann, level: 4, hp: 2, max_hp: 30, hit dice: 3, hit die: 10, exhaustion: 2}}}
    script:
      - {do: rest, hours: 1, use: [Short rest=2], dice: {Short rest: [3, 7]}, expect: {Ann.hp: 16, Ann.hit dice: 1}}
      - {do: rest, hours: 8, expect: {Ann.hp: 30, Ann.hit dice: 3, Ann.exhaustion: 1}}

  - name: A legendary creature chooses to pass a save that it has failed
    sides: {foes: {Orc: {<<: *orc, legendary resistance: 1, tags: [magic resistance]}}}
    script:
      - do: gm
        who: Orc
        then: {check: Wis save, against: 15, type: magic, fail: {give: stunned}}
        dice: {check: [2, 5]}
        use: [Legendary resistance]
        expect: {Orc.conditions: [], Orc.legendary resistance: 0}

  - name: The surprised make no opportunity attack until their turn has passed, and a trap makes none
    zones: [Hall, Yard]
    at: {party: Hall, foes: Hall}
    sides: {party: {Ann: *ann, Bo: *ann}, foes: {Orc: *orc, Pit: {role: hazard, weapons: [Spear]}}}
    script:
      - {do: start_round, surprised: [Orc], dice: {Ann.initiative: 20, Orc.initiative: 15, Bo.initiative: 10, Pit.initiative: 1}}
      - {do: dash, by: Ann, to: Yard, auto: true, expect: {Ann.attacked: 0}}
      - {do: dash, by: Bo, to: Yard, auto: true, expect: {Bo.attacked: 1}}

  - name: Nobody makes an opportunity attack on someone unseen, or on their charmer
    zones: [Hall, Yard]
    at: {party: Hall, foes: Hall}
    sides: {party: {Ann: {<<: *ann, conditions: [invisible]}, Bo: *ann}, foes: {Orc: *orc}}
    script:
      - {do: gm, who: Bo, then: {give: charmed, who: foes, from: self}}
      - {do: start_round, dice: {Ann.initiative: 20, Bo.initiative: 15, Orc.initiative: 1}}
      - {do: dash, by: Ann, to: Yard, auto: true, expect: {Ann.attacked: 0}}
      - {do: dash, by: Bo, to: Yard, auto: true, expect: {Bo.attacked: 0}}

  - name: A hold ends when the held one is moved away, or the holder cannot act
    zones: [Hall, Yard]
    at: {party: Hall, foes: Hall}
    sides: {party: {Ann: *ann, Bo: *ann}, foes: {Orc: *orc}}
    script:
      - {do: gm, who: Orc, then: {give: grappled, who: foes, from: self}}
      - {do: place, who: Ann, to: Yard, expect: {Ann.conditions: [], Bo.conditions: [grappled]}}
      - {do: gm, who: Orc, then: {give: stunned}, expect: {Bo.conditions: []}}

  - name: Whatever stops a caster from acting ends the spell at once
    sides: {party: {Ann: *ann, Bo: *ann, Cy: *ann, Di: *ann}, foes: {Orc: *orc}}
    script:
      - {do: gm, who: [Bo, Cy, Di], then: {give: concentrating}}
      - {do: gm, who: Ann, then: [{give: concentrating}, {give: blinded, who: foes, while: concentrating}]}
      - {do: gm, who: Ann, then: {give: poisoned}, expect: {Orc.conditions: [blinded]}}
      - {do: gm, who: Ann, then: {give: stunned}, expect: {Orc.conditions: []}}
      - {do: gm, who: Bo, then: {give: incapacitated}, expect: {Bo.conditions: [incapacitated]}}
      - {do: gm, who: Cy, then: {give: paralyzed}, expect: {Cy.conditions: [paralyzed]}}
      - {do: gm, who: Di, then: {give: asleep}, expect: {Di.conditions: [asleep, prone]}}

  - name: The unconscious are prone, so a shot at them has no advantage, and they get up after a rest or the fight
    sides: {party: {Ann: *ann, Bo: *ann, Cy: *ann}, foes: {Orc: {<<: *orc, weapons: [Shortbow]}}}
    script:
      - {do: start_round, dice: {Orc.initiative: 20, Cy.initiative: 10, Ann.initiative: 1, Bo.initiative: 1}}
      - {do: gm, who: [Ann, Bo], then: {damage: 20}, expect: {Ann.conditions: [prone]}}
      - {do: attack, by: Orc, target: Ann, dice: {attack: 3}, expect: {attack.advantage: 0}}
      - {do: gm, who: Orc, then: {status: dead}}
      - {do: gm, who: Ann, then: {heal: 1}, expect: {Ann.conditions: []}}
      - {do: end_round, dice: {Death saves: 10}}
      - {do: rest, hours: 8, care: true, expect: {Bo.conditions: []}}

  - name: The petrified take no poison, and half of the rest of a blow
    sides:
      party: {Ann: {<<: *ann, weapons: [{name: Longsword, plus: {poison: 1d6}}]}}
      foes: {Orc: *orc, Rat: {hp: 1}}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Orc.initiative: 5, Rat.initiative: 1}}
      - {do: gm, who: Orc, then: [{give: petrified}, {damage: 10, type: poison}], expect: {Orc.hp: 30}}
      - {do: attack, by: Ann, target: Orc, dice: {attack: [15, 2], damage: 5, extra damage: 6}, expect: {Orc.hp: 26}}

  - name: Initiative is a check, with the sheet's own bonus, and the poisoned have disadvantage on it
    sides: {party: {Ann: {<<: *ann, conditions: [poisoned]}}, foes: {Orc: {<<: *orc, skills: {Initiative: 5}}}}
    script:
      - {do: start_round, dice: {Ann.initiative: [20, 8], Orc.initiative: 5}, expect: {order: [Orc, Ann]}}

  - name: Dodging is no help against the unseen, nor to someone who is held
    sides: {party: {Ann: {<<: *ann, conditions: [dodging]}}, foes: {Orc: {<<: *orc, conditions: [invisible]}}}
    script:
      - *orc_first
      - {do: attack, by: Orc, target: Ann, dice: {attack: [2, 3]}, expect: {attack.advantage: 1}}
      - {do: gm, who: Ann, then: [{give: grappled}, {check: Dex save, against: 10}], dice: {check: 4}}

  - name: The charmed do not shove their charmer
    sides: {party: {Ann: *ann}, foes: {Orc: *orc}}
    script:
      - *ann_first
      - {do: gm, who: Orc, then: {give: charmed, who: foes, from: self}}
      - {do: shove, by: Ann, target: Orc, expect: {refused: true}}

  - name: The stunned fail a Dex save, unless they spend legendary resistance on it
    sides: {foes: {Orc: {<<: *orc, legendary resistance: 1, conditions: [stunned]}}}
    script:
      - {do: gm, who: Orc, then: &trap {check: Dex save, against: 5, fail: {damage: 4}}, dice: {check: 19}, expect: {Orc.hp: 26}}
      - {do: gm, who: Orc, then: *trap, dice: {check: 19}, use: [Legendary resistance], expect: {Orc.hp: 26}}
      - {do: gm, who: Orc, then: *trap, dice: {check: 19}, expect: {Orc.hp: 22}}

  - name: A weapon of one's own with the skill Ranged is ranged, even without the tag
    sides:
      party: {Ann: {<<: *ann, weapons: [{name: Sling, skill: Ranged, damage: 1d4}]}}
      foes: {Orc: {<<: *orc, conditions: [prone]}}
    script:
      - *ann_first
      - {do: attack, by: Ann, target: Orc, dice: {attack: [2, 19]}, expect: {attack.hit: false}}
