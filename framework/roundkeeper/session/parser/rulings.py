"""The GM's rulings as they are typed: what follows the names in `damage Orc 5` or `Orc is prone`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import nearest
from roundkeeper.dice.parser import parse
from roundkeeper.engine.fight import Fight
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.sheets import STATUSES
from roundkeeper.session.parser.words import Words

Effect: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Fight, Words], Effect]

_UNITS = ("damage", "points", "point", "of")


def _amount(effect: str) -> Reader:
    def read(fight: Fight, words: Words) -> Effect:
        words.skip("for", "by")
        text = " ".join(word for word in words.rest().split() if word.lower() not in _UNITS)
        try:
            parse(text)
        except FormulaError:
            raise RoundkeeperError(f"say how much, as a number or dice and nothing more: {effect} NAME 2d6+1") from None
        return {effect: Unquoted(text)}

    return read


def _condition(fight: Fight, words: Words, others: tuple[str, ...] = ()) -> str:
    choices = [*fight.ruleset._conditions, *others]
    if words and not words.starts_with(choices, exactly=False) and not nearest(words.first, choices):
        raise RoundkeeperError(
            f"these rules have no condition '{words.first}'. A ruleset declares one as `conditions: "
            f"{{{words.first}: {{}}}}`, and `--rules` adds a ruleset to a saved game. `damage` and `heal` change health"
        )
    return words.name("condition", choices)


def _give(fight: Fight, words: Words) -> Effect:
    effect: Effect = {"give": _condition(fight, words)}
    words.skip("for")
    if (rounds := words.number()) is not None:
        effect["rounds"] = rounds
        words.skip("round", "rounds")
    return effect


def _clear(fight: Fight, words: Words) -> Effect:
    return {"clear": _condition(fight, words)}


def _counter(effect: str) -> Reader:
    def read(fight: Fight, words: Words) -> Effect:
        amount = words.number()
        ruling: Effect = {effect: words.name("counter", fight.ruleset._counters)}
        amount = words.number() if amount is None else amount
        return ruling if amount is None else ruling | {"amount": amount}

    return read


def _is(fight: Fight, words: Words) -> Effect:
    if words.skip("not") or (words.skip("no") and words.skip("longer")):
        return _clear(fight, words)
    if (named := _condition(fight, words.copy(), STATUSES)) in fight.ruleset._conditions:
        return _give(fight, words)
    if not words.skip(named):
        raise RoundkeeperError(f"type '{named}' in full")
    return {"status": named}


def _status(status: str) -> Reader:
    return lambda fight, words: {"status": status}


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
