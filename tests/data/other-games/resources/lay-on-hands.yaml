description: A healer has a pool of 15 points, and chooses how many of them to give.
extends: fast-r
counters: {grace: 15}
actions:
  touch:
    then:
      - {ask: points, up_to: self.grace, usually: target.max_body - target.body}
      - {spend: grace, amount: points}
      - {heal: points, who: target}
examples:
  - name: Six of fifteen
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, skills: {Melee: 0, Magic: 0}, weapons: [Mace], body: 10, max_body: 30}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: touch, by: Ann, target: Bo, use: [touch=6], expect: {Ann.grace: 9}}
      - {do: end_round, expect: {Bo.body: 16}}
