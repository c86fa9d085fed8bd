"""The limits on sizes and amounts. Going past one gives a quick error that names it, and is never cut to fit."""

from typing import Final

FILE_BYTES = 5_000_000
YAML_NODES = 200_000
SAVED_GAME_FACTOR = 10
DEPTH = 50
FORMULA_CHARACTERS = 20_000
DICE_IN_A_TERM = 1_000
COMBATANTS = 1_000
ZONES = 500
DEGREES = 100
SHEET_FORMULAS = 200
TRIGGERS_IN_A_STEP = 100_000
ACTIONS_IN_A_ROUND = 200
# These are read all through a fight. Compiled code has a `Final` built in, and need not look it up.
NUMBER: Final = 10**12
DICE_IN_A_STEP: Final = 100_000
RULE_DEPTH: Final = 20
