"""Whom a combatant's tactics pick."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import filterfalse, islice
from typing import Final

from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combat.timing.several_attacks import AIMED_AT
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.wording import explain
from roundkeeper.model.sheets import STOCK_TARGETS, sheet_details

_STOCK_TARGETS: Final = frozenset(STOCK_TARGETS)
# How many more are tried when the chosen one may not be aimed at. Trying all would be quadratic.
OTHER_TARGETS: Final = 10


def chosen(engine: Engine, actor: Combatant, foes: Sequence[Combatant]) -> Combatant:
    """The one of these foes whom the actor attacks."""
    if AIMED_AT in actor.this_round:
        # Several attacks stay on one target until it falls.
        same: Combatant | None = engine.lineup.names.get(actor.this_round[AIMED_AT])
        if same is not None and same in foes and not _is_doomed(engine, same):
            return same
        if engine.pending.deferring:
            foes = list(filterfalse(partial(_is_doomed, engine), foes)) or foes
    preference: str = actor.sheet.tactics["target"]
    if preference not in _STOCK_TARGETS:
        named = _those_named(engine, actor, foes)
        reason = None if named else "nobody of that name is among those whom it can choose"
        explain(engine, actor, f"target: {preference}", bool(named), reason)
        foes, preference = named or foes, sheet_details(actor.sheet).other_target
    if preference == "first" or len(foes) == 1:
        return foes[0]
    if preference == "random":
        return foes[engine.step.streams[actor.name]["tactics"](len(foes), 0)]
    if foes is not engine.lineup.targets(actor.side):
        return _by_health(engine, preference, foes)
    ranked = engine.lineup.ranked
    if (actor.side, preference) not in ranked:
        ranked[actor.side, preference] = _by_health(engine, preference, foes)
    return ranked[actor.side, preference]


def _is_doomed(engine: Engine, foe: Combatant) -> bool:
    """Whether the damage that waits for the round's end will fell it."""
    return foe.pending > 0 and engine.hooks.health is not None and bool(foe.pending >= engine.fight.health(foe)[0])


def chosen_by_a_rule(engine: Engine, actor: Combatant, foes: Sequence[Combatant]) -> Combatant:
    """The one of these that its tactics would pick. A random pick holds for the turn, so that effects agree on it."""
    preference, fight = actor.sheet.tactics["target"], engine.fight
    if preference not in STOCK_TARGETS:
        foes, preference = _those_named(engine, actor, foes) or foes, sheet_details(actor.sheet).other_target
    if preference == "random":
        return foes[seeded(f"{fight.seed}/chosen/{actor.name}/{fight.round}/{fight.actions_taken}")(len(foes), 0)]
    return foes[0] if preference == "first" else _by_health(engine, preference, foes)


def reached(target: Combatant, others: Sequence[Combatant], most: int) -> Sequence[Combatant]:
    """The target, and as many of the others in its zone as an area takes in."""
    return [target, *islice(filter(lambda other: other is not target and other.zone is target.zone, others), most - 1)]


def _those_named(engine: Engine, actor: Combatant, foes: Sequence[Combatant]) -> list[Combatant]:
    """Someone whom its side spares is attacked only if it is their own name that is given."""
    lineup, word = engine.lineup, actor.sheet.tactics["target"]
    named = lineup.called(word)
    if lineup.wards and word in lineup.names:
        foes = [*foes, *[each for each in lineup.spared(actor.side) if each not in foes]]
    return [foe for foe in foes if foe in named]


def _by_health(engine: Engine, preference: str, foes: Sequence[Combatant]) -> Combatant:
    healths = engine.lineup.healths
    if engine.hooks.health is None:
        raise engine.rules.game_lacks("health", f"nobody can tell who is the {preference}")
    for foe in foes:
        if foe not in healths:
            healths[foe] = engine.fight.health(foe)[0]
    return (min if preference == "weakest" else max)(foes, key=healths.__getitem__)
