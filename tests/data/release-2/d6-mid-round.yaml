# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The docks
format: 2
seed: "6"
includes: [d6, d6/character-points]
ruleset:
  name: "Character Points, with changes"
  plugins: [d6]
  options:
    action_penalty: 1D
    dodge_per: attack_skill
    dodge_lasts: combat
    defended_by: Dodge
    wild_die: false
    attributes: [Dexterity, Knowledge, Mechanical, Perception, Strength, Technical]
    default_attribute: 2D
    skills: {First Aid: Technical, Brawling: Strength}
    other_skills: Dexterity
    initiative: Perception
    soak_attribute: Strength
    check_target: 10
    ranges: {point-blank: 5, short: 10, medium: 15, long: 20}
    default_range: short
    wound_table: {stun: 1, wounded: 4, incapacitated: 9, mortally_wounded: 13, killed: 16}
    wound_penalties: {wounded: 1D, wounded_twice: 2D}
    wound_costs_actions: true
    stun_penalty: 1D
    stun_rounds: 0
    survival_roll: 2D
    first_aid_skill: First Aid
    first_aid: {stuns: 5, wounded: 10, wounded_twice: 10, incapacitated: 15, mortally_wounded: 20, retry: 5}
    rest:
      wounded: {days: 3, worse: 4, better: 7}
      wounded_twice: {days: 3, worse: 4, better: 7}
      incapacitated: {days: 14, worse: 6, better: 9}
      mortally_wounded: {days: 35, worse: 6, better: 9}
  damage_classes: {Light: 3D, Medium: 4D, Heavy: 5D, Devastating: 7D}
  weapons:
    Blaster Pistol: {skill: Blaster, class: Medium, type: energy}
    Blaster Rifle: {skill: Blaster, class: Heavy, type: energy}
    Revolver: {skill: Firearms, class: Medium, type: physical}
    Grenade: {skill: Grenade, class: Heavy, type: physical, area: true}
    Rocket Launcher: {skill: Missile Weapons, class: Devastating, type: physical}
    Knife: {skill: Melee, damage: attacker.attributes.Strength + 1D, type: physical, defended_by: Parry}
    Fists: {skill: Brawling, damage: attacker.attributes.Strength, type: physical, defended_by: Parry}
  counters: {character points: 0}
  house_rules:
    Character Points:
    - when: skill_roll
      after_roll: true
      optional: true
      use_if: "attack.margin >= 0 and attack.margin <= 2"
      then:
      - {spend: character points}
      - {add: 1D}
    - when: armor
      after_roll: true
      optional: true
      use_if: "damage.total - armor.total >= 4"
      then:
      - {spend: character points}
      - {add: 1D}
  conditions:
    marked: {}
  creatures:
    Drone:
      skills: {Blaster: 3D}
      weapons: [Blaster Pistol]
  actions:
    mark:
      then: {give: marked, who: target, until: giver_turn_end}
    launch:
      then: {summon: Drone}
max_rounds: 100
sides:
  crew:
    Dara:
      role: pc
      attributes: {Strength: 5D}
      skills: {Blaster: 5D+2, Grenade: 4D, Dodge: 4D+1}
      weapons: [Blaster Pistol, Grenade]
    Joss:
      role: pc
      attributes: {Strength: 5D}
      skills: {Blaster: 5D, Dodge: 5D}
      weapons: [Blaster Pistol]
  thugs:
    Thug:
      count: 2
      attributes: {Strength: 4D}
      skills: {Blaster: 4D, Dodge: 3D}
      weapons: [Blaster Pistol]
    Sniper:
      hidden: true
      skills: {Blaster: 6D}
      weapons: [Blaster Rifle]
