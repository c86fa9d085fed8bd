"""Writing a saved game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.files.bookmarks import Bookmark
from roundkeeper.files.resolved_rules import resolved_rules, shipped_layers
from roundkeeper.files.saves import Amendment, Checkpoint, SavedMove
from roundkeeper.files.sources import SAVED_GAME_FORMAT
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.sheets import Sheet

_HEADING = "# A fight in progress. Go on with it by giving this file to `roundkeeper play`.\n"


class SaveWriter:
    """Only the state is written afresh each time: the rest of the text is kept from step to step."""

    def __init__(self, opening: Setup, seed: int) -> None:
        self._opening = opening
        self._head = _HEADING + as_yaml(
            {
                "saved_game": opening.name,
                "format": SAVED_GAME_FORMAT,
                "seed": str(seed),
                "includes": shipped_layers(opening.rules),
                "ruleset": resolved_rules(opening.rules),
                "max_rounds": opening.max_rounds,
                "sides": opening.entry.get("sides"),
            }
        )

    def text(
        self,
        position: Snapshot,
        moves: Sequence[SavedMove],
        undone: Sequence[SavedMove | Amendment],
        amendments: Sequence[Amendment],
        bookmark: Bookmark | None,
        added_rules: Sequence[Any],
        **checkpoints: Checkpoint | None,
    ) -> str:
        redoable = [move for move in undone if isinstance(move, SavedMove)]
        amended = [f"{each.text}}}" for each in amendments]
        amended += [f"{each.text}, undone: {at}}}" for at, each in enumerate(undone) if isinstance(each, Amendment)]
        history = [
            _listed("script", (step for move in moves for step in move.text[1])),
            f"moves: {[len(move.steps) for move in moves]}\n",
            _listed("undone", (f"[{', '.join(move.text[1])}]" for move in redoable)),
            _listed("lines", (move.text[0] for move in (*moves, *redoable))),
            _listed("amendments", amended) if amended else "",
            _listed("log", (move.text[2] for move in moves)),
        ]
        known = {member.name: member.sheet for member in self._opening.members}
        joined: dict[str, dict[str, Any]] = {}
        for name, side, sheet in position.members()[len(self._opening.members) :]:
            if name not in known:
                known[name] = sheet
                joined.setdefault(side, {})[name] = _written(sheet)
        rest: dict[str, Any] = {"joined": joined, **_standing(position, known)}
        rest |= {
            key: {"moves": each.moves, **_standing(each.position, known)} for key, each in checkpoints.items() if each
        }
        rest |= {"added_rules": added_rules} if added_rules else {}
        return "".join([self._head, bookmark.text if bookmark else "", *history, as_yaml(rest | {"complete": True})])


def _listed(key: str, items: Iterable[str]) -> str:
    return f"{key}:\n" + "".join(f"- {item}\n" for item in items)


def _standing(position: Snapshot, known: Mapping[str, Sheet]) -> dict[str, Any]:
    """The state, with the sheets that its names would not lead to."""
    changed = {name: _written(sheet) for name, _, sheet in position.members() if known.get(name) is not sheet}
    return ({"changed": changed} if changed else {}) | {"state": position.data}


def _written(sheet: Sheet) -> dict[str, Any]:
    return {key: value for key, value in sheet.fields.items() if key != "count"}
