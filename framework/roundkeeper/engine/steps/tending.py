"""`tend`: between fights, a side patches itself up with what it has."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.combat.timing import acting
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.weighing.cures import Remedy, cure_by, most_gained, remedy_of
from roundkeeper.engine.tactics.weighing.repertoire import actions_to_try, full_health
from roundkeeper.engine.tactics.weighing.trials import stand_in
from roundkeeper.model.sheets import ACTIVE, DEAD, Member, players_side_of

# A remedy that never runs out, and hardly ever works, is given up after so many tries on one patient.
_MOST_TRIES = 100


def tend(engine: Engine, command: Command) -> None:
    """There is time to go to anyone, so range does not count, and nor do the tactics that say when to heal."""
    fight, lineup = engine.fight, engine.lineup
    if fight.in_round:
        raise Refused(f"there is no time to tend wounds during a round; end round {fight.round} first", about=())
    if engine.hooks.health is None:
        raise engine.rules.game_lacks("health", "nobody can tell who is hurt")
    everyone = [Member(who.name, who.side, who.sheet) for who in fight if who.side not in engine.setup.rival_sides]
    named = command.fields.get("side") or (players_side_of(everyone) if everyone else lineup.everyone[0].side)
    if (side := Names(lineup.side_size).spelling(named)) is None:
        raise Refused(unknown("side", named, lineup.side_size))
    members = [each for each in lineup.members(side) if each.status != DEAD]
    fight.note(f"Wounds are tended: {side}.", [each for each in members if each not in lineup.hidden] or members)
    tries = dict.fromkeys(members, 0)
    # Whoever is worst off comes first each time, so that what is scarce is shared out and the fallen can help in turn.
    while patient := next((each for each in _the_hurt(engine, members, tries) if _treat(engine, each, members)), None):
        tries[patient] += 1
    if not any(tries.values()):
        why = "Nothing that they have would help." if _the_hurt(engine, members, tries) else "Nobody is hurt."
        fight.note(why, members, private=True)


def _the_hurt(engine: Engine, members: Sequence[Combatant], tries: dict[Combatant, int]) -> list[Combatant]:
    shares = {
        each: engine.fight.health(each)[0] / (full_health(engine, each) or 1) if each.status == ACTIVE else 0
        for each in members
        if tries[each] < _MOST_TRIES and (each.standing or each.status not in (ACTIVE, DEAD))
    }
    return sorted([each for each, share in shares.items() if share < 1], key=shares.__getitem__)


def _treat(engine: Engine, patient: Combatant, members: Sequence[Combatant]) -> bool:
    """Use the best remedy that anyone has, and one that costs nothing before any other. False if there is none."""
    offers: list[tuple[bool, float, int, Combatant, Remedy]] = []
    for healer in (each for each in members if each.can_act and each.standing):
        for remedy in _remedies_of(engine, healer):
            if not (remedy.heals_self if healer is patient else remedy.heals_others):
                continue
            cure = cure_by(engine, healer, remedy, patient)
            is_wasted = (
                remedy.is_limited and patient.standing and 2 * cure.gains < most_gained(engine, healer, remedy, patient)
            )
            if (cure.gains > 0 or cure.chance) and not is_wasted:
                offers.append((remedy.is_limited, -cure.gains, len(offers), healer, remedy))
    return any(_use(engine, healer, remedy, patient, members) for *_, healer, remedy in sorted(offers))


def _remedies_of(engine: Engine, healer: Combatant) -> list[Remedy]:
    member = stand_in(engine, healer)
    return [
        remedy._replace(means=means, cures={})
        for means in actions_to_try(engine.rules, healer.sheet)
        if (remedy := remedy_of(engine.setup, member, means)) and means.can_be_paid_for(healer, remedy.costs)
    ]


def _use(engine: Engine, healer: Combatant, remedy: Remedy, patient: Combatant, members: Sequence[Combatant]) -> bool:
    others = [each for each in _the_hurt(engine, members, dict.fromkeys(members, 0)) if each is not patient]
    step = remedy.means.step(healer, [patient, *others][: remedy.means.most_targets])
    try:
        with Savepoint(engine):
            acting.take_step_at_leisure(engine, step)
    except Refused:
        return False
    return True
