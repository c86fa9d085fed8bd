"""The levels of wounds, and how one wound adds to another."""

from __future__ import annotations

LEVELS = ("healthy", "wounded", "wounded twice", "incapacitated", "mortally wounded", "killed")
HEALTHY, WOUNDED, WOUNDED_TWICE, INCAPACITATED, MORTALLY_WOUNDED, KILLED = LEVELS
WOUNDED_LEVELS = (WOUNDED, WOUNDED_TWICE, INCAPACITATED, MORTALLY_WOUNDED)
# The mildest result of a blow, which is counted apart from the track.
STUN = "stun"
RESULTS = (STUN, WOUNDED, INCAPACITATED, MORTALLY_WOUNDED, KILLED)

STATUS = {
    HEALTHY: "active",
    WOUNDED: "active",
    WOUNDED_TWICE: "active",
    INCAPACITATED: "unconscious",
    MORTALLY_WOUNDED: "unconscious",
    KILLED: "dead",
}

_RANKS = {level: rank for rank, level in enumerate(LEVELS)}
_STACKED = {
    (WOUNDED, WOUNDED): WOUNDED_TWICE,
    (WOUNDED_TWICE, WOUNDED): INCAPACITATED,
    (INCAPACITATED, WOUNDED): MORTALLY_WOUNDED,
    (INCAPACITATED, INCAPACITATED): MORTALLY_WOUNDED,
    (MORTALLY_WOUNDED, INCAPACITATED): KILLED,
    (MORTALLY_WOUNDED, MORTALLY_WOUNDED): KILLED,
}


def level_after_wound(level: str, wound: str) -> str:
    return _STACKED.get((level, wound)) or worse_of(level, wound)


def worse_of(first: str, second: str) -> str:
    return second if _RANKS[second] > _RANKS[first] else first


def level_moved_by(level: str, steps: int) -> str:
    """Give the level that is so many steps worse, or better if the number is negative."""
    return LEVELS[max(0, LEVELS.index(level) + steps)]


def level_for_status(status: str, level: str) -> str:
    """Give the level nearest to this one that has the status."""
    if STATUS[level] == status:
        return level
    return {"active": WOUNDED_TWICE, "unconscious": INCAPACITATED, "dead": KILLED}[status]


def option_key(level: str) -> str:
    return level.replace(" ", "_")
