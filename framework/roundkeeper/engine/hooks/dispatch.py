"""A hook as a plain function.

pluggy's own call costs about as much as a whole tally, so a hook is called directly unless it has a wrapper or an
argument with a default; a test holds both ways equal.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import itemgetter
from typing import Any, TypeAlias

import pluggy

Caller: TypeAlias = Callable[..., Any] | None

_COLLECTING = ("declare", "write_sheet", "status_columns", "plan_round", "plan_turn")


def defaulted(implementation: pluggy.HookImpl) -> list[str]:
    """Its arguments with a default, apart from private ones, which no hook passes."""
    return [name for name in implementation.kwargnames if not name.startswith("_")]


def bound(hook: pluggy.HookCaller, first_result: bool, direct: bool) -> Caller:
    implementations = hook.get_hookimpls()[::-1]
    if not implementations:
        return None
    assert hook.spec is not None
    names = hook.spec.argnames
    if not direct or any(each.wrapper or each.hookwrapper or defaulted(each) for each in implementations):
        return lambda *arguments: hook(**dict(zip(names, arguments, strict=True)))
    calls = [_adapted(each.function, each.argnames, names) for each in implementations]

    def collect(*arguments: Any) -> list[Any]:
        results = []
        for call in calls:
            if (result := call(*arguments)) is not None:
                results.append(result)
        return results

    def first(*arguments: Any) -> Any:
        for call in calls:
            if (result := call(*arguments)) is not None:
                return result
        return None

    def every(*arguments: Any) -> None:
        for call in calls:
            call(*arguments)

    if hook.name in _COLLECTING:
        return _collecting(calls) if len(names) == 2 else collect
    if len(calls) == 1:
        return calls[0]
    if first_result:
        return first
    return reduce(_IN_TURN[len(names)], calls) if len(names) in _IN_TURN else every


# Spelling the arguments out makes a call three times as fast, which pays for the hooks of every turn and every roll.


def _collecting(calls: list[Callable[..., Any]]) -> Caller:
    def collect(fight: object, subject: object) -> list[Any]:
        results = []
        for call in calls:
            if (result := call(fight, subject)) is not None:
                results.append(result)
        return results

    return collect


def _in_turn_with_three(first: Callable[..., Any], second: Callable[..., Any]) -> Callable[..., None]:
    def both(fight: object, subject: object, record: object) -> None:
        first(fight, subject, record)
        second(fight, subject, record)

    return both


def _in_turn_with_four(first: Callable[..., Any], second: Callable[..., Any]) -> Callable[..., None]:
    def both(fight: object, subject: object, attack: object, record: object) -> None:
        first(fight, subject, attack, record)
        second(fight, subject, attack, record)

    return both


_IN_TURN = {3: _in_turn_with_three, 4: _in_turn_with_four}


def _adapted(function: Callable[..., Any], wanted: tuple[str, ...], names: tuple[str, ...]) -> Callable[..., Any]:
    if wanted == names:
        return function
    positions = [names.index(name) for name in wanted]
    if len(positions) < 2:
        return lambda *arguments: function(*[arguments[position] for position in positions])
    pick = itemgetter(*positions)
    return lambda *arguments: function(*pick(arguments))
