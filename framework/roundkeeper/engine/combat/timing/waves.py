"""Those who join a fight late, as their sheets' `arrives` says. Until then they are on the lineup, and absent."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, partial

from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import listing
from roundkeeper.engine.combat.sight import note_of_several
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE, HAZARD, Sheet, sheet_details


def hold_back(engine: Engine, newcomers: Iterable[Combatant]) -> list[Combatant]:
    """Keep out of the fight those of them whose time has not come, and give those."""
    lineup, later = engine.lineup, []
    for each in newcomers:
        arrives = sheet_details(each.sheet).arrives
        if arrives is not None and (isinstance(arrives, str) or arrives > engine.fight.round):
            later.append(each)
    if later:
        lineup.coming.update(later)
        lineup.absent.update(later)
        lineup.take_in_changes(lineup.everyone)
    return later


def check_test(engine: Engine, sheet: Sheet) -> None:
    """For a sheet that is given in mid-fight. Those of the encounter were checked as it was read."""
    if isinstance(arrives := sheet_details(sheet).arrives, str):
        try:
            engine.setup.test(arrives)
        except FormulaError as error:
            raise Refused(f"`arrives` cannot be '{arrives}': {error.message}") from None


def expected(engine: Engine) -> list[Combatant]:
    """Those yet to come, in listed order, but for any whom the GM has called off."""
    lineup = engine.lineup
    return [each for each in lineup.everyone if each in lineup.coming and each not in lineup.called_off]


def sides_awaiting_a_wave(engine: Engine) -> list[str]:
    """They are not out, even with nobody standing. A wave that waits for a test may never come, and does not count."""
    return [
        each.side
        for each in expected(engine)
        if isinstance(sheet_details(each.sheet).arrives, int) and each.status == ACTIVE and each.sheet.role != HAZARD
    ]


def due_next_round(engine: Engine) -> list[Combatant]:
    """Asked between rounds. A test is first looked at as round 1 ends."""
    ended = engine.fight.round

    @cache
    def is_due(arrives: int | str | None) -> bool:
        if isinstance(arrives, str):
            return ended > 0 and engine.setup.test(arrives).holds(engine.fight)
        return arrives is None or arrives <= ended + 1

    return [each for each in expected(engine) if is_due(sheet_details(each.sheet).arrives)]


def arrive(engine: Engine, arriving: Sequence[Combatant]) -> None:
    """They have no action and no place in the order yet."""
    lineup, fight = engine.lineup, engine.fight
    for those in (lineup.coming, lineup.called_off, lineup.absent):
        those.difference_update(arriving)
    lineup.take_in_changes(lineup.everyone)
    # What a sheet's conditions have left is counted from now.
    missed = fight.round - fight.in_round
    for each in arriving:
        each.conditions = {name: last if last is None else last + missed for name, last in each.conditions.items()}
    for side in dict.fromkeys(each.side for each in arriving):
        note_of_several(engine, [each for each in arriving if each.side == side], partial(joining, side))


def tell_of_arrival(engine: Engine, arrived: Sequence[Combatant]) -> None:
    """Once they have their actions, so that a rule may change those."""
    for each in arrived:
        if engine.hooks.arrives:
            engine.hooks.arrives(engine.fight, each)
        if engine.hooks.enter and engine.ground:
            engine.hooks.enter(engine.fight, each)


def joining(side: str, names: list[str]) -> str:
    return f"{listing(names, 'and')} {'joins' if len(names) == 1 else 'join'} {side}"


def why_absent(engine: Engine, absentee: Combatant) -> str:
    if absentee not in engine.lineup.coming:
        return f"{absentee.name} has left the fight"
    when = "was called off" if absentee in engine.lineup.called_off else f"arrives {when_in_words(engine, absentee)}"
    return f"{absentee.name} {when}; `return` brings them in now"


def when_in_words(engine: Engine, awaited: Combatant) -> str:
    arrives = sheet_details(awaited.sheet).arrives
    if isinstance(arrives, str):
        return f"in the round after {engine.setup.test(arrives).in_words(engine.fight)}"
    return f"in round {max(arrives or 0, engine.fight.round + 1)}"
