"""Running a hook's wrappers around its other implementations.

pluggy nests wrappers, so the first plugin's would always finish last and overrule the others. It also takes whatever
a wrapper returns.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import Any, TypeAlias

import pluggy

from roundkeeper.engine.hooks.blame import complaining_of
from roundkeeper.engine.hooks.result_checks import wrapper_check

_Running: TypeAlias = Generator[None, Any, Any]


class Wrapper:
    """A plugin's wrapper around a hook. Its `function` takes all of the hook's arguments."""

    def __init__(self, hook: str, implementation: pluggy.HookImpl, function: Callable[..., _Running]) -> None:
        self._hook = hook
        self._function = function
        self._complain = complaining_of(implementation)
        self._usable = wrapper_check(hook, self._complain)

    def start(self, arguments: Sequence[Any]) -> _Running:
        running = self._function(*arguments)
        try:
            next(running)
        except StopIteration:
            self._complain(f"the wrapper of '{self._hook}' must reach its `yield` in every call")
        return running

    def finish(self, running: _Running, outcome: pluggy.Result[Any]) -> Any:
        try:
            if outcome.exception is not None:
                running.throw(outcome.exception)
            else:
                running.send(outcome.get_result())
        except StopIteration as stop:
            answer = stop.value
        else:
            running.close()
            self._complain(f"the wrapper of '{self._hook}' must `yield` only once")
        return self._usable(answer)


def wrapped(inner: Callable[..., Any], wrappers: Sequence[Wrapper], first_result: bool) -> Callable[..., Any]:
    """The hook with its wrappers around it, which are given in calling order.

    The last plugin's always finishes last.
    """

    def call(*arguments: Any) -> Any:
        started: list[tuple[Wrapper, _Running]] = []

        def up_to_the_answer() -> Any:
            for wrapper in wrappers:
                started.append((wrapper, wrapper.start(arguments)))
            return inner(*arguments)

        outcome = pluggy.Result.from_call(up_to_the_answer)
        for wrapper, running in reversed(started) if first_result else started:
            outcome = pluggy.Result.from_call(partial(wrapper.finish, running, outcome))
        return outcome.get_result()

    return call
