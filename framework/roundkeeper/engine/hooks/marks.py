"""Marking a function as a hook, also where it has been compiled."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

import pluggy

from roundkeeper.common.code import Code, function

PROJECT = "roundkeeper"
_COMPILED = "roundkeeper_compiled"


def markable(hook: Callable[..., Any]) -> Any:
    """The function itself, or a stand-in for a compiled one, which takes no attributes and has no code to inspect."""
    if not inspect.isbuiltin(hook):
        return hook
    names = list(inspect.signature(hook).parameters)
    stand_in = function(hook.__name__, names, Code(f"return {{}}({', '.join(names)})", hook))
    setattr(stand_in, _COMPILED, hook)
    return stand_in


def function_of(implementation: pluggy.HookImpl) -> Callable[..., Any]:
    """What to call for an implementation: past its stand-in, if it has one."""
    return getattr(implementation.function, _COMPILED, implementation.function)


class _Marker(pluggy.HookimplMarker):  # type: ignore[misc]
    def __call__(self, function: Any = None, *in_order: Any, **options: Any) -> Any:
        mark = super().__call__(None, *in_order, **options)
        return (lambda hook: mark(markable(hook))) if function is None else mark(markable(function))


hookimpl: pluggy.HookimplMarker = _Marker(PROJECT)
