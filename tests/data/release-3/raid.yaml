name: The raid
adventure:
  - gate.yaml
  - {do: tend}
  - {do: rest, hours: 8}
  - name: The vault
    ruleset: [fast-r, fast-r/bestiary, {tags: [fire, steel]}]
    zones: [Stairs, Vault]
    goals: {party: {win: Ayla.zone is Vault and foes.fell >= 1}}
    sides:
      party: party.yaml
      foes: {Goblin: {like: Goblin, count: 2}}
  - {do: rest, days: 1}
  - gate.yaml
