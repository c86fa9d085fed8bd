"""FAST-R: simultaneous rounds, skill against skill, exploding damage, and Body. Its numbers are in `fast-r.yaml`."""

from roundkeeper_fastr.body import defers_effects, health, land, visible_health
from roundkeeper_fastr.combat import (
    action,
    attack_hits,
    attack_roll,
    check,
    damage_roll,
    defense,
    status_columns,
    untrained_skill,
)
from roundkeeper_fastr.declaration import declare
from roundkeeper_fastr.recovery import plan_turn, rest
from roundkeeper_fastr.settings import read_ruleset
from roundkeeper_fastr.sheets import read_sheet, write_sheet

__all__ = [
    "action",
    "attack_hits",
    "attack_roll",
    "check",
    "damage_roll",
    "declare",
    "defense",
    "defers_effects",
    "health",
    "land",
    "plan_turn",
    "read_ruleset",
    "read_sheet",
    "rest",
    "status_columns",
    "untrained_skill",
    "visible_health",
    "write_sheet",
]
