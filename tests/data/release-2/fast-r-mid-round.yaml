# A fight in progress. Go on with it by giving this file to `roundkeeper play`.
saved_game: The ford
format: 2
seed: "5"
includes: [fast-r, fast-r/concentration, fast-r/fate-points, fast-r/summoning]
ruleset:
  name: "Concentration + Summoning + Fate Points on rolls, with changes"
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
    Spirit Fangs: {class: Light, skill: Melee}
  armor: {Leather: 1, Chain: 3, Plate: 5}
  conditions:
    concentrating: {}
    hexed: {}
    shaken: {}
    prone: {}
  actions:
    hex:
      if: "self.skills.Magic > 0"
      then:
      - {clear: hexed, who: everyone, from: self}
      - {give: hexed, who: target}
      - {give: concentrating}
    call:
      use_if: "self.foes_standing > self.allies_standing"
      then:
      - {spend: calls}
      - {summon: Spirit Wolf, amount: 1d3}
    taunt:
      then: {give: shaken, who: target, until: giver_turn_end}
  house_rules:
    Hexed:
      when: skill_roll
      if: self has hexed
      then: {add: -2}
    Concentration:
    - when: after_damage
      if: self has concentrating
      then:
        check: Will
        against: "max(10, damage.taken / 2)"
        fail:
        - {clear: concentrating}
        - {clear: hexed, who: everyone, from: self}
    - when: defeated
      then:
      - {clear: concentrating}
      - {clear: hexed, who: everyone, from: self}
    Fate before:
      when: skill_roll
      optional: true
      use_if: "self.fate_points > 3"
      then:
      - {spend: fate_points}
      - {add: 5}
    Fate after:
      when: skill_roll
      after_roll: true
      optional: true
      use_if: "attack.margin > 0 and attack.margin <= 2"
      then:
      - {spend: fate_points}
      - {add: 2}
  counters: {calls: 0}
  creatures:
    Spirit Wolf:
      body: 6
      skills: {Melee: 3, Dodge: 3}
      weapons: [Spirit Fangs]
max_rounds: 100
sides:
  party:
    Ayla:
      role: pc
      body: 40
      armor: 2
      fate_points: 4
      skills: {Melee: 6, Dodge: 3}
      weapons: [Longsword, Dagger]
    Cora:
      role: pc
      body: 40
      counters: {calls: 1}
      skills: {Magic: 5, Will: 30, Dodge: 3}
      weapons: [Dagger]
  foes:
    Orc:
      body: 46
      armor: 1
      skills: {Melee: 4, Dodge: 3}
      weapons: [Mace]
    Goblin:
      count: 2
      body: 16
      skills: {Melee: 2}
      weapons: [Dagger]
    Lurker:
      hidden: true
      body: 12
      skills: {Melee: 5}
      weapons: [Dagger]
