"""What each later encounter of an adventure says about the players' side: its allies, its hazards and positions."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import PartyChanges, Setup, Stage
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.model.sheets import HAZARD, Member


def cast_of(encounter: Setup, side: str) -> Names[Member]:
    return Names((each.name, each) for each in encounter.members if each.side == side)


def party_changes(
    alone: Setup, side: str, casts: Sequence[Names[Member]], earlier: Sequence[Stage], arriving: Collection[str]
) -> PartyChanges:
    """For the encounter that follows the `earlier` stages. `casts` are the side as each of the files has it."""
    at = len(earlier)
    fought = [each for stage in earlier for each in stage.setup.all_members.values() if each.side == stage.side]
    met = Names(dict.fromkeys([*arriving, *(each.name for each in fought if each.sheet.role != HAZARD)]))
    # Where nobody is marked as a hero, a side of nothing but strangers is taken to stand in for the party.
    may_have_allies = any(each.sheet.role == "pc" for each in fought) or any(name in met for name in casts[at])

    def joins(member: Member) -> bool:
        role = member.sheet.role
        return member.name not in met and (role == HAZARD or (may_have_allies and role != "pc"))

    written = {key: _meant(key, casts[at]) for key in alone.entry.get("sides")[side]}
    allies = [
        each.name
        for stage, cast in zip(earlier, casts, strict=False)
        for key in stage.changes.joining
        for each in _meant(key, cast)
        if each.sheet.role != HAZARD
    ]
    return PartyChanges(
        joining=[key for key, members in written.items() if members and all(map(joins, members))],
        leaving=[name for name in allies if not any(name in cast for cast in casts[at:])],
        # Only a difference between the files counts, so that what is set at the table, or coached, otherwise lasts.
        positions={
            name: _position(casts, at, name)
            for name in met
            if _position(casts, at, name) != _position(casts, at - 1, name)
        },
    )


def _meant(key: str, cast: Names[Member]) -> list[Member]:
    return [cast[key]] if key in cast else [each for each in cast.values() if is_called(key, each.name, "")]


def _position(casts: Sequence[Names[Member]], at: int, name: str) -> str:
    """As it is written for that fight, or else for the first."""
    sheets = [cast[name].sheet for cast in (casts[at], casts[0]) if name in cast]
    return next(filter(None, (sheet.fields.get("tactics", {}).get("position") for sheet in sheets)), "")
