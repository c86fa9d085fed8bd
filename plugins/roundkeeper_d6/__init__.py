"""D6 with multiple actions: declared actions, reactive dodges, soaking and wounds. Its numbers are in `d6.yaml`."""

# A hook is found by being imported here.
# ruff: noqa: F401
from roundkeeper_d6.declaration import declare
from roundkeeper_d6.dodging import after_roll, defense, defense_choices, remember_rule_bonuses
from roundkeeper_d6.recovery import rest
from roundkeeper_d6.rolls import action, armor, attack_roll, before_roll, check, untrained_skill
from roundkeeper_d6.settings import read_ruleset
from roundkeeper_d6.sheets import read_sheet, write_sheet
from roundkeeper_d6.stat_blocks.importing import import_sheets
from roundkeeper_d6.status import health, health_steps, status_columns, visible_health
from roundkeeper_d6.turns import actions_changed, check_turn, initiative, opening_choices, plan_round, turn_order
from roundkeeper_d6.wounds import land, round_end, status_decreed
