"""How a combatant stands, for the log, the table and tactics."""

from __future__ import annotations

from functools import lru_cache

from roundkeeper import Combatant, Fight, hookimpl
from roundkeeper_d6.dodging import standing_dodges
from roundkeeper_d6.pools import declared, penalties, stuns_text
from roundkeeper_d6.settings import NO_DICE
from roundkeeper_d6.wound_levels import HEALTHY, INCAPACITATED, LEVELS, STATUS
from roundkeeper_d6.wounds import stun_limit, stuns_this_fight


@hookimpl
def health(fight: Fight, subject: Combatant) -> tuple[float, str]:
    """Rank by wounds, and then by stuns: any number of stuns weighs less than one level."""
    return _health(subject.state["wounds"], subject.state["stuns"])


@lru_cache(maxsize=256)
def _health(level: str, stuns: int) -> tuple[float, str]:
    strength = len(LEVELS) - LEVELS.index(level) - stuns / (stuns + 1)
    if not stuns or STATUS[level] != "active":
        return strength, level
    return strength, stuns_text(stuns) if level == HEALTHY else f"{level}, {stuns_text(stuns)}"


@hookimpl
def visible_health(subject: Combatant) -> str:
    level: str = subject.state["wounds"]
    if not subject.state["stuns"] or STATUS[level] != "active":
        return level
    return "stunned" if level == HEALTHY else f"{level}, stunned"


@hookimpl
def health_steps(subject: Combatant) -> tuple[int, int]:
    """Count the wounds that it would take to put the subject down."""
    full = LEVELS.index(INCAPACITATED)
    return max(0, full - LEVELS.index(subject.state["wounds"])), full


@hookimpl
def status_columns(fight: Fight, subject: Combatant) -> dict[str, str]:
    if subject.status != "active":
        return dict.fromkeys(("Declared", "Penalty", "Stuns", "Dodges"), "")
    penalty = sum((each for each, _ in penalties(fight, subject).terms), NO_DICE)
    stuns = stuns_this_fight(subject)
    dodges = [f"{skill} {total}" for skill, total in standing_dodges(fight, subject).items()]
    if "full_dodge" in subject.this_round:
        dodges = [f"full {subject.this_round['full_dodge']:+}"]
    return {
        "Declared": f"{declared(subject)} ({subject.actions_left} left)" if fight.in_round else "",
        "Penalty": "" if penalty == NO_DICE else str(penalty),
        "Stuns": f"{stuns} of {stun_limit(fight, subject)}" if stuns else "",
        "Dodges": ", ".join(dodges),
    }
