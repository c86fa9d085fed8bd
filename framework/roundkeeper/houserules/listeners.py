"""Which triggers listen to which moment: the ruleset's, and those of each sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from roundkeeper.common.code import Code, lines, under
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.moments import MOMENTS, SKILL_MOMENTS
from roundkeeper.houserules.scene import Scene
from roundkeeper.houserules.triggers import Trigger
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.watchers import react, tell_the_watchers, watches
from roundkeeper.model.sheets import sheet_details

GoOn: TypeAlias = Callable[[Scene, str], None]


class Slot(NamedTuple):
    """`as_skill_roll` is true where the trigger names the moment only through `skill_roll`."""

    phase: int
    rank: int
    moment: str
    is_watching: bool
    as_skill_roll: bool


class Occasion(NamedTuple):
    """`consider` is all that a trigger does at a moment. The other two do the same where no log is kept."""

    gate: Code | None
    past_gate: Code
    consider: GoOn


class OwnRules(NamedTuple):
    """A sheet's traits and actions. The actions go by their folded names."""

    traits: dict[Slot, list[Trigger]]
    actions: dict[str, HouseAction]
    summons: Sequence[str]


def slots_of(words: Vocabulary, trigger: Trigger) -> Iterator[Slot]:
    phase, rank = trigger.order.phase, trigger.order.rank
    for moment in trigger.moments:
        if moment.name != "skill_roll":
            yield Slot(phase, rank, moment.name, bool(trigger.watch), False)
            continue
        for other in (*SKILL_MOMENTS, *(each for name, each in words.moments.items() if name not in MOMENTS)):
            if other not in trigger.moments:
                yield Slot(phase, rank, other.name, bool(trigger.watch), True)


def occasions(
    words: Vocabulary, triggers: Sequence[Trigger], slots_of_traits: Iterable[Slot]
) -> Iterator[tuple[Slot, Occasion]]:
    """In the order in which they fire within a rank: the ruleset's, the subject's traits, then the watchers'."""
    for trigger in triggers:
        if trigger.watch:
            occasion = _ungated(partial(tell_the_watchers, trigger))
        else:
            occasion = Occasion(trigger.gate, trigger.past_gate, trigger.consider)
        yield from ((slot, _in_slot(slot, occasion)) for slot in slots_of(words, trigger))
    for slot in sorted(slots_of_traits, key=lambda slot: (slot.is_watching, slot.as_skill_roll)):
        yield slot, _in_slot(slot, _ungated(partial(_watching_traits if slot.is_watching else _own_traits, slot)))


def _ungated(consider: GoOn) -> Occasion:
    return Occasion(None, Code("{}(scene, moment)", consider), consider)


def own_rules_of(combatant: Combatant) -> OwnRules | None:
    own: OwnRules | None = sheet_details(combatant.sheet).own_rules
    return own


def _traits(slot: Slot, combatant: Combatant) -> Sequence[Trigger]:
    return own.traits.get(slot, ()) if (own := own_rules_of(combatant)) else ()


def _own_traits(slot: Slot, scene: Scene, moment: str) -> None:
    for trigger in _traits(slot, scene.me):
        trigger.consider(scene, moment)


def _watching_traits(slot: Slot, scene: Scene, moment: str) -> None:
    for watcher in scene.engine.roster.those_with(slot, partial(_traits, slot)):
        for trigger in _traits(slot, watcher):
            if watches(trigger, watcher, scene.me):
                react(trigger, watcher, scene, moment)


def _in_slot(slot: Slot, occasion: Occasion) -> Occasion:
    if not slot.as_skill_roll:
        return occasion

    def consider(scene: Scene, moment: str) -> None:
        tally = scene.tally
        assert tally is not None
        if _is_a_skill_roll(tally):
            roller = tally.roller
            occasion.consider(scene if roller is scene.me else Scene(scene.fight, roller, scene.attack, tally), moment)

    # Where the roller may not be the subject, as in healing, the gate would ask of one what is meant for the other.
    if slot.moment not in MOMENTS or slot.moment == "healing":
        return _ungated(consider)
    past_gate = lines(
        under("if tally.roller is not me:", Code("{}(scene, moment)", consider)),
        under(Code("elif {}(tally):", _is_a_skill_roll), occasion.past_gate),
    )
    return Occasion(occasion.gate, past_gate, consider)


def _is_a_skill_roll(tally: Tally) -> bool:
    return tally.skill is not None and tally.kind != "rest" and tally.rolled
