name: Fifth edition creatures
description: >-
  A dozen creatures, from a kobold to a dragon. Their numbers come from the System Reference Document 5.1 by Wizards of
  the Coast LLC, under the Creative Commons Attribution 4.0 licence; the ruleset 5e has the full credit.
extends: 5e

creatures:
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
      - {name: Sling, damage: 1d4+2, type: bludgeoning, range: 4, tags: [ranged], values: {normal range: 1}}
  Goblin:
    hp: 7
    ac: 15
    str: 8
    dex: 14
    wis: 8
    cha: 8
    tags: [small, humanoid]
    skills: {Scimitar: 4, Shortbow: 4, Stealth: 6}
    weapons: [{name: Scimitar, damage: 1d6+2, type: slashing}, Shortbow]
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
    weapons: [{name: Slam, damage: 1d6+1, type: bludgeoning}]
    traits:
      Undead fortitude:
        description: It stays up with 1 hp on a Con save of 5 plus the damage, unless that was radiant or a critical hit.
        when: defeated
        if: damage.of.radiant == 0
        then:
          if: attack.degree is critical
          then: {note: The blow leaves nothing to get up.}
          else: {check: Con save, against: 5 + damage.taken, pass: {status: active}}
  Orc:
    hp: 15
    ac: 13
    str: 16
    dex: 12
    con: 16
    int: 7
    wis: 11
    speed: 2  # It charges with its bonus action.
    tags: [humanoid]
    skills: {Javelin: 5, Intimidation: 2}
    weapons:
      - Greataxe
      - {name: Javelin, damage: 1d6+3, type: piercing, range: 4, tags: [thrown], values: {normal range: 1}, uses: 1, refresh: fight}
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
    weapons: [{name: Bite, damage: 2d4+2, type: piercing}]
    traits:
      Drag down:
        description: Whoever it bites falls prone, unless they make a Str save of 11.
        when: after_attack
        if: attack.hit
        then: {check: Str save, who: target, against: 11, fail: {give: prone}}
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
    weapons: [{name: Claws, damage: 2d4+2, type: slashing}, {name: Bite, damage: 2d6+2, type: piercing}]
    traits:
      Numbing claws:
        description: Its claws paralyze anyone but an elf or the undead, until they make a Con save of 10.
        when: after_attack
        if: attack.hit and weapon.name is Claws and not target has undead and not target has elf
        then: {check: Con save, who: target, against: 10, fail: {give: paralyzed, rounds: 10, save: Con save, against: 10}}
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
    weapons: [{name: Greatclub, damage: 2d8+4, type: bludgeoning}]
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
    resistant: [{to: [bludgeoning, piercing, slashing], unless: [magical, adamantine]}]
    immune: [poison, petrified, poisoned, exhaustion]
    skills: {Bite: 4, Claws: 4}
    weapons: [{name: Bite, damage: 1d6+2, type: piercing}, {name: Claws, damage: 1d6+2, type: slashing}]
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
    conditions: {seared: {description: Fire or acid has stopped its flesh from knitting.}}
    skills: {Bite: 7, Claw: 7, Perception: 2}
    weapons: [{name: Bite, damage: 1d6+4, type: piercing}, {name: Claw, damage: 2d6+4, type: slashing}]
    attacks: [Bite, Claw, Claw]
    traits:
      Regeneration:
        - {description: It heals 10 as its turn starts unless fire or acid has just hurt it., when: after_damage, if: damage.of.fire + damage.of.acid > 0 and self.standing, then: {give: seared, until: turn_end}}
        - {when: [turn_start, turn_lost], if: self.hp < self.max_hp and not self has seared, then: {heal: 10}}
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
      - {name: Bite, damage: 2d10+4, type: piercing, plus: {poison: 2d6}}
      - {name: Claw, damage: 2d6+4, type: slashing}
    attacks: [Bite, Claw, Claw]
    actions:
      poison breath:
        description: 12d6 poison to as many as three foes in one zone, or half with a Con save of 14.
        uses: 1
        refresh: 1d6 >= 5
        range: 1
        area: 3
        then:
          - {let: {fumes: 12d6}}
          - {check: Con save, who: targets, against: 14, pass: {damage: fumes / 2, type: poison}, fail: {damage: fumes, type: poison}}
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
      - {name: Bite, damage: 2d10+8, type: piercing, plus: {fire: 2d6}}
      - {name: Claw, damage: 2d6+8, type: slashing}
      - {name: Tail, damage: 2d8+8, type: bludgeoning}
    attacks: [Bite, Claw, Claw]
    actions:
      fire breath:
        description: 18d6 fire to the foes in one zone, or half with a Dex save of 21.
        uses: 1
        refresh: 1d6 >= 5
        range: 2
        area: true
        then:
          - {let: {flames: 18d6}}
          - {check: Dex save, who: targets, against: 21, pass: {damage: flames / 2, type: fire}, fail: {damage: flames, type: fire}}
      frightful presence:
        description: Its foes are frightened until they make a Wis save of 19.
        free: true
        once_per: fight
        use_if: true
        then: {check: Wis save, who: foes, against: 19, fail: {give: frightened, rounds: 10, save: Wis save, against: 19}}
    traits:
      Legendary action:
        description: After another's turn it may lash with its tail, or spend two to beat its wings.
        when: [turn_end, turn_lost]
        watch: others
        if: self.engaged > 0 and self.can_act
        optional: true
        then:
          choose:
            Tail: [{spend: legendary actions}, {attack: foes, where: each.distance == 0, lowest: each.attacked, with: Tail}]
            Wings:
              - {spend: legendary actions, amount: 2}
              - {check: Dex save, who: others, where: each.distance == 0, against: 22, fail: [{damage: 2d6+8, type: bludgeoning}, {give: prone}]}

