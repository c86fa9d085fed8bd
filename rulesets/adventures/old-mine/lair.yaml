name: The dragon's seam
description: The last fight of The old mine. A young dragon sleeps on the silver.
ruleset: [fast-r, fast-r/monsters, fast-r/potions]
sides:
  party: party.yaml
  foes:
    # roundkeeper tune adventures/old-mine --vary sides.foes.Dragon.body=20..119 --chance 60% --seed 1
    Dragon: {like: Dragon, body: 51, armor: 1}
