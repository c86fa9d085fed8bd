name: OpenD6's attributes
description: Sheets may use OpenD6's attributes, such as Agility, Reflexes, Physique, Intellect and Acumen.
extends: d6

options:
  attributes: [
    Dexterity, Knowledge, Mechanical, Perception, Strength, Technical,
    Agility, Reflexes, Physique, Intellect, Acumen, Presence,
    Charisma, Coordination, Extranormal, Metaphysics,
  ]
  attribute_names:
    Agility: Dexterity
    Reflexes: Dexterity
    Physique: Strength
    Intellect: Knowledge
    Acumen: Perception
    Presence: Charisma
  skills:
    Charm: Charisma
    Fighting: Agility
    Marksmanship: Coordination

examples:
  - name: Acumen rolls initiative, Agility dodges, and Physique strikes and soaks
    sides:
      party:
        Ann: {role: pc, attributes: {Physique: 4D, Acumen: 3D}, skills: {Melee: 4D}, weapons: [Knife]}
      foes:
        Guard: {attributes: {Agility: 3D+1, Coordination: 4D, PHY: 3D}}
    script:
      - {do: start_round, dice: {Ann.initiative: [4, 4, 4], Guard.initiative: [2, 2]}}
      - do: attack
        by: Ann
        target: Guard
        dice: {attack: [4, 4, 4, 4], defense: [3, 3], damage: [3, 3, 3, 3, 3], armor: [3, 3, 4]}
        expect: {defense.dice: 2D+1, damage.dice: 5D, armor.dice: 3D, Guard.skills.Marksmanship: 4D}
