description: On a hit, a fighter may spend a die of mastery to trip the target, or to hurt them more.
extends: fast-r
counters: {mastery: 0}
conditions: {prone: {}}
house_rules:
  Maneuver:
    when: damage_roll
    optional: true
    then: [{spend: mastery}, {choose: {Hurt: {add: 1d8}, Trip: {give: prone, who: target, now: true}}}]
examples:
  - name: One of each
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, weapons: [Mace], mastery: 2}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, use: [Maneuver, Maneuver=Trip], dice: {attack: 15, defense: 5, damage: [1, 2]}, expect: {damage.total: 3, Orc.conditions: [prone]}}
      - {do: end_round}
      - {do: attack, by: Ann, target: Orc, use: [Maneuver, Maneuver=Hurt], dice: {attack: 15, defense: 5, damage: [1, 2, 5]}, expect: {damage.total: 8, Ann.mastery: 0}}
