# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The gate
format: 3
seed: "1"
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
joined: {}
changed:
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
    max_body: 24
    gear: {Coins: 5}
state:
  round: 2
  in_round: true
  steps: 12
  actions_taken: 2
  order: [Ayla, Cora, Captain, Lurker, Darts]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 30, max_body: 30}
      this_round: {defense_skill: Parry, attacks left: [[any]], aimed at: Captain, in its turn: true, acts next: true}
      attacked: 1
      actions_left: 1
      actions_taken: 1
      zone: Yard
    Cora:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 24, max_body: 24, left of fire_pot: 1, last weapon: Fire pot}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
      zone: Road
    Captain:
      side: foes
      present: true
      status: active
      conditions: {shaken: 4}
      counters: {fate_points: 0}
      state: {body: 24, max_body: 40}
      this_round: {defense_skill: Dodge}
      attacked: 2
      actions_left: 1
      actions_taken: 0
      zone: Yard
    Lurker:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 10, max_body: 10}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Tower
    Ogre:
      side: foes
      present: false
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 48, max_body: 48}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
      zone: Yard
    Goblin 1:
      side: foes
      present: false
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
      zone: Yard
    Goblin 2:
      side: foes
      present: false
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 14, max_body: 14}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 0
      zone: Yard
    Darts:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0}
      state: {body: 1, max_body: 1}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
      zone: Yard
  pending:
  - {target: Captain, source: Fire pot, causes: [], roll: {total: 11, dice: "2d6!", natural: 4, wild: 0, showing: [4, 6, 1], base: 2d6, maximum: 12, skill: null, kind: null}, damage: 11, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, by_type: {"": 11}, attack: {by: Cora, with: Fire pot, fields: {}, earlier: 0, roll: {total: 24, dice: 1d20+6, natural: 18, wild: 0, showing: [18], base: "6", maximum: 26, skill: Ranged, kind: null}, defense: {total: 13, dice: 1d20, natural: 13, wild: 0, showing: [13], base: "0", maximum: 20, skill: Dodge, kind: null}, state: {zones apart: 1}}}
  - {target: Ayla, source: Fire pot, causes: [], roll: {total: 13, dice: "2d6!", natural: 2, wild: 0, showing: [2, 6, 5], base: 2d6, maximum: 12, skill: null, kind: null}, damage: 13, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, attack: {by: Cora, with: Fire pot, fields: {}, earlier: 0, roll: {total: 24, dice: 1d20+6, natural: 18, wild: 0, showing: [18], base: "6", maximum: 26, skill: Ranged, kind: null}, defense: {total: 16, dice: 1d20+5, natural: 11, wild: 0, showing: [11], base: "5", maximum: 25, skill: Parry, kind: null}, state: {zones apart: 1}}}
  - {target: Captain, source: Flame blade, causes: [], roll: {total: 7, dice: "1d8!", natural: 7, wild: 0, showing: [7], base: 1d8, maximum: 8, skill: null, kind: null}, damage: 15, armor: {total: 0, dice: null, natural: 0, wild: 0, showing: [], base: "0", maximum: 0, skill: null, kind: null}, by_type: {steel: 7, fire: 8}, attack: {by: Ayla, with: Flame blade, fields: {}, earlier: 1, roll: {total: 26, dice: 1d20+7, natural: 19, wild: 0, showing: [19], base: "7", maximum: 27, skill: Melee, kind: null}, defense: {total: 0, dice: 1d20-2, natural: 2, wild: 0, showing: [2], base: "0", maximum: 20, skill: Dodge, kind: null}}}
  hidden: [Lurker]
  coming: [Ogre, Goblin 1, Goblin 2]
  acted_last: Ayla
  zones: [{name: Road, joins: [Yard], tags: []}, {name: Yard, joins: [Road, Tower], tags: [cover]}, {name: Tower, joins: [Yard, Loft], tags: []}, {name: Loft, joins: [Tower], tags: [cover]}]
  just_acted: Ayla
  labels: [shaken]
