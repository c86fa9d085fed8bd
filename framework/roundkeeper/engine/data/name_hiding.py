"""A name that a ruleset or a plugin declares hides a built-in one, so that a new built-in name breaks no file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from roundkeeper.common.names import fold
from roundkeeper.engine.data.declaration import Declaration
from roundkeeper.model.located import Map

_Table = TypeVar("_Table", bound=dict)  # type: ignore[type-arg]

# Every game needs these, so declaring one is an error. Never add to them: somebody's files may use the name.
_ESSENTIAL = {
    "options key": "rounding max_rounds",
    "sheet key": "like count description role skills weapons armor tags counters resets_to conditions status tactics",
    "weapon key": "name description class damage skill type tags area",
    "attack key": "by target with unaware",
    "tactics key": "target weapon plan",
    "action": "attack check move pass start_round end_round rest gm join leave",
    "fact": "name side role status standing conditions skills armor class skill type",
    "fact of an attack": "total natural wild dice base skill hit margin unaware",
    "moment": "round_start round_end turn_start turn_end turn_lost initiative action check targeted attack_roll "
    "defense attack_result damage_roll armor damage_taken after_attack after_damage defeated healing after_healing "
    "rest skill_roll",
}
_DECLARED_IN = {f"{part} key": part for part in ("options", "sheet", "weapon", "attack", "tactics")}
_DECLARED_IN |= {"action": "actions", "fact": "facts", "fact of an attack": "attack_facts", "moment": "moments"}


def is_essential(kind: str, name: str) -> bool:
    """Whether this is one of the few built-in names that cannot be hidden."""
    return fold(name) in _ESSENTIAL[kind].split()


def names_declared(declaration: Declaration) -> Iterator[tuple[str, str]]:
    """The names that a plugin takes for itself. Counters are not among them, since several plugins may share one."""
    for kind, part in _DECLARED_IN.items():
        yield from ((kind, fold(getattr(each, "name", each))) for each in getattr(declaration, part))


class HiddenNames:
    """The built-in names that a ruleset's plugins have hidden, by declaring the same.

    Actions, facts and moments hide by being put into their tables after the built-in ones. The keys of a sheet, a
    weapon or tactics share one mapping with the plugins' keys, so code that reads or writes ours uses `built_in`.
    """

    def __init__(self, declarations: Sequence[Declaration]) -> None:
        names = {name for each in declarations for name in names_declared(each)}
        # A counter can be written as a key of a sheet, and a key of an attack can be read as a fact of it.
        names.update(("sheet key", fold(name)) for each in declarations for name in each.counters)
        names.update(("fact of an attack", fold(key)) for each in declarations for key in each.attack)
        self._hidden = {(kind, name) for kind, name in names if not is_essential(kind, name)}

    def hides(self, kind: str, name: str) -> bool:
        return (kind, fold(name)) in self._hidden

    def built_in(self, kind: str, table: _Table) -> _Table:
        """The table with only those names that still have their built-in meaning."""
        hidden = [name for name in table if self.hides(kind, name)]
        if isinstance(table, Map):
            return table.without(*hidden)  # type: ignore[return-value]
        return {name: value for name, value in table.items() if name not in hidden}  # type: ignore[return-value]
