# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The docks
format: 1
seed: "5"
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
- {do: declare, by: Thug 1, actions: 2, auto: true}
- {do: declare, by: Thug 2, actions: 2, auto: true}
- {do: attack, by: Dara, target: [Thug 1, Thug 2], with: Grenade, dice: {Dara.attack: [6, 2, 6, 1], Thug 1.defense: [2, 1], Dara.damage: [{total: 12}, {total: 12}], Thug 1.armor: [5, 3], Thug 2.defense: [4, 5], Thug 2.armor: [4, 5]}}
- {do: join, side: thugs, sheets: {Boss: {like: Thug}}}
- {do: full_dodge, by: Joss, dice: {Joss.defense: [1, 2, 1, 5]}}
- {do: attack, by: Thug 2, target: Dara, with: Blaster Pistol, auto: true, dice: {Thug 2.attack: [2]}}
- {do: attack, by: Boss, target: Dara, with: Blaster Pistol, auto: true, dice: {Boss.attack: [6, 4, 6, 3, 3], Boss.damage: [5, 1, 1, 2], Dara.armor: [1, 6]}}
- {do: attack, by: Thug 2, target: Joss, with: Blaster Pistol, auto: true, dice: {Thug 2.attack: [5]}}
- {do: end_round}
- {do: start_round, dice: {Joss.initiative: [2], Thug 1.initiative: [5], Thug 2.initiative: [6, 5], Boss.initiative: [4, 1]}}
- {do: declare, by: Thug 2, actions: 2, auto: true}
- {do: attack, by: Thug 2, target: Joss, with: Blaster Pistol, auto: true, dice: {Thug 2.attack: [5, 3], Joss.defense: [6, 3, 2, 6, 1]}}
moves: [1, 1, 2, 1, 1, 1, 3, 1, 1, 2]
undone:
- [{do: attack, by: Thug 1, target: Joss, with: Blaster Pistol, auto: true, dice: {Thug 1.attack: [2, 5, 2]}}]
log:
- [Round 1, "  Initiative: Dara 20, Joss 15, Thug 1 10, Thug 2 5"]
- ["  Dara declares 2 actions."]
- ["  Thug 1 declares 2 actions.", "  Thug 2 declares 2 actions."]
- ["  Dara attacks Thug 1 with Grenade: 15 against 3, a hit.", "    Grenade 4D - 1D (2 declared) = 3D against Dodge 4D - 2D (2 declared, 1 dodge) = 2D", "    12 damage, less 8 for soak: Thug 1 takes 4.", "    Thug 1: healthy -> wounded", "  Dara attacks Thug 2 with Grenade: 15 against 9, a hit.", "    Grenade 4D - 1D (2 declared) = 3D against Dodge 4D - 2D (2 declared, 1 dodge) = 2D", "    12 damage, less 9 for soak: Thug 2 takes 3.", "    Thug 2: healthy -> 1 stun"]
- ["  Boss joins thugs."]
- ["  Joss rolls a full dodge: 3, which adds 3 to every range for the rest of the round.", "    Dodge 5D - 1D (wounded) = 4D"]
- ["  Thug 2 attacks Dara with Blaster Pistol: 2 against 10, a miss.", "    Blaster 4D - 2D (2 declared, 1 dodge) - 1D (1 stun) = 1D against short range 10", "  Boss attacks Dara with Blaster Pistol: 22 against 10, a hit.", "    Blaster 4D against short range 10", "    9 damage, less 0 for soak: Dara takes 9.", "    Dara: healthy -> incapacitated", "    Dara falls unconscious.", "  Thug 2 attacks Joss with Blaster Pistol: 5 against 13 (+3 full dodge), a miss.", "    Blaster 4D - 2D (2 declared, 1 dodge) - 1D (1 stun) = 1D against short range 10 + 3 (full dodge) = 13"]
- ["  End of round 1."]
- [Round 2, "  Initiative: Thug 2 11, Thug 1 5, Boss 5, Joss 2"]
- ["  Thug 2 declares 2 actions.", "  Thug 2 attacks Joss with Blaster Pistol: 8 against 18, a miss.", "    Blaster 4D - 1D (2 declared) - 1D (1 stun) = 2D against Dodge 5D - 1D (1 declared, 1 dodge) - 1D (wounded) = 3D"]
joined:
  thugs:
    Boss:
      skills: {Blaster: 4D, Dodge: 4D}
      weapons: [Blaster Pistol]
state:
  round: 2
  in_round: true
  steps: 14
  actions_taken: 1
  order: [Thug 2, Thug 1, Boss, Joss]
  state: {}
  combatants:
    Dara:
      side: crew
      present: true
      status: unconscious
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Joss:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: wounded, earlier_stuns: 0}
      this_round:
        standing_dodges: {Dodge: 18}
        dodges: 1
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Thug 1:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: wounded, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Thug 2:
      side: thugs
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state:
        stuns: 1
        first_aid_tries: 0
        spare_days: 0
        wounds: healthy
        earlier_stuns: 0
        stunned_through: [2]
      this_round: {declared: 2}
      attacked: 0
      actions_left: 1
      actions_taken: 1
    Boss:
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
