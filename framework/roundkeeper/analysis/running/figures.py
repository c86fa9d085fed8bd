"""From the sums of a run to its figures."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from roundkeeper.analysis import estimates
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running.batches import Sums, Totals
from roundkeeper.analysis.running.measures import (
    ARRIVES,
    ENDING,
    FALLEN,
    MUTUAL_DEFEAT,
    QUESTION,
    REACHED,
    ROUNDS,
    SPENT,
    SUMMONED_BY,
    UNFINISHED,
    MeasureKey,
)
from roundkeeper.engine.encounter import Setup

_SHARES = frozenset(
    ("wins", "mutual_defeat", "unfinished", "falls", "dies", "hit_rate", "fires_in", QUESTION, REACHED, ARRIVES)
)
_OF_AN_ADVENTURE = ("completed", "stages")


@dataclass(frozen=True)
class Figures:
    """The estimates from many fights of one encounter or adventure.

    `combatants` gives each one's falls, dies, damage_dealt, damage_taken, spent and, if it attacked, hit_rate.
    `rules` gives each house rule's fires_in (the share of fights) and times (in the average fight). `fallen` gives
    each side's chances that 0, 1, ... of it fall. Only an adventure is `completed`, and has `stages`.
    Where there are goals, `endings` lists each `winner` and `why` with its `chance`, the likeliest first. One who
    comes in a wave also has `arrives`, the chance that the fight lasts until then.
    """

    fights: int
    attacks: int
    wins: dict[str, Estimate]
    mutual_defeat: Estimate
    unfinished: Estimate
    rounds: Estimate
    combatants: dict[str, dict[str, Any]] = field(repr=False)
    rules: dict[str, dict[str, Estimate]] = field(repr=False)
    questions: dict[str, Estimate] = field(repr=False)
    fallen: dict[str, list[Estimate]] = field(repr=False)
    completed: Estimate | None = field(repr=False)
    stages: list[dict[str, Any]] = field(repr=False)
    endings: list[dict[str, Any]] = field(repr=False)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {name: as_data(value) for name, value in _present(self).items()}


def _present(figures: Figures) -> dict[str, Any]:
    names = (name for name in Figures.__dataclass_fields__ if figures.stages or name not in _OF_AN_ADVENTURE)
    return {name: getattr(figures, name) for name in names if name != "endings" or figures.endings}


def as_data(value: Any) -> Any:
    if isinstance(value, Estimate):
        return value._asdict()
    if isinstance(value, list):
        return list(map(as_data, value))
    return {key: as_data(inner) for key, inner in value.items()} if isinstance(value, dict) else value


def is_a_chance(measure: str) -> bool:
    """A measure that is not a chance is an average per fight."""
    return measure in _SHARES or measure.startswith((FALLEN, ENDING))


def figures_of(count: Totals, setup: Setup) -> Figures:
    totals, squares = count.sums.totals, count.sums.squares

    def estimate(key: MeasureKey) -> Estimate | None:
        measure, subject = key
        if measure == "hit_rate":
            attacks = totals["attacks", subject]
            return estimates.share(totals["hits", subject], attacks) if attacks else None
        if is_a_chance(measure):
            return estimates.share(totals[key], count.fights)
        return estimates.mean(totals[key], squares[key], count.fights)

    figures = figures_from(count.fights, count.sums, estimate, setup)
    for stage, more in zip(figures.stages, stage_figures(count, setup), strict=True):
        stage |= _present(more) if more else {"fights": 0}
    return figures


def stage_figures(count: Totals, setup: Setup) -> Sequence[Figures | None]:
    """The figures of each encounter in an adventure, over the runs that reached it. None means that no run did."""
    pairs = zip(count.stages, setup.fights, strict=False)
    return [figures_of(stage, fight) if stage.fights else None for stage, fight in pairs]


def figures_from(fights: int, sums: Sums, estimate: Callable[[MeasureKey], Estimate | None], setup: Setup) -> Figures:
    def measured(subjects: list[str], *measures: str) -> dict[str, dict[str, Any]]:
        return {
            subject: {measure: found for measure in measures if (found := estimate((measure, subject)))}
            for subject in subjects
        }

    def known(key: MeasureKey) -> Estimate:
        found = estimate(key)
        assert found is not None
        return found

    # Rows for the summoned come last, and in an order that does not depend on which batch first had one.
    names = sorted(sums.subjects("falls"), key=lambda name: name if SUMMONED_BY in name else "")
    combatants = measured(names, "falls", "dies", "hit_rate", "damage_dealt", "damage_taken")
    for measures in combatants.values():
        measures["spent"] = {}
    fallen: dict[str, list[Estimate]] = {}
    endings: list[dict[str, Any]] = []
    for key in sums.totals:
        measure, subject = key
        if measure.startswith(SPENT):
            combatants[subject]["spent"][measure.removeprefix(SPENT)] = known(key)
        elif measure.startswith(FALLEN):
            fallen.setdefault(subject, []).append(known(key))
        elif measure.startswith(ENDING):
            endings.append({"winner": measure.removeprefix(ENDING) or None, "why": subject, "chance": known(key)})
        elif measure == ARRIVES:
            combatants[subject][ARRIVES] = known(key)
    stages = [{"name": setup.fights[int(at)].name, REACHED: known((REACHED, at))} for at in sums.subjects(REACHED)]
    return Figures(
        fights=fights,
        attacks=sum(sums.totals["attacks", name] for name in names),
        wins={side: known(("wins", side)) for side in sums.subjects("wins")},
        mutual_defeat=known(MUTUAL_DEFEAT),
        unfinished=known(UNFINISHED),
        rounds=known(ROUNDS),
        combatants=combatants,
        rules=measured(sums.subjects("times"), "fires_in", "times"),
        questions={name: known((QUESTION, name)) for name in sums.subjects(QUESTION)},
        fallen=fallen,
        completed=known(("wins", setup.players_side)) if stages else None,
        stages=stages,
        endings=sorted(endings, key=lambda each: (-each["chance"].value, each["why"], each["winner"] or "")),
    )
