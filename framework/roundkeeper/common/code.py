"""Building a function from pieces, where one straight function is much quicker than closures that call each other.

The text of a piece is always written in Roundkeeper's own source. Whatever comes from a file, a name or a number,
is passed as a value, which the function finds under a name of our making. So nothing that a user wrote is compiled.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

_NAME = re.compile(r"(?<![.\w])[a-z_]+\b")


class Code:
    """A piece of Python from which a function is built: an expression, or lines of statements.

    Each `{}` in the text stands for one of the parts, which is either more `Code` or a value.
    """

    __slots__ = ("text", "values")

    def __init__(self, text: str, *parts: object) -> None:
        self.text: str = text.format(*[part.text if isinstance(part, Code) else "{}" for part in parts])
        self.values: list[object] = []
        for part in parts:
            self.values += part.values if isinstance(part, Code) else [part]

    def uses(self, name: str) -> bool:
        return name in _names_in(self.text)

    def replacing(self, name: str, text: str) -> Code:
        """The same code, with an expression in place of the variable `name`."""
        return Code(_NAME.sub(lambda found: text if found[0] == name else found[0], self.text), *self.values)


def joined(separator: str, parts: Iterable[Code]) -> Code:
    parts = list(parts)
    return Code(separator.join(["{}"] * len(parts)), *parts)


def lines(*statements: Code) -> Code:
    return joined("\n", statements)


def under(heading: Code | str, *statements: Code) -> Code:
    """A block, such as an `if` with its body."""
    body = lines(*statements)
    indented = Code("    " + body.text.replace("\n", "\n    "), *body.values)
    return lines(Code(heading) if isinstance(heading, str) else heading, indented)


def function(name: str, parameters: Sequence[str], body: Code, **known: object) -> Callable[..., Any]:
    """Build a function from code. It can use the names in `known`, and none of Python's built-in ones."""
    values = {f"v{number}": value for number, value in enumerate(body.values)}
    source = under(f"def {name}({', '.join(parameters)}):", body).text.format(*values)
    # A copy, since Python tunes each code object to the globals that it runs with.
    return FunctionType(_compiled(source).replace(), {**values, **known, "__builtins__": {}, "__name__": __name__})


@lru_cache(maxsize=1024)
def _names_in(text: str) -> frozenset[str]:
    return frozenset(_NAME.findall(text))


@lru_cache(maxsize=1024)
def _compiled(source: str) -> CodeType:
    """Compile a function's text. It is cached, because many rules are the same text once their values are taken out."""
    return next(each for each in compile(source, "<roundkeeper>", "exec").co_consts if isinstance(each, CodeType))
