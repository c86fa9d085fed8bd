name: The barrow road
description: Three fights in fifth edition for four heroes of level 1, with a short rest and then a long one.
adventure:
  - barrow-road/ambush.yaml
  - {do: rest, hours: 1}
  - barrow-road/camp.yaml
  - {do: note, text: "The raiders' camp is safe for a night, and their loot has two potions."}
  - {do: gm, who: [Hadra, Pell], then: {gain: potions}}
  - {do: rest, hours: 8}
  - barrow-road/barrow.yaml
questions:
  All walk out: completed and party.standing == 4
