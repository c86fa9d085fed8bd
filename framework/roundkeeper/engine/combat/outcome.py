"""Who has won, and why.

It is worked out from how the fight stands and is never stored, so that it is right after any ruling, undo or amendment.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from roundkeeper.engine.combat.timing.waves import sides_awaiting_a_wave
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.state.goals import FightTest
from roundkeeper.model.sheets import HAZARD


class Cause(NamedTuple):
    """The reason why a side has won or lost: a test of its goal, a plugin's `words`, or that nobody of it stands."""

    side: str
    result: Literal["win", "lose"]
    test: FightTest | None = None
    words: str = ""

    @property
    def is_a_goal(self) -> bool:
        return bool(self.test or self.words)

    def in_words(self, fight: FightState | None = None) -> str:
        return self.test.in_words(fight) if self.test else self.words or f"nobody of {self.side} is standing"


class Outcome(NamedTuple):
    """How a fight stands. One that `is_decided` may still have no `winner`. `causes` says who won or is out."""

    winner: str | None
    is_decided: bool
    causes: tuple[Cause, ...] = ()

    @property
    def is_by_a_goal(self) -> bool:
        return self.is_decided and any(cause.is_a_goal for cause in self.causes)

    def why(self, word: Callable[[Cause], str] = Cause.in_words) -> str:
        """What decided it. A goal that is met says all, though another side may be out as well."""
        met = [cause for cause in self.causes if cause.result == "win"]
        return " and ".join(dict.fromkeys(map(word, met or self.causes))) if self.is_decided else ""


def has_goals(engine: Engine) -> bool:
    """Whether anything but standing can decide the fight."""
    return bool(engine.setup.goals) or engine.hooks.side_result is not None


def fight_outcome(engine: Engine) -> Outcome:
    lineup = engine.lineup
    if not lineup.coming:
        return _outcome_among(engine, lineup.everyone)
    arrived = [each for each in lineup.everyone if each not in lineup.coming]
    return _outcome_among(engine, arrived, sides_awaiting_a_wave(engine))


def outcome_in_sight(engine: Engine) -> Outcome:
    """The outcome as it would be without the hidden and those who are yet to come."""
    lineup = engine.lineup
    unseen = lineup.hidden | lineup.coming
    return _outcome_among(
        engine, [each for each in lineup.everyone if each not in unseen], in_sight=bool(lineup.hidden)
    )


def _outcome_among(
    engine: Engine, those: Sequence[Combatant], awaiting: Sequence[str] = (), in_sight: bool = False
) -> Outcome:
    """The outcome if only these had been in the fight. A side of nothing but hazards neither wins nor loses."""
    fight, left = engine.fight, list(dict.fromkeys([*(each.side for each in those if each.standing), *awaiting]))
    sides = dict.fromkeys(each.side for each in those if each.sheet.role != HAZARD)
    causes = [Cause(side, "lose") for side in sides if side not in left]
    if not has_goals(engine):
        return Outcome(left[0] if len(left) == 1 else None, len(left) < 2, tuple(causes))
    # Within a round goals wait for its end, unless the last side standing would seem to have won when it has lost.
    if fight.round and (not fight.in_round or len(left) == 1):
        causes += filter(None, [_result_of(engine, side, in_sight) for side in left])
    out = {cause.side for cause in causes if cause.result == "lose"}
    left, winners = [side for side in left if side not in out], [each.side for each in causes if each.result == "win"]
    # With nobody to fight, as in a run past traps, a side has only its goal to win by.
    has_only_its_goal = len(left) == 1 and not out and left[0] in engine.setup.goals and engine.setup.goals[left[0]].win
    if not winners and len(left) == 1 and not has_only_its_goal:
        winners = left
    return Outcome(winners[0] if len(winners) == 1 else None, bool(winners) or not left, tuple(causes))


def _result_of(engine: Engine, side: str, in_sight: bool) -> Cause | None:
    """Losing comes before winning, and the encounter's own goal before a plugin's."""
    goal, ask = engine.setup.goals.get(side), engine.hooks.side_result
    if goal and goal.lose and goal.lose.holds(engine.fight, in_sight):
        return Cause(side, "lose", goal.lose)
    with engine.hooks.blaming():
        answer = ask(engine.fight, side) if ask else None
    if goal and goal.win and not (answer and answer[0] == "lose") and goal.win.holds(engine.fight, in_sight):
        return Cause(side, "win", goal.win)
    return Cause(side, answer[0], words=answer[1]) if answer else None
