"""A view as text: the cells of the status table, and the lines under it."""

from __future__ import annotations

from collections.abc import Iterator

from roundkeeper.common.names import counted, listing
from roundkeeper.model.sheets import ACTIVE, DEAD
from roundkeeper.session.screens.view_types import CombatantView, View

# The headings of the status table that are there even when they are empty.
USUAL_HEADINGS = ("", "Name", "Side", "Health")


def status_rows(view: View) -> list[dict[str, str]]:
    """Each combatant's cells by heading, in order of initiative."""
    by_name = {each["name"]: each for each in view["combatants"]}
    return [_cells(view, by_name[name]) for name in dict.fromkeys([*view["order"], *by_name])]


def _cells(view: View, each: CombatantView) -> dict[str, str]:
    pending, marks = each["pending"], [mark for mark in ("hazard", "hidden", "surprised") if each.get(mark)]
    marks += [_condition_text(view, *condition) for condition in each["conditions"].items()]
    return {
        "": "*" if each["name"] == view["next"] else "",
        "Name": each["name"],
        "Side": each["side"],
        "Zone": each.get("zone") or "",
        "Health": ", ".join(filter(None, [each["health"], "" if each["status"] == ACTIVE else each["status"]])),
        "Pending": f"{abs(pending)} {'damage' if pending > 0 else 'healing'}" if pending else "",
        "Acted": "yes" if each["acted"] else "",
        "Conditions": ", ".join(marks),
        "Counters": ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in each["counters"].items()),
        "Uses": ", ".join(f"{name} {one['left']}/{one['uses']}" for name, one in each["uses"].items()),
        **each["columns"],
    }


def _condition_text(view: View, name: str, rounds: int | None) -> str:
    name = name.replace("_", " ")
    if rounds is None:
        return name
    return f"{name} ({'this round' if view['in_round'] and rounds == 1 else counted(rounds, 'round')})"


def row_as_text(row: dict[str, str]) -> str:
    rest = [f"{heading.lower()} {cell}" for heading, cell in row.items() if cell and heading not in USUAL_HEADINGS]
    return "; ".join([f"{row['']:1} {row['Name']}: {row['Health']}", *rest])


def under_the_table(view: View) -> Iterator[str]:
    """A line for each zone, each goal and each wave that is still to come, and then where the game stands."""
    for zone in view["zones"]:
        tags = f" ({', '.join(zone['tags'])})" if zone["tags"] else ""
        joins = f", joins {', '.join(zone['joins'])}" if zone["joins"] else ""
        names = [
            each["name"] + " (down)" * (each["status"] != ACTIVE)
            for each in view["combatants"]
            if each["zone"] == zone["name"] and each["status"] != DEAD
        ]
        yield f"{zone['name']}{tags}{joins}: {', '.join(names) or 'nobody'}"
    for goal in view["goals"]:
        yield f"Goal: {goal['text']}."
    for wave in view["waves"]:
        yield f"To come: {listing(wave['names'], 'and')} ({wave['side']}), {wave['when']}."
    yield from (view["situation"], *whereabouts(view))


def whereabouts(view: View) -> list[str]:
    """A line on where the game stands in its adventure, if it has one."""
    if not (adventure := view.get("adventure")):
        return []
    place = f"{adventure['name']}, fight {adventure['fight']} of {adventure['fights']}."
    return [f"{place} `next` goes on to {adventure['next']}." if adventure["next"] and view["over"] else place]
