name: Side initiative
description: Each side rolls one plain die for initiative, and all of it acts together.
extends: d6

initiative_by: side
house_rules:
  Side initiative: {when: initiative, then: {set: 1d6}}

examples:
  - name: The guards all go first
    sides:
      party:
        Ann: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
        Bo: {role: pc, skills: {Blaster: 4D}, weapons: [Blaster Pistol]}
      foes:
        Guard: {count: 2}
    script:
      - do: start_round
        dice: {Ann.initiative: 2, Guard 1.initiative: 5}
        expect: {order: [Guard 1, Guard 2, Ann, Bo]}
