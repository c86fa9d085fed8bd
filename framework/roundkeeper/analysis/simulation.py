"""Many fights of one encounter, and the figures that come of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.analysis import estimates
from roundkeeper.analysis.arguments import starting_point
from roundkeeper.analysis.batches import MUTUAL_DEFEAT, ROUNDS, UNFINISHED, Count, Entrant, Key, Sums
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.runs import Progress, Run
from roundkeeper.common.names import Names
from roundkeeper.engine.encounter import Encounter, Setup
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.rules import Rules
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Member, Sheet, sheet_details

Measures: TypeAlias = dict[str, dict[str, Estimate]]

# The measures that are chances. The others are averages for one fight.
SHARES = frozenset(("wins", "mutual_defeat", "unfinished", "falls", "dies", "hit_rate", "fires_in"))


@dataclass(frozen=True)
class Figures:
    """`combatants` gives each one's falls, dies, damage_dealt, damage_taken and, if it ever attacked, hit_rate.

    `rules` gives each house rule's fires_in (the share of fights) and times (in the average fight).
    """

    fights: int
    attacks: int
    wins: dict[str, Estimate]
    mutual_defeat: Estimate
    unfinished: Estimate
    rounds: Estimate
    combatants: Measures = field(repr=False)
    rules: Measures = field(repr=False)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {name: _as_data(getattr(self, name)) for name in Figures.__dataclass_fields__}


class Background(NamedTuple):
    """What the reports need of a simulation beside its figures. `lengths` counts the fights by their rounds."""

    setup: Setup
    lengths: Mapping[int, int]
    interrupted: bool


@dataclass(frozen=True)
class Simulation(Figures):
    """Made by `simulate`. In a comparison, a variant's `change` holds each of its figures less the baseline's."""

    name: str
    seed: int
    # Those assumed, for each combatant.
    tactics: dict[str, dict[str, Any]] = field(repr=False)
    change: Figures | None = field(repr=False)
    _background: Background = field(repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        about = {"name": self.name, "seed": self.seed, "interrupted": self._background.interrupted}
        change = {"change": self.change.as_dict()} if self.change else {}
        return about | super().as_dict() | {"tactics": self.tactics} | change


def background_of(simulation: Simulation) -> Background:
    return simulation._background  # noqa: SLF001


def simulate(
    encounter: Encounter | Fight,
    fights: int | None = None,
    *,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    precision: float | None = None,
) -> Simulation:
    """Fight the encounter out many times: 10,000 by default, or until each outcome is known to within `precision`.

    `jobs` is the number of processes, or None for every core; `executor` does the work in their place. Neither changes
    what a seed gives. A `Fight` is fought on from where it stands, and is itself left as it is.
    """
    run = Run([Entrant(starting_point(encounter))], fights, seed, precision)
    return simulation_of(run, run.finish(jobs, executor))


def simulation_of(run: Run, progress: Progress, index: int = 0, change: Figures | None = None) -> Simulation:
    entrant, count = run.entrants[index], progress.counts[index]
    setup = entrant.setup
    everyone = members(setup, count.sums.subjects("falls"))
    return Simulation(
        **vars(figures_of(count)),
        name=entrant.variant or setup.rules.ruleset.name,
        seed=run.seed,
        tactics={member.name: _tactics(setup.rules, member.sheet) for member in everyone},
        change=change,
        _background=Background(setup, dict(sorted(count.lengths.items())), not progress.done),
    )


def figures_of(count: Count) -> Figures:
    totals, squares = count.sums.totals, count.sums.squares

    def estimate(key: Key) -> Estimate | None:
        measure, subject = key
        if measure == "hit_rate":
            attacks = totals["attacks", subject]
            return estimates.share(totals["hits", subject], attacks) if attacks else None
        if measure in SHARES:
            return estimates.share(totals[key], count.fights)
        return estimates.mean(totals[key], squares[key], count.fights)

    return arranged(count.fights, count.sums, estimate)


def arranged(fights: int, sums: Sums, estimate: Callable[[Key], Estimate | None]) -> Figures:
    def measured(subjects: list[str], *measures: str) -> Measures:
        return {
            subject: {measure: found for measure in measures if (found := estimate((measure, subject)))}
            for subject in subjects
        }

    def known(key: Key) -> Estimate:
        found = estimate(key)
        assert found is not None
        return found

    names = sums.subjects("falls")
    return Figures(
        fights=fights,
        attacks=sum(sums.totals["attacks", name] for name in names),
        wins={side: known(("wins", side)) for side in sums.subjects("wins")},
        mutual_defeat=known(MUTUAL_DEFEAT),
        unfinished=known(UNFINISHED),
        rounds=known(ROUNDS),
        combatants=measured(names, "falls", "dies", "hit_rate", "damage_dealt", "damage_taken"),
        rules=measured(sums.subjects("times"), "fires_in", "times"),
    )


def members(setup: Setup, names: list[str]) -> list[Member]:
    """Those named, among whom may be some that the script brings in."""
    known = {member.name: member for member in setup.members}
    for command in setup.script:
        for group in command.arrivals:
            for name in list(group.names(known)):
                known.setdefault(name, Member(name, command.fields["side"], group.sheet))
        if command.verb == "rename" and command.who and (old := Names(known).get(command.who[0].name)):
            known[command.fields["to"]] = old._replace(name=command.fields["to"])
    return [known[name] for name in names if name in known]


def _tactics(rules: Rules, sheet: Sheet) -> dict[str, Any]:
    """A tactic that the sheet leaves open follows the option of the same name, where there is one."""
    weapon = sheet_details(sheet).favourite or next(iter(sheet.weapons), None)
    chosen = {key: plain(value) for key, value in sheet.tactics.items() if value is not None}
    for key in (key for declaration in rules.declarations for key in declaration.tactics):
        if key in rules.ruleset.options:
            chosen.setdefault(key, plain(rules.ruleset.options[key]))
    return chosen | ({"weapon": weapon.name} if weapon else {})


def _as_data(value: object) -> object:
    if isinstance(value, Estimate):
        return value._asdict()
    return {key: _as_data(inner) for key, inner in value.items()} if isinstance(value, dict) else value