script:
- {do: note, text: a sniper waits, secret: true}
- {do: start_round, dice: {Dara.initiative: [{total: 20}], Joss.initiative: [{total: 15}], Thug 1.initiative: [1, 5], Thug 2.initiative: [4, 2], Sniper.initiative: [{total: 3}]}, typed dice: {Dara.initiative: [0], Joss.initiative: [0], Sniper.initiative: [0]}}
- {do: declare, by: Dara, actions: 2}
- {do: attack, by: Dara, target: [Thug 1, Thug 2], with: Grenade, force: true, dice: {Dara.attack: [3, 4, 5], Thug 1.defense: [1, 2], Dara.damage: [4, 5, 6, 1, 6, 2, 2, 4, 5, 1], Thug 1.armor: [5, 5, 3, 2], Thug 2.defense: [4, 4], Thug 2.armor: [5, 1, 2, 1]}, typed dice: {Dara.attack: [0, 1, 2]}}
- {do: launch, by: Joss, force: true}
- {do: gm, who: [Thug 2], then: {damage: 2}}
- {do: end_round}
- {do: start_round, dice: {Dara.initiative: [{total: 20}], Joss.initiative: [{total: 15}], Thug 1.initiative: [2], Thug 2.initiative: [1], Sniper.initiative: [{total: 3}], Drone 1.initiative: [4, 5]}, typed dice: {Dara.initiative: [0], Joss.initiative: [0], Sniper.initiative: [0]}}
- {do: mark, by: Dara, target: Thug 2, force: true}
- {do: attack, by: Joss, target: Thug 2, force: true, dice: {Joss.attack: [{total: 16}], Thug 2.defense: [1], Joss.damage: [6, 5, 2, 2], Thug 2.armor: [3, 2, 4, 6]}, typed dice: {Joss.attack: [0]}}
- {do: note, text: sirens}
moves: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
undone:
lines:
- secret a sniper waits
- "start Dara.init=t20 Joss.init=t15 Sniper.init=t3"
- Dara declares 2
- "Dara attacks Thug 1, Thug 2 with Grenade force"
- Joss launch force
- Thug 2 takes 2
- end
- "start Dara.init=t20 Joss.init=t15 Sniper.init=t3"
- Dara mark Thug 2 force
- Joss attacks Thug 2 force
- note sirens
amendments:
- {line: amend 6 Thug 2 takes 2, from: 5, to: 10, lines: [Thug 2 takes 1, end, "start Dara.init=t20 Joss.init=t15 Sniper.init=t3", Dara mark Thug 2 force, Joss attacks Thug 2 force], steps: [[{do: gm, who: [Thug 2], then: {damage: 1}}], [{do: end_round}], [{do: start_round, dice: {Dara.initiative: [{total: 20}], Joss.initiative: [{total: 15}], Thug 1.initiative: [2], Thug 2.initiative: [1], Sniper.initiative: [{total: 3}], Drone 1.initiative: [4, 5]}, typed dice: {Dara.initiative: [0], Joss.initiative: [0], Sniper.initiative: [0]}}], [{do: mark, by: Dara, target: Thug 2, force: true}], [{do: attack, by: Joss, target: Thug 2, force: true, dice: {Joss.attack: [{total: 16}], Thug 2.defense: [1], Joss.damage: [6, 5, 2, 2], Thug 2.armor: [3, 2, 4, 6]}, typed dice: {Joss.attack: [0]}}]]}
- {line: drop 11, from: 10, to: 11, lines: [], steps: [], undone: 0}
log:
- ["  Secret: a sniper waits"]
- [Round 1, "  Initiative: Dara 20, Joss 15, Thug 1 6, Thug 2 6, Sniper 3"]
- ["  Dara declares 2 actions."]
- ["  Dara attacks Thug 1 with Grenade: 12 against 3, a hit.", "    Grenade 4D - 1D (2 declared) = 3D against Dodge 3D - 1D (1 declared, 1 dodge) = 2D", "    22 damage, less 15 for soak: Thug 1 takes 7.", "    Thug 1: healthy -> wounded", "  Dara attacks Thug 2 with Grenade: 12 against 8, a hit.", "    Grenade 4D - 1D (2 declared) = 3D against Dodge 3D - 1D (1 declared, 1 dodge) = 2D", "    14 damage, less 9 for soak: Thug 2 takes 5.", "    Thug 2: healthy -> wounded"]
- ["  Joss uses an action: launch.", "  Drone 1 joins crew (launch)."]
- ["    GM: 2 damage: Thug 2 takes 2.", "    Thug 2: wounded -> wounded, 1 stun"]
- ["  End of round 1."]
- [Round 2, "  Initiative: Dara 20, Joss 15, Drone 1 9, Sniper 3, Thug 1 2, Thug 2 1"]
- ["  Dara uses an action on Thug 2: mark.", "    Thug 2 is now marked (mark, until the end of Dara's next turn)."]
- ["  Joss attacks Thug 2 with Blaster Pistol: 16 against 1, a hit.", "    Blaster 5D against Dodge 3D - 1D (1 declared, 1 dodge) - 1D (wounded) = 1D", "    15 damage, less 15 for soak: Thug 2 is unhurt."]
- ["  Note: sirens"]
joined:
  crew:
    Drone 1:
      skills: {Blaster: 3D}
      weapons: [Blaster Pistol]
state:
  round: 2
  in_round: true
  steps: 11
  actions_taken: 2
  order: [Dara, Joss, Drone 1, Sniper, Thug 1, Thug 2]
  state: {}
  combatants:
    Dara:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, character points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Joss:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, character points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Thug 1:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, character points: 0}
      state:
        stuns: 0
        first_aid_tries: 0
        spare_days: 0
        wounds: wounded
        earlier_stuns: 0
        standing_dodges: {Grenade: 3}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Thug 2:
      side: thugs
      present: true
      status: active
      conditions: {marked: null}
      counters: {fate_points: 0, character points: 0}
      state:
        stuns: 1
        first_aid_tries: 0
        spare_days: 0
        wounds: wounded
        earlier_stuns: 0
        standing_dodges: {Grenade: 8, Blaster: 1}
        stunned_through: [1]
      this_round: {dodges: 1}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Sniper:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, character points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Drone 1:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, character points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
  pending: []
  hidden: [Sniper]
  summoned: [Drone 1]
  initiative: {Dara: 20, Joss: 15, Thug 1: 2, Thug 2: 1, Sniper: 3, Drone 1: 9}
  givers:
  - {who: Thug 2, condition: marked, giver: Dara, last_round: null, until: giver_turn_end, is_due: false}
complete: true
