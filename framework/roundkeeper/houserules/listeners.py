"""Which triggers listen to which moment: the ruleset's, and those of each sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from roundkeeper.engine.combatant import Combatant
from roundkeeper.houserules.actions import HouseAction
from roundkeeper.houserules.moments import MOMENTS, SKILL_MOMENTS
from roundkeeper.houserules.scene import Reader, Scene, scene_of
from roundkeeper.houserules.triggers import OPEN_GATE, Trigger
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.watchers import react, tell_the_watchers, watches
from roundkeeper.model.sheets import sheet_details

GoOn: TypeAlias = Callable[[Scene, str], None]
# A trigger's `gate`, `past_gate` and `consider`.
Occasion: TypeAlias = tuple[Reader, GoOn, GoOn]

# Rerolls come before the other rules that wait for the dice, so that those see the throw that is kept.
BEFORE_THE_ROLL, REROLLING, AFTER_THE_ROLL = range(3)


class Slot(NamedTuple):
    """`as_skill_roll` is true where the trigger names the moment only through `skill_roll`."""

    phase: int
    moment: str
    is_watching: bool
    as_skill_roll: bool


class OwnRules(NamedTuple):
    """A sheet's traits and actions. The actions go by their folded names."""

    traits: dict[Slot, list[Trigger]]
    actions: dict[str, HouseAction]
    summons: Sequence[str]


def slots_of(words: Vocabulary, trigger: Trigger) -> Iterator[Slot]:
    phase = (REROLLING if trigger.rerolls else AFTER_THE_ROLL) if trigger.after_roll else BEFORE_THE_ROLL
    for moment in trigger.moments:
        if moment.name != "skill_roll":
            yield Slot(phase, moment.name, bool(trigger.watch), False)
            continue
        for other in (*SKILL_MOMENTS, *(each for name, each in words.moments.items() if name not in MOMENTS)):
            if other not in trigger.moments:
                yield Slot(phase, other.name, bool(trigger.watch), True)


def occasions(
    words: Vocabulary, triggers: Sequence[Trigger], slots_of_traits: Iterable[Slot]
) -> Iterator[tuple[Slot, Occasion]]:
    """In the order in which they fire within a phase: the ruleset's, the subject's traits, then the watchers'."""
    for trigger in triggers:
        tell = partial(tell_the_watchers, trigger)
        occasion = (OPEN_GATE, tell, tell) if trigger.watch else (trigger.gate, trigger.past_gate, trigger.consider)
        yield from ((slot, _in_slot(slot, occasion)) for slot in slots_of(words, trigger))
    for slot in sorted(slots_of_traits, key=lambda slot: (slot.is_watching, slot.as_skill_roll)):
        go_on = partial(_watching_traits if slot.is_watching else _own_traits, slot)
        yield slot, _in_slot(slot, (OPEN_GATE, go_on, go_on))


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
    past_gate, consider = _at_a_skill_roll(occasion[1]), _at_a_skill_roll(occasion[2])
    # Where the roller may not be the subject, as in healing, the gate would ask of one what is meant for the other.
    is_gated = slot.moment in MOMENTS and slot.moment != "healing"
    return (occasion[0], past_gate, consider) if is_gated else (OPEN_GATE, consider, consider)


def _at_a_skill_roll(go_on: GoOn) -> GoOn:
    def if_a_skill_is_rolled(scene: Scene, moment: str) -> None:
        tally = scene.tally
        assert tally is not None
        if tally.skill is not None and tally.kind != "rest" and tally.rolled:
            go_on(
                scene if (roller := tally.roller) is scene.me else scene_of(scene.fight, roller, scene.attack, tally),
                moment,
            )

    return if_a_skill_is_rolled
