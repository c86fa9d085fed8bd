# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The last shuttle
format: 3
seed: "4"
includes: [d6, d6/bestiary]
ruleset:
  name: "d6/bestiary, with changes"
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
  damage_classes: {Light: 3D, Medium: 4D, Heavy: 5D, Devastating: 7D}
  weapons:
    Blaster Pistol: {skill: Blaster, class: Medium, type: energy}
    Blaster Rifle: {skill: Blaster, class: Heavy, type: energy}
    Revolver: {skill: Firearms, class: Medium, type: physical}
    Grenade: {skill: Grenade, class: Heavy, type: physical, blast: true, uses: 2}
    Rocket Launcher: {skill: Missile Weapons, class: Devastating, type: physical, blast: true, uses: 2}
    Knife: {skill: Melee, damage: attacker.attributes.Strength + 1D, type: physical, defended_by: Parry}
    Fists: {skill: Brawling, damage: attacker.attributes.Strength, type: physical, defended_by: Parry}
    Cudgel: {skill: Melee, damage: STR+1D+1, type: physical, defended_by: Parry}
    Fangs: {skill: Brawling, damage: STR+1D, type: physical}
    Talons: {skill: Brawling, damage: STR+2D, type: physical}
  creatures:
    Street Tough:
      attributes: {Dexterity: 2D+1, Perception: 2D, Strength: 3D}
      skills: {Melee: 3D+1, Brawling: 3D+2, Parry: 3D, Dodge: 2D+2}
      weapons: [Cudgel, Fists]
      tactics: {weapon: best}
    Security Guard:
      attributes: {Dexterity: 2D+2, Perception: 2D+2, Strength: 2D+1}
      armor: {physical: 1D, energy: 0D+1}
      skills: {Blaster: 3D+2, Dodge: 3D, Search: 3D+1}
      weapons: [Blaster Pistol]
    Veteran Trooper:
      attributes: {Dexterity: 3D, Perception: 2D+2, Strength: 3D}
      armor: {physical: 1D+2, energy: 1D}
      skills: {Blaster: 5D, Grenade: 4D, Dodge: 4D+1, Parry: 3D+2}
      weapons: [Blaster Rifle, Grenade]
      tactics: {weapon: best}
    Gun for Hire:
      role: major
      attributes: {Dexterity: 3D+2, Perception: 3D+2, Strength: 3D}
      armor: 1D
      skills: {Blaster: 6D+1, Melee: 5D, Dodge: 5D+2, Parry: 4D+2, Search: 4D+2}
      weapons: [Blaster Pistol, Knife]
      tactics: {actions: 2, target: weakest, weapon: best}
    Sentry Drone:
      attributes: {Dexterity: 1D+2, Perception: 4D, Strength: 1D+2}
      armor: {physical: 2D, energy: 1D}
      skills: {Blaster: 4D, Search: 5D}
      weapons: [Blaster Pistol]
      tactics: {dodge: never}
    Scrap Hound:
      attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 2D+1}
      skills: {Brawling: 4D, Dodge: 3D+2}
      weapons: [Fangs]
      tactics: {target: weakest}
    Ridge Stalker:
      attributes: {Dexterity: 4D, Perception: 3D+2, Strength: 3D+2}
      skills: {Brawling: 5D+1, Dodge: 4D+2, Sneak: 5D}
      weapons: [Talons]
      tactics: {actions: 2}
    Tunnel Horror:
      role: major
      attributes: {Dexterity: 1D+1, Perception: 1D+2, Strength: 5D+2}
      armor: {physical: 1D+1, energy: 0D+2}
      skills: {Brawling: 6D}
      weapons: [Talons]
      tactics: {dodge: never}
  house_rules:
    Cover:
      when: defense
      if: "self has cover and attack.distance > 0"
      then: {add: 5}
    Parting blow:
      when: move
      watch: foes
      if: "subject.distance == 0"
      once_per: round
      then: {attack: subject}
