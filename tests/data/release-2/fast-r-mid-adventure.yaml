# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The flooded gallery
format: 2
seed: "29880"
includes: [fast-r, fast-r/monsters, fast-r/potions]
ruleset:
  name: FAST-R + Monsters with traits + Potions
  plugins: [fast-r]
  options:
    skill_die: d20
    ranks: {Basic: 0, Trained: 3, Skilled: 6, Expert: 9, Master: 12}
    untrained: 0
    check_target: 16
    ties: defender
    defense_skills: [Dodge, Parry, Shield]
    defense_penalty: -2
    unaware_target: 10
    exploding_damage: true
    body_from_height: "2 * floor(inches / 6)"
    rest_days: 2
    care_days: 1
    surge_cost: 3
    surge_below: "1/3"
  damage_classes: {Light: 2d4, Medium: 2d6, Large: 2d8, Heavy: 2d10}
  weapons:
    Dagger: {class: Light, skill: Melee}
    Magic Missile: {class: Light, skill: Magic}
    Stunner: {class: Light, skill: Ranged}
    Mace: {class: Medium, skill: Melee}
    Burning Hands: {class: Medium, skill: Magic}
    Laser Pistol: {class: Medium, skill: Ranged}
    Longsword: {class: Large, skill: Melee}
    Lightning Bolt: {class: Large, skill: Magic}
    Lightsaber: {class: Large, skill: Melee}
    Shotgun: {class: Heavy, skill: Ranged}
    Dragon Jaws: {class: Heavy, skill: Melee}
    Dragon Tail: {class: Medium, skill: Melee}
    Talons: {class: Medium, skill: Melee}
    Rusty Blade: {class: Light, skill: Melee}
    Torch: {class: Light, skill: Melee, type: fire}
  armor: {Leather: 1, Chain: 3, Plate: 5}
  counters: {breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
  conditions:
    frightened: {}
    scorched: {}
    numbed: {can_act: false}
  creatures:
    Dragon:
      role: major
      body: 90
      armor: 4
      skills: {Melee: Expert, Dodge: Trained}
      weapons: [Dragon Jaws, Dragon Tail]
      counters: {breath: 1, tail lashes: 2}
      tactics:
        weapon: best
        plan:
        - {do: breathe, target: foes}
      traits:
        Dread:
        - description: Foes who fail 12 on Will as the fight starts attack it at -2 for three rounds.
          when: round_start
          once_per: fight
          then:
            check: Will
            who: foes
            against: 12
            fail: {give: frightened, rounds: 2}
        - when: attack_roll
          watch: foes
          if: subject has frightened from self
          then: {add: -2}
        Tail lash:
        - description: "Twice a round it may answer a foe's turn with its tail."
          when: turn_end
          watch: foes
          optional: true
          then:
          - {spend: tail lashes}
          - {attack: subject, with: Dragon Tail}
        - when: round_start
          then: {reset: tail lashes}
        Stoking:
          when: round_start
          if: "self.breath == 0 and 1d6 >= 5"
          then: {gain: breath}
      actions:
        breathe:
          description: "Fire for 4d6 on up to four, or half with 13 on Dodge."
          area: 4
          then:
          - spend: breath
            let: {blast: 4d6}
          - check: Dodge
            who: targets
            against: 13
            pass: {damage: blast / 2, type: fire}
            fail: {damage: blast, type: fire}
    Cave Troll:
      body: 40
      skills: {Melee: Skilled}
      weapons: [Talons]
      traits:
        Regrowth:
        - description: "It heals 4 each round, unless fire has just hurt it."
          when: round_start
          if: "self.body < self.max_body and not self has scorched"
          then: {heal: 4}
        - when: after_damage
          if: damage.type is fire
          then: {give: scorched, rounds: 1}
    Ghoul:
      body: 16
      skills: {Melee: 4, Dodge: 2}
      weapons: [Talons]
      tactics:
        plan:
        - {do: attack, where: not each has numbed}
      traits:
        Numbing touch:
          description: "Whoever it wounds must reach 8 on Endurance, or loses a turn."
          when: after_attack
          if: "damage.taken > 0"
          then:
            check: Endurance
            who: target
            against: 8
            fail: {give: numbed, until: turn_end}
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
      tactics:
        plan:
        - do: raise
          if: "self.allies_standing < 3"
      traits:
        Bone barrier:
          description: The first 8 damage goes to a barrier.
          when: damage_taken
          then: {absorb: barrier}
      actions:
        raise:
          description: Two skeletons rise.
          then:
          - {spend: raisings}
          - {summon: Skeleton, amount: 2}
    Dire Wolf:
      body: 18
      skills: {Melee: 4, Dodge: 4}
      weapons: [Talons]
      tactics:
        plan:
        - do: attack
          where: "each.attacked > 0"
      traits:
        Pack hunter:
          description: "Against someone who has been attacked this round, it keeps the better of two d20."
          when: attack_roll
          if: "target.attacked > 0"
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
          if: target.role is major
          once_per: round
          then: {redirect: self}
  actions:
    drink:
      description: Drink a healing potion.
      use_if: "self.potions > 0 and self.body * 3 < self.max_body"
      then:
      - {spend: potions}
      - heal: "2d4 + 2"
  description: "Drinking a potion (the counter potions) takes an action, and heals 2d4 + 2."
max_rounds: 100
sides:
  party:
    Ayla:
      role: pc
      body: 28
      armor: Chain
      fate_points: 6
      counters: {potions: 2}
      skills: {Melee: Expert, Parry: Skilled, Dodge: Trained, Will: Trained}
      weapons: [Longsword]
      tactics: {target: weakest}
      max_body: 28
    Bram:
      role: pc
      body: 30
      armor: Plate
      fate_points: 6
      counters: {potions: 2}
      skills: {Melee: Expert, Shield: Skilled, Endurance: Skilled, Will: Trained}
      weapons: [Mace]
      tactics: {target: weakest}
      max_body: 30
    Cora:
      role: pc
      body: 19
      fate_points: 6
      counters: {potions: 2}
      skills: {Magic: Expert, Dodge: Skilled, Will: Skilled}
      weapons:
      - Lightning Bolt
      - {name: Flame Fan, damage: 1d6, skill: Magic, area: 3}
      tactics: {target: weakest, weapon: best}
      max_body: 24
  foes:
    Ghoul: {like: Ghoul, count: 2}
    Miner: {like: Skeleton, count: 4}
adventure:
  name: The old mine
  side: party
  fight: 2
  ahead:
  - steps:
    - do: note
      text: "The miners' shrine has a healing spring and a potion for each."
    - do: gm
      who: [Ayla, Bram, Cora]
      then:
      - {heal: 20}
      - {gain: potions}
    - {do: rest, hours: 8}
    includes: [fast-r, fast-r/monsters, fast-r/potions]
    encounter:
      name: "The dragon's seam"
      description: The last fight of The old mine. A young dragon sleeps on the silver.
      ruleset:
        name: FAST-R + Monsters with traits + Potions
        plugins: [fast-r]
        options:
          skill_die: d20
          ranks: {Basic: 0, Trained: 3, Skilled: 6, Expert: 9, Master: 12}
          untrained: 0
          check_target: 16
          ties: defender
          defense_skills: [Dodge, Parry, Shield]
          defense_penalty: -2
          unaware_target: 10
          exploding_damage: true
          body_from_height: "2 * floor(inches / 6)"
          rest_days: 2
          care_days: 1
          surge_cost: 3
          surge_below: "1/3"
        damage_classes: {Light: 2d4, Medium: 2d6, Large: 2d8, Heavy: 2d10}
        weapons:
          Dagger: {class: Light, skill: Melee}
          Magic Missile: {class: Light, skill: Magic}
          Stunner: {class: Light, skill: Ranged}
          Mace: {class: Medium, skill: Melee}
          Burning Hands: {class: Medium, skill: Magic}
          Laser Pistol: {class: Medium, skill: Ranged}
          Longsword: {class: Large, skill: Melee}
          Lightning Bolt: {class: Large, skill: Magic}
          Lightsaber: {class: Large, skill: Melee}
          Shotgun: {class: Heavy, skill: Ranged}
          Dragon Jaws: {class: Heavy, skill: Melee}
          Dragon Tail: {class: Medium, skill: Melee}
          Talons: {class: Medium, skill: Melee}
          Rusty Blade: {class: Light, skill: Melee}
          Torch: {class: Light, skill: Melee, type: fire}
        armor: {Leather: 1, Chain: 3, Plate: 5}
        counters: {breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
        conditions:
          frightened: {}
          scorched: {}
          numbed: {can_act: false}
        creatures:
          Dragon:
            role: major
            body: 90
            armor: 4
            skills: {Melee: Expert, Dodge: Trained}
            weapons: [Dragon Jaws, Dragon Tail]
            counters: {breath: 1, tail lashes: 2}
            tactics:
              weapon: best
              plan:
              - {do: breathe, target: foes}
            traits:
              Dread:
              - description: Foes who fail 12 on Will as the fight starts attack it at -2 for three rounds.
                when: round_start
                once_per: fight
                then:
                  check: Will
                  who: foes
                  against: 12
                  fail: {give: frightened, rounds: 2}
              - when: attack_roll
                watch: foes
                if: subject has frightened from self
                then: {add: -2}
              Tail lash:
              - description: "Twice a round it may answer a foe's turn with its tail."
                when: turn_end
                watch: foes
                optional: true
                then:
                - {spend: tail lashes}
                - {attack: subject, with: Dragon Tail}
              - when: round_start
                then: {reset: tail lashes}
              Stoking:
                when: round_start
                if: "self.breath == 0 and 1d6 >= 5"
                then: {gain: breath}
            actions:
              breathe:
                description: "Fire for 4d6 on up to four, or half with 13 on Dodge."
                area: 4
                then:
                - spend: breath
                  let: {blast: 4d6}
                - check: Dodge
                  who: targets
                  against: 13
                  pass: {damage: blast / 2, type: fire}
                  fail: {damage: blast, type: fire}
          Cave Troll:
            body: 40
            skills: {Melee: Skilled}
            weapons: [Talons]
            traits:
              Regrowth:
              - description: "It heals 4 each round, unless fire has just hurt it."
                when: round_start
                if: "self.body < self.max_body and not self has scorched"
                then: {heal: 4}
              - when: after_damage
                if: damage.type is fire
                then: {give: scorched, rounds: 1}
          Ghoul:
            body: 16
            skills: {Melee: 4, Dodge: 2}
            weapons: [Talons]
            tactics:
              plan:
              - {do: attack, where: not each has numbed}
            traits:
              Numbing touch:
                description: "Whoever it wounds must reach 8 on Endurance, or loses a turn."
                when: after_attack
                if: "damage.taken > 0"
                then:
                  check: Endurance
                  who: target
                  against: 8
                  fail: {give: numbed, until: turn_end}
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
            tactics:
              plan:
              - do: raise
                if: "self.allies_standing < 3"
            traits:
              Bone barrier:
                description: The first 8 damage goes to a barrier.
                when: damage_taken
                then: {absorb: barrier}
            actions:
              raise:
                description: Two skeletons rise.
                then:
                - {spend: raisings}
                - {summon: Skeleton, amount: 2}
          Dire Wolf:
            body: 18
            skills: {Melee: 4, Dodge: 4}
            weapons: [Talons]
            tactics:
              plan:
              - do: attack
                where: "each.attacked > 0"
            traits:
              Pack hunter:
                description: "Against someone who has been attacked this round, it keeps the better of two d20."
                when: attack_roll
                if: "target.attacked > 0"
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
                if: target.role is major
                once_per: round
                then: {redirect: self}
        actions:
          drink:
            description: Drink a healing potion.
            use_if: "self.potions > 0 and self.body * 3 < self.max_body"
            then:
            - {spend: potions}
            - heal: "2d4 + 2"
        description: "Drinking a potion (the counter potions) takes an action, and heals 2d4 + 2."
      sides:
        party:
          Ayla:
            role: pc
            body: 28
            armor: Chain
            fate_points: 6
            counters: {potions: 2}
            skills: {Melee: Expert, Parry: Skilled, Dodge: Trained, Will: Trained}
            weapons: [Longsword]
            tactics: {target: weakest}
          Bram:
            role: pc
            body: 30
            armor: Plate
            fate_points: 6
            counters: {potions: 2}
            skills: {Melee: Expert, Shield: Skilled, Endurance: Skilled, Will: Trained}
            weapons: [Mace]
            tactics: {target: weakest}
          Cora:
            role: pc
            body: 24
            fate_points: 6
            counters: {potions: 2}
            skills: {Magic: Expert, Dodge: Skilled, Will: Skilled}
            weapons:
            - Lightning Bolt
            - {name: Flame Fan, damage: 1d6, skill: Magic, area: 3}
            tactics: {target: weakest, weapon: best}
        foes:
          Dragon: {like: Dragon, body: 51, armor: 1}
      script: []
script:
- {do: start_round, auto: true}
- {do: attack, by: Ayla, target: Miner 1, with: Longsword, auto: true, dice: {Ayla.attack: [2], Miner 1.defense: [19]}}
- {do: attack, by: Bram, target: Miner 1, with: Mace, auto: true, dice: {Bram.attack: [8], Miner 1.defense: [19]}}
- {do: attack, by: Cora, target: [Miner 1, Ghoul 1, Ghoul 2], with: Flame Fan, auto: true, dice: {Cora.attack: [4], Miner 1.defense: [2], Cora.damage: [1, 5, 3], Ghoul 1.defense: [6], Ghoul 2.defense: [2]}}
- {do: attack, by: Ghoul 1, target: Ayla, with: Talons, auto: true, dice: {Ghoul 1.attack: [4], Ayla.defense: [7]}}
- {do: attack, by: Ghoul 2, target: Bram, with: Talons, auto: true, dice: {Ghoul 2.attack: [5], Bram.defense: [13]}}
- {do: attack, by: Miner 1, target: Ayla, with: Rusty Blade, auto: true, dice: {Miner 1.attack: [12], Ayla.defense: [11]}}
- {do: attack, by: Miner 2, target: Ayla, with: Rusty Blade, auto: true, dice: {Miner 2.attack: [13], Ayla.defense: [11], Miner 2.damage: [4, 2, 1]}}
- {do: attack, by: Miner 3, target: Bram, with: Rusty Blade, auto: true, dice: {Miner 3.attack: [18], Bram.defense: [11], Miner 3.damage: [1, 4, 1]}}
- {do: attack, by: Miner 4, target: Cora, with: Rusty Blade, auto: true, dice: {Miner 4.attack: [13], Cora.defense: [2], Miner 4.damage: [4, 2, 4, 2]}}
- {do: end_round}
moves: [10, 1]
undone:
lines:
- auto all
- end
log:
- [Round 1, "  Ayla attacks Miner 1 with Longsword: 11 against 19, a miss.", "  Bram attacks Miner 1 with Mace: 17 against 17 (-2 attacked again), a miss.", "  Cora attacks Miner 1 with Flame Fan: 13 against -2 (-4 attacked again), a hit.", "    1 damage: Miner 1 will take 1.", "  Cora attacks Ghoul 1 with Flame Fan: 13 against 8, a hit.", "    5 damage: Ghoul 1 will take 5.", "  Cora attacks Ghoul 2 with Flame Fan: 13 against 4, a hit.", "    3 damage: Ghoul 2 will take 3.", "  Ghoul 1 attacks Ayla with Talons: 8 against 13, a miss.", "  Ghoul 2 attacks Bram with Talons: 9 against 19, a miss.", "  Miner 1 attacks Ayla with Rusty Blade: 14 against 15 (-2 attacked again), a miss.", "  Miner 2 attacks Ayla with Rusty Blade: 15 against 13 (-4 attacked again), a hit.", "    7 damage [4!, 1, 2], less 3 for armor: Ayla will take 4.", "  Miner 3 attacks Bram with Rusty Blade: 20 against 15 (-2 attacked again), a hit.", "    6 damage [1, 4!, 1], less 5 for armor: Bram will take 1.", "  Miner 4 attacks Cora with Rusty Blade: 15 against 8, a hit.", "    12 damage [4!, 4!, 2, 2]: Cora will take 12."]
- ["  End of round 1.", "    Miner 1: 6/6 Body -> 5/6 Body", "    Ghoul 1: 16/16 Body -> 11/16 Body", "    Ghoul 2: 16/16 Body -> 13/16 Body", "    Ayla: 28/28 Body -> 24/28 Body", "    Bram: 30/30 Body -> 29/30 Body", "    Cora: 19/24 Body -> 7/24 Body"]
joined: {}
state:
  round: 1
  in_round: false
  steps: 11
  actions_taken: 9
  order: [Ayla, Bram, Cora, Ghoul 1, Ghoul 2, Miner 1, Miner 2, Miner 3, Miner 4]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 6, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 2}
      state: {body: 24, max_body: 28}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Bram:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 6, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 2}
      state: {body: 29, max_body: 30}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Cora:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 6, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 2}
      state: {body: 7, max_body: 24}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Ghoul 1:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 11, max_body: 16}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Ghoul 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 13, max_body: 16}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Miner 1:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 5, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Miner 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Miner 3:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Miner 4:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, breath: 0, tail lashes: 0, raisings: 0, barrier: 0, potions: 0}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
  pending: []
complete: true
