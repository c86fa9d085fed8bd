name: Cover
description: Whoever is in a zone with the tag cover defends at +3 against attacks from other zones.
extends: fast-r

tags: [cover]
house_rules:
  Cover: {when: defense, if: self has cover and attack.distance > 0, then: {add: 3}}

examples:
  - name: The pillars stop a shot, but not a sword
    zones: {Door: {}, Pillars: {tags: [cover]}}
    sides:
      party:
        Cora: {role: pc, body: 16, skills: {Ranged: 4}, weapons: [Laser Pistol]}
        Ayla: {role: pc, body: 22, skills: {Melee: 4}, weapons: [Longsword]}
      foes:
        Orc: {count: 2, body: 24}
    script:
      - {do: attack, by: Cora, target: Orc 1, dice: {attack: 8, defense: 10}, expect: {defense.total: 13, attack.hit: false}}
      - {do: move, by: Ayla, to: Pillars}
      - {do: attack, by: Ayla, target: Orc 2, dice: {attack: 8, defense: 10}, expect: {defense.total: 10, attack.hit: true}}
