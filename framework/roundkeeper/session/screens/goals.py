"""The outcome, the goals and the coming waves, as the GM or the players are shown them."""

from __future__ import annotations

from roundkeeper.engine.combat.outcome import Cause, fight_outcome, outcome_in_sight
from roundkeeper.engine.combat.timing import waves
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.goals import FightTest, Goal
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.session.screens.view_types import GoalView, WaveView


class GoalsSeen:
    """The goals and the outcome for one viewer: the players, given their `knowledge`, and otherwise the GM.

    Players are told only their own side's goal, and no test that names somebody whom they do not know of.
    """

    def __init__(self, engine: Engine, knowledge: Knowledge | None = None) -> None:
        self._engine, self._knowledge = engine, knowledge
        self.outcome = fight_outcome(engine) if knowledge is None else outcome_in_sight(engine)
        self.why = self.outcome.why(self._in_words)

    def listed(self) -> list[GoalView]:
        goals = {
            side: goal._replace(win=self._shown(side, goal.win), lose=self._shown(side, goal.lose))
            for side, goal in self._engine.setup.goals.items()
        }
        return [self._listed(side, goal) for side, goal in goals.items() if goal.win or goal.lose]

    def _listed(self, side: str, goal: Goal) -> GoalView:
        outcome = self.outcome
        has_lost = outcome.is_decided or any(each.side == side and each.result == "lose" for each in outcome.causes)
        result = None if not outcome.causes else "won" if outcome.winner == side else "lost" if has_lost else None
        return {"side": side, "text": goal.in_words(side, self._engine.fight), "result": result, "secret": goal.secret}

    def _shown(self, side: str, test: FightTest | None) -> FightTest | None:
        engine, knowledge = self._engine, self._knowledge
        if test is None or knowledge is None:
            return test
        is_theirs = any(each.side == side and knowledge.is_own(each.name) for each in engine.lineup.everyone)
        knows_all = all(any(knowledge.knows(each.name) for each in group) for group in test.groups_named(engine.fight))
        return test if is_theirs and knows_all and not engine.setup.goals[side].secret else None

    def _in_words(self, cause: Cause) -> str:
        """A plugin's words may tell anything, so they are the GM's."""
        if self._knowledge is None or not cause.is_a_goal or self._shown(cause.side, cause.test):
            return cause.in_words(self._engine.fight)
        return f"{cause.side} has {'met' if cause.result == 'win' else 'failed in'} its goal"


def waves_to_come(engine: Engine) -> list[WaveView]:
    """Those who join one side at one time are one wave."""
    names: dict[tuple[str, str], list[str]] = {}
    for each in waves.expected(engine):
        names.setdefault((each.side, waves.when_in_words(engine, each)), []).append(each.name)
    return [{"side": side, "names": those, "when": when} for (side, when), those in names.items()]
