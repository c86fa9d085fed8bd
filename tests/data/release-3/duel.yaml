name: The ford
ruleset: thornvale.yaml
goals: {party: {win: Reaver.fell}}
sides:
  party:
    Ilse: {role: pc, vigor: 24, guard: 13, skills: {Fight: 3}, weapons: [Spear]}
  foes:
    Reaver: {vigor: 30, armor: 1, skills: {Fight: 2}, weapons: [Spear]}
    Scout: {vigor: 9, skills: {Fight: 1}, weapons: [Spear], arrives: 2}
