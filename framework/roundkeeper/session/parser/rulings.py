"""The GM's rulings as they are typed: what follows the names in `damage Orc 5` or `Orc is prone`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import Names, nearest
from roundkeeper.dice.parser import parse
from roundkeeper.engine.core import Engine
from roundkeeper.engine.snapshot import labels_in_use
from roundkeeper.engine.steps.command import StepData
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import STATUSES
from roundkeeper.session.parser.sheet_words import named_values
from roundkeeper.session.parser.words import Word, Words, choosing

# Gives the step, less whom it is about.
RulingReader: TypeAlias = Callable[[Engine, Sequence[str], Words], StepData]

_UNITS = ("damage", "points", "point", "of")


def _effect(**then: Any) -> StepData:
    return {"do": "gm", "then": then}


def _amount(effect: str) -> RulingReader:
    def read(engine: Engine, who: Sequence[str], words: Words) -> StepData:
        words.skip("for", "by")
        text = " ".join(word for word in words.rest().split() if word.lower() not in _UNITS)
        try:
            parse(text)
        except FormulaError:
            raise RoundkeeperError(f"say how much, as a number or dice and nothing more: {effect} NAME 2d6+1") from None
        return _effect(**{effect: Unquoted(text)})

    return read


def _counter(effect: str) -> RulingReader:
    def read(engine: Engine, who: Sequence[str], words: Words) -> StepData:
        amount = words.number()
        ruling: dict[str, Any] = {effect: words.name("counter", engine.rules.counters)}
        amount = words.number() if amount is None else amount
        return _effect(**ruling) if amount is None else _effect(**ruling, amount=amount)

    return read


def _status(status: str) -> RulingReader:
    return lambda engine, who, words: _effect(status=status)


def _give(engine: Engine, who: Sequence[str], words: Words) -> StepData:
    """A condition; or else a weapon, an armor, a counter or a state of the game's, by its name; or else a label."""
    things = _things(engine, who)
    ahead = words.copy()
    ahead.number()
    if not words.starts_with(engine.rules.conditions) and ahead.starts_with(engine.rules.counters):
        return _counter("gain")(engine, who, words)
    text, rounds = _name_and_rounds(words)
    lasting = {} if rounds is None else {"rounds": rounds}
    choices = {name: _effect(give=name, **lasting) for name in engine.rules.conditions}
    choices |= {name: step for name, step in things.items() if name not in engine.rules.conditions and not lasting}
    if meant := _whole(text, choices, exactly=True) or _whole(text, engine.rules.conditions, exactly=False):
        return choices[meant]
    words.guesses += len(text.split())
    label = _effect(give=Names(dict.fromkeys(labels_in_use(engine))).spelling(text) or text, **lasting) | {
        "label": True
    }
    close = (
        None
        if text in Names(dict.fromkeys(labels_in_use(engine)))
        else nearest(text, choices) or _whole(text, choices, False)
    )
    return words.either(choices[close], label) if close else label


def _things(engine: Engine, who: Sequence[str]) -> dict[str, StepData]:
    """What can be given that is no condition."""
    verbs, rules = gm_verbs_of(engine.rules), engine.rules
    things: dict[str, StepData] = {"hidden": {"do": "hide"}} if "hide" in verbs else {}
    if "set" in verbs:
        sheets: dict[str, dict[str, Any]] = {word: {key: value} for word, (key, value) in named_values(engine).items()}
        sheets |= {name: {"armor": name} for name in rules.armor}
        if len(who) == 1:
            own = plain(engine.fight[who[0]].sheet.fields.get("weapons", ()))
            sheets |= {name: {"weapons": [*own, name] if name not in own else own} for name in rules.ruleset.weapons}
        things |= {word: {"do": "set", "sheet": sheet} for word, sheet in sheets.items()}
    return things | {status: _effect(status=status) for status in STATUSES}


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
    name = words.name("condition", [*engine.rules.conditions, *labels])
    return _effect(clear=name) | ({"label": True} if name in labels else {})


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
}
