# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: Ambush at the ford
format: 2
seed: "2"
includes: [fast-r, fast-r/bestiary, fast-r/critical-hits]
ruleset:
  name: FAST-R + A small bestiary + Critical hits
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
    Bite: {class: Medium, skill: Melee}
    Claws: {class: Large, skill: Melee}
    Greatclub: {class: Heavy, skill: Melee}
    Shortbow: {class: Medium, skill: Ranged}
  armor: {Leather: 1, Chain: 3, Plate: 5}
  creatures:
    Goblin:
      height: "3 ft 6 in"
      skills: {Melee: Trained, Dodge: Trained}
      weapons: [Dagger]
    Bandit:
      height: "5 ft 8 in"
      armor: Leather
      skills: {Ranged: Trained, Melee: Basic, Dodge: Basic}
      weapons: [Shortbow, Dagger]
    Wolf:
      body: 12
      skills: {Melee: 4, Dodge: 4}
      weapons: [Bite]
      tactics: {target: weakest}
    Orc:
      height: "6 ft"
      armor: Leather
      skills: {Melee: 4, Parry: Trained}
      weapons: [Mace]
    Hedge Mage:
      height: "5 ft 4 in"
      skills: {Magic: Skilled, Dodge: Basic}
      weapons: [Burning Hands, Magic Missile]
    Tiger:
      body: 40
      skills: {Melee: Skilled, Dodge: 4}
      weapons: [Claws]
    Ogre:
      body: 48
      armor: Leather
      skills: {Melee: Trained, Dodge: Basic}
      weapons: [Greatclub]
  house_rules:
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
      height: "5 ft 9 in"
      armor: Chain
      fate_points: 3
      skills: {Melee: Expert, Parry: Skilled, Endurance: Trained}
      weapons: [Longsword, Dagger]
      tactics: {target: strongest}
    Bram:
      role: pc
      height: "6 ft 2 in"
      armor: Plate
      fate_points: 3
      skills: {Melee: Skilled, Shield: Skilled}
      weapons: [Mace]
      tactics: {target: weakest}
    Cora:
      role: pc
      height: "5 ft 3 in"
      fate_points: 4
      skills: {Magic: Expert, Dodge: Trained}
      weapons: [Lightning Bolt, Magic Missile]
      tactics:
        target: weakest
        surge_below: "50%"
  raiders:
    Chief:
      like: Orc
      role: major
      height: "6 ft 6 in"
      armor: Chain
      skills: {Melee: Skilled}
      weapons: [Longsword]
    Archer: {like: Bandit}
    Wolf: {like: Wolf}
    Goblin: {like: Goblin, count: 2}
script:
- {do: attack, by: Ayla, target: Chief, dice: {Ayla.attack: [20], Chief.defense: [1], Ayla.damage: [3, 3]}, typed dice: {Ayla.attack: [0], Chief.defense: [0], Ayla.damage: [0, 1]}}
- {do: end_round}
- {do: attack, by: Ayla, target: Chief, dice: {Ayla.attack: [20], Chief.defense: [1], Ayla.damage: [1, 2]}, typed dice: {Ayla.attack: [0], Chief.defense: [0], Ayla.damage: [0, 1]}}
- {do: attack, by: Bram, target: Wolf, dice: {Bram.attack: [16], Wolf.defense: [6], Bram.damage: [1, 5]}}
moves: [1, 1, 1, 1]
undone:
lines:
- "Ayla attacks Chief attack=20 defense=1 damage=3,3"
- end
- "Ayla attacks Chief attack=20 defense=1 damage=1,2"
- Bram attacks Wolf
log:
- [Round 1, "  Ayla attacks Chief with Longsword: 29 against 4, a hit.", "    6 damage, less 3 for armor: Chief will take 3."]
- ["  End of round 1.", "    Chief: 26/26 Body -> 23/26 Body"]
- [Round 2, "  Ayla attacks Chief with Longsword: 29 against 4, a hit.", "    6 (x 2 Critical hits) damage, less 3 for armor: Chief will take 3."]
- ["  Bram attacks Wolf with Mace: 22 against 10, a hit.", "    6 damage: Wolf will take 6."]
joined: {}
state:
  round: 2
  in_round: true
  steps: 4
  actions_taken: 2
  order: [Ayla, Bram, Cora, Chief, Archer, Wolf, Goblin 1, Goblin 2]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 3}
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
      counters: {fate_points: 3}
      state: {body: 24, max_body: 24}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Cora:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 4}
      state: {body: 20, max_body: 20}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Chief:
      side: raiders
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 23, max_body: 26}
      this_round: {defense_skill: Parry}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Archer:
      side: raiders
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 22, max_body: 22}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Wolf:
      side: raiders
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 12, max_body: 12}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Goblin 1:
      side: raiders
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Goblin 2:
      side: raiders
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
  pending:
  - target: Chief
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
    damage: 3
    armor:
      total: 3
      dice: null
      natural: 0
      wild: 0
      base: "3"
      maximum: 3
      skill: null
      kind: null
    attack:
      by: Ayla
      with: Longsword
      fields: {}
      earlier: 0
      roll:
        total: 29
        dice: 1d20+9
        natural: 20
        wild: 0
        base: "9"
        maximum: 29
        skill: Melee
        kind: null
      defense:
        total: 4
        dice: 1d20+3
        natural: 1
        wild: 0
        base: "3"
        maximum: 23
        skill: Parry
        kind: null
  - target: Wolf
    source: Mace
    causes: []
    roll:
      total: 6
      dice: "2d6!"
      natural: 1
      wild: 0
      base: 2d6
      maximum: 12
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
      by: Bram
      with: Mace
      fields: {}
      earlier: 0
      roll:
        total: 22
        dice: 1d20+6
        natural: 16
        wild: 0
        base: "6"
        maximum: 26
        skill: Melee
        kind: null
      defense:
        total: 10
        dice: 1d20+4
        natural: 6
        wild: 0
        base: "4"
        maximum: 24
        skill: Dodge
        kind: null
checkpoint:
  moves: 2
  state:
    round: 1
    in_round: false
    steps: 2
    actions_taken: 1
    order: [Ayla, Bram, Cora, Chief, Archer, Wolf, Goblin 1, Goblin 2]
    state: {}
    combatants:
      Ayla:
        side: party
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 3}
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
        counters: {fate_points: 3}
        state: {body: 24, max_body: 24}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Cora:
        side: party
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 4}
        state: {body: 20, max_body: 20}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Chief:
        side: raiders
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {body: 23, max_body: 26}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Archer:
        side: raiders
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {body: 22, max_body: 22}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Wolf:
        side: raiders
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {body: 12, max_body: 12}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Goblin 1:
        side: raiders
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {body: 14, max_body: 14}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Goblin 2:
        side: raiders
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {body: 14, max_body: 14}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
    pending: []
added_rules: [fast-r/critical-hits]
complete: true
