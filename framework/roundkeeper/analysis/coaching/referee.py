"""Fighting an encounter under rival tactics, and telling how much better one did than another."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple, TypeAlias

from roundkeeper.analysis import estimates
from roundkeeper.analysis.coaching.changes import Change, assignment_of
from roundkeeper.analysis.coaching.sheets import Assignment, with_assignment
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running import runs
from roundkeeper.analysis.running.batches import Scenario, play_fights
from roundkeeper.analysis.running.common_dice import SECOND_SET, fought, standing_out
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.common.names import fold
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.weighing.repertoire import full_health
from roundkeeper.files.fights.questions import Fought
from roundkeeper.model.sheets import HAZARD

# Work that pauses after each batch of fights, so that its progress can be shown.
Fighting: TypeAlias = Generator[None]

# A score is 1 for a win, and up to this much more or less for how well the side came out of it.
_WEIGHT_OF_THE_LEAD = 0.25


def score_batch(setup: Setup, assignment: Assignment, side: str, seeds: range) -> list[tuple[str, float]]:
    """Each fight's winner, folded, and the side's score. Scores tell tactics apart even where none of them wins."""
    found, party, stages = [], fold(setup.players_side), len(setup.fights)

    def note(engines: Fought) -> None:
        last, winner = engines[-1], fold(fight_outcome(engines[-1]).winner or "")
        # In an adventure, the party's lead grows with each fight that it gets through.
        judged = party if stages > 1 else fold(side)
        everyone = [each for each in last.lineup.everyone if each.sheet.role != HAZARD]
        ours = _strength(last, [each for each in everyone if fold(each.side) == judged])
        theirs = _strength(last, [each for each in everyone if fold(each.side) != judged])
        lead = (2 * len(engines) - 1 + ours - theirs) / stages - 1
        found.append((winner, (winner == fold(side)) + _WEIGHT_OF_THE_LEAD * (lead if judged == fold(side) else -lead)))

    told = "; ".join(f"{key.name} with the tactics {tactics}" for key, tactics in assignment)
    play_fights(Scenario(with_assignment(setup, assignment), told or None), seeds, lambda stage, engine: None, note)
    return found


def _strength(engine: Engine, those: Sequence[Combatant]) -> float:
    """From 0 where all are down, to 1 where all are unhurt."""
    total = 0.0
    for each in (each for each in those if each.standing):
        full = full_health(engine, each) if engine.hooks.health else 0
        total += 0.5 + 0.5 * (min(1, max(0, engine.fight.health(each)[0] / full)) if full > 0 else 1)
    return total / max(1, len(those))


class Gain(NamedTuple):
    """How one record differs from another on the same dice.

    So many fights were `gained` and `lost`. `score` is the average difference in score, with its standard `error`.
    """

    fights: int
    gained: int
    lost: int
    score: float
    error: float

    @property
    def wins(self) -> Estimate:
        return estimates.paired_change(self.gained - self.lost, self.gained + self.lost, self.fights, 1)

    @property
    def evidence(self) -> float:
        """In standard errors, how far it is ahead in wins."""
        return standing_out(self.gained, self.lost)


@dataclass(eq=False)
class Record:
    """How the fights went under one assignment of tactics, from the fight with the number `first` on."""

    assignment: Assignment
    side: str
    first: int
    winners: list[str] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)

    @property
    def fights(self) -> int:
        return len(self.winners)

    def wins(self, side: str) -> Estimate:
        return estimates.share(self.winners.count(fold(side)), self.fights)

    def gain_over(self, other: Record) -> Gain:
        side, fights = fold(self.side), min(self.fights, other.fights)
        turned = [(a == side) - (b == side) for a, b in zip(self.winners, other.winners, strict=False)]
        differences = [a - b for a, b in zip(self.scores, other.scores, strict=False)]
        mean = sum(differences) / fights
        spread = sum((each - mean) ** 2 for each in differences)
        # One more fight is taken to have turned, so that a few that were all alike claim no more than they show.
        return Gain(fights, turned.count(1), turned.count(-1), mean, sqrt(spread + 1) / fights)


class Referee:
    """The keeper of a search's dice and of its count of fights. `expected` is how many it may come to."""

    def __init__(self, setup: Setup, seed: int, dispatcher: Dispatcher) -> None:
        self.setup, self.fights, self.expected = setup, 0, 0
        self.seed, self._dispatcher = seed, dispatcher
        self._batch = runs.batch_size([Scenario(setup)])

    def fresh_dice(self) -> int:
        """The number of a fight from which on no dice have been used, by the search or by a simulation."""
        return SECOND_SET + self.fights

    def record(self, changes: Sequence[Change], side: str, first: int) -> Record:
        return Record(assignment_of(self.setup, changes), side, first)

    def fight(self, records: Iterable[Record], fights: int) -> Fighting:
        """Bring each of them up to so many fights."""
        orders = [
            (each, (self.setup, each.assignment, each.side), range(each.first + each.fights, each.first + fights))
            for each in dict.fromkeys(records)
        ]
        for record, count, found in fought(self._dispatcher, score_batch, orders, self.seed, self._batch, self._left):
            record.scores += [score for _, score in found]
            record.winners += [winner for winner, _ in found]
            self.fights += count
            yield

    def _left(self) -> int:
        return self.expected - self.fights
