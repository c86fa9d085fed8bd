"""FAST-R: simultaneous rounds, skill against skill, exploding damage, and Body. Its numbers are in `fast-r.yaml`."""

# A hook is found by being imported here.
# ruff: noqa: F401
from roundkeeper_fastr.body import defers_effects, health, health_steps, land, visible_health
from roundkeeper_fastr.combat import (
    action,
    attack_hits,
    attack_roll,
    check,
    damage_roll,
    defense,
    defense_choices,
    status_columns,
    untrained_skill,
)
from roundkeeper_fastr.declaration import declare
from roundkeeper_fastr.recovery import plan_turn, rest
from roundkeeper_fastr.settings import read_ruleset
from roundkeeper_fastr.sheets import read_sheet, write_sheet
