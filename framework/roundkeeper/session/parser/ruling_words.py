"""The GM's rulings as they are typed: what follows the names in `damage Orc 5` or `Orc is prone`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from string import capwords
from typing import Any, TypeAlias

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, listing, nearest
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.snapshots.snapshot import labels_in_use
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.gear import gear_on, has_gear, may_be_gear
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.model.sheets import STATUSES
from roundkeeper.session.parser.sheet_words import health_words, improvised, with_a_skill
from roundkeeper.session.parser.words import Word, Words, choosing
from roundkeeper.session.rulings import arming, damage_or_healing, effect, giving, named_values, states

# Gives the step, less whom it is about.
RulingReader: TypeAlias = Callable[[Engine, Sequence[str], Words], StepData]

_UNITS = ("damage", "points", "point", "of")
_LASTING = re.compile(
    r"(.+?) (?:until .*\b(?:round|turn)|(?:for )?(?:\S+|the rest of the) (?:round|turn|second|minute|hour|day)s?)",
    re.IGNORECASE,
)


def _amount(kind: str) -> RulingReader:
    def read(engine: Engine, who: Sequence[str], words: Words) -> StepData:
        words.skip("for", "by")
        text = " ".join(word for word in words.rest().split() if word.lower() not in _UNITS)
        return damage_or_healing(engine, kind, text)

    return read


def _counter(kind: str) -> RulingReader:
    def read(engine: Engine, who: Sequence[str], words: Words) -> StepData:
        amount = words.number()
        known = [*engine.rules.counters, *engine.rules.with_uses]
        gear = None if kind == "reset" or words.starts_with(known) else _gear(engine, who, words, known, kind == "gain")
        ruling: dict[str, Any] = {kind: gear or words.name("counter", known)}
        amount = words.number() if amount is None else amount
        return effect(**ruling) if amount is None else effect(**ruling, amount=amount)

    return read


def _gear(engine: Engine, who: Sequence[str], words: Words, counters: Sequence[str], may_be_new: bool) -> str | None:
    """Something that they carry, or else a new thing, unless the words are the start of a counter's name."""
    if not has_gear(engine.rules):
        return None
    found = re.fullmatch(r"(.*?)( -?[0-9]{1,15})?", words.copy().rest())
    assert found is not None
    text, ahead = found[1], Words([Word(found[2].strip())] if found[2] else [], guesses=words.guesses)
    own = [thing for name in who if name in engine.lineup.names for thing in gear_on(engine.fight[name].sheet.fields)]
    carried = Names(dict.fromkeys(thing for each in engine.lineup.everyone for thing in gear_on(each.sheet.fields)))
    thing = carried.spelling(text) or carried.spelling(f"{text}s") or carried.spelling(text.removesuffix("s"))
    if thing is None and not words.starts_with(counters, exactly=False):
        thing = Names(dict.fromkeys(own)).similar(text) or (None if may_be_new else _whole(text, own, exactly=False))
        if thing is None and may_be_gear(engine.rules, text) and (may_be_new or own):
            ahead.guesses += len(text.split())
            thing = capwords(text) if text.islower() else text
    if thing:
        words.go_to(ahead)
    return thing


def _must_roll(engine: Engine, who: Sequence[str], words: Words) -> StepData:
    """A check that takes no action, as in `Ayla must roll Dodge against 15`."""
    own = [skill for name in who if name in engine.lineup.names for skill in engine.fight[name].sheet.skills]
    skill = words.name("skill", Names(dict.fromkeys([*engine.rules.known_skills, *own])))
    # A modifier may stand before the number, and is left for the step.
    at = next((at for at, word in enumerate(words.left) if word.text.lower() in ("against", "dc", "vs")), None)
    ahead = Words(words.left if at is None else words.left[at + 1 :])
    against = None if at is None and ahead.first.startswith("-") else ahead.number()
    words.left = [*words.left[: at or 0], *ahead.left]
    return effect(check=skill) if against is None else effect(check=skill, against=against)


def _status(status: str) -> RulingReader:
    return lambda engine, who, words: effect(status=status)


