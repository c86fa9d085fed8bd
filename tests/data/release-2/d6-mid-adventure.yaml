# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The hangar
format: 2
seed: "29880"
includes: [d6]
ruleset:
  name: "D6, multiple actions"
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
  description: "Everyone declares a number of actions and loses a die for each after the first. A dodge counts as one
    more, and stands against that attacking skill for the rest of the combat."
max_rounds: 100
sides:
  crew:
    Kes:
      role: pc
      attributes: {Strength: 4D}
      skills: {Blaster: 6D}
      weapons: [Blaster Rifle]
      wounds: healthy
  foes:
    Trooper:
      skills: {Blaster: 3D}
      weapons: [Blaster Pistol]
adventure:
  name: The spice run
  side: crew
  fight: 2
  ahead:
  - steps:
    - {do: rest, days: 1}
    includes: [d6]
    encounter:
      name: The bridge
      ruleset:
        name: "D6, multiple actions"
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
        description: "Everyone declares a number of actions and loses a die for each after the first. A dodge counts as
          one more, and stands against that attacking skill for the rest of the combat."
      sides:
        crew:
          Kes:
            role: pc
            attributes: {Strength: 4D}
            skills: {Blaster: 6D}
            weapons: [Blaster Rifle]
        foes:
          Captain:
            skills: {Blaster: 3D}
            weapons: [Blaster Pistol]
      script: []
script:
- {do: start_round, dice: {Kes.initiative: [6, 5], Trooper.initiative: [3, 5]}}
- {do: gm, who: [Kes], then: {damage: 5}}
moves: [1, 1]
undone:
lines:
- start
- Kes takes 5
log:
- [Round 1, "  Initiative: Kes 11, Trooper 8"]
- ["    GM: 5 damage: Kes takes 5.", "    Kes: healthy -> wounded"]
joined: {}
state:
  round: 1
  in_round: true
  steps: 2
  actions_taken: 0
  order: [Kes, Trooper]
  state: {}
  combatants:
    Kes:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: wounded, earlier_stuns: 0}
      this_round: {actions_lost: true}
      attacked: 0
      actions_left: 0
      actions_taken: 0
    Trooper:
      side: foes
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
  initiative: {Kes: 11, Trooper: 8}
complete: true
