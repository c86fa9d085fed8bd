description: A slot turns a hit by less than 5 into a miss, and adds 5 to defense until the next turn.
extends: fast-r
counters: {slots: 0}
conditions: {shielded: {}}
house_rules:
  Shield:
    - when: attack_result
      if: attack.hit and attack.margin < 5
      then: [{spend: slots, who: target}, {hit: false}, {give: shielded, who: target, until: turn_start}]
    - {when: defense, if: self has shielded, then: {add: 5}}
examples:
  - name: Shield spell
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], slots: 1}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
        Imp: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Orc, target: Ann, dice: {attack: 12, defense: 10}, expect: {attack.hit: false, Ann.slots: 0}}
      - {do: end_round, expect: {Ann.conditions: [shielded]}}
      - {do: pass, by: Ann, expect: {Ann.conditions: []}}
