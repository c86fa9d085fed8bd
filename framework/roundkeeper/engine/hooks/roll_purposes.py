"""Which rolls a `before_roll` or an `after_roll` hook is for, so that the others need not call it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar

import pluggy

from roundkeeper.engine.hooks.marks import markable

_Hook = TypeVar("_Hook", bound=Callable[..., Any])
_MARK = "roundkeeper_rolls"


class _Rolls(NamedTuple):
    only: Collection[str] = ()
    other_than: Collection[str] = ()


def for_rolls(*purposes: str, other_than: str | Collection[str] = ()) -> Callable[[_Hook], _Hook]:
    """Promise that a `before_roll` or `after_roll` hook acts only on rolls of these purposes, or on all but some.

    Other rolls may then leave it out, which makes simulations quicker.
    """
    if not all(isinstance(purpose, str) for purpose in purposes):
        raise TypeError('for_rolls takes the purposes of rolls, as in @for_rolls("attack", "defense")')

    def mark(hook: _Hook) -> _Hook:
        hook = markable(hook)
        setattr(hook, _MARK, _Rolls(purposes, (other_than,) if isinstance(other_than, str) else tuple(other_than)))
        return hook

    return mark


def purposes_named(hook: pluggy.HookCaller | None) -> set[str]:
    marks = [getattr(each.function, _MARK, _Rolls()) for each in (hook.get_hookimpls() if hook else ())]
    return {purpose for rolls in marks for purpose in (*rolls.only, *rolls.other_than)}


def is_for(implementation: pluggy.HookImpl, purpose: str) -> bool:
    only, other_than = getattr(implementation.function, _MARK, _Rolls())
    return (not only or purpose in only) and purpose not in other_than
