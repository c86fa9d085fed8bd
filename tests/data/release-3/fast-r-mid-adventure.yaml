# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The vault
format: 3
seed: "402224"
includes: [fast-r, fast-r/bestiary]
ruleset:
  name: "FAST-R + A small bestiary, with changes"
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
    surge_below: best
  ranged_skills: [Ranged, Magic]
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
  tags: [fire, steel]
max_rounds: 100
zones: [Stairs, Vault]
goals:
  party:
    win: "Ayla.zone is Vault and foes.fell >= 1"
sides:
  party:
    Ayla:
      role: pc
      body: 24
      speed: 2
      attacks: 2
      skills: {Melee: 7, Parry: 5}
      weapons:
      - name: Flame blade
        damage: 1d8
        skill: Melee
        type: steel
        plus: {fire: 1d4}
      player_notes: Owes Cora a drink.
      max_body: 30
      gear: {Coins: 42}
      spare_hours: 8
    Cora:
      role: pc
      body: 24
      resistant: [fire]
      skills: {Ranged: 6, Dodge: 4}
      weapons:
      - Laser Pistol
      - {name: Fire pot, class: Medium, skill: Ranged, range: 2, blast: true, uses: 3, refresh: rest}
      tactics:
        position: away
        use: {Fire pot: never}
      spare_hours: 8
      max_body: 24
      left: {Fire pot: 3}
    Orla: {role: pc, body: 20, present: false, max_body: 20}
  foes:
    Goblin: {like: Goblin, count: 2}
adventure:
  name: The raid
  side: party
  fight: 2
  ahead:
  - steps:
    - {do: rest, days: 1}
    includes: [fast-r, fast-r/bestiary]
    encounter:
      name: The gate
      ruleset:
        name: "FAST-R + A small bestiary, with changes"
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
          surge_below: best
        ranged_skills: [Ranged, Magic]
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
        tags: [fire, steel]
      zones:
        Road: {}
        Yard:
          joins: [Road, Tower]
          tags: [cover]
        Tower: {}
      at: {party: Road, foes: Yard, Lurker: Tower}
      goals:
        party:
          win: "rounds >= 4"
          lose: Ayla.dead
        foes: {lose: Captain.fell and Ogre.fell, secret: true}
      sides:
        party:
          Ayla:
            role: pc
            body: 30
            speed: 2
            attacks: 2
            skills: {Melee: 7, Parry: 5}
            weapons:
            - name: Flame blade
              damage: 1d8
              skill: Melee
              type: steel
              plus: {fire: 1d4}
            gear: {Coins: 12, Rope: 1}
            player_notes: Owes Cora a drink.
          Cora:
            role: pc
            body: 24
            resistant: [fire]
            skills: {Ranged: 6, Dodge: 4}
            weapons:
            - Laser Pistol
            - {name: Fire pot, class: Medium, skill: Ranged, range: 2, blast: true, uses: 3, refresh: rest}
            left: {Fire pot: 2}
            tactics:
              position: away
              use: {Fire pot: never}
          Orla: {role: pc, body: 20, present: false}
        foes:
          Captain:
            body: 40
            skills: {Melee: 3}
            weapons: [Mace]
            vulnerable: [fire]
            not_played: {Horn: It calls the guard.}
          Lurker:
            body: 10
            hidden: true
            tactics: {position: hold}
          Ogre: {like: Ogre, arrives: 3}
          Goblin: {like: Goblin, count: 2, arrives: Captain.fell}
          Darts:
            role: hazard
            skills: {Ranged: 0}
            weapons: [Stunner]
      script: []
party:
  side: party
  file: party.yaml
  held:
    Ayla:
      role: pc
      body: 30
      speed: 2
      attacks: 2
      skills: {Melee: 7, Parry: 5}
      weapons:
      - name: Flame blade
        damage: 1d8
        skill: Melee
        type: steel
        plus: {fire: 1d4}
      gear: {Coins: 12, Rope: 1}
      player_notes: Owes Cora a drink.
    Cora:
      role: pc
      body: 24
      resistant: [fire]
      skills: {Ranged: 6, Dodge: 4}
      weapons:
      - Laser Pistol
      - {name: Fire pot, class: Medium, skill: Ranged, range: 2, blast: true, uses: 3, refresh: rest}
      left: {Fire pot: 2}
      tactics:
        position: away
        use: {Fire pot: never}
    Orla: {role: pc, body: 20, present: false}
joined:
  party:
    Orla: {role: pc, body: 20, max_body: 20}
