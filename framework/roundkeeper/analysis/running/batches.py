"""Playing a batch of fights and adding up what happened. The numbers are whole, so their order does not matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import add, mul
from threading import Event

from roundkeeper.analysis.running.adventure_runs import fights_of
from roundkeeper.analysis.running.measures import (
    ENDING,
    QUESTION,
    ROUNDS,
    SPENT,
    SUMMONED_BY,
    AdventureRecord,
    Columns,
    FightRecord,
    MeasureKey,
    Use,
)
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.questions import Fought, compile_question

# Set in a worker process once its batches are no longer wanted.
called_off = Event()


class FailedFight(RoundkeeperError):
    """The error of a rule or a script in the fight with this seed. `stage` counts an adventure's fights from 0."""

    def __init__(self, cause: RoundkeeperError, seed: int, variant: str | None, stage: int = 0) -> None:
        rules = f"the rules of '{variant}'" if variant else "the same rules"
        repeat = f"To see this fight, use `roundkeeper run` with {rules} and --seed {seed}"
        super().__init__(f"{cause.message}\n{repeat}", cause.place)
        self.cause, self.seed, self.variant, self.stage = cause, seed, variant, stage

    def __reduce__(self) -> tuple[object, ...]:
        return FailedFight, (self.cause, self.seed, self.variant, self.stage)


@dataclass(frozen=True)
class Scenario:
    """An encounter or an adventure that a run fights, with the tests of its `questions` by their names.

    In a comparison, `variant` is its name, or None for the baseline. `layer` says which of the compared rulesets it
    uses, and `swept` has the value of each swept key, as text.
    """

    setup: Setup
    variant: str | None = None
    layer: int = 0
    swept: Mapping[str, str] = field(default_factory=dict)
    questions: Mapping[str, str] = field(default_factory=dict)

    @property
    def size(self) -> int:
        """The number of combatants, as a measure of how long one fight takes."""
        return sum(len(fight.members) for fight in self.setup.fights)

    def __dask_tokenize__(self) -> tuple[object, ...]:
        return self.setup.__dask_tokenize__(), self.variant, tuple(self.questions.items())


@dataclass(frozen=True)
class Sums:
    """The total of each measure over some fights, and the total of its squares."""

    totals: dict[MeasureKey, int] = field(default_factory=dict)
    squares: dict[MeasureKey, int] = field(default_factory=dict)

    @classmethod
    def of(cls, columns: Columns) -> Sums:
        totals = {key: sum(column) for key, column in columns.items()}
        return cls(totals, {key: sum(map(mul, column, column)) for key, column in columns.items()})

    def __add__(self, other: Sums) -> Sums:
        return Sums(_added(self.totals, other.totals), _added(self.squares, other.squares))

    def subjects(self, measure: str) -> list[str]:
        return [subject for key, subject in self.totals if key == measure]


@dataclass(frozen=True)
class Totals:
    """All that is added up over one scenario's fights.

    `changes` sums how each fight differed from the baseline's fight on the same dice. In an adventure, `stages` has
    the totals of each encounter, over the runs that reached it.
    """

    fights: int
    sums: Sums
    changes: Sums
    lengths: Counter[int]
    uses: frozenset[Use]
    stages: tuple[Totals, ...] = ()

    def __add__(self, other: Totals) -> Totals:
        sums, changes, lengths = self.sums + other.sums, self.changes + other.changes, self.lengths + other.lengths
        stages = tuple(map(add, self.stages, other.stages))
        return Totals(self.fights + other.fights, sums, changes, lengths, self.uses | other.uses, stages)


def count_batch(scenarios: Sequence[Scenario], seeds: range) -> list[Totals]:
    """Fight every scenario on the same seeds. The first scenario is the baseline."""
    counts: list[Totals] = []
    baseline: Columns = {}
    for scenario in scenarios:
        whole, *stages = _records(scenario, seeds)
        columns = whole.columns()
        changes = _differences(baseline, columns, len(seeds)) if baseline else {}
        counts.append(_count(whole, columns, changes, *(_count(each, each.columns(), {}) for each in stages)))
        baseline = baseline or columns
    return counts


def answer_batch(scenario: Scenario, question: str, seeds: range) -> int:
    """Return a bit for each fight, which is set if the question holds. The first fight has the lowest bit."""
    holds, answers = compile_question(scenario.setup, question), list[bool]()
    play_fights(scenario, seeds, lambda stage, engine: None, lambda fought: answers.append(holds(fought)))
    return sum(answer << at for at, answer in enumerate(answers))


def _records(scenario: Scenario, seeds: range) -> list[FightRecord | AdventureRecord]:
    """Play the fights. Return the record of the whole, followed in an adventure by a record for each encounter."""
    setup = scenario.setup
    if setup.adventure is None:
        record = FightRecord(setup, scenario.questions)
        play_fights(scenario, seeds, lambda stage, engine: record.add(engine), lambda fought: None)
        return [record]
    whole = AdventureRecord(setup, setup.adventure, scenario.questions)
    stages = [FightRecord(each, each.questions) for each in setup.fights]
    play_fights(scenario, seeds, lambda stage, engine: stages[stage].add(engine), whole.add)
    return [whole, *stages]


def play_fights(
    scenario: Scenario, seeds: range, after_each: Callable[[int, Engine], None], at_the_end: Callable[[Fought], None]
) -> None:
    for seed in seeds:
        if called_off.is_set():
            raise RoundkeeperError("the run was called off")
        fought: list[Engine] = []
        try:
            for engine in fights_of(scenario.setup, seed, logged=False):
                after_each(len(fought), engine)
                fought.append(engine)
            at_the_end(fought)
        except RoundkeeperError as error:
            raise FailedFight(
                error, seed, scenario.variant, min(len(fought), len(scenario.setup.fights) - 1)
            ) from error
        for engine in fought:
            engine.discard()


def _count(record: FightRecord | AdventureRecord, columns: Columns, changes: Columns, *stages: Totals) -> Totals:
    lengths = Counter(columns.get(ROUNDS, ()))
    return Totals(record.notes.fights, Sums.of(columns), Sums.of(changes), lengths, record.notes.uses(), stages)


def _differences(baseline: Columns, variant: Columns, fights: int) -> Columns:
    """A rule that never fires, or a counter that is never spent, may have no column. It then counts as 0."""
    never = (0,) * fights
    keys = [key for key in variant if key in baseline or key[0] != QUESTION]
    keys += [key for key in baseline if key[0].startswith(SPENT) and ("falls", key[1]) in variant]
    keys += [key for key in baseline if key[0].startswith(ENDING) or SUMMONED_BY in key[1]]
    return {
        key: [after - before for before, after in zip(baseline.get(key, never), variant.get(key, never), strict=True)]
        for key in keys
    }


def _added(first: dict[MeasureKey, int], second: dict[MeasureKey, int]) -> dict[MeasureKey, int]:
    return {key: first.get(key, 0) + second.get(key, 0) for key in first | second}
