name: High ground
description: An attack from a zone with the tag high ground is at +2, unless the target is on high ground too.
extends: fast-r

tags: [high ground]
house_rules:
  High ground: {when: attack_roll, if: self has "high ground" and not target has "high ground", then: {add: 2}}

examples:
  - name: The archer on the wall has the better shot
    zones: {Wall: {tags: [high ground]}, Field: {}}
    sides:
      party:
        Cora: {role: pc, body: 16, skills: {Ranged: 4}, weapons: [Laser Pistol]}
      foes:
        Bandit: {body: 16, skills: {Ranged: 4}, weapons: [Laser Pistol]}
    script:
      - {do: attack, by: Cora, target: Bandit, dice: {attack: 5, defense: 20}, expect: {attack.total: 11}}
      - {do: attack, by: Bandit, target: Cora, dice: {attack: 5, defense: 20}, expect: {attack.total: 9}}
