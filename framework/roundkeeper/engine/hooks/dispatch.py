"""A hook as a plain function.

pluggy's own call costs about as much as a whole tally, so a hook is called directly; a test holds both ways equal.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from operator import itemgetter
from typing import Any, TypeAlias

import pluggy

from roundkeeper.engine.hooks.result_checks import COLLECTING
from roundkeeper.engine.hooks.wrappers import Wrapper, wrapped

Caller: TypeAlias = Callable[..., Any] | None


def defaulted(implementation: pluggy.HookImpl) -> list[str]:
    """Its arguments with a default, apart from private ones, which no hook passes."""
    return [name for name in implementation.kwargnames if not name.startswith("_")]


def bound(hook: pluggy.HookCaller, first_result: bool, direct: bool) -> Caller:
    implementations = hook.get_hookimpls()[::-1]
    if not implementations:
        return None
    assert hook.spec is not None
    names = hook.spec.argnames
    if not direct:
        return lambda *arguments: hook(**dict(zip(names, arguments, strict=True)))
    around = [each for each in implementations if each.wrapper or each.hookwrapper]
    calls = [_adapted(each, names) for each in implementations if each not in around]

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

    if around:
        wrappers = [Wrapper(hook.name, each, _adapted(each, names)) for each in around]
        return wrapped(first if first_result else collect, wrappers, first_result)
    if hook.name in COLLECTING:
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


def _adapted(implementation: pluggy.HookImpl, names: tuple[str, ...]) -> Callable[..., Any]:
    function: Callable[..., Any] = implementation.function
    positions = [names.index(name) for name in implementation.argnames]
    if named := {name: names.index(name) for name in defaulted(implementation)}:
        return lambda *arguments: function(
            *[arguments[position] for position in positions],
            **{name: arguments[position] for name, position in named.items()},
        )
    if implementation.argnames == names:
        return function
    if len(positions) < 2:
        return lambda *arguments: function(*[arguments[position] for position in positions])
    pick = itemgetter(*positions)
    return lambda *arguments: function(*pick(arguments))
