"""Which triggers listen to which moment: the ruleset's, and those of each sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from roundkeeper.common.code import Code, lines, under
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.moments import SKILL_MOMENTS
from roundkeeper.houserules.triggers.trigger import Trigger
from roundkeeper.houserules.triggers.watchers import react, tell_the_watchers, watches
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.sheets import sheet_details

GoOn: TypeAlias = Callable[[Context, str], None]


class Timing(NamedTuple):
    """The time at which a trigger fires: its moment, and its place among that moment's triggers.

    `as_skill_roll` is true where the trigger names the moment only through `skill_roll`.
    """

    phase: int
    rank: int
    moment: str
    is_watching: bool
    as_skill_roll: bool


class Listener(NamedTuple):
    """What a moment's hook does for one trigger. `gate` and `past_gate` are `consider` for a fight with no log."""

    gate: Code | None
    past_gate: Code
    consider: GoOn


class OwnRules(NamedTuple):
    """A sheet's traits and actions. The actions go by their folded names."""

    traits: dict[Timing, list[Trigger]]
    actions: dict[str, HouseAction]
    summons: Sequence[str]


def timings_of(vocabulary: Vocabulary, trigger: Trigger) -> Iterator[Timing]:
    phase, rank = trigger.order.phase, trigger.order.rank
    for moment in trigger.moments:
        if moment.name != "skill_roll":
            yield Timing(phase, rank, moment.name, bool(trigger.watch), False)
            continue
        for other in (*SKILL_MOMENTS, *(each for each in vocabulary.moments.values() if each.is_a_plugins)):
            if other not in trigger.moments:
                yield Timing(phase, rank, other.name, bool(trigger.watch), True)


def listeners(
    vocabulary: Vocabulary, triggers: Sequence[Trigger], timings_of_traits: Iterable[Timing]
) -> Iterator[tuple[Timing, Listener]]:
    """In the order in which they fire within a rank: the ruleset's, the subject's traits, then the watchers'."""
    for trigger in triggers:
        if trigger.watch:
            listener = _ungated(partial(tell_the_watchers, trigger))
        else:
            listener = Listener(trigger.gate, trigger.past_gate, trigger.consider)
        yield from ((timing, _at_timing(timing, listener)) for timing in timings_of(vocabulary, trigger))
    for timing in sorted(timings_of_traits, key=lambda timing: (timing.is_watching, timing.as_skill_roll)):
        yield (
            timing,
            _at_timing(timing, _ungated(partial(_watching_traits if timing.is_watching else _own_traits, timing))),
        )


def _ungated(consider: GoOn) -> Listener:
    return Listener(None, Code("{}(context, moment)", consider), consider)


def own_rules_of(combatant: Combatant) -> OwnRules | None:
    own: OwnRules | None = sheet_details(combatant.sheet).own_rules
    return own


def _traits(timing: Timing, combatant: Combatant) -> Sequence[Trigger]:
    return own.traits.get(timing, ()) if (own := own_rules_of(combatant)) else ()


def _own_traits(timing: Timing, context: Context, moment: str) -> None:
    for trigger in _traits(timing, context.me):
        trigger.consider(context, moment)


def _watching_traits(timing: Timing, context: Context, moment: str) -> None:
    for watcher in context.engine.lineup.those_with(timing, partial(_traits, timing)):
        for trigger in _traits(timing, watcher):
            if watches(trigger, watcher, context.me):
                react(trigger, watcher, context, moment)


def _at_timing(timing: Timing, listener: Listener) -> Listener:
    if not timing.as_skill_roll:
        return listener

    def consider(context: Context, moment: str) -> None:
        tally = context.tally
        assert tally is not None
        if _is_a_skill_roll(tally):
            roller = tally.roller
            listener.consider(
                context if roller is context.me else Context(context.fight, roller, context.attack, tally), moment
            )

    # Where the roller may not be the subject, as in healing, the gate would ask of one what is meant for the other.
    if timing.moment not in ("attack_roll", "defense", "check"):
        return _ungated(consider)
    past_gate = lines(
        under("if tally.roller is not me:", Code("{}(context, moment)", consider)),
        under(Code("elif {}(tally):", _is_a_skill_roll), listener.past_gate),
    )
    return Listener(listener.gate, past_gate, consider)


def _is_a_skill_roll(tally: Tally) -> bool:
    return tally.skill is not None and tally.kind != "rest" and tally.rolled