max_rounds: 100
zones:
  Customs: {}
  Concourse:
    joins: [Customs, Cargo stacks]
  Cargo stacks:
    tags: [cover]
  Landing pad:
    joins: [Cargo stacks, Shuttle]
  Gantry:
    joins: [Landing pad]
  Shuttle:
    tags: [cover]
at: {crew: Customs, guards: Gantry, Hound: Cargo stacks, Trooper: Customs}
goals:
  crew:
    win: "count(crew, each.zone is Shuttle and each.standing) >= 2"
    lose: "crew.standing < 2 or (rounds >= 5 and count(crew, each.zone is Shuttle and each.standing) < 2)"
sides:
  crew:
    Kes:
      role: pc
      attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 3D}
      skills: {Blaster: 5D, Dodge: 4D+2}
      weapons: [Blaster Pistol]
      tactics: {position: Shuttle}
    Tamsin:
      role: pc
      attributes: {Dexterity: 3D+2, Perception: 3D, Strength: 2D+2}
      armor: 1D
      skills: {Blaster: 5D+2, Dodge: 4D+1}
      weapons: [Blaster Rifle]
      tactics: {position: Shuttle}
    Grrl:
      role: pc
      attributes: {Dexterity: 2D+2, Perception: 2D, Strength: 4D+2}
      skills: {Melee: 5D, Parry: 4D, Dodge: 3D+2}
      weapons: [Cudgel]
      tactics: {position: Shuttle}
  guards:
    Guard:
      like: Security Guard
      count: 3
      tactics: {position: hold}
    Hound: {like: Scrap Hound}
    Trooper:
      like: Veteran Trooper
      count: 2
      weapons: [Blaster Rifle]
      tactics:
        plan: []
      arrives: 2
party:
  side: crew
  held:
    Kes:
      role: pc
      attributes: {Dexterity: 3D+1, Perception: 3D+1, Strength: 3D}
      skills: {Blaster: 5D, Dodge: 4D+2}
      weapons: [Blaster Pistol]
      tactics: {position: Shuttle}
    Tamsin:
      role: pc
      attributes: {Dexterity: 3D+2, Perception: 3D, Strength: 2D+2}
      armor: 1D
      skills: {Blaster: 5D+2, Dodge: 4D+1}
      weapons: [Blaster Rifle]
      tactics: {position: Shuttle}
    Grrl:
      role: pc
      attributes: {Dexterity: 2D+2, Perception: 2D, Strength: 4D+2}
      skills: {Melee: 5D, Parry: 4D, Dodge: 3D+2}
      weapons: [Cudgel]
      tactics: {position: Shuttle}
state:
  round: 2
  in_round: true
  steps: 19
  actions_taken: 2
  order: [Tamsin, Trooper 2, Kes, Hound, Guard 2, Guard 3, Trooper 1, Grrl]
  state: {}
  combatants:
    Kes:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0, standing_dodges: {Brawling: 13}}
      this_round: {has moved: true, zones crossed: 1}
      attacked: 0
      actions_left: 0
      actions_taken: 1
      zone: Cargo stacks
    Tamsin:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0, standing_dodges: {Brawling: 11}}
      this_round: {has moved: true, dodges: 1, zones crossed: 1}
      attacked: 1
      actions_left: 0
      actions_taken: 1
      zone: Cargo stacks
    Grrl:
      side: crew
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Concourse
    Guard 1:
      side: guards
      present: true
      status: unconscious
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Gantry
    Guard 2:
      side: guards
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 1, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0, standing_dodges: {Blaster: 11}, stunned_through: [2]}
      this_round: {dodges: 1}
      attacked: 1
      actions_left: 1
      actions_taken: 0
      zone: Gantry
    Guard 3:
      side: guards
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Gantry
    Hound:
      side: guards
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 1, first_aid_tries: 0, spare_days: 0, wounds: wounded, earlier_stuns: 0, standing_dodges: {Melee: 9}, stunned_through: [1]}
      this_round: {"fired: Parting blow (1)": true, actions_lost: true}
      attacked: 0
      actions_left: 0
      actions_taken: 0
      zone: Concourse
    Trooper 1:
      side: guards
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: healthy, earlier_stuns: 0}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Customs
    Trooper 2:
      side: guards
      present: true
      status: unconscious
      conditions: {}
      counters: {fate_points: 0}
      state: {stuns: 0, first_aid_tries: 0, spare_days: 0, wounds: incapacitated, earlier_stuns: 0, standing_dodges: {Blaster: 9}}
      this_round: {dodges: 1, actions_lost: true}
      attacked: 1
      actions_left: 0
      actions_taken: 0
      zone: Customs
  pending: []
  hidden: [Guard 3]
  initiative: {Kes: 9, Tamsin: 13, Grrl: 5, Guard 1: 9, Guard 2: 8, Guard 3: 6, Hound: 9, Trooper 1: 6, Trooper 2: 11}
  acted_last: Kes
  just_acted: Kes
  fell: [Guard 1, Trooper 2]