examples:
  - name: A zombie gets up again, but not from radiant damage
    sides: {foes: {Zombie: {like: Zombie}}}
    script:
      - {do: gm, who: Zombie, then: [{damage: 20}, {damage: 5}], dice: {check: 7}, expect: {Zombie.hp: 1, Zombie.status: active}}
      - {do: gm, who: Zombie, then: {damage: 5, type: radiant}, expect: {Zombie.status: dead}}
  - name: Fire keeps a troll from healing for one turn
    sides: {foes: {Troll: {like: Troll}}}
    script:
      - {do: gm, who: Troll, then: {damage: 30, type: fire}}
      - {do: pass, by: Troll, expect: {Troll.hp: 54}}
      - {do: end_round}
      - {do: pass, by: Troll, expect: {Troll.hp: 64}}
  - name: A gargoyle halves a plain sword, but not a magic one
    sides:
      party: {Ann: {role: pc, hp: 20, attacks: 2, weapons: [Longsword, {name: Mace, tags: [magical]}]}}
      foes: {Gargoyle: {like: Gargoyle}}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Gargoyle.initiative: 5}}
      - {do: attack, by: Ann, target: Gargoyle, dice: {attack: 15, damage: 5}, expect: {damage.taken: 2}}
      - {do: attack, by: Ann, target: Gargoyle, with: Mace, dice: {attack: 15, damage: 5}, expect: {damage.taken: 5}}
  - name: A dragon lashes out after a hero's turn
    sides: {party: {Ann: {role: pc, hp: 50}}, foes: {Dragon: {like: Adult Red Dragon}}}
    script:
      - {do: start_round, dice: {Ann.initiative: 15, Dragon.initiative: 5}}
      - do: pass
        by: Ann
        use: [Dragon.Legendary action, Dragon.Legendary action=Tail]
        dice: {attack: 10, damage: [1, 1]}
        expect: {Ann.hp: 40, Dragon.legendary actions: 2}
      - {do: pass, by: Dragon, expect: {Dragon.legendary actions: 3}}
