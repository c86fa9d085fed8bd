description: Each shot of a hot weapon adds 2 heat. Past 5 the heat is vented, and burns its user and all foes for as much.
extends: fast-r
counters: {heat: 0}
weapons: {Lance: {class: Large, skill: Melee, tags: [hot]}}
house_rules:
  Heat:
    when: after_attack
    if: weapon has hot
    then:
      - {gain: heat, amount: 2}
      - {if: self.heat > 5, then: [{damage: self.heat}, {damage: self.heat, who: foes}, {assign: heat, to: 0}]}
examples:
  - name: The third shot
    sides:
      party:
        Ann: {role: pc, body: 30, skills: {Melee: 0, Magic: 0}, heat: 4, weapons: [Lance]}
      foes:
        Orc: {body: 30, skills: {Melee: 0}, weapons: [Mace]}
    script:
      - {do: attack, by: Ann, target: Orc, dice: {attack: 2, defense: 15}, expect: {Ann.heat: 0, Ann.pending: 6, Orc.pending: 6}}
