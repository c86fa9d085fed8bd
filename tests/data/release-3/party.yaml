ruleset: [fast-r, {tags: [fire, steel]}]
Ayla:  # the captain
  role: pc
  body: 30
  speed: 2
  attacks: 2
  skills: {Melee: 7, Parry: 5}
  weapons: [{name: Flame blade, damage: 1d8, skill: Melee, type: steel, plus: {fire: 1d4}}]
  gear: {Coins: 12, Rope: 1}
  player_notes: Owes Cora a drink.
Cora:
  role: pc
  body: 24
  resistant: [fire]
  skills: {Ranged: 6, Dodge: 4}
  weapons: [Laser Pistol, {name: Fire pot, class: Medium, skill: Ranged, range: 2, blast: true, uses: 3, refresh: rest}]
  left: {Fire pot: 2}
  tactics: {position: away, use: {Fire pot: never}}
Orla: {role: pc, body: 20, present: false}
