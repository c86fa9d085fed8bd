format: 1
name: Every kind of step and key
anchors:
  hero: &hero {role: pc, body: 30, fate_points: 4, skills: {Melee: 3, Dodge: Trained}}
ruleset:
  - fast-r
  - fast-r/fate-points
  - options: {defense_penalty: -3, ranks: {Legend: 15}}
    rounding: nearest
    damage_classes: {Siege: 3d12}
    weapons:
      Bomb: {class: Siege, skill: Melee, type: fire, tags: [loud], area: 2}
      Stunner: off
    armor: {Hide: {fire: 1d4}}
    tags: [minion]
    counters: {potions: 1}
    conditions: {dazed: {can_act: false}, fled: {out: true}, wet: {}}
    creatures:
      Goblin: {body: 9, armor: Hide, tags: [minion], skills: {Melee: 1}, weapons: [Dagger]}
      Boss: {like: Goblin, role: major, body: 20}
    actions:
      drink: {then: [{spend: potions}, {heal: 2d4}]}
max_rounds: 10
sides:
  party:
    Ayla: {<<: *hero, weapons: [Mace, Bomb], counters: {potions: 2}, tactics: {target: weakest, weapon: Mace}}
    Dr. Noë: {<<: *hero, conditions: {wet: 2}, weapons: [{name: Hook, damage: 1d6+1, skill: Melee}]}
  foes:
    Goblin: {like: Goblin, count: 2}
    Chief: {like: Boss, status: active, resets_to: {potions: 3}}
script:
  - {do: start_round}
  - do: attack
    by: Ayla
    with: Bomb
    target: [Goblin 1, Goblin 2]
    unaware: [Goblin 2]
    dice: {attack: 18, Goblin 1.defense: {total: 7, natural: 7}}
    modify: {attack: 2, why: high ground}
    expect: {attack.total: 23, Goblin 1.defense.total: 7}
  - {do: drink, by: Dr. Noë, dice: {drink: [1, 2]}, expect: {Dr. Noë.potions: 0}}
  - {do: check, by: Ayla, skill: Dodge, against: 10, force: true}
  - {do: move, by: Chief, to: the door}
  - {do: pass, by: Chief}
  - {do: pass, by: Chief, expect: {refused: true}}
  - {do: gm, who: [Chief], then: [{give: dazed, rounds: 1}, {damage: 1d4}]}
  - {do: join, side: foes, sheets: {Goblin: {like: Goblin, count: 1}}}
  - {do: leave, who: Goblin 3}
  - {do: end_round}
  - {do: rest, days: 2, care: true, by: Ayla}
  - {expect: {winner: none, round: 1}}
