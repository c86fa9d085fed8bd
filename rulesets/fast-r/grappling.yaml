name: Grappling
description: >-
  Win a contest of Athletics to grapple someone. They cannot move and defend at -2, until they win the same contest or
  their grappler goes down or leaves.
extends: fast-r

conditions: {grappled: {}}
actions:
  grapple: {then: {check: Athletics, against: target, pass: {give: grappled, who: target}}}
  escape:
    if: self has grappled from target
    priority: -1
    use_if: self.skills.Athletics > target.skills.Athletics
    then: {check: Athletics, against: target, pass: {clear: grappled, from: target}}
house_rules:
  Held fast:
    when: action
    if: self has grappled and (action.name is move or action.name is dash)
    then: {forbid: the grappled cannot move}
  Grappled: {when: defense, if: self has grappled, then: {add: -2}}
  Let go: {when: goes_down, then: {clear: grappled, who: everyone, from: self}}

examples:
  - name: Caught, and free again
    sides:
      party:
        Ayla: {role: pc, body: 20, skills: {Athletics: 4}}
      foes:
        Orc: {body: 30, skills: {Athletics: 2}}
    script:
      - {do: grapple, by: Ayla, target: Orc, dice: {Ayla.check: 10, Orc.check: 11}}
      - {do: end_round, expect: {Orc.conditions: [grappled]}}
      - {do: move, by: Orc, expect: {refused: true}}
      - {do: escape, by: Orc, target: Ayla, dice: {Orc.check: 15, Ayla.check: 3}}
      - {do: end_round, expect: {Orc.conditions: []}}
