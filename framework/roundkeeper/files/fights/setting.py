"""The setting of an encounter: its zones, starting places and goals, which go wherever its sides are written out."""

from __future__ import annotations

from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.model.located import plain

SETTING_KEYS = ("zones", "at", "goals")


def setting_as_written(setup: Setup) -> dict[str, Any]:
    return {key: plain(setup.entry.get(key)) for key in SETTING_KEYS if setup.entry[key]}
