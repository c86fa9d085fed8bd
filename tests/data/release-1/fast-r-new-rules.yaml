# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The ford
format: 1
seed: "6"
includes: [fast-r, fast-r/critical-hits]
ruleset:
  name: "fast-r, with changes + Critical hits"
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
    Critical hits:
    - when: attack_result
      if: "attack.natural == 20"
      then: {hit: true}
    - when: damage_roll
      if: "attack.natural == 20"
      then: {multiply: 2}
  description: "A natural 20 always hits, and deals double damage."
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
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [20], Orc.defense: [1], Ayla.damage: [3, 3]}}
- {do: end_round}
- {do: join, side: foes, sheets: {Wolf: {like: Wolf}}}
- {do: attack, by: Ayla, target: Wolf, dice: {Ayla.attack: [20], Wolf.defense: [1], Ayla.damage: [1, 2]}}
- {do: attack, by: Orc, target: Bram, with: Mace, auto: true, dice: {Orc.attack: [4], Bram.defense: [17]}}
- {do: attack, by: Goblin 1, target: Bram, with: Dagger, auto: true, dice: {Goblin 1.attack: [20], Bram.defense: [15], Goblin 1.damage: [1, 3]}}
- {do: attack, by: Goblin 2, target: Bram, with: Dagger, auto: true, dice: {Goblin 2.attack: [14], Bram.defense: [7], Goblin 2.damage: [4, 4, 4, 1, 4, 4, 2]}}
- {do: attack, by: Wolf, target: Ayla, with: Dagger, auto: true, dice: {Wolf.attack: [12], Ayla.defense: [18]}}
moves: [1, 1, 1, 1, 4]
undone:
- [{do: pass, by: Bram}]
log:
- [Round 1, "  Ayla attacks Orc with Longsword: 26 against 4, a hit.", "    6 damage, less 1 for armor: Orc will take 5."]
- ["  End of round 1.", "    Orc: 26/26 Body -> 21/26 Body"]
- ["  Wolf joins foes."]
- [Round 2, "  Ayla attacks Wolf with Longsword: 26 against 1, a hit.", "    6 (x 2 Critical hits) damage: Wolf will take 6."]
- ["  Orc attacks Bram with Mace: 8 against 20, a miss.", "  Goblin 1 attacks Bram with Dagger: 22 against 16 (-2 attacked again), a hit.", "    8 (x 2 Critical hits) damage: Bram will take 8.", "  Goblin 2 attacks Bram with Dagger: 16 against 6 (-4 attacked again), a hit.", "    23 damage [4!, 4!, 1, 4!, 4!, 4!, 2]: Bram will take 23.", "  Wolf attacks Ayla with Dagger: 15 against 21, a miss."]
checkpoint:
  moves: 3
  state:
    round: 1
    in_round: false
    steps: 3
    actions_taken: 1
    order: [Ayla, Bram, Orc, Goblin 1, Goblin 2]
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
        actions_taken: 0
      Bram:
        side: party
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0, potions: 1}
        state: {body: 12, max_body: 20}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Orc:
        side: foes
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0, potions: 1}
        state: {body: 21, max_body: 26}
        this_round: {}
        attacked: 0
        actions_left: 0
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
        actions_left: 0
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
        actions_left: 0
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
        actions_left: 0
        actions_taken: 0
    pending: []
joined:
  foes:
    Wolf:
      body: 9
      skills: {Melee: 3}
      weapons: [Dagger]
state:
  round: 2
  in_round: true
  steps: 8
  actions_taken: 5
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
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 0
      actions_taken: 1
    Bram:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 12, max_body: 20}
      this_round: {defense_skill: Dodge}
      attacked: 3
      actions_left: 1
      actions_taken: 0
    Orc:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 21, max_body: 26}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Goblin 1:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Goblin 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Wolf:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, potions: 1}
      state: {body: 9, max_body: 9}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 0
      actions_taken: 1
  pending:
  - target: Wolf
    source: Longsword
    causes: []
    roll:
      total: 6
      dice: "2d8!"
      natural: 1
      wild: 0
      base: 2d8
      maximum: 16
      skill: null
      kind: null
    damage: 6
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
      by: Ayla
      with: Longsword
      fields: {}
      earlier: 0
      roll:
        total: 26
        dice: 1d20+6
        natural: 20
        wild: 0
        base: "6"
        maximum: 26
        skill: Melee
        kind: null
      defense:
        total: 1
        dice: 1d20
        natural: 1
        wild: 0
        base: "0"
        maximum: 20
        skill: Dodge
        kind: null
  - target: Bram
    source: Dagger
    causes: []
    roll:
      total: 8
      dice: "2d4!"
      natural: 1
      wild: 0
      base: 2d4
      maximum: 8
      skill: null
      kind: null
    damage: 8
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
      by: Goblin 1
      with: Dagger
      fields: {}
      earlier: 1
      roll:
        total: 22
        dice: 1d20+2
        natural: 20
        wild: 0
        base: "2"
        maximum: 22
        skill: Melee
        kind: null
      defense:
        total: 16
        dice: 1d20+1
        natural: 15
        wild: 0
        base: "3"
        maximum: 23
        skill: Dodge
        kind: null
  - target: Bram
    source: Dagger
    causes: []
    roll:
      total: 23
      dice: "2d4!"
      natural: 4
      wild: 0
      base: 2d4
      maximum: 8
      skill: null
      kind: null
    damage: 23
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
      by: Goblin 2
      with: Dagger
      fields: {}
      earlier: 2
      roll:
        total: 16
        dice: 1d20+2
        natural: 14
        wild: 0
        base: "2"
        maximum: 22
        skill: Melee
        kind: null
      defense:
        total: 6
        dice: 1d20-1
        natural: 7
        wild: 0
        base: "3"
        maximum: 23
        skill: Dodge
        kind: null
complete: true
