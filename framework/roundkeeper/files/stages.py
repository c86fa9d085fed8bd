"""Fighting an adventure through: each stage, the steps after it, and the party's sheets read again for the next."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import Engine
from roundkeeper.engine.encounter import Setup, Stage, follow_or_pass_over
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.present_sheet import present_sheet
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import Command, Named
from roundkeeper.files.sequels import portable_sheet, travellers
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located
from roundkeeper.model.sheets import DEAD, Member, Sheet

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
        if engine.fight.winner != last.side:
            return
        rounds = engine.fight.round
        next_fight = _carried_to(stage, engine, take_steps(engine, last.side, last.steps))
        # A potion between fights takes a round, which is no round of the fight.
        engine.fight.round = rounds
        engine = next_fight.fight_out(seeded(f"{seed}/fight/{number}")(_SEEDS, 0), logged, watch)
        yield engine


def take_steps(engine: Engine, side: str, steps: Sequence[Command], asker: Asker | None = None) -> list[Combatant]:
    """Gives those who go on: all of the side, the fallen too, but for any whom a step has `leave`."""
    roster = engine.roster
    away = set(roster.absent)
    for step in steps:
        _end_the_round(engine, asker)
        if step.verb == "rest":
            named = [roster.names.get(each.name) for each in step.by] or travellers(engine, side)
            able = [each for each in named if each and each.status != DEAD and each not in roster.absent]
            if not able:
                continue
            step = replace(step, by=[Named(each.name) for each in able])
        follow_or_pass_over(engine, step, asker)
    _end_the_round(engine, asker)
    return [each for each in travellers(engine, side) if each in away or each not in roster.absent]


def _end_the_round(engine: Engine, asker: Asker | None) -> None:
    if engine.fight.in_round:
        execute.follow(engine, Command("end_round", {"do": "end_round"}), asker=asker)


def _carried_to(stage: Stage, engine: Engine, party: Sequence[Combatant]) -> Setup:
    """The stage was read once, with the party unhurt. Only their sheets are read again, and few of those are new."""
    arriving, members, stand_ins = {each.name: each for each in party}, [], {}
    for member in stage.setup.members:
        if member.side == stage.side and member.name in arriving:
            sheet = _sheet_in(stage, engine, arriving[member.name])
            if [each.name for each in sheet.weapons] == [each.name for each in member.sheet.weapons]:
                stand_ins[sheet] = member
            member = Member(member.name, member.side, sheet)
        members.append(member)
    return replace(stage.setup, members=members, stand_ins=stand_ins)


def _sheet_in(stage: Stage, engine: Engine, combatant: Combatant) -> Sheet:
    written = present_sheet(engine, combatant)
    key = combatant.name, repr(written)
    if (sheet := stage.sheets_read.get(key)) is None:
        if len(stage.sheets_read) >= _MOST_SHEETS_KEPT:
            stage.sheets_read.clear()
        findings, written = Findings(), portable_sheet(written, combatant.sheet, engine.rules, stage.setup.rules)
        sheet = stage.setup.reader.sheet(combatant.name, FileValue(located(written), findings, None))
        findings.raise_errors()
        stage.sheets_read[key] = sheet
    return sheet
