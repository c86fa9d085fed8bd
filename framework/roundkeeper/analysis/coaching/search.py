"""The search for one side's best tactics, while everybody else's stay as they are.

Changes race on the same dice, and the worse half drops out again and again. The winner is kept, and the others that
showed promise race against it. In the end each kept change must prove itself once more, on other dice.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from math import ceil, log2, sqrt
from typing import NamedTuple

from roundkeeper.analysis.coaching.changes import Change, OpenChanges, can_be_written
from roundkeeper.analysis.coaching.referee import Fighting, Gain, Record, Referee
from roundkeeper.files.combatants.written_tactics import SheetKey

# Shares of the fights that are left: for proving, for finer options, for changes to several sheets, and for a race.
_FOR_PROVING, _FOR_FINER_ONES, _FOR_ALL_TOGETHER, _FOR_A_RACE = 0.17, 0.25, 0.35, 0.7
_SHEETS_IN_A_RACE = 4
_FEWEST_FIGHTS, _ENOUGH_TO_BE_IDLE, _FIRST_LOOK = 4, 16, 40
# In standard errors: enough to keep a change for now, to drop one, and to need no more fights.
_PROMISING, _HOPELESS, _PLAIN = 1.0, 2.0, 4.0
_TOO_LITTLE_TO_SEEK = 0.005
_TOO_FEW_TO_JUDGE_BY = 10


class Kept(NamedTuple):
    """A change that won its race, with the records that it made there."""

    change: Change
    before: Record
    after: Record

    @property
    def gain(self) -> Gain:
        return self.after.gain_over(self.before)


class SideSearch:
    """One search, which starts from the `given` changes of any side and uses at most `budget` fights.

    A change stays if its race and its proof together put it `proof` standard errors ahead.
    """

    def __init__(self, referee: Referee, side: str, given: Sequence[Change], budget: int, proof: float) -> None:
        self.kept: list[Kept] = []
        self._referee, self._side, self._given, self._proof = referee, side, given, proof
        self._end = referee.fights + budget
        # By sheet and phrase: the options that changed no fight at all, and what the others last scored.
        self._idle: set[tuple[SheetKey, str]] = set()
        self._scores: dict[tuple[SheetKey, str], float] = {}

    @property
    def changes(self) -> list[Change]:
        return [each.change for each in self.kept]

    def run(self, open_changes: OpenChanges) -> Fighting:
        together, alone = open_changes
        everything = [*together, *(change for own in alone for change in own)]
        has_finer = any(option.refines for each in everything for _, option in each.options)
        end = self._end - int(_FOR_PROVING * self._left(self._end))
        plain_end = self._share(end, 1 - _FOR_FINER_ONES) if has_finer else end
        yield from self._improve(self._plain(together), self._share(plain_end, _FOR_ALL_TOGETHER))
        groups = [alone[at : at + _SHEETS_IN_A_RACE] for at in range(0, len(alone), _SHEETS_IN_A_RACE)]
        so_far = len(self.kept)
        for at, sheets in enumerate(groups):
            changes = self._plain([change for own in sheets for change in own])
            yield from self._improve(changes, self._share(plain_end, 1 / (len(groups) - at)))
        yield from self._improve(self._finer(everything), end)
        if len(self.kept) > so_far:
            # What was of no use before may be now.
            self._idle.clear()
            yield from self._improve(self._plain(everything), end)
        yield from self._prove()

    def _plain(self, changes: Sequence[Change]) -> list[Change]:
        return [
            change
            for change in changes
            if not any(option.refines or (key, option.phrase) in self._idle for key, option in change.options)
        ]

    def _finer(self, changes: Sequence[Change]) -> list[Change]:
        """Those whose plainer option made a difference. There may not be fights for all, so the best come first."""
        scored = []
        for change in changes:
            plainer = [(key, option.refines) for key, option in change.options if option.refines]
            if scores := [self._scores[each] for each in plainer if each in self._scores]:
                scored.append((max(scores), change))
        return [change for _, change in sorted(scored, key=lambda pair: -pair[0])]

    def _note(self, entrants: Sequence[Kept]) -> None:
        for change, before, after in entrants:
            names = [(key, option.phrase) for key, option in change.options]
            if after.scores != before.scores[: after.fights]:
                self._scores.update(dict.fromkeys(names, after.gain_over(before).score))
            elif after.fights >= _ENOUGH_TO_BE_IDLE:
                self._idle.update(names)

    def _left(self, end: int) -> int:
        return end - self._referee.fights

    def _share(self, end: int, share: float) -> int:
        return self._referee.fights + int(share * self._left(end))

    def _record(self, changes: Sequence[Change], first: int) -> Record:
        return self._referee.record([*self._given, *changes], self._side, first)

    def _improve(self, changes: Sequence[Change], end: int) -> Fighting:
        while changes:
            winner, changes = yield from self._race(changes, self._share(end, _FOR_A_RACE))
            if winner is None:
                return
            self.kept.append(winner)

    def _race(self, changes: Sequence[Change], end: int) -> Generator[None, None, tuple[Kept | None, list[Change]]]:
        """Give the change that is best, if it beats what there is, and the others that may beat that too."""
        first = self._referee.fresh_dice()
        holder, entered = self._record(self.changes, first), dict[object, Kept]()
        room = self._left(end) // (2 * _FEWEST_FIGHTS) - 1
        for change in changes:
            if len(entered) >= room:
                break
            record = self._record([*self.changes, change], first)
            if record.assignment != holder.assignment and can_be_written(self._referee.setup, record.assignment):
                entered.setdefault(record.assignment, Kept(change, holder, record))
        rivals = entrants = list(entered.values())
        while rivals:
            halvings = max(1, ceil(log2(len(rivals))))
            afforded = max(self._left(end) // halvings // (len(rivals) + 1), 0 if holder.fights else _FEWEST_FIGHTS)
            more = min(afforded, max(_FIRST_LOOK, holder.fights))
            yield from self._referee.fight([holder, *(each.after for each in rivals)], holder.fights + more)
            ranked = _still_in(rivals)
            if more == afforded and halvings == 1:
                rivals = ranked
                break
            rivals = ranked[: ceil(len(rivals) / 2)] if more == afforded else ranked
            if len(rivals) == 1 and rivals[0].gain.evidence > _PLAIN:
                break
        self._note(entrants)
        better = [each for each in rivals if _is_better(each.gain)]
        winner = max(better, key=lambda each: (each.gain.gained - each.gain.lost, each.gain.score), default=None)
        hopeful = [each for each in entrants if each is not winner and each.gain.score > each.gain.error / 2]
        return winner, [each.change for each in hopeful]

    def _prove(self) -> Fighting:
        """Leave out each change in turn, the latest first. One may have won by luck, or been made needless since."""
        fights, first = self._left(self._end) // (len(self.kept) + 1), self._referee.fresh_dice()
        whole = self._record(self.changes, first)
        for kept in self.kept[::-1] if fights else ():
            others = [each for each in self.kept if each is not kept]
            without = self._record([each.change for each in others], first)
            if without.assignment == whole.assignment:
                self.kept = others
                continue
            for some in (max(1, fights // 4), fights):
                yield from self._referee.fight([whole, without], some)
                if (evidence := whole.gain_over(without).evidence) > _PLAIN:
                    break
            if evidence <= 0 or (evidence + kept.gain.evidence) / sqrt(2) < self._proof:
                self.kept, whole = others, without


def _still_in(rivals: Sequence[Kept]) -> list[Kept]:
    """Those that may yet be the best, the likeliest first. Of several that fight alike, the first stands for all."""
    distinct: dict[tuple[float, ...], Kept | None] = {tuple(rivals[0].before.scores): None}
    for each in rivals:
        distinct.setdefault(tuple(each.after.scores), each)
    gains = [(each.gain, each) for each in distinct.values() if each]
    if not gains:
        return []
    leader = max(gains, key=lambda pair: pair[0].score)[1].after
    gains.sort(key=lambda pair: -pair[0].score - pair[0].error / 2)
    return [
        each
        for gain, each in gains
        if _at_best(gain) > _TOO_LITTLE_TO_SEEK and _at_best(each.after.gain_over(leader)) > 0
    ]


def _at_best(gain: Gain) -> float:
    return gain.score + _HOPELESS * gain.error


def _is_better(gain: Gain) -> bool:
    """Where hardly any fight is turned, coming nearer to a win counts, since a further change may then bring one."""
    is_nearer = gain.gained + gain.lost < _TOO_FEW_TO_JUDGE_BY and gain.score > _PLAIN * gain.error
    return gain.evidence >= _PROMISING or (is_nearer and gain.evidence >= 0)
