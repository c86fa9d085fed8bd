"""Pointing at the line of a plugin that is at fault."""

from __future__ import annotations

import inspect
import linecache
from collections.abc import Callable
from typing import NoReturn, TypeAlias

import pluggy

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place, Source

Complain: TypeAlias = Callable[[str], NoReturn]


def place_in_code(file: str, line: int) -> Place:
    place = Place(Source(file, "".join(linecache.getlines(file))), line)
    return place._replace(column=len(place.line_text) - len(place.line_text.lstrip()) + 1)


def complaining_of(implementation: pluggy.HookImpl) -> Complain:
    code = inspect.unwrap(implementation.function).__code__

    def complain(problem: str) -> NoReturn:
        place = place_in_code(code.co_filename, code.co_firstlineno)
        raise RoundkeeperError(f"plugin '{implementation.plugin_name}': {problem}", place)

    return complain
