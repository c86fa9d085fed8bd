"""Finding each side's best tactics, letting the sides answer each other, and checking it all on fresh dice."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import cycle, islice
from typing import Any, NamedTuple

from roundkeeper.analysis.arguments import starting_point, wrong_kind
from roundkeeper.analysis.coaching import findings
from roundkeeper.analysis.coaching.changes import Change, assignment_of, open_changes, tactics_after
from roundkeeper.analysis.coaching.referee import Fighting, Record, Referee
from roundkeeper.analysis.coaching.search import Kept, SideSearch
from roundkeeper.analysis.coaching.sheets import coached_sheets, sides_of
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.analysis.running import runs
from roundkeeper.analysis.running.figures import as_data
from roundkeeper.analysis.running.runs import RunOptions, Update
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine.encounter import Encounter, Setup
from roundkeeper.engine.fight import Fight
from roundkeeper.files.combatants.written_tactics import SheetKey
from roundkeeper.model.located import plain

FEWEST_FIGHTS, MOST_COACHING_FIGHTS = 100, 10_000_000
# The most that one side takes, its check included. A sheet with very many changes gets more.
_FOR_A_SIDE, _FOR_A_SHEET, _FOR_A_CHANGE = 10_000, 5_000, 200
# Shares of those fights: for the search, for one answer, and the most for one figure of the check.
_FOR_THE_SEARCH, _FOR_AN_ANSWER, _FOR_A_FIGURE = 0.8, 0.3, 0.15
_MOST_ANSWERS = 3
_FIRST_FIGHTS = 100
# In standard errors. An answer needs more, or luck alone would keep the sides from settling.
_PROOF, _PROOF_OF_AN_ANSWER = 1.8, 2.6
# With less than this share of the usual fights, the result says so.
_FEW = 0.5


class CoachingDetails(NamedTuple):
    """What the reports need of a coaching. `changed` has the tactics that differ from those written.

    `alone` has everybody's wins when just one side is coached, under that side.
    """

    setup: Setup
    changed: dict[SheetKey, dict[str, Any]]
    alone: dict[str, dict[str, Estimate]]
    interrupted: bool
    had_few_fights: bool


@dataclass(frozen=True)
class Coaching:
    """The result of `coach`. Its figures go by side, and `findings` says them in words.

    `all_coached` and `settled` are None unless the sides have answered each other.
    """

    as_written: dict[str, Estimate]
    coached: dict[str, Estimate]
    all_coached: dict[str, Estimate] | None
    settled: bool | None
    tactics: dict[str, dict[str, dict[str, Any]]] = field(repr=False)
    changes: dict[str, list[dict[str, Any]]] = field(repr=False)
    answers: list[dict[str, Any]] = field(repr=False)
    findings: list[str] = field(repr=False)
    fights: int
    seed: int
    _details: CoachingDetails = field(repr=False, compare=False)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        data = {name: as_data(value) for name, value in vars(self).items() if name != "_details"}
        return data | {"interrupted": self._details.interrupted}


def coaching_details(coaching: Coaching) -> CoachingDetails:
    return coaching._details  # noqa: SLF001


def coach(
    encounter: Encounter | Fight,
    side: str | None = None,
    *,
    fights: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
) -> Coaching:
    """Search for the tactics that win most: for one `side`, or for each, and then as they answer each other.

    `fights` is the most to use in all. The rest is as in `simulate`.
    """
    options = RunOptions(fights, seed, None, jobs, executor)
    return runs.final_result(coaching(starting_point(encounter), side, options))


def coaching(setup: Setup, side: str | None, options: RunOptions) -> Generator[Update[Coaching]]:
    """Do what `coach` does, with an update after each batch. The arguments are checked at once."""
    sides = sides_of(setup)
    if not isinstance(side, str | None):
        raise wrong_kind("`side`", "the name of a side", side)
    if side is not None and side not in sides:
        raise RoundkeeperError(unknown("side", side, sides))
    fights, seed = runs.checked_limits(options.fights, options.seed, None)
    if fights is not None and not FEWEST_FIGHTS <= fights <= MOST_COACHING_FIGHTS:
        raise RoundkeeperError(f"`coach` takes from {FEWEST_FIGHTS} to {MOST_COACHING_FIGHTS:,} fights in all")
    dispatcher = options.dispatcher()
    chosen = list(sides) if side is None else [sides.spelling(side) or side]
    trainer = Coach(Referee(setup, seed, dispatcher), chosen, lets_them_answer=side is None)
    if fights:
        trainer.limit_to(fights)
    return dispatcher.around(trainer.updates())


class Coach:
    """The coaching of some sides. `effort` is the share of the usual number of fights that it uses.

    With `checks`, each figure that is told comes from that many fights.
    """

    def __init__(
        self, referee: Referee, sides: Sequence[str], lets_them_answer: bool, effort: float = 1, checks: int = 0
    ) -> None:
        self._referee, self._setup, self._lets_them_answer = referee, referee.setup, lets_them_answer
        self._open = {side: open_changes(self._setup, side) for side in sides}
        self._usual = {
            side: _FOR_A_SIDE + sum(max(_FOR_A_SHEET, _FOR_A_CHANGE * count) for count in each.plain_ones)
            for side, each in self._open.items()
        }
        self._effort, self._checks = effort, checks
        self._searches: dict[str, SideSearch] = {}
        # The figures that are told come from the dice of a simulation with this seed, which no search uses.
        self._as_written = referee.record((), sides[0], 0)
        self._checked: dict[str, list[Kept]] = {}
        self._answers: list[Change] = []
        self._all_coached: Record | None = None
        self._is_settled = self._is_done = False
        self.doing = "Fighting as written"

    def limit_to(self, fights: int) -> None:
        self._effort *= fights / self.most_fights

    @property
    def most_fights(self) -> int:
        answering = _MOST_ANSWERS * _FOR_AN_ANSWER + _FOR_A_FIGURE if self._lets_them_answer else 0
        return self._fights(1 + answering)

    def _fights(self, share: float, *sides: str) -> int:
        return int(share * self._effort * sum(self._usual[side] for side in sides or self._usual))

    def updates(self) -> Generator[Update[Coaching]]:
        referee = self._referee
        referee.expected = self.most_fights
        with closing(self._work()) as work:
            for _ in work:
                yield Update(referee.fights, referee.expected, False, self.doing, self.result)
        self._is_done = True
        yield Update(referee.fights, referee.fights, True, self.doing, self.result)

    def _work(self) -> Fighting:
        end = self._referee.fights + self._fights(1)
        yield from self._referee.fight(
            [self._as_written], max(1, min(_FIRST_FIGHTS, self._checks or self._fights(0.01)))
        )
        yield from self.search()
        yield from self._check(end)
        if self._lets_them_answer:
            yield from self._answer()

    def search(self) -> Fighting:
        """Find each side's best against the others as they are written."""
        for side, changes in self._open.items():
            self.doing = f"Coaching {side}"
            self._searches[side] = SideSearch(self._referee, side, (), self._fights(_FOR_THE_SEARCH, side), _PROOF)
            yield from self._searches[side].run(changes)

    def best_of(self, side: str) -> list[Change]:
        return self._searches[side].changes if side in self._searches else []

    def _check(self, end: int) -> Fighting:
        """Make the changes one after another, so that each is told with what it adds to those before it."""
        self.doing, checked = "Checking on fresh dice", dict[str, list[Kept]]()
        for side in self._open:
            changes, before = self.best_of(side), self._as_written
            checked[side] = []
            for at, change in enumerate(changes, 1):
                checked[side].append(Kept(change, before, before := self._referee.record(changes[:at], side, 0)))
        records = [self._as_written, *(each.after for own in checked.values() for each in own)]
        left = end - self._referee.fights + self._as_written.fights
        fights = min(left // len(records), self._fights(_FOR_A_FIGURE) // len(self._open))
        yield from self._referee.fight(records, self._checks or max(self._as_written.fights, fights))
        self._checked = checked

    def _in_force(self) -> list[Change]:
        return [*(change for side in self._open for change in self.best_of(side)), *self._answers]

    def _answer(self) -> Fighting:
        """The sides take turns. It is settled once each has searched against what the others now do."""

        def others(side: str) -> object:
            return assignment_of(self._setup, [each for each in self._in_force() if each.side != side])

        answered: dict[str, object] = dict.fromkeys(self._open, ())
        for side in islice(cycle(self._open), _MOST_ANSWERS * len(self._open)):
            if answered[side] != (faced := others(side)):
                self.doing, budget = f"Letting {side} answer", self._fights(_FOR_AN_ANSWER, side)
                search = SideSearch(self._referee, side, self._in_force(), budget, _PROOF_OF_AN_ANSWER)
                yield from search.run(self._open[side])
                self._answers += search.changes
                answered[side] = faced
        self.doing, record = "Checking on fresh dice", self._referee.record(self._in_force(), self._as_written.side, 0)
        known = [self._as_written, *(own[-1].after for own in self._checked.values() if own)]
        record = next((each for each in known if each.assignment == record.assignment), record)
        yield from self._referee.fight([record], self._as_written.fights)
        self._is_settled, self._all_coached = all(answered[side] == others(side) for side in answered), record

    def result(self) -> Coaching:
        """Until the check is done, the figures are those of the races."""
        setup, kept = self._setup, self._checked or {side: each.kept for side, each in self._searches.items()}
        as_written, changed = self._wins(self._as_written), tactics_after(setup, self._in_force())
        alone = {side: self._wins(own[-1].after) if own else as_written for side, own in kept.items()}
        changes = {side: [self._told(own, at) for at in range(len(own))] for side, own in kept.items()}
        answers = [{"side": each.side, "does": findings.change_in_words(setup, each)} for each in self._answers]
        all_coached = self._wins(self._all_coached) if self._all_coached else None
        told = []
        for side, own in changes.items():
            told += [each["finding"] for each in own]
            if not own:
                has_a_choice = bool(self._open[side].alone)
                told.append(findings.nothing_found(setup, side, as_written[side], has_a_choice, bool(self._checked)))
        if all_coached and changed:
            told += findings.answers_found(setup, answers, all_coached, self._is_settled)
        tactics: dict[str, dict[str, dict[str, Any]]] = {side: {} for side in self._open}
        for key, sheet in coached_sheets(setup).items():
            if sheet.side in tactics:
                written = plain(sheet.member.sheet.fields.get("tactics", {}))
                tactics[sheet.side][sheet.label] = written | changed.get(key, {})
        return Coaching(
            as_written=as_written,
            coached={side: wins[side] for side, wins in alone.items()},
            all_coached=all_coached,
            settled=self._is_settled if all_coached else None,
            tactics=tactics,
            changes=changes,
            answers=answers,
            findings=told,
            fights=self._referee.fights,
            seed=self._referee.seed,
            _details=CoachingDetails(setup, changed, alone, not self._is_done, self._effort < _FEW),
        )

    def _wins(self, record: Record) -> dict[str, Estimate]:
        return {side: record.wins(side) for side in sides_of(self._setup)}

    def _told(self, kept: Sequence[Kept], at: int) -> dict[str, Any]:
        setup, (change, before, after) = self._setup, kept[at]
        side, does = change.side, findings.change_in_words(setup, change)
        return {
            "does": does,
            "wins": after.wins(side),
            "worth": kept[at].gain.wins,
            "finding": findings.change_found(setup, side, does, before.wins(side), after.wins(side), not at),
            "tactics": by_label(setup, tactics_after(setup, [each.change for each in kept[: at + 1]])),
        }


def by_label(setup: Setup, tactics: Mapping[SheetKey, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {coached_sheets(setup)[key].label: each for key, each in tactics.items()}
