"""The GM's rulings as they are typed: what follows the names in `damage Orc 5` or `Orc is prone`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import nearest
from roundkeeper.dice.parser import parse
from roundkeeper.engine.core import Engine
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.sheets import STATUSES
from roundkeeper.session.parser.words import Words

Effect: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Engine, Words], Effect]

_UNITS = ("damage", "points", "point", "of")


def _amount(effect: str) -> Reader:
    def read(engine: Engine, words: Words) -> Effect:
        words.skip("for", "by")
        text = " ".join(word for word in words.rest().split() if word.lower() not in _UNITS)
        try:
            parse(text)
        except FormulaError:
            raise RoundkeeperError(f"say how much, as a number or dice and nothing more: {effect} NAME 2d6+1") from None
        return {effect: Unquoted(text)}

    return read


def _condition(engine: Engine, words: Words, others: tuple[str, ...] = ()) -> str:
    choices = [*engine.rules.conditions, *others]
    if words and not words.starts_with(choices, exactly=False) and not nearest(words.first, choices):
        raise RoundkeeperError(
            f"these rules have no condition '{words.first}'. A ruleset declares one as `conditions: "
            f"{{{words.first}: {{}}}}`, and `--rules` adds a ruleset to a saved game. `damage` and `heal` change health"
        )
    return words.name("condition", choices)


def _give(engine: Engine, words: Words) -> Effect:
    effect: Effect = {"give": _condition(engine, words)}
    words.skip("for")
    if (rounds := words.number()) is not None:
        effect["rounds"] = rounds
        words.skip("round", "rounds")
    return effect


def _clear(engine: Engine, words: Words) -> Effect:
    return {"clear": _condition(engine, words)}


def _counter(effect: str) -> Reader:
    def read(engine: Engine, words: Words) -> Effect:
        amount = words.number()
        ruling: Effect = {effect: words.name("counter", engine.rules.counters)}
        amount = words.number() if amount is None else amount
        return ruling if amount is None else ruling | {"amount": amount}

    return read


def _is(engine: Engine, words: Words) -> Effect:
    if words.skip("not") or (words.skip("no") and words.skip("longer")):
        return _clear(engine, words)
    if (named := _condition(engine, words.copy(), STATUSES)) in engine.rules.conditions:
        return _give(engine, words)
    if not words.skip(named):
        raise RoundkeeperError(f"type '{named}' in full")
    return {"status": named}


def _status(status: str) -> Reader:
    return lambda engine, words: {"status": status}


RULINGS: dict[str, Reader] = {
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
