"""Starting a game of one's own from one of the shipped games in YAML."""

from __future__ import annotations

from typing import NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, unknown
from roundkeeper.files import catalog
from roundkeeper.files.yaml.editing import data_in, rewritten

FOLDER = "games/"
# The order in which they are offered. Each has an encounter of the same name.
GAMES = ("old-school", "bands", "sixes", "percentile", "step-dice", "sure-hit", "fudge")


class NewGame(NamedTuple):
    """The text of a new game's ruleset, and of an encounter to try it in."""

    ruleset: str
    encounter: str


def new_game(name: str, start: str, file: str) -> NewGame:
    """`start` is one of the `GAMES`, and `file` is how the encounter is to name the ruleset."""
    game = Names(dict.fromkeys(GAMES)).spelling(start.strip().replace("\\", "/").removeprefix(FOLDER))
    if game is None:
        raise RoundkeeperError(unknown("game to start from", start, GAMES))
    ruleset, encounter = (
        catalog.shipped()[folder + game].read_text(encoding="utf-8") for folder in (FOLDER, "encounters/")
    )
    about = {"description": f"A fight in which to try {name}.", "ruleset": file}
    return NewGame(
        rewritten(ruleset, data_in(ruleset) | {"name": name}), rewritten(encounter, data_in(encounter) | about)
    )
