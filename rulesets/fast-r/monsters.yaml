name: Monsters with traits
description: >-
  Foes for FAST-R that bring rules of their own: a dragon, a troll, a ghoul, a necromancer with skeletons, a dire wolf
  and a sentinel. Use one with `like`.
extends: fast-r

weapons:
  Dragon Jaws: {class: Heavy, skill: Melee}
  Dragon Tail: {class: Medium, skill: Melee}
  Talons: {class: Medium, skill: Melee}
  Rusty Blade: {class: Light, skill: Melee}
  Torch: {class: Light, skill: Melee, type: fire}

creatures:
  Dragon:
    role: major
    body: 90
    armor: 4
    skills: {Melee: Expert, Dodge: Trained}
    weapons: [Dragon Jaws, Dragon Tail]
    counters: {breath: 1, tail lashes: 2}
    conditions: {frightened: {}}
    tactics: {weapon: best}
    traits:
      Dread:
        - description: Foes who fail 12 on Will as the fight starts attack it at -2 for three rounds.
          when: round_start
          once_per: fight
          then: {check: Will, who: foes, against: 12, fail: {give: frightened, rounds: 2}}
        - {when: attack_roll, watch: foes, if: subject has frightened from self, then: {add: -2}}
      Tail lash:
        - description: Twice a round it may answer a foe's turn with its tail.
          when: turn_end
          watch: foes
          optional: true
          then: [{spend: tail lashes}, {attack: subject, with: Dragon Tail}]
        - {when: round_start, then: {reset: tail lashes}}
      Stoking: {when: round_start, if: self.breath == 0 and 1d6 >= 5, then: {gain: breath}}
    actions:
      breathe:
        description: Fire for 4d6 on up to four, or half with 13 on Dodge.
        area: 4
        then:
          - {spend: breath, let: {blast: 4d6}}
          - check: Dodge
            who: targets
            against: 13
            pass: {damage: blast / 2, type: fire}
            fail: {damage: blast, type: fire}
  Cave Troll:
    body: 40
    skills: {Melee: Skilled}
    weapons: [Talons]
    conditions: {scorched: {}}
    traits:
      Regrowth:
        - description: It heals 4 each round, unless fire has just hurt it.
          when: round_start
          if: self.body < self.max_body and not self has scorched
          then: {heal: 4}
        - {when: after_damage, if: damage.type is fire, then: {give: scorched, rounds: 1}}
  Ghoul:
    body: 16
    skills: {Melee: 4, Dodge: 2}
    weapons: [Talons]
    conditions: {numbed: {can_act: false}}
    tactics: {plan: [{do: attack, where: not each has numbed}]}
    traits:
      Numbing touch:
        description: Whoever it wounds must reach 8 on Endurance, or loses a turn.
        when: after_attack
        if: damage.taken > 0
        then: {check: Endurance, who: target, against: 8, fail: {give: numbed, until: turn_end}}
  Skeleton:
    body: 6
    skills: {Melee: 2}
    weapons: [Rusty Blade]
  Necromancer:
    role: major
    body: 20
    skills: {Magic: Skilled, Dodge: Trained}
    weapons: [Magic Missile]
    counters: {raisings: 2, barrier: 8}
    tactics: {plan: [{do: raise, if: self.allies_standing < 3}]}
    traits:
      Bone barrier: {description: The first 8 damage goes to a barrier., when: damage_taken, then: {absorb: barrier}}
    actions:
      raise:
        description: Two skeletons rise.
        then: [{spend: raisings}, {summon: Skeleton, amount: 2}]
  Dire Wolf:
    body: 18
    skills: {Melee: 4, Dodge: 4}
    weapons: [Talons]
    tactics: {plan: [{do: attack, where: each.attacked > 0}]}
    traits:
      Pack hunter:
        description: Against someone who has been attacked this round, it keeps the better of two d20.
        when: attack_roll
        if: target.attacked > 0
        then: {dice: kh1, times: 2}
  Sentinel:
    body: 30
    armor: Plate
    skills: {Melee: Trained, Shield: Skilled}
    weapons: [Mace]
    traits:
      Interpose:
        description: Once a round it takes an attack that was meant for a major ally.
        when: targeted
        watch: allies
        if: target.role is major and self.can_act
        once_per: round
        then: {redirect: self}

examples:
  - name: The dragon frightens, lashes and breathes
    sides:
      party:
        Ayla: {role: pc, body: 30, skills: {Melee: 3}, weapons: [Mace]}
        Bram: {role: pc, body: 30}
      foes:
        Dragon: {like: Dragon}
    script:
      - do: start_round
        dice: {Ayla.check: 5, Bram.check: 12}
        expect: {Ayla.conditions: [frightened], Bram.conditions: []}
      - {do: attack, by: Ayla, target: Dragon, dice: {attack: 5, defense: 10}, expect: {attack.total: 6}}
      - do: pass
        by: Bram
        use: [Tail lash]
        dice: {attack: 10, defense: 5, damage: [2, 3]}
        expect: {Bram.pending: 5}
      - do: breathe
        by: Dragon
        target: [Ayla, Bram]
        dice: {breathe: [3, 3, 3, 3], Ayla.check: 2, Bram.check: 19}
        expect: {Ayla.pending: 12, Bram.pending: 11}
  - name: Fire stops a troll from healing for a round
    sides:
      party:
        Ayla: {role: pc, body: 30, skills: {Melee: 3}, weapons: [Torch]}
      foes:
        Troll: {like: Cave Troll}
    script:
      - {do: attack, by: Ayla, target: Troll, dice: {attack: 15, defense: 5, damage: [3, 3]}}
      - {do: end_round}
      - {do: end_round, expect: {Troll.body: 34}}
      - {do: start_round, expect: {Troll.body: 38}}
  - name: A necromancer and its guard
    sides:
      party:
        Ayla: {role: pc, body: 30, skills: {Melee: 3}, weapons: [Mace]}
      foes:
        Necromancer: {like: Necromancer}
        Sentinel: {like: Sentinel}
        Ghoul: {like: Ghoul}
    script:
      - {do: raise, by: Necromancer, expect: {Skeleton 2.body: 6}}
      - do: attack
        by: Ayla
        target: Necromancer
        dice: {attack: 19, defense: 2, damage: [4, 4]}
        expect: {Sentinel.pending: 3}
      - {do: attack, by: Ghoul, target: Ayla, dice: {attack: 15, defense: 5, damage: [1, 1], check: 7}}
      - {do: end_round, expect: {Ayla.conditions: [numbed]}}
