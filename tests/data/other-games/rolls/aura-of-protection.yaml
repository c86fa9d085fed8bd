description: Allies add a paladin's aura to the checks that rules call for.
extends: fast-r
values: {aura: 0}
actions: {scare: {then: {check: Will, who: target, against: 12, fail: {damage: 1}}}}
house_rules:
  Aura: {when: check, watch: allies, if: self.aura > 0 and check.for is not none, then: {add: self.aura}}
examples:
  - name: Aura of protection
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], values: {aura: 3}}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: scare, by: Orc, target: Bo, dice: {check: 9}, expect: {check.total: 12, Bo.pending: 0}}
      - {do: check, by: Bo, skill: Will, dice: {check: 9}, expect: {check.total: 9}}
