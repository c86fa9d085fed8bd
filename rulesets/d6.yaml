name: D6, multiple actions
description: >-
  Everyone declares a number of actions and loses a die for each after the first. A dodge counts as one more,
  and stands against that attacking skill for the rest of the combat.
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

ranged_skills: [Blaster, Bows, Firearms, Grenade, Gunnery, Missile Weapons, Starship Gunnery, Thrown Weapons]

damage_classes:
  Light: 3D
  Medium: 4D
  Heavy: 5D
  Devastating: 7D

weapons:
  Blaster Pistol: {skill: Blaster, class: Medium, type: energy}
  Blaster Rifle: {skill: Blaster, class: Heavy, type: energy}
  Revolver: {skill: Firearms, class: Medium, type: physical}
  Grenade: {skill: Grenade, class: Heavy, type: physical, blast: true, uses: 2}
  Rocket Launcher: {skill: Missile Weapons, class: Devastating, type: physical, blast: true, uses: 2}
  Knife: {skill: Melee, damage: attacker.attributes.Strength + 1D, type: physical, defended_by: Parry}
  Fists: {skill: Brawling, damage: attacker.attributes.Strength, type: physical, defended_by: Parry}

examples:
  - name: The game's worked round, with everyone at 5D
    sides:
      party:
        PC1: {role: pc, skills: {Blaster: 5D, Dodge: 5D}, weapons: [Blaster Pistol]}
        PC2: {role: pc, skills: {Grenade: 5D, Missile Weapons: 5D, Dodge: 5D}, weapons: [Grenade, Rocket Launcher]}
        PC3: {role: pc, skills: {Firearms: 5D, Dodge: 5D}, weapons: [Revolver]}
      foes:
        NPC1: {skills: {Grenade: 5D, Dodge: 5D}, weapons: [Grenade]}
        NPC2: {skills: {Dodge: 5D}}
    script:
      - do: start_round
        dice:
          PC1.initiative: [6, 5]
          PC2.initiative: [5, 4]
          PC3.initiative: [4, 3]
          NPC1.initiative: [3, 2]
          NPC2.initiative: [2, 1]
        expect: {order: [PC1, PC2, PC3, NPC1, NPC2]}
      - {do: declare, by: PC2, actions: 2}
      # Each new attacking skill needs a new dodge, and each dodge costs NPC1 another die.
      - do: attack
        by: PC1
        target: NPC1
        dice: {attack: [1, 4, 2, 3, 3], defense: [4, 6, 2, 5]}
        expect: {attack.dice: 5D, defense.dice: 4D, attack.hit: false}
      - do: attack
        by: PC2
        target: NPC1
        with: Grenade
        dice: {attack: [2, 2, 5, 1], defense: [3, 6, 4]}
        expect: {attack.dice: 4D, defense.dice: 3D, attack.hit: false}
      - do: attack
        by: PC3
        target: NPC1
        dice: {attack: [3, 1, 1, 2, 2], defense: [5, 5]}
        expect: {attack.dice: 5D, defense.dice: 2D, attack.hit: false}
      # One roll for the blast, against each target's own dodge.
      - do: attack
        by: NPC1
        target: [PC1, PC2, PC3]
        dice: {attack: [5, 3], PC1.defense: [2, 4, 4, 1], PC2.defense: [6, 1, 3], PC3.defense: [3, 5, 2, 2]}
        expect: {attack.dice: 2D, PC1.defense.dice: 4D, PC2.defense.dice: 3D, PC3.defense.dice: 4D}
      - {do: pass, by: NPC2, expect: {next: PC2}}
      - do: attack
        by: PC2
        target: NPC1
        with: Rocket Launcher
        dice: {attack: [2, 5, 4], defense: [4], damage: [3, 1, 2, 4, 2, 3, 2], armor: [4, 3]}
        expect: {attack.dice: 3D, defense.dice: 1D, damage.taken: 10, NPC1.wounds: incapacitated}
