"""A baseline and its variants, fought on the same dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from math import inf
from typing import Any

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import starting_point, swept_values
from roundkeeper.analysis.batches import Count, Key
from roundkeeper.analysis.estimates import NO_CHANGE, Estimate
from roundkeeper.analysis.runs import Progress, Run
from roundkeeper.analysis.simulation import (
    SHARES,
    Figures,
    Simulation,
    arranged,
    background_of,
    figures_of,
    simulation_of,
)
from roundkeeper.analysis.variants import entrants, same_rules
from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.files.sources import Given


@dataclass(frozen=True)
class Comparison:
    """Made by `compare`. Each variant has its `change` from the baseline."""

    baseline: Simulation
    variants: list[Simulation]

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {"baseline": self.baseline.as_dict(), "variants": [variant.as_dict() for variant in self.variants]}


def compare(
    encounter: Encounter | Fight,
    *rulesets: Given | Ruleset,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    precision: float | None = None,
) -> Comparison:
    """Simulate the encounter as it is, and with each ruleset as one more layer.

    `sweep`, such as {"options.defense_penalty": [0, -1]}, makes a variant of each value, under each ruleset.
    `precision` is that of the changes. The rest is as in `simulate`.
    """
    everyone = entrants(starting_point(encounter), rulesets, swept_values({} if sweep is None else sweep))
    run = Run(everyone, fights, seed, precision)
    return comparison_of(run, run.finish(jobs, executor))


def comparison_of(run: Run, progress: Progress) -> Comparison:
    baseline = simulation_of(run, progress)
    variants = []
    for index, entrant in enumerate(run.entrants[1:], 1):
        same = same_rules(background_of(baseline).setup, entrant.setup)
        variants.append(simulation_of(run, progress, index, _change(baseline, progress.counts[index], same)))
    return Comparison(baseline, variants)


def _change(baseline: Figures, count: Count, same: bool) -> Figures:
    totals, squares, variant = count.changes.totals, count.changes.squares, figures_of(count)
    # Fights that all came out alike leave room for a rare difference, unless the rules are the very same.
    certain = same and not any(squares.values())

    def estimate(key: Key) -> Estimate | None:
        measure, subject = key
        if measure == "hit_rate":
            before, after = (figures.combatants.get(subject, {}).get(measure) for figures in (baseline, variant))
            return before and after and (NO_CHANGE if certain else estimates.unpaired_change(before, after))
        bound = 1 if measure in SHARES else inf
        return NO_CHANGE if certain else estimates.paired_change(totals[key], squares[key], count.fights, bound)

    return arranged(count.fights - baseline.fights, count.changes, estimate)
