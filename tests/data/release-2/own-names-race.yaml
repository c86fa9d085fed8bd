# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The race
format: 2
seed: "2"
includes: [fast-r]
ruleset:
  name: Names of its own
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
  counters: {speed: 2, gear: 1, zone: 0}
  values: {distance: 3}
  actions:
    dash:
      then:
      - {spend: speed}
      - {gain: zone, amount: 2}
    keep:
      if: "self.zone > 0"
      then:
      - {gain: gear, amount: self.zone}
      - {heal: 2}
  house_rules:
    Run-up:
      when: damage_roll
      then: {add: self.zone + self.speed}
    Long reach:
      when: attack_roll
      then: {add: self.distance - target.distance + self.gear}
  description: "A ruleset that declares speed, zone, distance, gear, dash and keep, each with a meaning of its own."
max_rounds: 100
sides:
  party:
    Ayla:
      role: pc
      body: 20
      speed: 3
      gear: 2
      values: {distance: 5}
      skills: {Melee: 3}
      weapons: [Mace]
  foes:
    Orc:
      body: 30
      zone: 1
      skills: {Melee: 3}
      weapons: [Mace]
script:
- {do: dash, by: Ayla}
- {do: keep, by: Orc}
- {do: end_round}
- {do: gm, who: [Ayla], then: {gain: gear, amount: 2}}
- {do: gm, who: [Ayla], then: {spend: speed}}
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [10], Orc.defense: [2], Ayla.damage: [1, 2]}, typed dice: {Ayla.attack: [0], Orc.defense: [0], Ayla.damage: [0, 1]}}
moves: [1, 1, 1, 1, 1, 1]
undone:
lines:
- Ayla dash
- Orc keep
- end
- gain Ayla gear 2
- spend Ayla speed
- "Ayla attacks Orc attack=10 defense=2 damage=1,2"
log:
- [Round 1, "  Ayla uses an action: dash.", "    Ayla spends 1 speed and has 2 (dash).", "    Ayla gains 2 zone and has 2 (dash)."]
- ["  Orc uses an action: keep.", "    Orc gains 1 gear and has 2 (keep).", "    keep: Orc will heal 2."]
- ["  End of round 1."]
- ["    Ayla gains 2 gear and has 4 (GM)."]
- ["    Ayla spends 1 speed and has 1 (GM)."]
- [Round 2, "  Ayla attacks Orc with Mace: 19 (+6 Long reach) against 2, a hit.", "    6 (+3 Run-up) damage: Orc will take 6."]
joined: {}
state:
  round: 2
  in_round: true
  steps: 6
  actions_taken: 1
  order: [Ayla, Orc]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, speed: 1, gear: 4, zone: 2}
      state: {body: 20, max_body: 20}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Orc:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, speed: 2, gear: 2, zone: 1}
      state: {body: 30, max_body: 30}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
  pending:
  - target: Orc
    source: Mace
    causes: []
    roll:
      total: 6
      dice: "2d6!+3"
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
      by: Ayla
      with: Mace
      fields: {}
      earlier: 0
      roll:
        total: 19
        dice: 1d20+9
        natural: 10
        wild: 0
        base: "3"
        maximum: 23
        skill: Melee
        kind: null
      defense:
        total: 2
        dice: 1d20
        natural: 2
        wild: 0
        base: "0"
        maximum: 20
        skill: Dodge
        kind: null
complete: true
