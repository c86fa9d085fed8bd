name: The old mine
description: Three fights, down to a young dragon, with a night at a shrine. The party completes it about three times in five.
adventure:
  - old-mine/gate.yaml
  - old-mine/gallery.yaml
  - {do: note, text: The miners' shrine has a healing spring and a potion for each.}
  - {do: gm, who: [Ayla, Bram, Cora], then: [{heal: 20}, {gain: potions}]}
  - {do: rest, hours: 8}
  - old-mine/lair.yaml
questions:
  All walk out: completed and party.standing == 3
