"""Body: what the round's damage and healing do to it, and what happens at 0."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper import Combatant, Damage, Fight, Healing, Sheet, hookimpl
from roundkeeper_fastr.settings import Number

# The keys, in a combatant's state and on its sheet, of spare days without care and with care.
SPARE_DAYS = ("spare_days", "spare_care_days")


@hookimpl
def defers_effects() -> bool:
    return True


@hookimpl
def land(fight: Fight, subject: Combatant, damage: Sequence[Damage], healing: Sequence[Healing]) -> str:
    state = subject.state
    body = state["body"]
    for blow in damage:
        body -= blow.taken
    for cure in healing:
        cure.gained = min(cure.amount, state["max_body"] - body)
        body += cure.gained
    if body > 0:
        state["body"] = body
        if not healing:
            return subject.status
        if body == state["max_body"]:
            for key in SPARE_DAYS:
                state.pop(key, None)
        return "active"
    state["body"] = 0
    damage[-1].overkill = -body
    for blow in damage:
        if blow.attack and blow.attack.fields.get("kill"):
            return "dead"
    return status_at_zero(subject.sheet)


def status_at_zero(sheet: Sheet) -> str:
    return "dead" if sheet.role == "minor" else "unconscious"


@hookimpl
def health(fight: Fight, subject: Combatant) -> tuple[Number, str]:
    state = subject.state
    return state["body"], f"{state['body']}/{state['max_body']} Body"


@hookimpl
def health_steps(subject: Combatant) -> tuple[int, int]:
    body, full = subject.state["body"], subject.state["max_body"]
    return 0 if body <= 0 else 3 if body >= full else 2 if 2 * body >= full else 1, 3


@hookimpl
def visible_health(subject: Combatant) -> str:
    return ("down", "badly hurt", "hurt", "unhurt")[health_steps(subject)[0]]
