# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The docks
format: 1
seed: "1"
includes: [d6, d6-classic]
ruleset:
  name: "d6-classic, with changes"
  plugins: [d6]
  options:
    action_penalty: 1D
    dodge_per: defense_skill
    dodge_lasts: round
    defended_by: Dodge
    wild_die: true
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
    stun_rounds: 1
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
  conditions:
    prone: {}
  creatures:
    Thug:
      skills: {Blaster: 4D, Dodge: 4D}
      weapons: [Blaster Pistol]
max_rounds: 100
sides:
  crew:
    Dara:
      role: pc
      attributes: {Perception: 4D}
      skills: {Blaster: 5D+2, Grenade: 4D, Dodge: 4D+1, First Aid: 4D}
      weapons: [Blaster Pistol, Grenade]
    Joss:
      role: pc
      wounds: wounded
      skills: {Firearms: 5D, Dodge: 5D}
      weapons: [Revolver]
  thugs:
    Thug:
      like: Thug
      count: 2
      tactics: {actions: 2}
script:
- {do: start_round, dice: {Dara.initiative: [{total: 20}], Joss.initiative: [{total: 15}], Thug 1.initiative: [{total: 10}], Thug 2.initiative: [{total: 5}]}}
- {do: declare, by: Dara, actions: 2}
- {do: attack, by: Dara, target: Thug 1, dice: {Dara.attack: [{total: 3}], Thug 1.defense: [{total: 14}]}}
moves: [1, 1, 1]
undone:
- [{do: pass, by: Joss}]
log:
- [Round 1, "  Initiative: Dara 20, Joss 15, Thug 1 10, Thug 2 5"]
- ["  Dara declares 2 actions."]
- ["  Dara attacks Thug 1 with Blaster Pistol: 3 against 14, a miss.", "    Blaster 5D+2 - 1D (2 declared) = 4D+2 against Dodge 4D - 1D (1 declared, 1 dodge) = 3D"]
joined: {}
state:
  round: 1
  in_round: true
  steps: 3
  actions_taken: 1
  order: [Dara, Joss, Thug 1, Thug 2]
  state: {}
  combatants:
    Dara:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {declared: 2}
      attacked: 0
      actions_left: 1
      actions_taken: 1
    Joss:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: wounded, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Thug 1:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round:
        standing_dodges: {Dodge: 14}
        dodges: 1
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Thug 2:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
  pending: []
complete: true
