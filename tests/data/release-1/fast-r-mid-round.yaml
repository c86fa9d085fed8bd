# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The ford
format: 1
seed: "4"
includes: [fast-r]
ruleset:
  name: "fast-r, with changes"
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
  armor: {Leather: 1, Chain: 3, Plate: 5}
  creatures:
    Wolf:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
  counters: {potions: 1}
  conditions:
    prone: {}
    bleeding: {}
  actions:
    drink:
      then:
      - {spend: potions}
      - {heal: 2d4}
  house_rules:
    Bleeding:
    - when: after_damage
      if: "damage.taken >= 8"
      then: {give: bleeding, rounds: 2}
    - when: round_end
      if: self has bleeding
      then: {damage: 1d4}
    Lucky break:
      when: skill_roll
      optional: true
      after_roll: true
      if: self.name is Bram
      then:
      - {spend: fate_points}
      - {add: 2}
max_rounds: 100
sides:
  party:
    Ayla:
      role: pc
      body: 22
      armor: 2
      fate_points: 4
      skills: {Melee: 6, Dodge: 3, Parry: 1, Sheer Grit: 3}
      weapons: [Longsword, Dagger]
    Bram:
      role: pc
      body: 12
      max_body: 20
      skills: {Melee: 6, Dodge: 3}
      weapons: [Mace]
  foes:
    Orc:
      body: 26
      armor: 1
      skills: {Melee: 4, Dodge: 3}
      weapons: [Mace]
    Goblin:
      count: 2
      body: 6
      skills: {Melee: 2}
      weapons: [Dagger]
script:
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [15], Orc.defense: [3], Ayla.damage: [7, 8, 3]}}
- {do: attack, by: Orc, target: Bram, with: Mace, auto: true, dice: {Orc.attack: [16], Bram.defense: [7], Orc.damage: [3, 1]}}
- {do: attack, by: Goblin 1, target: Bram, with: Dagger, auto: true, dice: {Goblin 1.attack: [15], Bram.defense: [14], Goblin 1.damage: [3, 3]}}
- {do: attack, by: Goblin 2, target: Bram, with: Dagger, auto: true, dice: {Goblin 2.attack: [8], Bram.defense: [19]}}
- {do: drink, by: Bram, dice: {Bram.drink: [2, 1]}}
- {do: end_round}
- {do: gm, who: [Ayla], then: {give: prone, rounds: 2}}
- {do: rest, days: 2}
- {do: join, side: foes, sheets: {Wolf: {like: Wolf, count: 2}}}
- {do: attack, by: Ayla, target: Goblin 1, dice: {Ayla.attack: [{total: 25}], Goblin 1.defense: [2], Ayla.damage: [3, 3]}}
- {do: leave, who: [Goblin 1]}
- {do: end_round, dice: {Orc.Bleeding: [3]}}
- {do: surge, by: Ayla, dice: {Ayla.healing: [4]}}
- {do: attack, by: Wolf 1, target: Bram, modify: {why: flank, attack: "1"}, dice: {Wolf 1.attack: [19], Bram.defense: [2], Wolf 1.damage: [1, 2]}}
- {do: join, side: wild ones, sheets: {Fang: {like: Wolf}}}
- {do: gm, who: [Orc], then: {give: prone, rounds: 1}}
moves: [1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
undone:
- [{do: attack, by: Ayla, target: Orc, with: Longsword, auto: true, dice: {Ayla.attack: [18], Orc.defense: [20], Ayla.damage: [6, 2]}}]
- [{do: attack, by: Orc, target: Ayla, dice: {Orc.attack: [2], Ayla.defense: [16]}}]
log:
- [Round 1, "  Ayla attacks Orc with Longsword: 21 against 6, a hit.", "    18 damage [7, 8!, 3], less 1 for armor: Orc will take 17."]
- ["  Orc attacks Bram with Mace: 20 against 10, a hit.", "    4 damage: Bram will take 4.", "  Goblin 1 attacks Bram with Dagger: 17 against 15 (-2 attacked again), a hit.", "    6 damage: Bram will take 6.", "  Goblin 2 attacks Bram with Dagger: 10 against 18 (-4 attacked again), a miss."]
- ["  Bram uses an action: drink.", "    Bram spends 1 potions and has 0 (drink).", "  Bram rolls drink: 3.", "    drink: Bram will heal 3."]
- ["  End of round 1.", "    Orc: 26/26 Body -> 9/26 Body", "    Bram: 12/20 Body -> 5/20 Body", "    Orc is now bleeding for 2 rounds (Bleeding)."]
- ["    Ayla is now prone for 2 rounds (GM)."]
- ["  Rest for everyone: 2 days.", "    Rest: Bram heals 1.", "    Bram: 5/20 Body -> 6/20 Body", "    Rest: Orc heals 1.", "    Orc: 9/26 Body -> 10/26 Body"]
- ["  Wolf 1 and Wolf 2 join foes."]
- [Round 2, "  Ayla attacks Goblin 1 with Longsword: 25 against 2, a hit.", "    6 damage: Goblin 1 will take 6."]
- ["  Goblin 1 leaves the fight."]
- ["  End of round 2.", "    Bleeding: 3 damage: Orc will take 3.", "    Orc: 10/26 Body -> 7/26 Body"]
- ["  Ayla calls on a Healing Surge.", "    Ayla spends 3 fate points and has 1 (Healing Surge).", "    Healing Surge: Ayla heals 10."]
- [Round 3, "  Wolf 1 attacks Bram with Dagger: 23 (+1 flank) against 5, a hit.", "    3 damage: Bram will take 3."]
- ["  Fang joins wild ones."]
- ["    Orc is now prone for 1 round (GM)."]
joined:
  foes:
    Wolf 1:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
    Wolf 2:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
  wild ones:
    Fang:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
state:
  round: 3
  in_round: true
  steps: 16
  actions_taken: 1
  order: [Ayla, Bram, Orc, Goblin 2, Wolf 1, Wolf 2, Fang]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {prone: 3}
      counters: {fate_points: 1, potions: 1}
      state: {body: 22, max_body: 22}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Bram:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 0}
      state: {body: 6, max_body: 20, spare_days: 0}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Orc:
      side: foes
      present: true
      status: active
      conditions: {bleeding: 3, prone: 4}
      counters: {fate_points: 0, potions: 1}
      state: {body: 7, max_body: 26, spare_days: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Goblin 1:
      side: foes
      present: false
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 6, max_body: 6}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Goblin 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Wolf 1:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 9, max_body: 9}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Wolf 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 9, max_body: 9}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Fang:
      side: wild ones
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 9, max_body: 9}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
  pending:
  - target: Bram
    source: Dagger
    causes: []
    roll:
      total: 3
      dice: "2d4!"
      natural: 1
      wild: 0
      base: 2d4
      maximum: 8
      skill: null
      kind: null
    damage: 3
    armor:
      total: 0
      dice: null
      natural: 0
      wild: 0
      base: "0"
      maximum: 0
      skill: null
      kind: null
    attack:
      by: Wolf 1
      with: Dagger
      fields: {}
      earlier: 0
      roll:
        total: 23
        dice: 1d20+4
        natural: 19
        wild: 0
        base: "3"
        maximum: 23
        skill: Melee
        kind: null
      defense:
        total: 5
        dice: 1d20+3
        natural: 2
        wild: 0
        base: "3"
        maximum: 23
        skill: Dodge
        kind: null
complete: true
