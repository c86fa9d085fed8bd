"""Noticing that nobody can reach anybody, so that an automatic fight need not wait for `max_rounds`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from roundkeeper.engine.combat.reach import foes_in_reach
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.snapshots.snapshot import capture
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import Ground
from roundkeeper.engine.tactics.positions import NO_ONE_RANGE, destination, longest_range, only_range
from roundkeeper.model.sheets import sheet_details
from roundkeeper.model.zones import ANY_RANGE

STALEMATE = "nobody can reach anybody, and nobody will move"
# The hooks through which a plugin may change a fight in which nobody does anything.
_IDLE_HOOKS = ("round_start", "round_end", "turn_start", "turn_end", "turn_lost", "plan_round", "plan_turn", "action")
# A test that reads the round, or rolls dice, may come to hold though nothing has changed.
_CHANGEABLE = re.compile(r"\bround\b|\dd\b|(?:\b|\d)d[\d%f(]", re.IGNORECASE)
_TESTS = ("if", "use", "use_if", "where", "refresh")
_HARMLESS_VERBS = frozenset(("pass", "move", "dash", "declare"))


class StalemateWatch:
    """A watch over one automatic fight with zones. It is asked between rounds, and says yes only when it is sure."""

    def __init__(self, engine: Engine, ground: Ground) -> None:
        self._engine, self._ground = engine, ground
        self._before: object = None

    def has_set_in(self) -> bool:
        engine = self._engine
        if _will_anyone_strike(engine) or self._will_anyone_move() or _is_anything_due(engine):
            self._before = None
            return False
        sheets = {each.sheet: None for each in engine.lineup.present}
        has_rules = any(hasattr(each.implementation, hook) for each in engine.hooks.plugins[1:] for hook in _IDLE_HOOKS)
        if not has_rules and not any(sheet_details(sheet).plan for sheet in sheets):
            return True
        # Rules or plans act by themselves. If a whole round of that has changed nothing, no later one will.
        before, self._before = self._before, (capture(engine).data["combatants"], dict(engine.fired))
        written = [engine.rules.entry.value, *(sheet.fields for sheet in sheets)]
        return (
            before == self._before
            and len(engine.rules.plugin_hooks.plugins) == 1
            and all(score.did <= _HARMLESS_VERBS for score in engine.scores.values())
            and not any(map(_CHANGEABLE.search, _tests_in(written)))
        )

    def _will_anyone_move(self) -> bool:
        """The lots that are drawn here must not change the fight's own dice."""
        engine = self._engine
        streams, engine.step.streams = engine.step.streams, Streams("")
        try:
            return any(each.standing and destination(engine, self._ground, each) for each in engine.lineup.present)
        finally:
            engine.step.streams = streams


def _will_anyone_strike(engine: Engine) -> bool:
    """Whether anyone has a foe in range, or is sure to close with one."""
    for each in engine.lineup.present:
        if each.standing or each.can_act:
            closes = sheet_details(each.sheet).speed and only_range(engine, each) != NO_ONE_RANGE
            if foes_in_reach(engine, each, ANY_RANGE if closes else longest_range(engine, each)):
                return True
    return False


def _is_anything_due(engine: Engine) -> bool:
    """Someone may get up when a condition runs out, and a spent weapon may come back."""
    timed = any(last is not None for each in engine.lineup.present for last in each.conditions.values())
    return timed or bool(engine.gifts or engine.with_refresh_tests)


def _tests_in(written: Any) -> Iterator[str]:
    if isinstance(written, Mapping):
        yield from (str(written[key]) for key in _TESTS if key in written)
    for part in written.values() if isinstance(written, Mapping) else written if isinstance(written, list) else ():
        yield from _tests_in(part)
