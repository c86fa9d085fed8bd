"""The things that hooks are given, such as a combatant, a tally or an attack. None of them knows of a fight."""
