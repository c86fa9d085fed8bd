# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The docks
format: 1
seed: "7"
includes: [d6, d6-classic, d6/no-wild-damage]
ruleset:
  name: "d6-classic, with changes + No wild die on damage"
  plugins: [d6]
  options:
    action_penalty: 1D
    dodge_per: defense_skill
    dodge_lasts: round
    defended_by: Dodge
    wild_die: [initiative, attack, defense, check, healing]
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
  description: "Every roll has a wild die except damage and soaking, so that a stray 6 kills nobody."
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
- {do: start_round, dice: {Dara.initiative: [1, 6, 4, 4], Joss.initiative: [5], Thug 1.initiative: [3, 2], Thug 2.initiative: [6, 2, 3]}}
- {do: declare, by: Thug 1, actions: 2, auto: true}
- {do: declare, by: Thug 2, actions: 2, auto: true}
- {do: attack, by: Thug 2, target: Joss, with: Blaster Pistol, auto: true, dice: {Thug 2.attack: [6, 5, 2, 3], Joss.defense: [4, 4, 3], Thug 2.damage: [2, 4, 1, 3], Joss.armor: [5, 2]}}
- {do: attack, by: Dara, target: Thug 1, with: Blaster Pistol, auto: true, dice: {Dara.attack: [6, 1, 3, 1, 6, 1], Dara.damage: [4, 5, 3, 5], Thug 1.armor: [6, 1, 1]}}
- {do: attack, by: Joss, target: Thug 2, with: Revolver, auto: true, dice: {Joss.attack: [1, 6]}}
- {do: attack, by: Thug 2, target: Dara, with: Blaster Pistol, auto: true, dice: {Thug 2.attack: [3, 2, 4], Dara.defense: [5, 1, 6]}}
- {do: end_round}
- {do: start_round, dice: {Dara.initiative: [2, 1, 6, 1], Thug 2.initiative: [3, 6]}}
- {do: attack, by: Dara, target: Thug 2, with: Blaster Pistol, auto: true, dice: {Dara.attack: [3, 5, 1, 4, 5], Thug 2.defense: [5, 2, 6], Dara.damage: [4, 6, 3, 6], Thug 2.armor: [5, 3]}}
moves: [7, 1, 1, 1]
undone:
- [{do: pass, by: Joss, auto: true}]
log:
- [Round 1, "  Initiative: Thug 2 11, Dara 8, Joss 5, Thug 1 5", "  Thug 1 declares 2 actions.", "  Thug 2 declares 2 actions.", "  Thug 2 attacks Joss with Blaster Pistol: 16 against 11, a hit.", "    Blaster 4D - 1D (2 declared) = 3D against Dodge 5D - 1D (1 declared, 1 dodge) - 1D (wounded) = 3D", "    10 damage, less 7 for soak: Joss takes 3.", "    Joss: wounded -> wounded, 1 stun", "  Dara attacks Thug 1 with Blaster Pistol: 20 against 10, a hit.", "    Blaster 5D+2 against short range 10", "    17 damage, less 8 for soak: Thug 1 takes 9.", "    Thug 1: healthy -> incapacitated", "    Thug 1 falls unconscious.", "  Joss attacks Thug 2 with Revolver: 0 against 10, a miss.", "    Firearms 5D - 1D (1 declared, 1 dodge) - 1D (wounded) - 1D (1 stun) = 2D against short range 10", "  Thug 2 attacks Dara with Blaster Pistol: 9 against 13, a miss.", "    Blaster 4D - 1D (2 declared) = 3D against Dodge 4D+1 - 1D (1 declared, 1 dodge) = 3D+1"]
- ["  End of round 1."]
- [Round 2, "  Initiative: Dara 10, Thug 2 9, Joss 0"]
- ["  Dara attacks Thug 2 with Blaster Pistol: 20 against 13, a hit.", "    Blaster 5D+2 against Dodge 4D - 1D (1 declared, 1 dodge) = 3D", "    19 damage, less 8 for soak: Thug 2 takes 11.", "    Thug 2: healthy -> incapacitated", "    Thug 2 falls unconscious."]
checkpoint:
  moves: 2
  state:
    round: 1
    in_round: false
    steps: 8
    actions_taken: 4
    order: [Thug 2, Dara, Joss, Thug 1]
    state: {}
    combatants:
      Dara:
        side: crew
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Joss:
        side: crew
        present: true
        status: active
        conditions: {}
        counters: {fate_points: 0}
        state:
          stuns: 1
          first_aid_tries: 0
          spare_days: 0
          wounds: wounded
          earlier_stuns: 0
          stunned_through: [2]
        this_round: {}
        attacked: 0
        actions_left: 0
        actions_taken: 0
      Thug 1:
        side: thugs
        present: true
        status: unconscious
        conditions: {}
        counters: {fate_points: 0}
        state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0}
        this_round: {}
        attacked: 0
        actions_left: 0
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
        actions_left: 0
        actions_taken: 0
    pending: []
joined: {}
state:
  round: 2
  in_round: true
  steps: 10
  actions_taken: 1
  order: [Dara, Thug 2, Joss]
  state: {}
  combatants:
    Dara:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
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
      counters: {fate_points: 0}
      state:
        stuns: 1
        first_aid_tries: 0
        spare_days: 0
        wounds: wounded
        earlier_stuns: 0
        stunned_through: [2]
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Thug 1:
      side: thugs
      present: true
      status: unconscious
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Thug 2:
      side: thugs
      present: true
      status: unconscious
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0}
      this_round:
        standing_dodges: {Dodge: 13}
        dodges: 1
        actions_lost: true
      attacked: 1
      actions_left: 0
      actions_taken: 0
  pending: []
complete: true
