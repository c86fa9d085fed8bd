"""Writing a saved game."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.rules import Rules
from roundkeeper.engine.ruleset import layers_of
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.files import catalog
from roundkeeper.files.saves import Checkpoint, SavedMove
from roundkeeper.files.sources import SAVED_GAME_FORMAT
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.located import plain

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
        undone: Sequence[SavedMove],
        **checkpoints: Checkpoint | None,
    ) -> str:
        script = "".join(f"- {step}\n" for move in moves for step in move.text[1])
        redoable = "".join(f"- [{', '.join(move.text[1])}]\n" for move in undone)
        lines = "".join(f"- {move.text[0]}\n" for move in (*moves, *undone))
        log = "".join(f"- {move.text[2]}\n" for move in moves)
        rest: dict[str, Any] = {"joined": self._newcomers(position), "state": position.data}
        rest |= {key: {"moves": each.moves, "state": each.position.data} for key, each in checkpoints.items() if each}
        rest["complete"] = True
        sizes = [len(move.steps) for move in moves]
        return (
            f"{self._head}script:\n{script}moves: {sizes}\nundone:\n{redoable}lines:\n{lines}log:\n{log}{as_yaml(rest)}"
        )

    def _newcomers(self, position: Snapshot) -> dict[str, dict[str, Any]]:
        joined: dict[str, dict[str, Any]] = {}
        for name, side, sheet in position.members()[len(self._opening.members) :]:
            joined.setdefault(side, {})[name] = {key: value for key, value in sheet.fields.items() if key != "count"}
        return joined
