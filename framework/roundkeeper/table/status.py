"""The status table."""

from __future__ import annotations

from rich import box
from rich.table import Table
from rich.text import Text

from roundkeeper.common.names import counted
from roundkeeper.common.terminal import printable
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log.summary import outcome
from roundkeeper.model.sheets import ACTIVE

_ALWAYS = ("", "Name", "Side", "Health")
_NARROWEST_TABLE = 70


def where_it_stands(fight: Fight) -> str:
    """One line on whose turn it is."""
    if not fight.in_round:
        if fight._roster.sides_standing < min(2, len(fight._roster.side_size)):
            return outcome(fight)
        return f"Round {fight.round + 1} begins with `start`, or with the first action."
    with fight._hooks.blaming():
        actor = fight.next
    return f"Round {fight.round}. " + (f"Next: {actor.name}." if actor else "Everyone has acted: `end` ends the round.")


def status_table(fight: Fight, width: int) -> Table | Text:
    """In order of initiative. A column that is empty for everyone is left out; a narrow screen gets a list."""
    everyone = list(dict.fromkeys([*(fight.order if fight.in_round else ()), *fight.combatants]))
    with fight._hooks.blaming():
        turn = fight.next
        rows = [_cells(fight, combatant, combatant is turn) for combatant in everyone]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    headings = [heading for heading in headings if heading in _ALWAYS or any(row.get(heading) for row in rows)]
    if width < _NARROWEST_TABLE:
        return Text(printable("\n".join(map(_as_a_line, rows))))
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(Text(printable(heading)), overflow="fold")
    for combatant, row in zip(everyone, rows, strict=True):
        style = "bold" if combatant is turn else "" if combatant.standing else "dim"
        table.add_row(*(Text(printable(str(row.get(heading, "")))) for heading in headings), style=style)
    return table


def _as_a_line(row: dict[str, str]) -> str:
    rest = [f"{heading.lower()} {cell}" for heading, cell in row.items() if cell and heading not in _ALWAYS]
    return "; ".join([f"{row['']:1} {row['Name']}: {row['Health']}", *rest])


def _cells(fight: Fight, combatant: Combatant, has_the_turn: bool) -> dict[str, str]:
    status = "" if combatant.status == ACTIVE else combatant.status
    counters = combatant.counters.items()
    cells = {
        "": "*" if has_the_turn else "",
        "Name": combatant.name,
        "Side": combatant.side,
        "Health": ", ".join(filter(None, [fight.health(combatant)[1], status])),
        "Pending": f"{abs(combatant.pending)} {'damage' if combatant.pending > 0 else 'healing'}"
        * bool(combatant.pending),
        "Acted": "yes" * bool(fight.in_round and combatant.actions_taken and combatant.actions_left < 1),
        "Conditions": ", ".join(_condition(fight, *each) for each in combatant.conditions.items()),
        "Counters": ", ".join(
            f"{name.replace('_', ' ')} {value}" for name, value in counters if value or combatant.sheet.counters[name]
        ),
    }
    for columns in fight._hooks.status_columns(fight, combatant) if fight._hooks.status_columns else ():
        cells |= columns
    return cells


def _condition(fight: Fight, name: str, last_round: int | None) -> str:
    if last_round is None:
        return name
    left = last_round - fight.round + fight.in_round
    return f"{name} ({'this round' if fight.in_round and left == 1 else counted(left, 'round')})"