history:
- [auto all, "eJzdXGtv27oZ/iuEvqxFdYboYqUJsA9bgq3AsO2gOd8Cw2AsJtYqW4ZEnywL8t/38k5KlC1LThEPLdKIIvnyId8bH1K9v79/DfIquA4aimu6qKvdJg/CAO8oFNJ6R95CVuUHeQmu74O/kwZeFpuCFpgWv5Mg3OzKUvx4xGVD5mFAV3X13EDtWZiFGRQ0RU7Ycyaf6cuW5PDMG4TWz/lbqCX9htdNsRkuLA2TMB4r7G91XQ4XlYSRK8gvxhGww3WOomPmLh4nIz5mykbiSIbLiMLZsTK+SRUcPFNpW8ahhZ+H9/PwAn6+BgU0Cb4ziXdM/wkTLGzgOmJj4u//VeekviMU3lXsV2MJaqxaW81Cm6kyC8P1bM4klCUbq5Zflt/JEvqGOttdva0aAsX2BATPK2akQiqtKC5hgF/DIC+WrGpy+4XJfMRLYlseJfXakvMbPGo51ZbU0Hm1gRcPuGEy8BrgUNNdU+1q3v2vBP7d8sowecG2qkqnFMkGlPyHdl+EiOElOYJxoQz+ztGfUPQ10PM7HL+eZzkFV9YMWPiVMxiP/0j0PdgN8jRESYhihvxqDHDpoSTsVMOObdjCMY0FHR8HOvaDji3QgDhiiNNRiLUlddY6vv0SO9o+Za1lZ8cA5w180L/Ejq5PWG7tMiT4yz7w6cQ1fx/wqVz5y/HgEwP+ax94EV0+GnhweDMGfpSHUxFF+fhZv49PJ6F/Rx+fygmIZtDV25wHWp5jriuO9OHFCmXw6021WcIwxPh44ini65zlnjxYR1aw3pUEGrBwX/NwjR+qHdVNuu6jhgZswBDei80TeiirZyhdV2vC50GO6bFgvV2LPCGoCW74rNEVQdWGoGdMlyuAVzSo2CC8qeBFjf7LXn1q1flDg/ICsunNkrC6rE7D2qWfLX04BkT8/wAiOW8Qyiw/CoTYgvDPinpHLi0VnhAbV4NohbSp/ZFl2M0CPMRG7vMsO8WU4uWPlqXi+olQZz2fC7qCgr+UuAEvhH6FgVZly4ZNIjz37CSVoP07IfgTdXeSh/J8T84fGzfyZy6Zz5uTWntQErzly9fBuSqoXmSJ5Hq/w9cT60vnM+3qZ3ZWZ0/AWGc/c3I7CcT28wrbzMrqTJmb1fC/kcrjM1DEICePZMMQ7oevqvVG+vhCzQFXBj0HU6L8hQ29rMBqa7x5IhZ6IUuiNjUQNH3rdxQ93u0GTK22fYIB3e8WXlBeIfADaIV/J4j5AIqf0JJ31RdATabQE0JFBRNEkyFBVDZyNfSjeL1okONuQdB7xo+CIh6DQm4APyKGTvzRQ5cmxZ+nxSCt7Mo/C8WUEeivYK5NR/NDk0R2yKUBgQfSax+nOCTo2HSWGKhxAnIEfpnZFBZTYcvxGj8RCX9PVI3GCpKxu15X9SFAELbCdAQ7l+6J1H26oOK00gYenplajYzO7a2YYV1Sl2yaTaSbUjc61/i5BON2wrMsQ6kdn02hs/OeGa4pSidEZzc7SeyNqL0Jzyajd7fht1XOonN4qB+c53Y3v0TOLEYoJ8sSgx+EXAWia+5EfCEEMdHoFxTdok+e+p9hAhNny39MK7MkmbUeyeGMwgm5p88mlPRb7iXaYvX8KSOSzuSQ6iiX47Wcq34OI55EX7U5DDFoa5l5QYu5MGXttDZSfJ30bYfchXSAPmuJ/MS0coenIabvaE02TxABLcSqzCGlrUKHpgLNTLlaRgw0xT9YIB6y0gtR14v99Cm8k8GLAaCSNA0SK9CTyHcqoguGEpKNnHlXYTh9ybV10NCTXcsaJr2eDUmvVatzp6n8OM6PqfLjOD+yqo3jo/FV0b79ghm8NF1RMG3HYCzYpXSioENcfS8eS49pm9Ncdw+hXw9ir5IwBaffybWPY6889yJ0yNWw+jNwNoaTjcBMowqAakz+AcRDrzJwL5rtSfz3LmmbpVOLOnUX0D5yjiOLpmudQ5q1Hk/UucnwXqrOTk3tUievSfh5TCazmziaTNdZR7LnStdZ8fbnJdhGdHt1ta6OSrbbCmodGc7auadyBCflkeXwPSrKX3g5ZfWmnY4KbY3U6eGoTLyjplnf+XF80psDdxX+gT7pXDvmOwyZecLvn500/UDd1lnzoOpmLmO53cympfX9VzBOZu5XJ0rtrzypvTLEbwSXdHWzYk7CZ44P5LGqmfwVr/jCxvfInC47oF/iLV4WFIuUpawqFpDsqqyo6VTVwu/gedf0C2/4eyjaQYqzaZZFtbP34Qx2f45jnZ94edHekznTsEuRmneDSNJoFL93uSfM96N6v5O4zkmUs4Nv37iZuIcfHOITb4h32aWUn8VZ2/hTsH3nF9jfmTU7YIKxraw6IA+zwthk0D5DjIcZYnL8ZWtuiF8PGmIPtve2RevyW3TZZ4vJ9Iuup7TFxLrfejnBFjt7jrMzx/ah6087FdcXZQM/bSeuYGvS7moIaaeubZ831eVDcX5El4virGguNXRpUexxGsWldF05ZzUbMu7c7PInUrZ1P7TvhbS/gBmU8bEDz3TqfSzPsbX2CGIwfXHu6A9KJDa9bT5wYM3zu9PRZfrGgdyj7gPXCeF7qbLoYl/s7tMNFbe1dkwlyNxPE+LEzz7YanMa9uEfpCQO68ALHLZBlTjZsjghT2WcjpMJcbr3nDN2zzmT097UxnX98t4H5FwIPyXdf9Qdu7fCj2jlpE0zefR6KK9oOfyfx94pwXr+tP2MIu1co7GulsxuvySBTdoZdzSBU048I7cWW5QgWVGupVXosHRyw6lYunQkS9e+XZP0Gc+0DD9uGc/eM3NXmVt0m3WdI1N3Oaawa+0JOHmK7+CewK1FR3NrCtoeZi1CDd2xydhDqbEaG0amzVkKdH8vv8ychxf8g5D7oNgsVJGwcxbG+BvYnG0bUVNUxUs2S41cA/Yi4+Xig04eTyd91Mk7W1brBwxZIYVuLgS3R6DvV46k4VcjwC01dIGLfEHrgoiyZgsOcpHjF/H4zOQ3zowQXJcFqReqn7d36JOPly/ygvvphmm1vowGBvr25gNJV5CtqlV4ZQNbYfHBQa7SCpEeL+uqaVgh03QpIPJ2iVUyw5Yp9tborGbkq8YEs4z7ZtfQas3W1mwJO/WjUVi6AKIWgO7IomEAoiMBxCcCEA8bXnzk8BJNds+FAL4ns2nvviY8bAoFhqZGg13K3de6Ox8KWVk1VO2vPA0PrGA6bIpmBzuaDeso+0nOJHpXZyIy9uurt1C59gXb+uyeVizTmXcXIju9e8kOLkk2eEm0+sMmq4J4Br16bMD6yHMu9n2vPNDw7/dljGFbBx5H2KfdKtzwQhlm2AfAKviw72G/yf+jYPamohtMJuMklQzFNsDLf+/Ygi6FjbRfPpKyVMXmbgcPuPP5/wCOb9ct"]
- [end, "eJytk8GKwjAQhl9F5jwHU7WH3vcF9hqCZJtZLWqydEYPlr77Ju0qiJF2QQgEZv75/28g0Vp34AJUQN5t23D2DnrU2mA8SsWrg4Zj+zO1PrwjBwijrlK9MVGhNTT+b9agtGfCb3tkSi1goR+G5IWqGCp1OH1ZsV4YcIkg+4bvwx3sLS9O4RJjqsEJrsETL+o2MKeiwojrdsQpHrs+Z2lFbH2gZFjgMquopQmet2IP5BNdRqb+z5YFUg9AL5LmABVvAirmxa2e4m5Tx8AyJmb9V5MLr+cRbCaNNvOMyvc/s3KSrcyzpZ9lfgFIVSo0"]
- [hide Guard 3, "eJxNjbEKwzAMRH+l3KwlzZa1Q/6gi9CQYlELjFtim1JC/r3ykBI4EDru3THzhvDChGhBQfhEfxhzW9ZwGSE7MQu5hqufDVY8e7diD0tWv7e45KeGA/xz1PuCZkx1bbqLOMyMUvVd0MtoGLt1xIRyS4lOw50Q+QHWtDKo"]
- [start, "eJzll19r2zAQwL+K0GvFqOzYTQx7K2ww2Ebbt2CCEqutW8cykryujHz33cmOraTNZntjFEYhjaXznX73T5flcvmDZoom1Fih7UqruszojuHyo3ymyZJ+koYympe5zYXNv0nKyroomo9bURiZMmrvtXoyIM1ZwCJYMHkm8Tlm8IcCz5XM4Nm9wLzPdMc6Szdia/JyuLGYhWw21dgHrYsxXEeGXjdzYKAWOiPBcBshC6fZCMdwjLbx0aXEP8oArVQlNeHD7QUsGEu0tzIqNvEwKylbpoyDk6GAcpClV+i+aywuiV5sCiwJ8Dhu/7NqNsRa1fbYB/1J0Z78DgL9PhFlRjoJ8qDyktxhQph3CGZWsFHSxOpadta+6Ezqa2lBQOHXg7Lz/dJU/T72fS73Geef0xVTinRFgQ7q2IviSm7AEshUta6UkbDs+5w+3WP3acxZZUVBkwWjWb5ByfDyDNXfio30c8tKvfXM3MBjZwbPBLoVkNO1MGhCbAHD9uqMqrVT/1XC/8oJQ+BopVRxsEraF1rPH20wgrgyI3AuEjASpeQ9WdDO18Ppuwi0DuCh5wGPf9/wpvOPpD/B3pPHjISMzJCch1PQ2zbcgkcdd3B5EPc/oQ7GUQevUweXB/F2yNEk4q6WWui5B30WeNjNhTAd2ykbA+5eeA39LOjhId4hws+nw4c9fHwKnr9JeN7Cx1Pg9930v21z3o3xu/A31/pbCz98DSaH379e942en679+A3yQ+3Hrtdz0LNLUxhzlst2poGxB2MGz3m52i81sxGOIG7HWFkZlAwZn7kVsUEzZmXFIwwrKQyL5269mU7g69Ek0l2VTSfhByOJN6Y0A8lfHG7cqTZquxZWlBbeP2fd4Qt5a8HaOeMvpPggqWCQVDhIajZIKhokFQ+SuoCM0tLI0r6M+JHcAG3zgdrmv9KWl3dN+E8M0zjlt7na1WkKJY2ZkfB5l2fYpF38k1mfcm6xTZrkok8bvMmbpEp4tNtrW/TKcK5rtEUntM09bXGnbeEnJK73KNBCdg7koTZ2BQ6RWHbtWOUo8RdJ+hOTNA6I"]
- [auto, "eJztGMtu4zbwVwhdmmC1i9AvJAZ6aGN091QU2dwMw6Al2lIjiwZJresG/vfOkBJF2ZKdOA2QAkUSRRoN5/3UdDp9DmIRjIO1+MGDMFjs4P6RrVWaw5PGN/dMrgRRmkVPCmCsQOi0QprtQ6TxxHcI/CaKPEYkjehw40j9waRO8xVZZGIbhEuWKT4DBokUWwUn+2EvpGEPQCqNOUJGoflBpN2GxwAxh8KjK0jg+Dt2MV/yXKFGlUhnBBiBAEfsTzGf7WfhdBbSAfx7DlI4EzwUGb8XOZKQ3JhhIQrtGysMtgna9GvBZEx6gCLhDACa0oE31jzXtVuWKRIcW/aB5EyJHN7qhBORc7JlOkp4TFJF0pywXMALSf7GV1cHOD8pEqfgzDziiIs4Cs/1rwO040V69P/zelRB8iottCw8JfIiyxznX0z8N3lWPLp4a8gzrv3023K2Mfb5jeUrzL0k1c54ZYqNK11Flj3wSEgktSnkRijUxCXiAS+hWRaMbyFR0gjxBhPUi0W8mYyayzVCSiaP8OiYiA2XTKdGwAUzucbWQF9X5JQopCH+q2TbDOwZQMoEGyEyD0YMquZ/6SYwJBI0glgAaUgvJBSuM/IzuQX3uuw+o3xdBKz2Xl0z6lPq9O9PPlHPAlU1uFx/Q85ZYCLiFa8Ds5MOi2OfzGfasCMlMY8yBsEH9iCxpVmb1DAhyJp8JnRCrlrwr8GEpa6lzV9zqnbKyDjFeITSYP+ClOsKf+eUMvfuIcekn3S1F7urxw7kJFAuSMJ+cIKlQrMViQypC8rBoxToFUI/UGGjFxW2SpOP1Gp8TX4XukuBMj4tgKB0imhB/HHkC5xM1Rw0zG053s9MNzYTjSt9BzONK7OeabapTrD+ZExBypOHdJnxc7OOo1gxwg5gLy3jTT8chsM3jzeeyHVaVIK0s+4BY/q6waZtnmJrtjLMahHa+VHgN4K/wbGyL1H3tNJMroU8qzINB1C/+5dZ2051w3qq83r5YRtpDaWqaR8Gk2nedma4qHcfdS+/e3/qNfp3FW2X9q+hJVh3cKvLe3ewymTI/nQ3KjWu5oZXnWuMFvA7hF/TyN40W3ghUDrormu6qFLy/+miY7roGadQdMrdqeGis8e93xAxMYWwnflhurjUL6vnuZCqamx7vvfqaXXoT+t+wb0837vFb8lP84IMJ8cZWL2pfUmNL0fmOkCP9iimma3k5ypgWe47U4zetG8wdQf4dzaY74I9kavvWvJ8pROI1pAY2SCkr30DncJrbDpnEBvmG5hZu29K1A3aTrMnHHheEk1zi3vKhC6sTDN1JnyD7WijOllBSMaVsjp6BrMsS5scIZrVAlB5HuP2aHPWZeI3zjKd3CewG3fk44IvhUQREoO6QxmX2MbGQZpHbMOiVDM7f2ZCYIv3URGkjlAd++/wXKhT7JXBAGCRR1C1olQUyjOM+WAww4F1OgVcvlEBfk4K6QhBAYvQuqp04Cy8wZYB8EisFwyGag20qGXC4fUz3BU5cLsxJU7pOUvjuZYptzC1gZo7j9nOPm5xG1MNfTmTWcrlvKKzfweaRl7jzbkp/Qqj2H0egFjc79uU1AlM+dIskKApCpYwZVYC9xmmIgfYdtGIpFAK39NWkqya6jotWzkg40uNnglvTmGdcRPKhEsNtK8I/G/ypfFh9ejQqE1t07zGxF/hoKVeV8vPIY1bF4QzK6nZ8Pxw7Dry0ULqMF9fFljl1Dq+awmr2zb7elHk3C+UPmHfM3F02xlHAObxHCVE53yVMvM/jgDCkmcZ3pUfWWnj3l/ETAkJ/izQmEgUEG1drajhSjP7B/R/rg8="]
- [auto, "eJzVV21vIjcQ/iuj/dJE56tY2NAqUj+0QepJlarTXb6tEDJrw25j1sj2HqWI/94Ze9+A5Uhz/dAqUULG43l5Zp7xJE3TQyR09Bht9BcZsWi5x8+/SYsfHYmfuFlrsI5nLyTjFUlTrzE/sjSdM/yOp/jrEBUWL3yqlHzSpS2ENFLQlaWuXHuHRbuc7P5acSNgjOcGL6DgIzeuKNewVHqH0o3eyNJ1ca0Ksva44spKvCO51SWeulyCLiXsuMtyKaCwUJTAS40HBv6io7szne8siAITKjNJuqRj6d7kPjqytyQx+X8n8UFXpfjWFAoHObfAFUrEHrwWuBwjMt78Pw3q2Wi9xeTj/xC2cQ/b37UbjN7JP10gEFBcFpyGPoW+xzuFXWBuGJwzlTzOPXU8BbkjnTMS4mXpTgizK1yOgl8Utw5z+IixajXEzUP0IveNhLXmy0qp8MODRVHnRu8wrXTCEhazMUtQSCUi2ZTVX6S43xLIaUD5ys85oVR77qIWciVLS5Xy0Qz7n7KHU8/DPvseQm6Cb/iajLcOryWILlh8md7t5IbT4majzdeTSrz1VyQVZukP3Sz92VfMN1qgxfWekHzr+/2iK/LChU5rG+CxoaJW6pPMtCH728pstZX9LjxxqR1X0WOcINRFRmoPMyIdz+R536D3DclqL8/4Z+uFOM1d4SNdct8NfIMDwjUGra6MN1/nESEo0VZjJl1qXrEmWidjOGmUQoZjMJAwiBmM8cMcfoI4QeK2DXgj/a5Pzx+qBoO4xWDcxyD07luzn5xkP9MCu7mdNletcCH6Rt7HJ1ZiEDJTHOciwgEi2Ozw9E5gMoP3EM/gbkD7HsEb99B+7Y2uFlMGD74EcXS8/gZcWQmecIKa/qjvanN92u8xEMDxju/RFwk02h1fQ+ZNtRHM/LgYcn3egB2R6hFzq32aQTTEnoe2c5JT9jRD6a3dkwxxpwl9gELhBJIBJrVHJ4SiOmKRfSkfiE1h7t0aJfVwvMakcY9J78Y9RMLIfCsatbEWj8+av8DdZ2dkuXY59uc7HA4+Nhjh5/s+Qrd0oTZeo/Yq9Q5JnEtTj+GYMHT8hdaA1zTUIuhehXLSIOmfoBbHbxlIfQRDEKCktSG7HmTBY43HhSJux5gprjsCd7easC0NP0iuXP6U83KYjEu50ob8515xT/Gt6FWg2WZdRYAoremF7OuQiMyTRolnuGPhm5qmKJBbWtPiKYt/JFHEM0rf1vDO6RHz8kxvlhxXQIf0HdFbjktb2GTn7EDx07ZLG55oHtewJmZGW0vC+Dhkp3Gn5Mp5b6OvaTVBjWg2XKqRR9o5cZRmWChfvpN/1y4u4euNR45uHTw6iNLID1PrFrwQC2cKGWR2i3N9Ifg+/Lmj3O0JypIbVUizaOwcO5vxv2XTx+tbZ+GfF0tsaVYDfImPrCnygtatao2LcTqeX2KfDNWwMTlQq6TZlqToFQALg57IPeH+zDe2KOvdz5//UVHOpHR5Tsvd/G9r9vHw"]
- [Hound takes 5, "eJzFUk1rwzAM/StBpw18WA4dW64brJfBKLuZUJzEaUKdKNgK3Sj575PyxT66XQeBWNJ7T3q2tNZnKBASODSg4FTxUcMW+7aAVAFVtoWEEaYxBwvJZhiU1qniL77j3xnqwNzHsVwsAjNfQcDe50yDp2eOFpGZtEPndjZHL8iu9x2GFfpVhpCM4+YsUYtc2zunoDS5ZR0tY1rfyHFWfuVwVcbOekM1sg/IDLdQYBoWJo4332YcWKtDdEsLsm80VqINDMzzDfq1Zo7T3fxlZrK8n7D/Y2u+9V+sTdXJXmfbom4PkJTGBTuoue3WGkfVQ2XaS0+c2RK99ImjQL2YNCXPzYmTIGyhorXiEI8skYDE7SgmqfAZvJSGNOX90pqxtgsg+6bie0lBjk1myLQUQN2yUzIk9kcJQUI1Tvy+5Kys8k8eVXXY+3nTz1DW3hZJ9GI88SVEmcNTdBVfQ0K+Hy/jTwDbzuU1wt5hoJl0qesKsyWJK3UjPtP0Ay2JJhw="]
redo:
- [auto, "eJytVVFvmzAQ/iuWnxrFlWKaVm2kPaxF2sNepqhvCEUOdhIWg5FtlkUV/31nA4a2rFW7vYDvOH93932nI0mSJ8wVXmFmLcuOmODtGaxvNdMcRWBapvfCguuRFSYvwXPK7QHse8mMFRr9yI1VEvystgCUhLtpQxz6UZzHXhIylbWU7WPHpBEp5DpodTIQfQOGybnoz/ZcCQ7nNrAhATUUxcVOlEbAKSSaho7IM3DyCr670qQkSQm9g9cTziEWf/V1QyBQcFDvkSRYpcopmg45BLaZeipWXYa1knItMqVdjqrWlYKORtK8Sqssk3h1C+3nmYuk8dz5dywbqBO6cOcuxSOYIYWqhGY293VumWePFaouXSdXLZRRtfbQXR/Ykf82EuN8DHRJ4zEORVxkkmnBCYKz4nvxHzCNrUsMkuFKAckD664LdIlojC4mEs/CJ3d/hr6gjkArftt/RCFIg5qCI1ABXLfQZBjSd/QeZrkVPAxVpzddBsGjeH4zErwd7s9KvozndExr/Elxor8KHrWMmY+DXo8hH9QvmET4ulW1Ha2BdDQBvnjkWgJ5ohfK9XU4saK2607yD11Dc3SNLnw1s0FvkN5LTpe4CX2uaykeVOn2jh6tkCCthu+jzgpVCN/3MAu73F1cWV3D4tCCGUeT23FNmsKSShIMs1oZ7JYWiRbOhVnm2DQby44C6CERufL+TBVbZllpDSYUiLXMuhTwLnle7jedSilUf6/ZSYIPxo42L2wStsLqrpkCtofcbDRI6DoOoJREU8Gs36/TETD0fTtS7KyPWrwV1Te9ILQnQ/CNKxic+DuUMvwsfMDP2tiNj5oIcL+D9A8ysj3/"]
complete: true
