"""Fighting an adventure through: each stage, the steps after it, and the party's sheets read again for the next."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup, Stage
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.campaigns.between_fights import take_steps
from roundkeeper.files.campaigns.next_fight import portable_sheet, with_position
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located
from roundkeeper.model.sheets import HAZARD, Member, Sheet

_MOST_SHEETS_KEPT = 2_000
_SEEDS = 10**15


def fights_of(
    setup: Setup, seed: int, logged: bool, watch: Callable[[Engine], object] | None = None
) -> Iterator[Engine]:
    """Each fight as it ends, up to the first that the players' side does not win. An encounter has only the one.

    The steps after a fight are taken in its engine, once the next fight is asked for. `watch` is as in `fight_out`.
    """
    engine = setup.fight_out(seed, logged, watch)
    yield engine
    stages = setup.adventure.stages if setup.adventure else ()
    for number, (last, stage) in enumerate(pairwise(stages), 2):
        if fight_outcome(engine).winner != last.side:
            return
        rounds = engine.fight.round
        next_fight = _carried_to(stage, engine, take_steps(engine, last.side, last.steps))
        # A potion between fights takes a round, which is no round of the fight.
        engine.fight.round = rounds
        engine = next_fight.fight_out(seeded(f"{seed}/fight/{number}")(_SEEDS, 0), logged, watch)
        yield engine


def _carried_to(stage: Stage, engine: Engine, party: Sequence[Combatant]) -> Setup:
    """The stage was read once, with the party unhurt. Only their sheets are read again, and few of those are new."""
    arriving = {each.name: each for each in party if each.sheet.role != HAZARD}
    members, stand_ins = [], dict(stage.setup.stand_ins)
    for member in stage.setup.members:
        if member.side == stage.side and member.name in arriving:
            sheet = _sheet_in(stage, engine, arriving[member.name])
            if [each.name for each in sheet.weapons] == [each.name for each in member.sheet.weapons]:
                stand_ins[sheet] = member
            member = Member(member.name, member.side, sheet)
        members.append(member)
    return replace(stage.setup, members=members, stand_ins=stand_ins)


def _sheet_in(stage: Stage, engine: Engine, combatant: Combatant) -> Sheet:
    written = sheet_for_the_next_fight(engine, combatant)
    key = combatant.name, repr(written)
    if (sheet := stage.sheets_read.get(key)) is None:
        if len(stage.sheets_read) >= _MOST_SHEETS_KEPT:
            stage.sheets_read.clear()
        written = with_position(combatant.name, written, stage.changes)
        findings, written = Findings(), portable_sheet(written, combatant.sheet, engine.rules, stage.setup.rules)
        sheet = stage.setup.reader.sheet(combatant.name, FileValue(located(written), findings, None))
        findings.raise_errors()
        stage.sheets_read[key] = sheet
    return sheet
