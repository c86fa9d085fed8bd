"""How far the result depends on whom each side attacks."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

from roundkeeper.analysis import estimates
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running.batches import Scenario
from roundkeeper.analysis.running.dispatch import Dispatcher
from roundkeeper.analysis.running.runs import Progress, Run
from roundkeeper.common.names import Names, fold, listing
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.fights.encounters import with_each_sheet
from roundkeeper.files.loading import with_changes
from roundkeeper.model.located import Map, located, merged

# With more sides that have a choice, the players' foes all choose alike: four ways for each would be too many.
_MOST_APART = 3
_FEWEST_TO_SIFT_BY = 500
_SHARE_TO_SIFT_BY = 10


class Extreme(NamedTuple):
    """The lowest or the highest chance of a side's winning. `ways` says in words whom the sides then attack."""

    wins: Estimate
    ways: str


# Each side's least and most.
Ranges: TypeAlias = dict[str, tuple[Extreme, Extreme]]


def ways_to_fight(setup: Setup) -> list[Scenario]:
    """The encounter under each combination of the stock targets, for the sides that have more than one foe."""
    choosing = Names(
        (member.side, None)
        for fight in setup.fights
        for member in {each.side: each for each in fight.all_members.values()}.values()
        if fight.rules.summoned or sum(other.side != member.side for other in fight.all_members.values()) > 1
    )
    groups = [[side] for side in choosing]
    if len(groups) > _MOST_APART:
        party = fold(setup.players_side)
        groups = [[side for side in choosing if (fold(side) == party) is is_theirs] for is_theirs in (True, False)]
    scenarios = []
    for ways in product(setup.rules.stock_targets, repeat=len(groups)):
        by_side = Names((side, way) for group, way in zip(groups, ways, strict=True) for side in group)
        words = "; ".join(f"{listing(group, 'and')}: {way}" for group, way in zip(groups, ways, strict=True))
        scenarios.append(Scenario(_targeting(setup, by_side), words or "nobody has a choice"))
    return scenarios


def _targeting(setup: Setup, ways: Mapping[str, str]) -> Setup:
    def aimed(side: str, sheet: Map) -> Map:
        return merged(sheet, located({"tactics": {"target": ways[side]}})) if side in ways else sheet

    return with_changes(setup, lambda _, encounter, findings: with_each_sheet(encounter, aimed, findings))


def measured_ranges(
    ways: Sequence[Scenario], fights: int, seed: int, dispatcher: Dispatcher
) -> Generator[tuple[int, int, Ranges | None]]:
    """Yield the number of fights so far and the number to expect. The last item also has the ranges.

    Every way gets some fights. The rest go only to the ways that could still be the best or worst for a side.
    """
    sifting = min(fights, max(_FEWEST_TO_SIFT_BY, fights // _SHARE_TO_SIFT_BY))
    later = min(len(ways), 4) * (fights - sifting)
    for sifted in Run(ways, sifting, seed, None).progress_on(dispatcher):
        yield sifted.fights * len(ways), sifting * len(ways) + later, None
    kept = sorted({at for side in _sides(sifted) for at in _contenders(_wins(sifted, side))})
    ways, done = [ways[at] for at in kept], sifting * len(sifted.counts)
    progress = sifted = replace(sifted, counts=[sifted.counts[at] for at in kept])
    if fights > sifting:
        for more in Run(ways, fights - sifting, seed, None, first=sifting).progress_on(dispatcher):
            yield done + more.fights * len(ways), done + more.expected * len(ways), None
        progress = replace(more, counts=[a + b for a, b in zip(sifted.counts, more.counts, strict=True)])
    done += (fights - sifting) * len(ways)
    yield done, done, {side: _extremes(ways, _wins(progress, side)) for side in _sides(progress)}


def _sides(progress: Progress) -> list[str]:
    return progress.counts[0].sums.subjects("wins")


def _wins(progress: Progress, side: str) -> list[Estimate]:
    return [estimates.share(count.sums.totals["wins", side], count.fights) for count in progress.counts]


def _contenders(wins: Sequence[Estimate]) -> list[int]:
    least, most = min(wins), max(wins)
    return [at for at, each in enumerate(wins) if each.low <= least.high or each.high >= most.low]


def _extremes(ways: Sequence[Scenario], wins: Sequence[Estimate]) -> tuple[Extreme, Extreme]:
    extremes = [Extreme(estimate, way.variant or "") for way, estimate in zip(ways, wins, strict=True)]
    return min(extremes, key=lambda each: each.wins), max(extremes, key=lambda each: each.wins)
