"""A hero's gear and notes, and the steps that change them."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.files.fights.gear import gear_on, has_gear, may_be_gear
from roundkeeper.web import forms
from roundkeeper.web.page_states import Belongings
from roundkeeper.web.table.table import Table

_NOTES = "player_notes"
_LONGEST_NOTES = 4_000
_LONGEST_NAME = 60
_MOST_THINGS = 100


def belongings(table: Table, name: str) -> Belongings:
    """A part is None where the ruleset has taken its name for something else."""
    rules, sheet = table.engine.rules, table.session.fight[name].sheet.fields
    return {
        "gear": list(gear_on(sheet).items()) if has_gear(rules) else None,
        "notes": None if rules.hidden_names.hides("sheet key", _NOTES) else sheet.get(_NOTES, ""),
    }


def gear_step(table: Table, name: str, thing: str, amount: str, spends: bool) -> dict[str, Any]:
    """The keys of a `gm` step. It can change nothing but gear, so a player may send it too."""
    thing, rules = " ".join(thing.split()), table.engine.rules
    number = forms.whole_number(amount, "how many", least=1) or 1
    gear = gear_on(table.session.fight[name].sheet.fields)
    if not thing or len(thing) > _LONGEST_NAME:
        raise Refused(f"give the thing a name of at most {_LONGEST_NAME} letters")
    if not may_be_gear(rules, thing):
        raise Refused(
            f"'{thing}' cannot be gear, since it is too like something that the rules count; name it otherwise"
        )
    if thing not in gear and len(gear) >= _MOST_THINGS:
        raise Refused(f"that is past the limit of {_MOST_THINGS} things")
    return {"who": name, "then": {"spend" if spends else "gain": thing, "amount": number}}


def notes_step(table: Table, name: str, text: str, was: str) -> dict[str, Any]:
    """The keys of a `set` step. `was` is the text that the writer began from."""
    text, now = text.strip(), belongings(table, name)["notes"]
    if now is None:
        raise Refused("this game has no place for a player's notes")
    if len(text) > _LONGEST_NOTES:
        raise Refused(f"that is past the limit of {_LONGEST_NOTES:,} characters")
    if was != now:
        raise Refused("these notes were changed elsewhere meanwhile; copy what you wrote, and look at them again")
    return {"who": name, "sheet": {_NOTES: text}}
