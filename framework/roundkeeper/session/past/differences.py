"""What an amendment has changed, as the GM is told it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from roundkeeper.engine.log.text import Line
from roundkeeper.session.game import Game
from roundkeeper.session.screens import status, views

_MOST_TOLD = 30


class Standing(NamedTuple):
    """How everyone stands at one time, to be compared with another.

    `names` has those who have left too, and `rows` is the status table by name.
    """

    names: list[str]
    rows: dict[str, dict[str, str]]
    order: list[str]

    @classmethod
    def of(cls, game: Game) -> Standing:
        view = views.view_of(game, "gm", latest=0)
        rows = {
            row["Name"]: {key: cell for key, cell in row.items() if key not in ("", "Name")}
            for row in status.status_rows(view)
        }
        return cls([each.name for each in game.engine.lineup.everyone], rows, view["order"])


def differences(before: Standing, after: Standing, renamed: Mapping[str, str]) -> list[Line]:
    found = list(_found(before, after, renamed))
    told = found[:_MOST_TOLD] + [f"... and {len(found) - _MOST_TOLD} more."] * (len(found) > _MOST_TOLD)
    heading = "What is different now:" if found else "Everyone stands as before."
    return [Line("plain", 0, heading), *(Line("plain", 1, text) for text in told)]


def _found(before: Standing, after: Standing, renamed: Mapping[str, str]) -> Iterator[str]:
    yield from (f"{old} is called {new}" for old, new in renamed.items() if new in after.names)
    earlier = {renamed.get(name, name): row for name, row in before.rows.items()}
    yield from (f"{name} is no longer in the fight" for name in earlier if name not in after.rows)
    for name, row in after.rows.items():
        if name not in earlier:
            yield f"{name} is in the fight"
            continue
        cells = ((key, earlier[name].get(key) or "none", row.get(key) or "none") for key in earlier[name] | row)
        if changes := [f"{key.lower()} {old} -> {new}" for key, old, new in cells if old != new]:
            yield f"{name}: {'; '.join(changes)}"
    order = [renamed.get(name, name) for name in before.order]
    if [name for name in order if name in after.order] != [name for name in after.order if name in order]:
        yield f"The order is {', '.join(after.order)}"
