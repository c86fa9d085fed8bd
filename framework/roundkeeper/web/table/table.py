"""The one game that is being played, and all that has to be remembered about it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import setup_of
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.session import ALL_OTHERS, Preferences, Reply, Session, without_typing_advice
from roundkeeper.web.launch import Launch
from roundkeeper.web.memory import ServerMemory
from roundkeeper.web.table.odds import Odds


class Call(NamedTuple):
    """A call of one of the session's methods. It is plain JSON, so that it can be made again after a restart."""

    method: str
    arguments: Sequence[Any]
    keys: dict[str, Any]


class Table:
    """The game that the server has open. `version` goes up with every change, and `asked` with every question."""

    def __init__(self, launch: Launch, memory: ServerMemory, odds: Odds) -> None:
        self.launch = launch
        self.memory = memory
        self.odds = odds
        self.version = self.asked = 0
        self.warnings: list[Finding] = []
        self._session: Session | None = None

    @property
    def is_open(self) -> bool:
        return self._session is not None

    @property
    def session(self) -> Session:
        if self._session is None:
            raise Refused("no fight is at the table")
        return self._session

    @property
    def engine(self) -> Engine:
        """Only to be read, for what the rules declare and who has been in the fight."""
        return engine_of(self.session.fight)

    @property
    def path(self) -> Path:
        path = self.session.path
        assert path is not None
        return path

    def begin(self) -> None:
        """Go back to the fight that the last server had, unless the command names another."""
        launch, memory = self.launch, self.memory
        last = Path(memory.game) if memory.game and Path(memory.game).is_file() else None
        is_named, is_repeated = last == launch.file, memory.launch == launch.fingerprint
        goes_back = last is not None and (launch.file is None or is_repeated or is_named)
        chosen = [name for name in memory.real_dice if goes_back and name not in memory.flagged_dice]
        memory.real_dice, memory.flagged_dice = [*chosen, *launch.real_dice], list(launch.real_dice)
        if last and goes_back:
            try:
                self.resume(str(last), launch.rules if is_named and not is_repeated else ())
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
            self.session.real_dice = launch.real_dice
            memory.launch = launch.fingerprint

    def _warn(self, message: str) -> None:
        self.warnings.append(Finding("warning", message))

    def open(self, reference: str, save: Path | None = None, rules: Sequence[str] = ()) -> None:
        """An encounter or a saved game. If it cannot be opened, the one at the table stays."""
        if self.is_open and Path(reference).resolve() == self.path.resolve():
            return
        news = self.save_before_leaving()
        launch = self.launch
        layers = [*launch.rules, *rules]
        session = Session.open(reference, rules=layers, plugins=launch.plugins, seed=launch.seed, save=save, save_in="")
        if session.path and not session.path.exists():
            news += session.save().lines
        self.memory.unfinished, self.memory.added_rules = None, layers
        self._take_up(session)
        self.warnings += [Finding("warning", line.text) for line in news]

    def save_before_leaving(self) -> list[Line]:
        news = list(self.session.save(anywhere=True).lines) if self.is_open and not self.session.is_saved else []
        if self.is_open and not self.session.is_saved:
            raise Refused(
                "the last steps of the fight at the table cannot be saved anywhere, and would be lost; make room on "
                "the disk and try again"
            )
        return news

    def resume(self, path: str, rules: Sequence[str] = ()) -> None:
        """The game that was at the table, with all that is remembered about it."""
        self.close()
        session = Session.open(_from_here(Path(path)), rules=rules, plugins=self.launch.plugins)
        self.memory.added_rules = list(dict.fromkeys([*self.memory.added_rules, *rules]))
        unfinished = self.memory.unfinished
        self._take_up(session)
        if unfinished and "call" in unfinished and unfinished["after"] == self.engine.steps_taken:
            # Under other plugins the act may fail by now. Then it is as if it had been cancelled.
            with suppress(RoundkeeperError):
                method, arguments, keys = unfinished["call"]
                self.act(method, *arguments, **keys)
                for asked, answer in unfinished["answers"]:
                    # Under other flags the questions may differ, and no answer must go to the wrong one.
                    if not (question := self.session.question) or question.text != asked:
                        break
                    self.answer(answer)

    def _take_up(self, session: Session) -> None:
        self.close()
        self._session = session
        session.send_odds_to(self.order_odds)
        self.warnings = session.warnings
        self.odds.clear()
        self._changed()
        self.order_odds()

    def close(self) -> Reply:
        """The reply has what the GM must be told of the saved game."""
        session, self._session = self._session, None
        self.version += 1
        return session.close() if session else Reply()

    def act(self, method: str, /, *arguments: Any, **keys: Any) -> Reply:
        """Call a method of the session that may change the fight, or ask a question."""
        session, act = self.session, Call(method, arguments, keys)
        task: Callable[[], Reply] = partial(getattr(session, method), *arguments, **keys)
        if session.question:
            # Only what changes nothing gets through, such as `help`.
            return task()
        self._set_real_dice()
        self.pass_on_preferences()
        return self._carry_out(task, act, [])

    def answer(self, text: str) -> Reply:
        question, unfinished = self.session.question, self.memory.unfinished
        if not question or not unfinished:
            raise Refused("no question is open")
        answers = [*unfinished["answers"], (question.text, text)]
        try:
            return self._carry_out(partial(self.session.answer, text), unfinished["call"], answers)
        except Refused as refusal:
            refusal.message = without_typing_advice(refusal.message)
            refusal.for_players = without_typing_advice(refusal.for_players)
            raise

    def go_back(self) -> None:
        """Take back the last answer."""
        self.session.go_back()
        if unfinished := self.memory.unfinished:
            unfinished["answers"] = unfinished["answers"][:-1]
        self.asked += 1
        self._changed()

    @property
    def waiting_actor(self) -> str | None:
        """Whose own step the open question belongs to."""
        call = Call(*self.memory.unfinished["call"]) if self.memory.unfinished else None
        return call.keys.get("by") if call and call.method == "do_choosing" else None

    def pass_on_preferences(self) -> None:
        """Those with a phone decide for themselves. An act that waits goes on with the deciders that it began with."""
        memory, session = self.memory, self.session
        heroes = [each.name for each in self.engine.lineup.present if each.sheet.role == "pc"]
        deciders = tuple(name for name in heroes if name in memory.seats and memory.players_act)
        if session.preferences is None or (session.preferences.deciders != deciders and not session.question):
            session.preferences = Preferences(deciders, memory.standing)
            self.version += 1

    def optional_rules(self, name: str) -> list[str]:
        """Those that can be set for someone: the ruleset's, those on its sheet, and any that are set."""
        rules, traits = self.engine.rules, self.session.fight[name].sheet.fields.get("traits")
        known = {*(rules.entry["house_rules"].value or ()), *(traits if isinstance(traits, dict) else ())}
        return [rule for rule in rules.optional if rule in known or rule in self.memory.standing.get(name, ())]

    def set_standing(self, name: str, choice: str, answer: str) -> None:
        """With no `answer`, they are asked again."""
        own = self.memory.standing.setdefault(name, {})
        own[choice] = answer
        if not answer:
            del own[choice]

    def cancel(self) -> Reply:
        reply = self.session.cancel()
        self._changed()
        return reply

    def _carry_out(self, task: Callable[[], Reply], act: Call, answers: list[tuple[str, str]]) -> Reply:
        fight, names, round_ = self.session.fight, self._names(), self._round()
        try:
            reply = task()
            self.memory.follow_renamings(reply.renamed)
            if self.session.question:
                self.asked += 1
                # Where a part of the act stands, the answers so far were for that part.
                kept = [] if reply.changed else answers
                self.memory.unfinished = {"call": act, "answers": kept, "after": self.engine.steps_taken}
            return reply
        finally:
            if self.session.fight is fight:
                self._follow_renamings(names)
            else:
                self.warnings = []
                self.odds.clear()
            self._changed()
            if self.session.fight is not fight or (self._round() != round_ and not self.session.fight.in_round):
                self.order_odds()

    def _changed(self) -> None:
        self.version += 1
        self.memory.game = str(self.path.resolve())
        if not self.session.question:
            self.memory.unfinished = None

    def _names(self) -> list[str]:
        return [each.name for each in self.engine.lineup.everyone]

    def _round(self) -> tuple[int, bool]:
        return self.session.fight.round, self.session.fight.in_round

    def _follow_renamings(self, before: list[str]) -> None:
        now = self._names()
        pairs = zip(before, now, strict=False)
        self.memory.follow_renamings({old: new for old, new in pairs if old not in now and new not in before})

    def _set_real_dice(self) -> None:
        """What is remembered may name people and sides of other fights."""
        here = Names(dict.fromkeys(["all", ALL_OTHERS, *self.engine.lineup.side_size, *self._names()]))
        self.session.real_dice = [name for name in self.memory.real_dice if name in here]

    def real_rollers(self) -> list[str]:
        return self._members(self.memory.real_dice)

    def _members(self, names: Sequence[str]) -> list[str]:
        """Everyone whom these names, sides and groups stand for."""
        given = Names(dict.fromkeys(names))
        return [
            each.name
            for each in self.engine.lineup.everyone
            if any(name in given for name in ("all", each.name, each.side, ALL_OTHERS * (each.sheet.role != "pc")))
        ]

    @property
    def others_throw_real_dice(self) -> bool:
        return any(fold(name) in ("all", fold(ALL_OTHERS)) for name in self.memory.real_dice)

    def roll_real_dice(self, names: Sequence[str], real: bool) -> None:
        """It counts from the next step on. A side or a group covers its newcomers, until someone is left out."""
        chosen = [*self.memory.real_dice, *names]
        if not real:
            heroes = [each.name for each in self.engine.lineup.everyone if each.sheet.role == "pc"]
            groups = [part for name in chosen for part in ([ALL_OTHERS, *heroes] if fold(name) == "all" else [name])]
            left_out, chosen = set(self._members(names)), []
            for group in (group for group in groups if group not in names):
                members = self._members([group])
                chosen += [name for name in members if name not in left_out] if left_out & {*members} else [group]
        self.memory.real_dice = list(dict.fromkeys(chosen))

    def order_odds(self, fights: int | None = None) -> None:
        session = self.session
        if session.view(latest=0)["over"]:
            self.odds.clear()
        else:
            self.odds.order(setup_of(session.from_here()), session.fight.seed, fights, session.version)


def _from_here(path: Path) -> Path:
    """So that messages name the file as the folder's list does."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
