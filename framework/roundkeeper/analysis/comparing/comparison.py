"""A baseline and its variants, fought on the same dice."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import starting_point, swept_values
from roundkeeper.analysis.comparing.variants import Loader, Variant, same_fights, scenarios
from roundkeeper.analysis.estimates import NO_CHANGE, Estimate
from roundkeeper.analysis.running.batches import Totals
from roundkeeper.analysis.running.figures import Figures, figures_from, figures_of, is_a_chance
from roundkeeper.analysis.running.measures import MeasureKey
from roundkeeper.analysis.running.questions import asked_of, with_questions
from roundkeeper.analysis.running.runs import Progress, Run, RunOptions, Update, final_result
from roundkeeper.analysis.running.simulation import Simulation, simulation_details, simulation_of
from roundkeeper.common.errors import Finding
from roundkeeper.engine.encounter import Encounter, Setup, setup_of
from roundkeeper.engine.fight import Fight
from roundkeeper.files.sources import Given


@dataclass(frozen=True)
class Comparison:
    """The result of `compare`. Each variant has its `change` from the baseline."""

    baseline: Simulation
    variants: list[Simulation]

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {"baseline": self.baseline.as_dict(), "variants": [variant.as_dict() for variant in self.variants]}


def compare(
    encounter: Encounter | Fight,
    *rulesets: Given | Encounter,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    precision: float | None = None,
    ask: str | Iterable[str] = (),
) -> Comparison:
    """Simulate the encounter as it is, and with each ruleset as one more layer. Another encounter is a variant too.

    `sweep`, such as {"options.defense_penalty": [0, -1]}, makes a variant of each value, under each ruleset.
    `precision` is that of the changes. The rest is as in `simulate`.
    """
    variants = [setup_of(each) if isinstance(each, Encounter) else each for each in rulesets]
    options = RunOptions(fights, seed, precision, jobs, executor)
    return final_result(comparing(starting_point(encounter), variants, options, sweep, ask))


def comparing(
    setup: Setup,
    variants: Sequence[Variant],
    options: RunOptions,
    sweep: Mapping[str, Sequence[Any]] | None = None,
    ask: str | Iterable[str] = (),
    load: Loader | None = None,
    warn: Callable[[Iterable[Finding]], object] = list,
) -> Generator[Update[Comparison]]:
    """Do what `compare` does, with an update after each batch. `warn` is given the files' warnings at once."""
    asked = asked_of(setup, ask)
    everyone = scenarios(setup, variants, swept_values({} if sweep is None else sweep), load)
    run = Run(
        [with_questions(each, asked, setup) for each in everyone], options.fights, options.seed, options.precision
    )
    warn({str(found): found for each in everyone for found in each.setup.warnings}.values())
    dispatcher = options.dispatcher()
    return dispatcher.around(
        Update(each.fights, each.expected, each.done, "Fighting", partial(_compared, run, each))
        for each in run.progress_on(dispatcher)
    )


def _compared(run: Run, progress: Progress) -> Comparison:
    baseline = simulation_of(run, progress)
    variants = [
        simulation_of(run, progress, index, _change(baseline, scenario.setup, progress.counts[index]))
        for index, scenario in enumerate(run.scenarios[1:], 1)
    ]
    return Comparison(baseline, variants)


def _change(baseline: Simulation, setup: Setup, count: Totals) -> Figures:
    totals, squares, variant = count.changes.totals, count.changes.squares, figures_of(count, setup)
    # Fights that all came out alike leave room for a rare difference, unless the rules and sheets are the very same.
    certain = not any(squares.values()) and same_fights(simulation_details(baseline).setup, setup)

    def estimate(key: MeasureKey) -> Estimate | None:
        measure, subject = key
        if measure == "hit_rate":
            before, after = (figures.combatants.get(subject, {}).get(measure) for figures in (baseline, variant))
            return before and after and (NO_CHANGE if certain else estimates.unpaired_change(before, after))
        bound = 1 if is_a_chance(measure) else inf
        return NO_CHANGE if certain else estimates.paired_change(totals[key], squares[key], count.fights, bound)

    return figures_from(count.fights - baseline.fights, count.changes, estimate, setup)
