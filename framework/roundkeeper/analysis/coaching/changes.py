"""A change of tactics, which gives an option to one sheet or to several of a side."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from roundkeeper.analysis.coaching.options import Option, SheetOptions, tactics_of
from roundkeeper.analysis.coaching.sheets import Assignment, coached_sheets, sheet_with
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.written_tactics import SheetKey


class Change(NamedTuple):
    """The option that each of some sheets is given. All of them have the same phrase."""

    side: str
    options: tuple[tuple[SheetKey, Option], ...]

    @property
    def phrase(self) -> str:
        return self.options[0][1].phrase


class OpenChanges(NamedTuple):
    """All that a side could change: for several sheets `together`, and for each of them `alone`."""

    together: list[Change]
    alone: list[list[Change]]

    @property
    def plain_ones(self) -> list[int]:
        """For each sheet, how many of its changes are tried whatever the others show."""
        return [
            sum(bool(option.tactics) and not option.refines for each in own for _, option in each.options)
            for own in self.alone
        ]


def open_changes(setup: Setup, side: str) -> OpenChanges:
    sheets = [each for each in coached_sheets(setup).values() if each.side == side]
    options = {each.key: SheetOptions(setup, each).all() for each in sheets}
    shared: dict[Option, list[tuple[SheetKey, Option]]] = {}
    for key, option in ((key, option) for key, own in options.items() for option in own):
        shared.setdefault(option, []).append((key, option))
    alone = [
        [Change(side, ((key, option),)) for option in own if not option.is_for_all or len(shared[option]) == 1]
        for key, own in options.items()
    ]
    return OpenChanges(
        [Change(side, tuple(given)) for given in shared.values() if len(given) > 1],
        [changes for changes in alone if any(assignment_of(setup, [each]) for each in changes)],
    )


def can_be_written(setup: Setup, assignment: Assignment) -> bool:
    """The reader has the last word on what a sheet may say, as where a plugin's schema allows more than it does."""
    try:
        for key, tactics in assignment:
            sheet_with(setup, key, tactics)
    except RoundkeeperError:
        return False
    return True


def tactics_after(setup: Setup, changes: Iterable[Change]) -> dict[SheetKey, dict[str, Any]]:
    """The tactics that differ from those written, once these changes are made in order."""
    given: dict[SheetKey, dict[str, Option]] = {}
    for key, option in (pair for change in changes for pair in change.options):
        given.setdefault(key, {})[option.topic] = option
    found = {
        key: tactics_of(coached, [option for _, option in sorted(given[key].items())])
        for key, coached in coached_sheets(setup).items()
        if key in given
    }
    return {key: tactics for key, tactics in found.items() if tactics}


def assignment_of(setup: Setup, changes: Sequence[Change]) -> Assignment:
    return tuple((key, json.dumps(tactics)) for key, tactics in tactics_after(setup, changes).items())
