"""A step as a script or the table gives it: checked against the ruleset, but not yet against a fight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.dice.dice import Amount
from roundkeeper.model.entry import Entry
from roundkeeper.model.sheets import Group

if TYPE_CHECKING:
    from roundkeeper.engine.combatant import Combatant
    from roundkeeper.engine.fight import Fight

# Keys that any step may have, beside those of its verb.
COMMON_KEYS = ("do", "dice", "modify", "use", "force", "auto", "expect")


class Key(NamedTuple):
    """`purpose` or `NAME.purpose`."""

    who: str | None
    what: str

    def __str__(self) -> str:
        return self.what if self.who is None else f"{self.who}.{self.what}"


# Faces, and results called out as {total: N}.
Throws: TypeAlias = list[int | dict[str, int]]


class GivenDice(NamedTuple):
    """`repeats` is true for a lone {total: N}, which answers every such roll of the step."""

    throws: Throws
    repeats: bool
    place: Place | None


@dataclass
class Command:
    verb: str | None
    entry: Entry
    dice: dict[Key, GivenDice] = field(default_factory=dict)
    modify: dict[Key, Amount] = field(default_factory=dict)
    # Each with the offers that it takes, counted from 1; empty for all. None leaves the choices to the tactics.
    use: dict[Key, set[int]] | None = None
    # The verb's own keys, with those that name combatants listed apart.
    fields: dict[str, Any] = field(default_factory=dict)
    naming_fields: tuple[str, ...] = ()
    ruling: Callable[[Fight, Combatant], None] | None = None
    # Raises if the fight, or the refusal that the step met, is not as `expect` says.
    verify: Callable[[Fight, Refused | None], None] | None = None
    arrivals: list[Group] = field(default_factory=list)
    expects_refusal: bool = False
    # Why a step that expects a refusal is out of bounds.
    flaw: str | None = None

    @property
    def place(self) -> Place | None:
        return self.entry._place


def splits(path: str, names: Names[Any] | Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each way to read `path` as a known name, a dot and the rest, with the longest name first."""
    dot = len(path)
    while (dot := path.rfind(".", 0, dot)) > 0:
        if path[:dot] in names:
            yield path[:dot], path[dot + 1 :].strip()
