description: Everyone on the side sneaks. If at least half of them succeed, all the foes lose their action.
extends: fast-r
counters: {quiet: 0}
actions:
  sneak:
    then:
      - {assign: quiet, to: 0}
      - {check: Stealth, who: side, against: 10, pass: {gain: quiet, who: self}}
      - {if: self.quiet >= count(side) / 2, then: {extra_actions: -1, who: foes}}
examples:
  - name: One of two is enough
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
        Bo: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: sneak, by: Ann, dice: {Ann.check: 3, Bo.check: 12}, expect: {Orc.actions_left: 0}}