script:
- {do: note, text: the bridge is rotten, secret: true}
- {do: hex, by: Cora, target: Orc}
- {do: attack, by: Ayla, target: Orc, dice: {Ayla.attack: [{total: 19}], Orc.defense: [1], Ayla.damage: [6, 1]}, use: [], typed dice: {Ayla.attack: [0]}}
- {do: attack, by: Orc, target: Ayla, dice: {Orc.attack: [15], Ayla.defense: [2], Orc.damage: [1, 2]}, use: [], typed dice: {Orc.attack: [0], Ayla.defense: [0], Orc.damage: [0, 1]}}
- {do: attack, by: Goblin 1, target: Cora, with: Dagger, auto: true, dice: {Goblin 1.attack: [18], Cora.defense: [19]}}
- {do: attack, by: Goblin 2, target: Cora, with: Dagger, auto: true, dice: {Goblin 2.attack: [5], Cora.defense: [9]}}
- {do: end_round}
- {do: call, by: Cora, dice: {Cora.call: [2]}, typed dice: {Cora.call: [0]}}
- {do: taunt, by: Ayla, target: Orc}
- {do: rename, who: Goblin 1, to: Snik}
- {do: set, who: [Snik], sheet: {armor: 2}}
- {do: gm, who: [Snik], then: {give: muddy, rounds: 2}, label: true}
- {do: end_round}
- {do: join, side: foes, sheets: {Troll: {body: 40, skills: {Melee: 6}, weapons: [{name: Club, damage: 2d6, skill: Melee}]}}}
- {do: attack, by: Ayla, target: Snik, dice: {Ayla.attack: [17], Snik.defense: [4], Ayla.damage: [8, 2, 3]}, use: [], typed dice: {Ayla.attack: [0], Snik.defense: [0], Ayla.damage: [0, 1, 2]}}
- {do: attack, by: Troll, target: Cora, dice: {Troll.attack: [6], Cora.defense: [2], Troll.damage: [6, 3, 1]}}
moves: [1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
undone:
- [{do: leave, who: [Goblin 2]}]
lines:
- secret the bridge is rotten
- Cora hex Orc
- Ayla attacks Orc
- "Orc attacks Ayla attack=15 defense=2 damage=1,2"
- "auto Goblin 1, Goblin 2"
- end
- "Cora call call=2"
- Ayla taunt Orc
- rename Goblin 1 Snik
- set Snik armor 2
- give Snik muddy 2
- end
- join foes Troll body 40 melee 6 with club 2d6
- "Ayla attacks Snik attack=17 defense=4 damage=8,2,3"
- Troll attacks Cora
- Goblin 2 leaves
amendments:
- {line: "amend 4 Orc attacks Ayla attack=15 defense=2 damage=1,2", from: 3, to: 15, lines: ["Orc attacks Ayla attack=15 defense=2 damage=3,4", "auto Goblin 1, Goblin 2", end, "Cora call call=2", Ayla taunt Orc, rename Goblin 1 Snik, set Snik armor 2, give Snik muddy 2, end, join foes Troll body 40 melee 6 with club 2d6, note the river rises, "Ayla attacks Snik attack=17 defense=4 damage=8,2,3"], steps: [[{do: attack, by: Orc, target: Ayla, dice: {Orc.attack: [15], Ayla.defense: [2], Orc.damage: [3, 4]}, use: [], typed dice: {Orc.attack: [0], Ayla.defense: [0], Orc.damage: [0, 1]}}], [{do: attack, by: Goblin 1, target: Cora, with: Dagger, auto: true, dice: {Goblin 1.attack: [18], Cora.defense: [19]}}, {do: attack, by: Goblin 2, target: Cora, with: Dagger, auto: true, dice: {Goblin 2.attack: [5], Cora.defense: [9]}}], [{do: end_round}], [{do: call, by: Cora, dice: {Cora.call: [2]}, typed dice: {Cora.call: [0]}}], [{do: taunt, by: Ayla, target: Orc}], [{do: rename, who: Goblin 1, to: Snik}], [{do: set, who: [Snik], sheet: {armor: 2}}], [{do: gm, who: [Snik], then: {give: muddy, rounds: 2}, label: true}], [{do: end_round}], [{do: join, side: foes, sheets: {Troll: {body: 40, skills: {Melee: 6}, weapons: [{name: Club, damage: 2d6, skill: Melee}]}}}], [{do: note, text: the river rises}], [{do: attack, by: Ayla, target: Snik, dice: {Ayla.attack: [17], Snik.defense: [4], Ayla.damage: [8, 2, 3]}, use: [], typed dice: {Ayla.attack: [0], Snik.defense: [0], Ayla.damage: [0, 1, 2]}}]]}
- {line: drop 14, from: 13, to: 14, lines: [note the river rises, "Ayla attacks Snik attack=17 defense=4 damage=8,2,3"], steps: [[{do: note, text: the river rises}], [{do: attack, by: Ayla, target: Snik, dice: {Ayla.attack: [17], Snik.defense: [4], Ayla.damage: [8, 2, 3]}, use: [], typed dice: {Ayla.attack: [0], Snik.defense: [0], Ayla.damage: [0, 1, 2]}}]]}
log:
- ["  Secret: the bridge is rotten"]
- [Round 1, "  Cora uses an action on Orc: hex.", "    Orc will be hexed (hex, from Cora).", "    Cora will be concentrating (hex)."]
- ["  Ayla attacks Orc with Longsword: 19 against 4, a hit.", "    7 damage, less 1 for armor: Orc will take 6."]
- ["  Orc attacks Ayla with Mace: 19 against 5, a hit.", "    3 damage, less 2 for armor: Ayla will take 1."]
- ["  Goblin 1 attacks Cora with Dagger: 20 against 22, a miss.", "  Goblin 2 attacks Cora with Dagger: 7 against 10 (-2 attacked again), a miss."]
- ["  End of round 1.", "    Orc is now hexed (hex, from Cora).", "    Cora is now concentrating (hex).", "    Orc: 46/46 Body -> 40/46 Body", "    Ayla: 40/40 Body -> 39/40 Body"]
- [Round 2, "  Cora uses an action: call.", "    Cora spends 1 calls and has 0 (call).", "  Cora rolls call: 2.", "  Spirit Wolf 1 and Spirit Wolf 2 join party (call)."]
- ["  Ayla uses an action on Orc: taunt.", "    Orc will be shaken (taunt, until the end of Ayla's next turn)."]
- ["  Goblin 1 is now called Snik."]
- ["  Snik's sheet changes: armor 2."]
- ["    Snik is now muddy for 2 rounds (GM)."]
- ["  End of round 2.", "    Orc is now shaken (taunt, until the end of Ayla's next turn)."]
- ["  Troll joins foes."]
- [Round 3, "  Ayla attacks Snik with Longsword: 23 against 4, a hit.", "    13 damage [8!, 3, 2], less 2 for armor: Snik will take 11.", "    Orc is no longer shaken."]
- ["  Troll attacks Cora with Club: 12 against 5, a hit.", "    10 damage [6!, 1, 3]: Cora will take 10."]
joined:
  party:
    Spirit Wolf 1:
      body: 6
      skills: {Melee: 3, Dodge: 3}
      weapons: [Spirit Fangs]
    Spirit Wolf 2:
      body: 6
      skills: {Melee: 3, Dodge: 3}
      weapons: [Spirit Fangs]
  foes:
    Troll:
      body: 40
      skills: {Melee: 6}
      weapons:
      - {name: Club, damage: 2d6, skill: Melee}
changed:
  Snik:
    body: 16
    skills: {Melee: 2}
    weapons: [Dagger]
    counters: {calls: 0}
    max_body: 16
    armor: 2
state:
  round: 3
  in_round: true
  steps: 16
  actions_taken: 2
  order: [Ayla, Cora, Orc, Snik, Goblin 2, Lurker, Spirit Wolf 1, Spirit Wolf 2, Troll]
  state: {}
  combatants:
    Ayla:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 4, calls: 0}
      state: {body: 39, max_body: 40}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
    Cora:
      side: party
      present: true
      status: active
      conditions: {concentrating: null}
      counters: {fate_points: 0, calls: 0}
      state: {body: 40, max_body: 40}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Orc:
      side: foes
      present: true
      status: active
      conditions: {hexed: null}
      counters: {fate_points: 0, calls: 0}
      state: {body: 40, max_body: 46}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Snik:
      side: foes
      present: true
      status: active
      conditions: {muddy: 4}
      counters: {fate_points: 0, calls: 0}
      state: {body: 16, max_body: 16}
      this_round: {defense_skill: Dodge}
      attacked: 1
      actions_left: 1
      actions_taken: 0
    Goblin 2:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, calls: 0}
      state: {body: 16, max_body: 16}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Lurker:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, calls: 0}
      state: {body: 12, max_body: 12}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Spirit Wolf 1:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, calls: 0}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Spirit Wolf 2:
      side: party
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, calls: 0}
      state: {body: 6, max_body: 6}
      this_round: {}
      attacked: 0
      actions_left: 1
      actions_taken: 0
    Troll:
      side: foes
      present: true
      status: active
      conditions: {}
      counters: {fate_points: 0, calls: 0}
      state: {body: 40, max_body: 40}
      this_round: {}
      attacked: 0
      actions_left: 0
      actions_taken: 1
  pending:
  - target: Snik
    source: Longsword
    causes: []
    roll:
      total: 13
      dice: "2d8!"
      natural: 8
      wild: 0
      base: 2d8
      maximum: 16
      skill: null
      kind: null
    damage: 11
    armor:
      total: 2
      dice: null
      natural: 0
      wild: 0
      base: "2"
      maximum: 2
      skill: null
      kind: null
    attack:
      by: Ayla
      with: Longsword
      fields: {}
      earlier: 0
      roll:
        total: 23
        dice: 1d20+6
        natural: 17
        wild: 0
        base: "6"
        maximum: 26
        skill: Melee
        kind: null
      defense:
        total: 4
        dice: 1d20
        natural: 4
        wild: 0
        base: "0"
        maximum: 20
        skill: Dodge
        kind: null
  - target: Cora
    source: Club
    causes: []
    roll:
      total: 10
      dice: "2d6!"
      natural: 6
      wild: 0
      base: 2d6
      maximum: 12
      skill: null
      kind: null
    damage: 10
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
      by: Troll
      with: Club
      fields: {}
      earlier: 0
      roll:
        total: 12
        dice: 1d20+6
        natural: 6
        wild: 0
        base: "6"
        maximum: 26
        skill: Melee
        kind: null
      defense:
        total: 5
        dice: 1d20+3
        natural: 2
        wild: 0
        base: "3"
        maximum: 23
        skill: Dodge
        kind: null
  hidden: [Lurker]
  summoned: [Spirit Wolf 1, Spirit Wolf 2]
  givers:
  - {who: Orc, condition: hexed, giver: Cora, last_round: null, until: null, is_due: false}
  labels: [muddy]
complete: true
