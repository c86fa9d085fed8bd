"""Tuning against foes who play their best."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from roundkeeper.analysis.coaching.changes import tactics_after
from roundkeeper.analysis.coaching.coach import Coach, by_label
from roundkeeper.analysis.coaching.findings import change_in_words
from roundkeeper.analysis.coaching.referee import Referee
from roundkeeper.analysis.coaching.sheets import read_with, sides_of
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.runs import Update
from roundkeeper.common.names import fold
from roundkeeper.engine.encounter import Setup

if TYPE_CHECKING:
    from roundkeeper.analysis.tuning.tuner import Tuner, Tuning

# A limit on the fights is shared equally by the two tunings and the coaching between them.
PARTS = 3


def against_the_best(
    setup: Setup, first: Tuner, tuner_of: Callable[[Setup], Tuner], fights: int | None, dispatcher: Dispatcher
) -> Generator[Update[Tuning]]:
    """Tune once, coach the foes at that value, where the fight is close enough for tactics to tell, and tune again."""
    for update in first.updates_on(dispatcher):
        yield replace(update, expected=PARTS * update.expected, done=False, result=partial(_unfinished, update.result))
    rough, foes = update.result(), [side for side in sides_of(setup) if fold(side) != fold(setup.players_side)]
    referee = Referee(first.setup_at_best(), rough.seed, dispatcher)
    changes = []
    if foes:
        coach = Coach(referee, foes, lets_them_answer=False)
        if fights:
            coach.limit_to(fights)
        referee.expected = coach.most_fights
        for _ in coach.search():
            so_far, expected = rough.fights + referee.fights, 2 * rough.fights + referee.expected
            yield Update(so_far, expected, False, coach.doing, partial(_unfinished, lambda: rough))
        changes = [change for side in foes for change in coach.best_of(side)]
    tactics, words = tactics_after(referee.setup, changes), [change_in_words(referee.setup, each) for each in changes]
    before = rough.fights + referee.fights

    def told(result: Callable[[], Tuning], more: int) -> Tuning:
        found, labelled = result(), by_label(referee.setup, tactics)
        return replace(found, fights=found.fights + more, verdict=_verdict(found, words), foes_tactics=labelled)

    if not tactics:
        yield Update(before, before, True, "", partial(told, lambda: rough, referee.fights))
        return
    for update in tuner_of(read_with(setup, tactics)).updates_on(dispatcher):
        result = partial(told, update.result, before)
        yield replace(update, fights=before + update.fights, expected=before + update.expected, result=result)


def _verdict(found: Tuning, changes: Sequence[str]) -> str:
    if not changes:
        return f"{found.verdict} No tactics were found with which the foes do clearly better than as written."
    return f"{found.verdict} That is against foes who play their best: {'; '.join(changes)}."


def _unfinished(result: Callable[[], Tuning]) -> Tuning:
    found = result()
    verdict = f"{found.verdict} The foes have not been coached yet."
    return replace(found, verdict=verdict, _details=found._details._replace(interrupted=True))  # noqa: SLF001