history:
- [secret the tower stairs are rotten, "eJydjEEKwlAQQ6/ymfVf2K0XcOcFhlkUG7AL+8tMRKF4d+MVhBBISJ67H7YMO9s2COtGvKnEOxrHC9mK85rV5kTLQWLTqHBLaMZ84tPdo0sn+WFr6X15XEVb/sJFiONuRexlwvbp10R8AW/wOdI="]
- [Ayla moves to Yard, "eJyNUcFqwzAM/ZWisxlLdxjkNrbjWKE9DWOCk7g0LLWCrYx1If8+yUnK2HoIhESWnp/ee9FaD1Aj5HDGTwcKygvXT5fWck3Sf7ehhlFpbRQ/Gb8HaCIP9tj7+kA2kKsZHOQIeTaqeb4LtQsHRzxDKSHXC/EzhvSxHdnGc/Xahw9GKHhhughG6NqWWbS58r3htMiW2NOVjKHkvmgWvREXcUO4Edl3jG5igZ3zkFPo3WgM69d6FmvUfTKkofHF0jraNjol6DSJ5DoRlKltOk9WUhbr7aSbFZ5LS9Zzg/cCnVjasnQQlycbk/56EqvgGz2bqQLG6FK0t3hsRQ36WLTuSL8c/UEJlWS1RysZpp/6D5etYtuuQj2sQj3eREm65gfbadhj"]
- ["Ayla attacks Captain attack=t21n14 defense=3 damage=6", "eJytV8GO4jgQ/RWPTzuaHJLQohHSHkY72ttcRnNDCJnENF4cO4qdodkW/75VduIYSBq0PZdWSMr16j0/l6tXq9UbLTVdUmYtKw40odsT/Pp6kgyeLWteuIXff7HaMqHoOcEFBw4xqz6oX6laKf2fHZOGr2H5vtFHA6Fv1GrLJF3mWUIVs22DP7KnMwQZUXKMSXHBqeYlPNumxfUFk5KXm51uEC4r8/TLMwBmFL4JsxFqY/d8I4XidIlLzkmorS84oSXfcWU4PPl6xyucRZXkI6XcgeukKFnFXhAqwI+jzSO0xf8F46+2YZtHIfMI8imC9IGwEat1AjGwVcKgAdymQkRCj3v9jiPgO2e1VvDqb8kqTraSlVjPXlhfeXDIssv9Q0v5gxe6wex129Qatidy4CXgYJxSFBgXfLBjhaODbHhTeaM5hJ/wMyDomjfMClfiljknsEq3CllgGqPbxiX+ziXnFD1Zaw2YTkhI/Wo7VPKFuBjynBDvTaJbS5ghjLg6yZ8kz+CQBNPdoTx403MeRO1ozy5YR5xnHyCdxqS/6fLlHmkXQ9KENNqRBnRgOqNnNGXg58zCtqBIMOn6ajMD6k40nHjrEjje5NI6CHNPuiv3j3omEu8p0i7/gHY+00M8JjR9ZwmB7IPIOYqco5tA0kJXiEeD4t9chnLEOqG4S1E7qe458j1B55Ggi0+RovMPKbqYKjqQnUwGHlAGVKzijJ/ifPy1lroU6mVqPy71XyQkrBi2Yo5bMcetYE2Ft9GdTuaCJg912svo6/gNbeziRH916BNs3UeSIhXLDlw95oeNj51klP1+SvOYUndcJDfQaj29u9ZgZRnny6+P7QdT/Gqlgsit5ND6iUsYdb9eofXENtwQInPoszn5AxN99o+3CJ/BhZnbu5or52k/GqzXcHGvVtRYXhtounkywxeUFUjEdLu3TtIkc++hmWyZZcoaCu9gRoCBowGSJcS80T3cZ5X+hdOBv77/1YobUjTaGHyZnR8J6m99AyR3qAmUo04UKqVMVHCo2OUUIRQR1hAYDVUYGwp4oZxgnuZI7Y9QzK8pIoHu6t2Yg8DLZrgHbxezfhYa0vf6JzC2utEJR9zb0WiiFResNf356O+6qRYbpmX4chSydO3D7PXRbb/rvO7o9I20Yq+iaiu6XECY5+addxBA3j2fh8sAD25oaePtKRSQjhYw4Kcxevoe+va0wfETMcGy3JNzR2j5dI7Hxfh/kaOw+xsld4LLEpSELaWcNVLwxmFfqTo2PUb/howR82V31J5javlz4NaNjNfiDsPf1BgXwGejos4mVM0HWTvDXkCfz+v+3MO/TZIZC5b1RLpxDD7+0xq7cRFXH9HH6/8A8t6I7g=="]
- [Ayla passes, "eJyNkMFqwzAQRH9F7FmUpOnJt9J7f0CIsLZVIhKvjHdd6hr/e0dOc+uhIIQYrWbeKISwUl+ooZFVyVO74Py63Jg2H0L0WCfsK2XFxXux1GOK2zIbNeE+GT1Z+rLfh27ga1InxQ1lSo7NuLvqE15lPZcxCTU2zWmLEb4hkFoaFR4n/1IF4s5yET0bbAT60T/veleGlo3FgHlA4gV2U5mlx8xKF1bkfYJud/f0XQQU3VRUq3gE9J3E3dJHZUeSLAQI4jykHqAo8MajcZYKKy6bOpsneViCDL32pnuD/8Ruf7E/Ku4kteGh/kWMP8kIhKc="]
- [gain Cora Coins 5, "eJxVkUFrwzAMhf9K0NmXde0OuXbstMHojiEMNVETU8cOtrOuhPz3PaV0YxBsozw9fZKqqpqpDVRSN5ChS49nRfsQmWpDuRdP5UwdW9wIW5+g4iFMPlO5WxZTVbXBt8U5k01QffQied+z76S9W94cDTVrWFVqmYpdsXqagn1b9IwARGe5JqXohCPVS13Du6ooZRkTqLZmpwFqwnDkzD4D6cFQ0rL47SfnzEwxOEGZsYHhMbRXKjdbQ1GSTZqj/icbRbtMZ+tc0j4PN+jyydBzaDsYbBd0IDwGvyK9cpJYvMMjOEIVz4NWeYFTMYasHTpO2t+btHbSka7uCBzuA4n6AA64oAVJjpMYmpLO5VEZT8DskYIr0wJCJ6esfL91yg24MjfZNiv4GJLNNuiS+MJXWu3+Z5CXL4mEldHA359/M1nHDOltu7pUHXhd/wAm7ayQ"]
- [end, "eJyNVE2PmzAQ/Supr7VUE7KbFbd226qXXnpFKJrgIVgxdmSbpmnEf+8Y2CzZkGqlKIL5em+en8nz/MykZRlDIzfOtkayjud5wen3QP9npjxlf8XMNyNRMs6Gsizp+Jj9gaBD/VyD2fUFxzpOfIZDAGXofYuVdUihlfi0EosvVp4oClVAR8F0GtTW7mlGxlpTty6MkQjSv3ZFQaTynCkzsi14cC3yCrTHmGI+4MFT+IE/9u+lbbYQwATPuOAs1MpfWs+sBr9o7O8I2c9hf61Bvyid9R7HJbu5OVAGZY3fBNijoVEJFzdlyWuZxircqVpy4gwBo1BRhIKvBE9n696Ql1ih8bjxe6U1SfTVyh2yWcbUDCFAGcW9S+MdZNN3Va3vVh3IZ8rsGM9F0dsrgNthuLKLt60ro12+a2hwsdUgozgltB7JCeRMsmBcmLptAHp45EyqviWRTx+o1kBo3Zg5Kk0HSUfma3uM2FlOzmBb8GMD1TfwRzVtw7InKhvUNK3WnO1VtHp87ggDGiCBsySev2usm1AQLxSGvgsBMUvgFV9M0cX/0LenTTgdMGKSx3FYrlLxYq26l+ON2e2J5n4+aYhXUYX6RslKoZak5JnaEJxW8R6KG1WXyUTWpfi4ngqbrOYWG2iPq62nqy3Xl93YT9QYeVyLO5h5gp9ewU/B01lR0zuqLl9lHa/IFXQXb0v/XSmKfy4enxw="]
- [zone Loft joins Tower tags cover, "eJyNUM0KwjAMfpWSc/A4YTfv4kG8SClSbNSJNrJ2Thx7d9NOxhAFoRS+JN9PorXuwDGU8GRPgODtlQQt+RAFnbnyAUoNG26pBoMQ7TEX9nxPhR61NiivkL+DSnqw4khOyJEeUeBCeWpVkkeVZFFlVZUlUVnv1MkGlQVnQqvCjm/koYx1Q70xIqw1hEi3IAEKnKdCjpuwby6X5PzOvWbrprm3tnaT2JJ3HM2tyeib+nvTkTmMfLrgcLTvZn/fM+9rzAuBAIL1"]
- [start, "eJyNkDFrxDAMhf+LZg1JOqRkK+1YKPRGYYLuooP0XPuw5aEc+e8np2mXUggYWXrv4wlERDeYIgyQlZOOKZYwwYJEDu31Vm8wZ/Pfq3OokEyA8A0O3YKb/5YmSQdR82JtYSB4+vJs83NM68dX5TlY91rSxQiEF4vL4Gqc95ZCbnHOdhJtCxy22FUB5jD+SGf2WVBTkdXJKtca0uPjOvNJ5xjyqHyRYHqHzaqf4ueRlYNtxAZ/MS9nNarB9g/V7qK6XdTDLqr/l/ooWUfzpF5gu2wo3tdzOXcHniiWJA=="]
- ["Cora throws Fire pot at Captain attack=18 force", "eJztWE1v4zYQ/SsKr6sC+rCFrYEegl30XATtyRAE2qJjNZIokDQSd+H/3hlSpGhZcrxJiqKLXgJRHM/Mm3l8HGW9Xn8jJScrQpWi2ycSks0RVl+4oPCsqHhkCte0U7Rq4dWOiy0jKyUOLCTPldrD7q+VYEHHFTmF6O+JgYu19WEdt4e6Nn92tJYsB+97wZ8lmMafYSWrkuEiiXDr2LESFhgGlpUsqrZQe1bUVdtHP4VDJJddyXaslQyeTPSZeOlcPGPquzYgStrQR+3Whpr2vAizMPacZ7DOxv5D768f6/5Y09sxxG/GYOJMu00g4eX3AcjDdR5CB6HzFfyE3OuGgzXwY8+vkumZ0Y63PoNCsq+UpVdPnVXv+IHX9QPbcoGuu4PoOFTJY+55NK5oTVbJAoBXyFgSl0n0KUMK0y1ztFNMNLjoY/wOSxeDd0xQVekMN1S3hDb80CIIdCT5QR8G8kDbRwAMpSAd5xBWFxd8v6g+cPApMEZBFgYCgMATJhD8EiQLODeu66+AHcjRo3W17AHH6RlgH276DriRD/crL4FI19FqmyDywKYINk7JCampo/8hmfyyN7Ubta+lDTvnxVYbktVPcUhqtoNQ8HCQCC31ciPO+1fN93KiVM7Yc9+fjtfKb8/QFNfi2JU+KbM7r/RWFt5afXA3mbbDOutJCdpK0OzGd3fnO2MvXc3Lqn2ca6iNFkAWYeDMh84uwiC7C4NY9zcG39pGQgKY2rCNNKei4eLVE62NZike2TKbNG2RP4rd9zr6TDH0ZhAhFEWfWHsbYQpjO39o4w+HpBvhMJk0gppJGdBr+C4MsaMAtmOt5oi7em+T+v5K+1/n36vzfSEtX7JztEsf7XuEZumj/Y0KcXwFrLYJlh5WIwOZJ/NjIe6x/FMqnM6psJ1tfkwVTozMLvtbdqzCbvuNKnxOwP+8BI/OU/rx+pt+lP6ml/qb5zBur9dEKtZJAtN3+DO+IHSL2cgeax5GOHXA+y1vNlTRVkkC72Dahw8qAYmWYPMN6dvLTSGfqrr2j/7lj6nV/Gn3cJNJRRVDz2TDy6PR5oa+FHZ1mt0xk13Ad8EO6F7g4cIpr6ZSBZd3yGV6YGtLoEfEHN5E16yuFSq5pVBuFL788UShbBfDdZTrzyag1cRn0ZQybqmZdZGTeOSR9bNzZ0vVQeDWAr/R61IfWLnnz5pCbhzVnLW6Bn2omkMD7iD3Hp6h5lMF+PXzaVBoDOpkZFoVXBbRZBZDApEfProWfXMs8EsUY2IKJ3928P9xMf7HBBzpitUl1A+6SBgVdcWEjjWq5dQc4XDEnyeB6Pmih3JWySRzWOzoMK7mMA3Mfr8N4dPp8OlMJZOhlD1PR9HNQYXYf/GWgd50VOCBO+mrezzDfS8pL65hhyOZhGFv53eRMv03SPnDUXBiuhwSiKcT8PRkeZbAckjA3Co3kzC3dxorC7wCQEgtGXWN9fafB6kKbQNr0xyzifqa/w00wp0O"]
- [Captain takes 6, "eJzFkk1rwzAMhv9K0dmwrC2F5rgOtssuZTcThpI4TahjBVthGyX/fXLzwSjbroNgLMnvI72OtdYXKAlSOLWg4L2WrYYDdoyNg0wB18ZBKmewxZOBdDcMSutMybeX9QJNEPHjtVrOhAWgIFDvC9HB04tEM2WSHcnaoynIR2XX+47CcvQWxMRopb9Amgh0vbUKKiyMkHSc1Pg2bif2q4QLmzrjkRsSK5CjNFGALfWOJd7dTDkIqyOycws2H3ytrHYwiM635Jcansfr+cvOaPptPPtfxqab/8XcWB0NdsaVjTtBWqENZlBT22eDlutDje7nH52binzstEnutsnqgcrPOEwl00tyvf2WtERnYaRQ956nOMzhkGXyrrSGwKYL8gT36j6JGSiozZHRcQC1FmuMHP3mEZqpTaLW2yjNsi8jUOWj"]
- [give Captain shaken 2, "eJxNj7FuxCAMht/lnz00p06sGTr1CSwG7kITVM5EgVwHxLvXpEoVCcnI/uzPZuaKKcFgfoLws+iXMbq1uCCwhLJ4gamYw8srlRf3rQnClnaZMsytEaK7+whTtt03Yrakb3jTUBEUwZhkCiUkGRcns59O0b+H8DiRq6M75W/uRUjIad8efZuPT6VWr60yw3y5mH2zVsXMyMWvGX0RGoaeUsfz7oqTkkG3i7JTtVE9xea9HfxxVi/KHiPxWT4E1v4CvIlnKw=="]
- ["Ayla attacks Captain attack=19 defense=2 damage=7", "eJytV1GPmzgQ/iuun7oqlQClJY10D1WrezvptOpbFEVOcDa+GIxsc9lolf/eGQPGbCDZNn3ZxXg833zfjIfJcrl8obmiC8qsZdsDjejmBKuvJ8ng2TL9xC2sv7HKMlHSc4QHDhxslp1Rd7KspWz+7Jg0fAXH91odDZgmX2BlRM5xkca4dap4Dgura7QUZi3Ktd3ztRQlpwt8fY48Ugcf0ZzveGk4PDXo43jpfXAtsZwV7AmhPPw4WhagzX8XjD9bzdZvhZwFkLMAsjE8r6LlKkoS+PcC8JhPlyMwiehxr64kGPY5q1QJr/6WrOBkI1mOAe2FbUL3CV+0vh+VlI98qzR6r2pdKchPUFBDQGWZpIv0M8grtmiX5Gn8IYOtHdtyXyyW6wIXLcYPWHoMVXHNrHBBbpgrBlaoukQe6MioWjvX/3DJOQU1aKUUoDotwfWzbXHJB+JsSBYRDTR4ThCe/EXSz1DrvtpuUO2LsuHai9nSjQdsP6YB2/QOsnFI9rvKoXKwsK47YXke+nDBeCesrRPCntx1vyqdQyQx+UhS8n548qHXM0U5Y3r2kT26DYxho2rrr8DqVaX4mHZCc9JcDLJTmgzrEmFu5efV3RoryFmQoVmQntkd6Wk8vYnHhNBXjhDw3os8Q5FnWLIg6VYViNfXwnfnIR+pTx/cUNRWqltlf03QLBB0/i5QNLtL0flU0LcLH2qgNKBiEXp8F/rjz5VUuSifpvIx1H8eEX+iT0WGqcgwFUwXSt9sk87odudo4uhE/FNN46tDn2DrNvHq4nfiwMu31cO6sZ1klHz645QGTb+9LpIbQxpxf7knXlzbO138X8sSLDeSE6uIcxh0v06h1UQaLgiRDJrvjLxHRw/N4yXCA1Rh8glzV/HS1XQzeKxWMBUsl9RYXhmKU0KUpPiKsi1SMW3+YCdq3kM72TDLSmtoFOMMAgONBpo52Lx03761OQhsxPRfpvXJ6TW+040PBgjtkD8AlycKUVEmCvx+DMcRURJhDbG1Lv38sYUXpROnoTQS5WsycZRcmKWR/94FdDu5IvhyuTkKynFkTJronFtWm66cu0/TVEcsGbBqd45C5u62m706umy5Rukqvet7BXsWRV3QxRzMGlGbQjkISIZ7Pve9G++Z70Dj3cQHEI8G0OPHIXp8DX1zWuMsiphQYbwh5yp+MT+Ho2P4M+Mo7P5CyZ3gMgclX+AYZ1oKDkySC1XHJknPK/kySsxNmC21LKSWZp5bOzy+FrcfCKdHOw+fjqKnE7qmvbDtMDcAP59X3TXl+VoyY3Fk+qY0634Mue3/amPXzuZiG6t59ROl1nqj"]
redo:
- [place Cora in Yard, "eJxtjzELwjAQhf9KeJNCEIpOXR2cdHCTEEpqTwxoriQpFUv/u5duinBwvLz7Lu+MMRM6Ro3+4a4EjfEuymDP0cFq5OJdXOwwa2Oslqq20ib4JM6JM3VCuZaH/MXRS/QilU8q8Kh8UGWRWh2O640wPjXcU0Cd40AabfR0+4+U6cVufv6ZrZUsxiBl6hNKNl3tyhOu/GxddiEn6ErjzYFKrjO7kne5qLDWfgDLT1D8"]
- [note the horn sounds, "eJx1jEEKhUAMQ68iWXej7v4F3HmB0oU4/SjojNgKwuDdfz3Ah0Bo0hdmrkgFH+TiCoLr7XH5os1SztxYuXIyPMQsFGq7sIrV4mnYx4DSf4pgOp8a1XfaTB+RgJlhrofhHaO2fzORHxDwLLY="]
amended:
- {line: amend 10 Captain takes 6, from: 9, to: 10, replaced: [[Captain takes 4, "eJzFkk1rwzAMhv9K0dmwrA2F5rgOtssuZTcThpK4TahjBVthGyX/fXLzwSjbroNgLMnvI72OtdYXqAgyOLWg4L2WrYY9doyNg1wB18ZBJmewxZOBLB0GpXWu5NvJeoEmiPjxWq1mwgJQEKj3pejg6UWimTLJDmTtwZTko7LrfUdhOXoLYmK00l8gTQS63loFRyyNkHSc1Pg2bif2q4QLmzrjkRsSK1CgNFGALfWOJU5vphyE1RHZuQWbD75WVikMovMt+aWG5/F6/rIzmn4bz/6XsenmfzE3VkeDnXFV406QHdEGM6ip7bNBy/W+Rvfzjy7MkXzstEnu0mT1QNVnHOYo00tyvf2WtERnYWRQ956nOMzhkOfyrrSGwKYL8gR36j6JGSipLZDRcQC1FmuMHP0WEZqrTaLW2yjN8y8NnOWZ"]]}
complete: true