def _give(engine: Engine, who: Sequence[str], words: Words) -> StepData:
    """A condition; or else a weapon, an armor, a counter or a state of the game's, by its name; or else a label."""
    things = _things(engine, who)
    ahead = words.copy()
    ahead.number()
    if not words.starts_with(engine.rules.conditions) and ahead.starts_with(engine.rules.counters):
        return _counter("gain")(engine, who, words)
    ahead = words.copy()
    if "set" in gm_verbs_of(engine.rules) and (weapon := improvised(engine, ahead, lambda _: False)):
        weapon = with_a_skill(engine, who[0], weapon, ahead)
        if not ahead:
            words.go_to(ahead)
            return _arming(engine, who, weapon)
    text, rounds = _name_and_rounds(words)
    lasting = {} if rounds is None else {"rounds": rounds}
    choices = {name: effect(give=name, **lasting) for name in engine.rules.conditions}
    choices |= {name: step for name, step in things.items() if name not in engine.rules.conditions and not lasting}
    if meant := _whole(text, choices, exactly=True) or _whole(text, engine.rules.conditions, exactly=False):
        return choices[meant]
    if len(who) > 1 and (carried := _whole(text, engine.rules.ruleset.weapons, True)):
        return _arming(engine, who, carried)
    _check_is_a_label(engine, text, choices)
    words.guesses += len(text.split())
    label = giving(engine, text, rounds)
    is_in_use = text in Names(dict.fromkeys(labels_in_use(engine)))
    close = None if is_in_use else nearest(text, choices) or _whole(text, choices, False)
    return words.either(choices[close], label) if close else label


def _check_is_a_label(engine: Engine, text: str, known: Iterable[str]) -> None:
    """Any words will do, but not those that mean more than a label would hold."""
    if lasting := _LASTING.fullmatch(text):
        advice = "0 is the rest of this round, and with no number it lasts until it is cleared"
        raise RoundkeeperError(f"say how long as a number of rounds, as in `give NAME {lasting[1]} 2`; {advice}")
    if len(parts := re.split(r",\s*|\s+and\s+", text)) > 1 and any(_whole(part, known, True) for part in parts):
        raise RoundkeeperError("give one thing at a time; type a line for each")
    if re.fullmatch(r"(?i)(?:at|on|down to)(?: [0-9].*)?", text):
        raise RoundkeeperError(f"health is changed by `damage` and `heal`, or by `set` with {health_words(engine)}")


def _arming(engine: Engine, who: Sequence[str], weapon: str | dict[str, Any]) -> StepData:
    if len(who) > 1:
        raise RoundkeeperError("a weapon is given to one combatant at a time; type a line for each")
    return arming(engine, who[0], weapon)


def _things(engine: Engine, who: Sequence[str]) -> dict[str, StepData]:
    """What can be given that is no condition."""
    rules, things = engine.rules, dict(states(engine))
    if "set" in gm_verbs_of(rules):
        things |= {name: {"do": "set", "sheet": {"armor": name}} for name in rules.armor}
        if len(who) == 1:
            things |= {name: arming(engine, who[0], name) for name in rules.ruleset.weapons}
    return things


def _name_and_rounds(words: Words) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.*?)(?: for)?(?: (-?[0-9]{1,15})(?: rounds?)?)?", words.rest(), re.IGNORECASE)
    assert found is not None
    if not any(map(str.isalpha, found[1])):
        raise RoundkeeperError("say which condition, as in `give Orc prone`; `damage` and `heal` change health")
    return found[1], int(found[2]) if found[2] else None


def _whole(text: str, names: Iterable[str], exactly: bool) -> str | None:
    typed = Words(map(Word, text.split()))
    name = typed.noun(choosing(names), exactly)
    return None if typed else name


def _clear(engine: Engine, who: Sequence[str], words: Words) -> StepData:
    labels = labels_in_use(engine)
    if "reveal" in gm_verbs_of(engine.rules) and "hidden" not in engine.rules.conditions and words.skip("hidden"):
        return {"do": "reveal"}
    known, states = [*engine.rules.conditions, *labels], named_values(engine)
    if not words.starts_with(known, exactly=False) and (state := words.match(states, exactly=True)):
        others = listing(word for word, other in states.items() if other[0] == state[0] and other != state)
        raise RoundkeeperError(f"say what it is instead: `{who[0]} is` and then {others}")
    name = words.name("condition", known)
    return effect(clear=name) | ({"label": True} if name in labels else {})


def _is(engine: Engine, who: Sequence[str], words: Words) -> StepData:
    if words.skip("not") or (words.skip("no") and words.skip("longer")):
        return _clear(engine, who, words)
    begun = [status for status in STATUSES if status.startswith(words.first.lower()) and status != words.first.lower()]
    if words and begun and not words.starts_with(engine.rules.conditions, exactly=False):
        raise RoundkeeperError(f"type '{begun[0]}' in full")
    return _give(engine, who, words)


RULINGS: dict[str, RulingReader] = {
    "damage": _amount("damage"),
    "heal": _amount("heal"),
    "give": _give,
    "clear": _clear,
    "spend": _counter("spend"),
    "gain": _counter("gain"),
    "reset": _counter("reset"),
    **{status: _status(status) for status in STATUSES},
    "is": _is,
    "must roll": _must_roll,
}
