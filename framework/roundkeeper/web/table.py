"""The one game that is being played, and all that has to be remembered about it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.files.loading import load_game
from roundkeeper.files.yaml.writer import as_line
from roundkeeper.session.commands import amend_line
from roundkeeper.session.game import Game, RealDice
from roundkeeper.session.opening import open_game
from roundkeeper.session.replies import Reply
from roundkeeper.session.save_file import SaveFile
from roundkeeper.session.session import Session
from roundkeeper.web.launch import Launch
from roundkeeper.web.odds import Odds
from roundkeeper.web.record import Record

# Plain JSON: a typed `line`, or a `step`, which may be one that `amends` the line of that number.
Act: TypeAlias = dict[str, Any]

_STANDING_STEPS = "The earlier steps come out otherwise under these rules. They stand, and cannot be undone."


class Table:
    """`version` goes up with every change, and `asked` with every question."""

    def __init__(self, launch: Launch, record: Record, odds: Odds) -> None:
        self.launch = launch
        self.record = record
        self.odds = odds
        self.version = self.asked = 0
        self.warnings: list[Finding] = []
        self._open: tuple[Game, Session] | None = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    @property
    def game(self) -> Game:
        return self._opened()[0]

    @property
    def session(self) -> Session:
        return self._opened()[1]

    @property
    def path(self) -> Path:
        assert self.game.file is not None
        return self.game.file.path

    def _opened(self) -> tuple[Game, Session]:
        if self._open is None:
            raise Refused("no fight is at the table")
        return self._open

    def begin(self) -> None:
        """Go back to the fight that the last server had, unless the command names another."""
        launch, record = self.launch, self.record
        last = Path(record.game) if record.game and Path(record.game).is_file() else None
        is_named, is_repeated = last == launch.file, record.launch == launch.fingerprint
        goes_back = last is not None and (launch.file is None or is_repeated or is_named)
        chosen = [name for name in record.real_dice if goes_back and name not in record.flagged_dice]
        record.real_dice, record.flagged_dice = [*chosen, *launch.real_dice], list(launch.real_dice)
        if last and goes_back:
            try:
                self._resume(str(last), launch.rules if is_named and not is_repeated else ())
            except RoundkeeperError:
                # A folder's list shows what is wrong with the file when it is chosen.
                if launch.file:
                    raise
            if launch.file is None and launch.rules:
                self._warn("--rules counts for the fights that you open from now on. For this one, use House rules.")
            elif launch.file and not is_named:
                self._warn(f"This is where you left off, in {last.name}. To start afresh, use Play on the home page.")
        elif launch.file:
            self.open(str(launch.file), launch.save)
            if last:
                self._warn(f"The fight that was at the table before is saved in {last.name}.")
        if launch.file:
            RealDice(self.game.engine, launch.real_dice)
            record.launch = launch.fingerprint

    def _warn(self, message: str) -> None:
        self.warnings.append(Finding("warning", message))

    def open(self, reference: str, save: Path | None = None, rules: Sequence[str] = ()) -> None:
        """An encounter or a saved game. If it cannot be opened, the one at the table stays."""
        if self._open and Path(reference).resolve() == self.path.resolve():
            return
        launch = self.launch
        layers = [*launch.rules, *rules]
        game = open_game(reference, rules=layers, plugins=launch.plugins, seed=launch.seed, save=save)
        if game.file is None:
            game.file = SaveFile.under_an_unused_name(Path(), Path(reference).stem)
            game.save()
        self.record.unfinished, self.record.added_rules = None, layers
        self._take_up(game)

    def add_rules(self, reference: str) -> None:
        """One more layer, for good."""
        game, plugins = self.game, self.launch.plugins
        game.refuse_if_waiting()
        if game.needs_saving() and (news := game.save()) and game.needs_saving():
            raise Refused(news)
        path = self.path.resolve()
        load_game(path, rules=[reference], plugins=plugins)
        self._resume(str(path), [reference])

    def _resume(self, path: str, rules: Sequence[str]) -> None:
        self.close()
        game = open_game(_from_here(Path(path)), rules=rules, plugins=self.launch.plugins)
        game.added_rules = self.record.added_rules = list(dict.fromkeys([*self.record.added_rules, *rules]))
        unfinished = self.record.unfinished
        self._take_up(game)
        if unfinished and unfinished["after"] == self._steps_taken():
            # Under other plugins the act may fail by now. Then it is as if it had been cancelled.
            with suppress(RoundkeeperError):
                self.act(unfinished["act"])
                for asked, answer in unfinished["answers"]:
                    # Under other flags the questions may differ, and no answer must go to the wrong one.
                    if not (question := self.session.question) or question.text != asked:
                        break
                    self.answer(answer)

    def _take_up(self, game: Game) -> None:
        self.close()
        self._open = game, Session(game)
        game.order_odds = self.order_odds
        history = game.history
        self.warnings = list(history.opening.warnings)
        if history.checkpoint and history.checkpoint.moves == len(history.done) > 0:
            self._warn(_STANDING_STEPS)
        self._changed()
        self.order_odds()

    def close(self) -> None:
        if self._open:
            self.session.close()
            self._open = None
            self.version += 1

    def act(self, act: Act) -> Reply:
        session = self.session
        task: Callable[[], Reply]
        if "amends" in act:
            amend = partial(amend_line, number=act["amends"], line=as_line(act["step"]), keeps_all_dice=True)
            task = partial(self.game.run, amend)
        elif "line" in act:
            task = partial(session.line, act["line"])
        else:
            task = partial(session.do, act["step"]["do"], **{k: v for k, v in act["step"].items() if k != "do"})
        if session.question:
            # Only what changes nothing gets through, such as `help`.
            return task()
        self._set_real_dice()
        return self._carry_out(task, act, [])

    def answer(self, text: str) -> Reply:
        question, unfinished = self.session.question, self.record.unfinished
        if not question or not unfinished:
            raise Refused("no question is open")
        answers = [*unfinished["answers"], (question.text, text)]
        return self._carry_out(partial(self.session.answer, text), unfinished["act"], answers)

    def cancel(self) -> Reply:
        reply = self.session.cancel()
        self._changed()
        return reply

    def _carry_out(self, task: Callable[[], Reply], act: Act, answers: list[tuple[str, str]]) -> Reply:
        game = self.game
        history, names, round_ = game.history, self._names(), self._round()
        try:
            reply = task()
            if self.session.question:
                self.asked += 1
                # Where a part of the act stands, the answers so far were for that part.
                kept = [] if reply.changed else answers
                self.record.unfinished = {"act": act, "answers": kept, "after": self._steps_taken()}
            return reply
        finally:
            if game.history is history:
                self._follow_renamings(names)
            else:
                self.warnings = []
            self._changed()
            if game.history is not history or (self._round() != round_ and not self.session.fight.in_round):
                self.order_odds()

    def _changed(self) -> None:
        self.version += 1
        self.record.game = str(self.path.resolve())
        if not self.session.question:
            self.record.unfinished = None

    def _names(self) -> list[str]:
        return [each.name for each in self.game.engine.roster.everyone]

    def _round(self) -> tuple[int, bool]:
        return self.session.fight.round, self.session.fight.in_round

    def _steps_taken(self) -> int:
        return sum(len(move.saved.steps) for move in self.game.history.done)

    def _follow_renamings(self, before: list[str]) -> None:
        now = self._names()
        renamed = {old: new for old, new in zip(before, now, strict=False) if old not in now and new not in before}
        record = self.record
        record.seats = {renamed.get(name, name): device for name, device in record.seats.items()}
        record.real_dice = [renamed.get(name, name) for name in record.real_dice]

    def _set_real_dice(self) -> None:
        self.game.real_dice = self._real_dice()

    def _real_dice(self) -> RealDice:
        """The record may name people and sides of other fights."""
        engine = self.game.engine
        here = Names(dict.fromkeys(["all", *engine.roster.side_size, *self._names()]))
        return RealDice(engine, [name for name in self.record.real_dice if name in here])

    def real_rollers(self) -> list[str]:
        real = self._real_dice()
        return [each.name for each in self.game.engine.roster.everyone if real.includes(each)]

    def roll_real_dice(self, names: Sequence[str], real: bool) -> None:
        """It counts from the next step on."""
        others = [name for name in self.real_rollers() if name not in names]
        self.record.real_dice = [*others, *names] if real else others

    def order_odds(self, fights: int | None = None) -> None:
        game = self.game
        if self.session.view(latest=0)["over"]:
            self.odds.clear()
        else:
            self.odds.order(game.history.from_here(), game.engine.fight.seed, fights, game.history.mark)


def _from_here(path: Path) -> Path:
    """So that messages name the file as the folder's list does."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
