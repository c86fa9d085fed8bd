"""Writing a saved game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.files.fights.setting import setting_as_written
from roundkeeper.files.saved_games.history import Amendment, PlayedLine, SavedHistory
from roundkeeper.files.saved_games.states import States, written_sheet
from roundkeeper.files.sources import SAVED_GAME_FORMAT
from roundkeeper.files.yaml.writer import as_line, as_yaml

_HEADING = "# A fight in progress. Go on with it by giving this file to `roundkeeper play`.\n"
# YAML marks a longer one with `?`.
_LONGEST_KEY = 100


class SaveWriter:
    """The writer of one game's file. Only the state is put into words at each step; the rest of the text is kept."""

    def __init__(self, states: States, seed: int) -> None:
        self.states = states
        opening, rules = states.opening, {key: part for key, part in states.rules.items() if part or key == "includes"}
        head = {"saved_game": opening.name, "format": SAVED_GAME_FORMAT, "seed": str(seed), **rules}
        head |= {"max_rounds": opening.max_rounds, **setting_as_written(opening)}
        self._head = _HEADING + as_yaml(head | {"sides": opening.entry.get("sides")})

    def text(self, position: Snapshot, history: SavedHistory, progress: AdventureProgress | None, party: str) -> str:
        return "".join(
            [
                self._head,
                progress.text if progress else "",
                party,
                *self._standing(position),
                _listed("history", history.done),
                _listed("redo", history.undone) if history.undone else "",
                _listed("amended", history.amendments) if history.amendments else "",
                "complete: true\n",
            ]
        )

    def _standing(self, position: Snapshot) -> Iterable[str]:
        """The state, after the sheets that its names would not lead to."""
        known = {member.name: member.sheet for member in self.states.opening.members}
        joined: dict[str, dict[str, Any]] = {}
        changed = {}
        for at, (name, side, sheet) in enumerate(position.members()):
            if at >= len(known) and name not in known:
                joined.setdefault(side, {})[name] = written_sheet(sheet)
            elif known.get(name) is not sheet:
                changed[name] = written_sheet(sheet)
        yield as_yaml({"joined": joined} | ({"changed": changed} if changed else {})) if joined or changed else ""
        yield "state:\n"
        for key, value in position.data.items():
            if key == "combatants":
                yield "  combatants:\n" + "".join(_combatant(*each) for each in value.items())
            elif key == "pending" and value:
                yield "  pending:\n" + "".join(f"  - {as_line(effect)}\n" for effect in value)
            else:
                yield f"  {key}: {as_line(value)}\n"


def _combatant(name: str, data: dict[str, Any]) -> str:
    """A line for each part, for a GM who edits it."""
    key = as_line(name)
    heading = f"    {key}:\n" if len(key) < _LONGEST_KEY else f"    ? {key}\n    :\n"
    return heading + "".join([f"      {part}: {as_line(value)}\n" for part, value in data.items()])


def _listed(key: str, items: Sequence[PlayedLine | Amendment]) -> str:
    return "\n- ".join([f"{key}:", *(item.as_saved for item in items)]) + "\n" if items else f"{key}: []\n"
