"""What a release shows of a saved game, which every later one must show too.

At a release, put some saved games in a new folder of data/ and run `python tests/support/released_games.py FOLDER`.
That writes what it shows beside each of them, as JSON.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from roundkeeper import Refused, Session


def saved_games(folder):
    return [path for path in sorted(folder.glob("*.yaml")) if "\nsaved_game:" in path.read_text(encoding="utf-8")]


def facts(session):
    view = session.view()
    combatants = {
        each["name"]: [
            *(each[key] for key in ("side", "status", "health", "pending", "hidden", "conditions")),
            {name: value for name, value in each["counters"].items() if value},
        ]
        for each in view["combatants"]
    }
    return {"round": view["round"], "next": view["next"], "lines": len(view["log"]), "combatants": combatants}


def until_refused(session, move):
    seen = []
    while True:
        try:
            move()
        except Refused:
            return seen
        seen.append(facts(session))


def log_of(view):
    return [line["text"] for entry in view["log"] for line in entry["told"]]


def shown(session):
    """As it opens, after every `redo`, and then after every `undo`."""
    view = session.view()
    return {
        "now": facts(session),
        "history": [[each.line, each.typed, each.rolled] for each in session.history],
        "log": log_of(view),
        "players' log": log_of(session.view("players")),
        **{key: view[key] for key in ("adventure", "zones", "goals", "waves")},
        "belongings": {
            each["name"]: [each["zone"], each["uses"], each["sheet"].get("gear")] for each in view["combatants"]
        },
        "changes to keep": {each["name"]: len(each["to_keep"]) for each in session.party()["heroes"]},
        "redone": until_refused(session, session.redo),
        "undone": until_refused(session, session.undo),
    }


def as_json(record):
    """With a line for each item of a list."""

    def part(value):
        is_long = isinstance(value, list) and value
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]" if is_long else json.dumps(value)

    return "{\n" + ",\n".join(f" {json.dumps(key)}: {part(value)}" for key, value in record.items()) + "\n}\n"


if __name__ == "__main__":
    for game in saved_games(Path(sys.argv[1])):
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(game.parent, copy, dirs_exist_ok=True)
            with Session.open(Path(copy, game.name)) as session:
                game.with_suffix(".json").write_text(as_json(shown(session)), encoding="utf-8")
