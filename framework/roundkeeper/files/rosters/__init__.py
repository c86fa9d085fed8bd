"""Rosters: a side as a spreadsheet, with a row for each combatant."""