state:
  round: 1
  in_round: true
  steps: 3
  actions_taken: 1
  order: [Ayla, Cora, Goblin 1, Goblin 2, Orla]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 24, max_body: 30}
      this_round: {has moved: true, zones crossed: 1, defense_skill: Parry}
      attacked: 1
      actions_left: 1
      actions_taken: 0
      zone: Vault
    Cora:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 24, max_body: 24, left of fire_pot: 2, last weapon: Fire pot}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
      zone: Stairs
    Goblin 1:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
      zone: Vault
    Goblin 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
      zone: Vault
    Orla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 20, max_body: 20}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Stairs
  pending:
  - {target: Goblin 1, source: Fire pot, causes: [], roll: {total: 9, dice: "2d6!", natural: 1, wild: 0, showing: [1, 6, 2], base: 2d6, maximum: 12, skill: null, kind: null}, damage: 9, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, attack: {by: Cora, with: Fire pot, fields: {}, earlier: 0, roll: {total: 24, dice: 1d20+6, natural: 18, wild: 0, showing: [18], base: "6", maximum: 26, skill: Ranged, kind: null}, defense: {total: 11, dice: 1d20+3, natural: 8, wild: 0, showing: [8], base: "3", maximum: 23, skill: Dodge, kind: null}, state: {zones apart: 1}}}
  - {target: Ayla, source: Fire pot, causes: [], roll: {total: 25, dice: "2d6!", natural: 6, wild: 0, showing: [6, 6, 6, 5, 2], base: 2d6, maximum: 12, skill: null, kind: null}, damage: 25, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, attack: {by: Cora, with: Fire pot, fields: {}, earlier: 0, roll: {total: 24, dice: 1d20+6, natural: 18, wild: 0, showing: [18], base: "6", maximum: 26, skill: Ranged, kind: null}, defense: {total: 11, dice: 1d20+5, natural: 6, wild: 0, showing: [6], base: "5", maximum: 25, skill: Parry, kind: null}, state: {zones apart: 1}}}
  - {target: Goblin 2, source: Fire pot, causes: [], roll: {total: 9, dice: "2d6!", natural: 5, wild: 0, showing: [5, 4], base: 2d6, maximum: 12, skill: null, kind: null}, damage: 9, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, attack: {by: Cora, with: Fire pot, fields: {}, earlier: 0, roll: {total: 24, dice: 1d20+6, natural: 18, wild: 0, showing: [18], base: "6", maximum: 26, skill: Ranged, kind: null}, defense: {total: 21, dice: 1d20+3, natural: 18, wild: 0, showing: [18], base: "3", maximum: 23, skill: Dodge, kind: null}, state: {zones apart: 1}}}
  spare_hours: {Ayla: 8, Cora: 8}
  acted_last: Cora
  just_acted: Cora
