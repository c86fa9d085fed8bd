"""Tactics in words, for the reports and for `--explain`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log.events import TacticConsidered

if TYPE_CHECKING:
    from roundkeeper.engine.core import Engine

_FORMULAS = ("where", "lowest", "highest")
_IN_ORDER = ("do", "target", "having", *_FORMULAS, "with")


def step_in_words(step: Mapping[str, Any]) -> str:
    """A step of a plan, as in `attack foes where each has caster, with Bow if round > 1`."""
    keys = [*_IN_ORDER, *(key for key in step if key not in (*_IN_ORDER, "if")), "if"]
    parts = [
        ("" if key in ("do", "target") else f"{key} ") + _text(step[key]) + ("," if key in _FORMULAS else "")
        for key in keys
        if key in step
    ]
    return " ".join(parts).removesuffix(",")


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


def explain(engine: Engine, actor: Combatant, tactic: str, taken: bool, reason: str | None = None) -> None:
    if engine.log is not None:
        engine.log.add(TacticConsidered(actor.name, tactic, taken, reason))
