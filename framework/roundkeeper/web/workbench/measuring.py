"""Simulations for a page: what a rule does, how an encounter goes, and tuning it."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

from roundkeeper.analysis.comparing.comparison import Comparison, comparing
from roundkeeper.analysis.comparing.typed_values import read_chance, read_values
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.matchups import who_hits_whom
from roundkeeper.analysis.reports.summaries import summary_data
from roundkeeper.analysis.running.batches import FailedFight
from roundkeeper.analysis.running.runs import RunOptions
from roundkeeper.analysis.running.simulation import Simulation, simulating
from roundkeeper.analysis.tuning.tuner import tuning
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine.data.ruleset import files_of
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.fights.encounters import without_file
from roundkeeper.files.loading import load_setup, with_changes, with_rules
from roundkeeper.files.party.resting import condition_of_the_party, rested
from roundkeeper.web.answers import refusal
from roundkeeper.web.jobs.latest_job import Result
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench import tuned_values

MOST_FIGHTS = 1_000_000
_USUAL = {"fights": 10_000, "seed": 1}
_SECONDS_BETWEEN_NEWS = 0.25


@dataclass(frozen=True)
class Measurement:
    """A simulation to run. `layer` is a ruleset to try on it, and `off` the rules that the baseline lacks."""

    encounter: str
    plugins: Sequence[str]
    fights: int
    seed: int
    layer: str = ""
    off: Sequence[str] = ()
    is_rested: bool = False

    def setups(self) -> list[Setup]:
        """A baseline and its variant, or the encounter alone."""
        setup = load_setup(self.encounter, plugins=self.plugins)
        setup = rested(setup) if self.is_rested else setup
        if not self.layer:
            return [setup]
        variant = with_rules(setup, self.layer)
        if self.off:
            return [with_rules(variant, {"house_rules": dict.fromkeys(self.off, "off")}), variant]
        if (file := str(Path(self.layer).resolve())) in files_of(setup.rules.ruleset):
            try:
                setup = with_changes(setup, lambda _, encounter, findings: without_file(encounter, file, findings))
            except RoundkeeperError:
                # It needs the file, as for its creatures, so there is nothing to compare it with.
                return [setup]
        return [setup, variant]


def number_in(message: Message, key: str) -> int:
    text = message.get(key, str).strip().replace(",", "")
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refused(f"{key} must be a whole number")
    if key == "fights" and text and not 1 <= int(text) <= MOST_FIGHTS:
        raise Refused(f"the number of fights must be from 1 to {MOST_FIGHTS:,}")
    return int(text) if text else _USUAL[key]


def measured(measurement: Measurement, pool: Executor) -> Generator[Result]:
    baseline, *variants = measurement.setups()
    options = RunOptions(measurement.fights, measurement.seed, executor=pool)
    if not variants:
        results = followed(simulating(baseline, options), _of_a_simulation)
    else:
        results = followed(comparing(baseline, variants, options), _of_a_comparison)
    with closing(results):
        yield from (each if "refused" in each else _with_a_headline(each) for each in results)


def _with_a_headline(result: Result) -> Result:
    """There is only one variant here, so it needs no name."""
    name = result.get("name")
    warnings = [each.replace(f" under {name}", "", 1) for each in result["warnings"]]
    return result | {"headline": result["findings"][0].replace(f"{name}: ", "", 1), "warnings": warnings}


def _of_a_simulation(found: Simulation) -> Result:
    return {
        "side": sentences.our_side(found),
        "runs": f"{sentences.runs_of(found)}s",
        "losses": sentences.losses(found),
    }


def _of_a_comparison(found: Comparison) -> Result:
    return _of_a_simulation(found.baseline) | {"name": found.variants[0].name, "losses": []}


def tuned(
    measurement: Measurement, key: str, values: str, chance: str, ask: str, best_foes: bool, pool: Executor
) -> Generator[Result]:
    setup, wanted = measurement.setups()[0], read_chance(chance)
    options = RunOptions(seed=measurement.seed, executor=pool)
    updates = tuning(setup, key, read_values(values), wanted, options, ask or None, best_foes)
    yield from followed(updates, lambda _: {"label": tuned_values.in_words(key)})


def followed(updates: Generator[Any], more: Callable[[Any], Result]) -> Generator[Result]:
    told = None
    with closing(updates):
        try:
            for update in updates:
                if told is None or update.done or monotonic() - told > _SECONDS_BETWEEN_NEWS:
                    found, told = update.result(), monotonic()
                    progress = {key: getattr(update, key) for key in ("fights", "expected", "done", "doing")}
                    yield summary_data(found) | more(found) | progress
        except FailedFight as failure:
            fight = {"seed": str(failure.seed), "variant": failure.variant is not None}
            yield refusal(failure.cause) | {"failed": fight}


def looked_over(measurement: Measurement, pool: Executor) -> Generator[Result]:
    """What needs no simulation: the values that can be tuned, and who hits whom."""
    setup = measurement.setups()[0]
    yield (keys := {"keys": tuned_values.offered(setup), "party": condition_of_the_party(setup)})
    yield keys | {"pairs": pool.submit(who_hits_whom, setup).result()}
