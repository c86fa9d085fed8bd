"""Playing a batch of fights and adding up what happened, in whole numbers so that the order of adding is no matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import mul
from threading import Event
from typing import TypeAlias

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import Engine
from roundkeeper.engine.encounter import Setup
from roundkeeper.model.sheets import ACTIVE, DEAD

# A measure, and the side, combatant or rule that it is of.
Key: TypeAlias = tuple[str, str]
Columns: TypeAlias = Mapping[Key, Sequence[int]]

MUTUAL_DEFEAT, UNFINISHED, ROUNDS = ("mutual_defeat", ""), ("unfinished", ""), ("rounds", "")
_OF_A_COMBATANT = ("falls", "dies", "attacks", "hits", "damage_dealt", "damage_taken")
_OF_A_RULE = ("fires_in", "times")

# Set in a worker process once its batches are no longer wanted.
called_off = Event()


class FailedFight(RoundkeeperError):
    """A rule or a script failed in the fight that has this seed. In an adventure, `stage` counts its fights from 0."""

    def __init__(self, cause: RoundkeeperError, seed: int, variant: str | None, stage: int = 0) -> None:
        rules = f"the rules of '{variant}'" if variant else "the same rules"
        repeat = f"To see this fight, use `roundkeeper run` with {rules} and --seed {seed}"
        super().__init__(f"{cause.message}\n{repeat}", cause.place)
        self.cause, self.seed, self.variant, self.stage = cause, seed, variant, stage

    def __reduce__(self) -> tuple[object, ...]:
        return FailedFight, (self.cause, self.seed, self.variant, self.stage)


@dataclass(frozen=True)
class Entrant:
    """An encounter in a run. `variant` is its name beside the baseline, which has none.

    A variant comes of the comparison's ruleset number `layer`, and of the `swept` values, which are as text.
    """

    setup: Setup
    variant: str | None = None
    layer: int = 0
    swept: Mapping[str, str] = field(default_factory=dict)

    def __dask_tokenize__(self) -> tuple[str, str | None]:
        return self.setup.__dask_tokenize__(), self.variant


@dataclass(frozen=True)
class Sums:
    """The total of each measure over some fights, and the total of its squares."""

    totals: dict[Key, int] = field(default_factory=dict)
    squares: dict[Key, int] = field(default_factory=dict)

    @classmethod
    def of(cls, columns: Columns) -> Sums:
        totals = {key: sum(column) for key, column in columns.items()}
        return cls(totals, {key: sum(map(mul, column, column)) for key, column in columns.items()})

    def __add__(self, other: Sums) -> Sums:
        return Sums(_added(self.totals, other.totals), _added(self.squares, other.squares))

    def subjects(self, measure: str) -> list[str]:
        return [subject for key, subject in self.totals if key == measure]


@dataclass(frozen=True)
class Count:
    """One entrant's fights. `changes` sums how each differed from the baseline's fight on the same dice."""

    fights: int
    sums: Sums
    changes: Sums
    lengths: Counter[int]

    def __add__(self, other: Count) -> Count:
        fights, lengths = self.fights + other.fights, self.lengths + other.lengths
        return Count(fights, self.sums + other.sums, self.changes + other.changes, lengths)


def count_batch(entrants: Sequence[Entrant], seeds: range) -> list[Count]:
    """Every entrant's fights from the same seeds. The first entrant is the baseline."""
    baseline = _columns(entrants[0], seeds)
    counts = [Count(len(seeds), Sums.of(baseline), Sums(), Counter(baseline[ROUNDS]))]
    for entrant in entrants[1:]:
        columns = _columns(entrant, seeds)
        changes = Sums.of(_differences(baseline, columns, len(seeds)))
        counts.append(Count(len(seeds), Sums.of(columns), changes, Counter(columns[ROUNDS])))
    return counts


def _columns(entrant: Entrant, seeds: range) -> Columns:
    rules = list(entrant.setup.rules.house_rules)
    rows = []
    for seed in seeds:
        if called_off.is_set():
            raise RoundkeeperError("the run was called off")
        engine = _fought(entrant, seed)
        rows.append(_measures(engine, rules))
        engine.discard()
    return dict(zip(_keys(engine, rules), zip(*rows, strict=True), strict=True))


def _fought(entrant: Entrant, seed: int) -> Engine:
    try:
        return entrant.setup.fight_out(seed, logged=False)
    except RoundkeeperError as error:
        raise FailedFight(error, seed, entrant.variant) from error


def _measures(engine: Engine, rules: list[str]) -> list[int]:
    """In the order of `_keys`."""
    roster = engine.roster
    sides = roster.sides_standing
    row: list[int] = [sides == 1 and standing > 0 for standing in roster.side_standing.values()]
    row += sides == 0, sides > 1, engine.fight.round
    for each in _measured(engine):
        score = engine.scores[each]
        fell = score.fell or each.status != ACTIVE
        row += fell, each.status == DEAD, score.attacks, score.hits, score.dealt, score.taken
    for rule in rules:
        times = engine.fired[rule]
        row += times > 0, times
    return row


def _measured(engine: Engine) -> list[Combatant]:
    """Those who are summoned on the way differ from fight to fight, so they have no figures of their own."""
    roster, began = engine.roster, len(engine.setup.members)
    if not roster.summoned:
        return roster.everyone
    return [each for at, each in enumerate(roster.everyone) if at < began or each not in roster.summoned]


def _keys(engine: Engine, rules: list[str]) -> Iterable[Key]:
    yield from (("wins", side) for side in engine.roster.side_standing)
    yield from (MUTUAL_DEFEAT, UNFINISHED, ROUNDS)
    yield from ((measure, each.name) for each in _measured(engine) for measure in _OF_A_COMBATANT)
    yield from ((measure, rule) for rule in rules for measure in _OF_A_RULE)


def _differences(baseline: Columns, variant: Columns, fights: int) -> Columns:
    # A rule that the baseline lacks never fires there.
    never = (0,) * fights
    return {
        key: [after - before for before, after in zip(baseline.get(key, never), column, strict=True)]
        for key, column in variant.items()
    }


def _added(first: dict[Key, int], second: dict[Key, int]) -> dict[Key, int]:
    return {key: total + second[key] for key, total in first.items()}
