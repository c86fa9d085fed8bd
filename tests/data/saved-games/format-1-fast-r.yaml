# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The ford
format: 1
seed: "1"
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
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [15], Orc.defense: [3], Ayla.damage: [7, 3]}}
- {do: end_round}
- {do: join, side: foes, sheets: {Wolf: {like: Wolf}}}
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [{total: 20}], Orc.defense: [3], Ayla.damage: [2, 3]}}
- {do: drink, by: Bram, dice: {Bram.drink: [4, 4]}}
moves: [1, 1, 1, 1, 1]
undone:
- [{do: move, by: Ayla}]
log:
- [Round 1, "  Ayla attacks Orc with Longsword: 21 against 6, a hit.", "    10 damage, less 1 for armor: Orc will take 9."]
- ["  End of round 1.", "    Orc: 26/26 Body -> 17/26 Body", "    Orc is now bleeding for 2 rounds (Bleeding)."]
- ["  Wolf joins foes."]
- [Round 2, "  Ayla attacks Orc with Longsword: 20 against 6, a hit.", "    5 damage, less 1 for armor: Orc will take 4."]
- ["  Bram uses an action: drink.", "    Bram spends 1 potions and has 0 (drink).", "  Bram rolls drink: 8.", "    drink: Bram will heal 8."]
joined:
  foes:
    Wolf:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
state:
  round: 2
  in_round: true
  steps: 5
  actions_taken: 2
  order: [Ayla, Bram, Orc, Goblin 1, Goblin 2, Wolf]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 4, potions: 1}
      state: {body: 22, max_body: 22}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Bram:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 0}
      state: {body: 12, max_body: 20}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Orc:
      side: foes
      present: true
      status: active
      conditions: {bleeding: 3}
      counters: {fate_points: 0, potions: 1}
      state: {body: 17, max_body: 26}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Goblin 1:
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
    Wolf:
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
  pending:
  - target: Orc
    source: Longsword
    causes: []
    roll:
      total: 5
      dice: "2d8!"
      natural: 2
      wild: 0
      base: 2d8
      maximum: 16
      skill: null
      kind: null
    damage: 4
    armor:
      total: 1
      dice: null
      natural: 0
      wild: 0
      base: "1"
      maximum: 1
      skill: null
      kind: null
    attack:
      by: Ayla
      with: Longsword
      fields: {}
      earlier: 0
      roll:
        total: 20
        dice: 1d20+6
        natural: null
        wild: 0
        base: "6"
        maximum: 26
        skill: Melee
        kind: null
      defense:
        total: 6
        dice: 1d20+3
        natural: 3
        wild: 0
        base: "3"
        maximum: 23
        skill: Dodge
        kind: null
  - target: Bram
    source: drink
    causes: []
    roll:
      total: 8
      dice: 2d4
      natural: 4
      wild: 0
      base: "8"
      maximum: 8
      skill: null
      kind: rule
    healing: 8
complete: true
