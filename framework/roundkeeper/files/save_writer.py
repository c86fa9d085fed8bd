"""Writing a saved game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.ruleset import layers_of
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.files import catalog
from roundkeeper.files.saves import Amendment, Checkpoint, SavedMove
from roundkeeper.files.sources import SAVED_GAME_FORMAT
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Sheet

_HEADING = "# A fight in progress. Go on with it by giving this file to `roundkeeper play`.\n"


def resolved_rules(rules: Rules) -> dict[str, Any]:
    """One ruleset that extends nothing and gives the same rules. It names the plugins that were given as files too."""
    written: dict[str, Any] = plain(rules.entry.value)
    named = Names(dict.fromkeys([*written.get("plugins", ()), *(plugin.name for plugin in rules.given)]))
    return {"name": rules.ruleset.name, "plugins": []} | written | {"plugins": list(named)}


class SaveWriter:
    """Only the state is written afresh each time: the rest of the text is kept from step to step."""

    def __init__(self, opening: Setup, seed: int) -> None:
        self._opening = opening
        files = {Path(file) for layer in layers_of(opening.rules.ruleset) for file in layer.files}
        self._head = _HEADING + as_yaml(
            {
                "saved_game": opening.name,
                "format": SAVED_GAME_FORMAT,
                "seed": str(seed),
                "includes": [name for name, path in catalog.shipped().items() if path.resolve() in files],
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
        return "".join([self._head, *history, as_yaml(rest | {"complete": True})])


def _listed(key: str, items: Iterable[str]) -> str:
    return f"{key}:\n" + "".join(f"- {item}\n" for item in items)


def _standing(position: Snapshot, known: Mapping[str, Sheet]) -> dict[str, Any]:
    """The state, with the sheets that its names would not lead to."""
    changed = {name: _written(sheet) for name, _, sheet in position.members() if known.get(name) is not sheet}
    return ({"changed": changed} if changed else {}) | {"state": position.data}


def _written(sheet: Sheet) -> dict[str, Any]:
    return {key: value for key, value in sheet.fields.items() if key != "count"}