history:
- [on the way here, "eJydUTtLBDEQ/ivD1EEUG9lODiwVBLEIQcbL3GVhTUIedy7H/ne/3cJGLBRCyCTfaybW2gv7xAPH1JQNN/1sqJ4itaB0lpmCFuXFWOsM1jX2C48VmEcwPCjynjo4lu/nSVDvUhF231KvqUdfSYpS0+jVD5SltPkK0LG+payRh1a6LuZvwoCFMR4RVNqaFlHlhMypTx6pp/zDwXAu40nQ6L8Mn7U2OqRC6zNJ9LQCBrqjkHqpvzf0UrXugsTj5nIO67w3bcNRPpCGH0aMJ6eGm/0G5OHG8KQH+N4a7hDYDhVG+5VQkIUX57ZPsc59AWtSk5U="]
- [bring Orla, "eJyNUMtqwzAQ/JWwZ1Hc0pM+oj30KIRZWxuixpGMtC5Jjf+9u3JzKKVQMDKzj5nZcc6tEDJYeM8xgYEaAwmasfBN4YmIK9gVXsuE+i95agOjdIccbmCfOgMXvPZ3tG2bcc4b+Tp5V4hCAC+ZKcgODnlhsG4n9AaYroIbPKiJemjiDzIba59nSmC5LLR5L2zOQWWaq2x25lELMObLgIxJfBr37JuwqCa80Dfv/ZB/+v+VwlyoUuLdh3QZedGbcOT4QTIw5hQix5w0qk3xkphKC+6ITP0sh2mOjVzWSTt/yvNJLi/CEXY6ZMbxLPFZmVVREeonOvKPAuNZs5LKZ05q/40xioc9OO+/APXRoVw="]
- [Ayla moves to Vault, "eJyVUcFqwzAM/ZWgsxlLtlNuY4fdVmhhF2OCk7jU4FrFVsa6kH+f7Cbd2HrIICTP0svTe7KUcoQeoYYjvhsQ0J4ZP52dZkyp/qYHRzAJKZXgp+T3CDZyZ4uD73ekA5me2SEdoS4nMfc3oTdhZ4h7mCDUclF+xpA+L9g664vyG1YMN4E5Kgk6xzpSXRVf8TJKtzjQVY6pZD5o9l2kILEgLLLzO6bb2ODJeKgpDGZSiiNIOftV4j5nkmB9s5T22kUjEjt3IplT5HIpqny+pMnr+E+i/G+Hx1aT9hSBJwMd2NwydkxBDzrmCP3FroBP9JynCxijyfu9paM7suhj48yefmT6xUpSaV18aTZwab7cP9RylWC1ivWwivV4k5VWrL4AQo7aLA=="]
- [Cora throws Fire pot at Goblin 1, "eJztWE1v4zYQ/SsMr8sCshwJcYAegl201yJoT4Zg0BYdq5ZEgaSbuAv/9w5JfVBftmO7LbLIwYYojWbmDR+fhpzP599xzPEjpkrR1RYTvNzD6CsXFK4VFS9MwfhXvkyTHE3g3muiNnDnl0QwVHCFD0T72DJ4bV69VznLd2lq/9Y0lSwCjxvBXyWYTh5gJJOY6YHv6Uf7gsUwsKYHUjt1gsdszXLJ4MpGGvZ9vusy35hm9EV7bUKNZE1C4jveQxiH3QDE+XeDPe1TejaG8GIMNsyIV+LrjEnQxXAKxximsmD+2bjeMe8jk+OPuQ7IfRvWMKDoEJF5pKcReJuAKX4ydAU7YPeGn6A/owXP3QVA8CYBIyV2rGb+Y+n5mafpM1txoX0XO1FwKJCz2NrhuKIpfvTvAXOy0naT2Pe+hPBoTVesrp5iItODMsbvMKxj8IIJqhKT4ZKa2aAZ3+UahXYk+U4Y1880fwHEUAtccA5hTU3B95sqA6MvyBqhkCABQOBKJ4B+Rv49LPt6wk+AbXhh0TrFLBFPJm3EUwfxNYCnLuBvPAYWHcdrbNC0gWvQTib4oGlpgv8hmfy6scXrzF9OM9YmxsoY4sefAGDK1hDJJ3gnNbCpkxquvX8zXI+HalVbO/7LpXFqAqoFNMS2WV16Pw7vXKqVUndp8cHdYNY11lFPStBcrrnIXHd3rjP2VqQ8TvKXsfmsoiHIgqDa3OExQeEdQb6e3xm4NiYS4uvMmqea5lRkXJxc0cZonOJeVWabZlXkK+rruQV5MuFHimEeIk9jUXTL8vP4srC245BmN4c0cyHZLFDKpET0GLyeIUwoQC1YbhhihLkm3UmpLz/SnzJ/rcyXhRyR+MBBG14BNnDB/kaF2J/AamxQ0EANexLfFeESyb8kwH4wpsBus/ZjqrAW2eoXlGrsBz057pldKMttSn54SW7DaXh0Mzx+a3VdIcjg6HJFdrYYn6p8o+bbdxAfab6vQnx9913iPabNDp7/ukG2280fU5hBZe9ta3xVA+zQ7MOrbR/Sh2qAoygi8/kcS8UKiSNoLab6BqYrnYsswUbEIxNzf8WzJVU0VxLDPaw2iVwISDMGm+94QyXK+F/6aMVK7988ZxKtBJdS35wczjGqVWwht0mauh1cPwNafSeGcwRnUlHFTHpLHu+tlmf0bVGNDqNP7O4c8TVaw8pY6HWod+oplQr1vzn99CB4VUezzY/gjnfM6li1/W61dd7dQtV62n/5RKGm17ifDrqvmEbmXmTO1oD4Q2dnQwq9ovY8RC8brT56bY4pb07VTpjdhD6GTmOjKnLDXw3N6xMLs6oqhYVpTrJdBu9AaUp4dvVsE8Bvrg/Nh2LmyN2wctVJeINJNPE9N7p3LHjTt7iH792DdlCYhKUx1AqmDDMq0oQJ47lTt6Eepindw3DtHprEW2Xzwzrzqm3plq7pRI6c59UJDMd3wk9b4adNeEvKTnS76CG2FRdaUKG0/piWoburfycB+1uzGkU4iMIepAdXs1AH/qThrWkYnDGBTfigFT5owttv1EU0PNGtXqSFwSAQ25x+KuH/TMGhzdV7EriVFkZVr8fihe5q4ONtq28qbB7+uZNqYSw6D/UXPfoH5uSIeg=="]
redo:
- [set Orla melee 4, "eJyNjzELgzAQhf+KvPmGUp2ydi4dOoZQooYqRiMm0ErIf+9F69ahcIS7d5fv3kkpI1oHAW8CCK+Oc4nbYjUUwXeGZRHhh95an7OrscZAVCklklIRR8lvRM9t3POHS6enp2kP3E4jNJucp3ZasaGKiluDWX3e+12jklLMlCwEM3NNJVVZQOPGWgc9BQ+qDn+KIhZn2RXmhmm1a1eI84kw6vfjqNJfU/Tz1OxGqQ+YEF+F"]
complete: true
