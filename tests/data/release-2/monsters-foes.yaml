# A side as a fight left it. An encounter names this file under `sides`.
Dragon:
  role: major
  body: 90
  armor: 4
  skills: {Melee: Expert, Dodge: Trained}
  weapons: [Dragon Jaws, Dragon Tail]
  counters: {breath: 0, tail lashes: 2, raisings: 0, barrier: 0, calls: 0, potions: 0}
  tactics:
    weapon: best
    plan:
    - {do: breathe, target: foes}
  traits:
    Dread:
    - description: Foes who fail 12 on Will as the fight starts attack it at -2 for three rounds.
      when: round_start
      once_per: fight
      then:
        check: Will
        who: foes
        against: 12
        fail: {give: frightened, rounds: 2}
    - when: attack_roll
      watch: foes
      if: subject has frightened from self
      then: {add: -2}
    Tail lash:
    - description: "Twice a round it may answer a foe's turn with its tail."
      when: turn_end
      watch: foes
      optional: true
      then:
      - {spend: tail lashes}
      - {attack: subject, with: Dragon Tail}
    - when: round_start
      then: {reset: tail lashes}
    Stoking:
      when: round_start
      if: "self.breath == 0 and 1d6 >= 5"
      then: {gain: breath}
  actions:
    breathe:
      description: "Fire for 4d6 on up to four, or half with 13 on Dodge."
      area: 4
      then:
      - spend: breath
        let: {blast: 4d6}
      - check: Dodge
        who: targets
        against: 13
        pass: {damage: blast / 2, type: fire}
        fail: {damage: blast, type: fire}
  max_body: 90
Necromancer:
  role: major
  body: 20
  skills: {Magic: Skilled, Dodge: Trained}
  weapons: [Magic Missile]
  counters: {breath: 0, tail lashes: 0, raisings: 2, barrier: 8, calls: 0, potions: 0}
  tactics:
    plan:
    - do: raise
      if: "self.allies_standing < 3"
  traits:
    Bone barrier:
      description: The first 8 damage goes to a barrier.
      when: damage_taken
      then: {absorb: barrier}
  actions:
    raise:
      description: Two skeletons rise.
      then:
      - {spend: raisings}
      - {summon: Skeleton, amount: 2}
  resets_to: {raisings: 3}
  max_body: 20
Skeleton 1:
  body: 6
  skills: {Melee: 2}
  weapons: [Rusty Blade]
  counters: {breath: 0, tail lashes: 0, raisings: 0, barrier: 0, calls: 0, potions: 0}
  max_body: 6
Skeleton 2:
  body: 6
  skills: {Melee: 2}
  weapons: [Rusty Blade]
  counters: {breath: 0, tail lashes: 0, raisings: 0, barrier: 0, calls: 0, potions: 0}
  max_body: 6
