"""The two builds: plain Python, and the same source compiled by mypyc."""

from __future__ import annotations

from importlib.machinery import EXTENSION_SUFFIXES
from typing import Any, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

T = TypeVar("T")

# Compiled code refuses a value that is not of its declared type. This is for those that plugins give: a 1 for True, or
# a float for an int, works in plain Python and so must work in both builds.
Unchecked: TypeAlias = T | Any


@mypyc_attr(allow_interpreted_subclasses=True)
class Copyable:
    """A base for compiled classes, so that copying or pickling keeps the attributes of a plugin's subclass."""

    __slots__ = ()

    def __getstate__(self) -> tuple[Any, dict[str, Any]]:
        listed = [vars(kind).get("__mypyc_attrs__") or vars(kind).get("__slots__", ()) for kind in type(self).__mro__]
        names = [name for each in listed for name in each if not name.startswith("__") and hasattr(self, name)]
        return getattr(self, "__dict__", None), {name: getattr(self, name) for name in names}


def build_name() -> str:
    return "compiled" if __file__.endswith(tuple(EXTENSION_SUFFIXES)) else "plain Python"
