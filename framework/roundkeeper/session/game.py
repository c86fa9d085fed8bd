"""One game: its history, where it is saved, whose dice are real, and the question that is open."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from roundkeeper.common.confinement import current_confinement
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.asker import Unanswered
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.inputs.faces import WrongDice
from roundkeeper.engine.log.events import Event
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.engine.state.core import Engine
from roundkeeper.session.deciding.preferences import Preferences
from roundkeeper.session.deciding.preferred_questions import PreferredQuestions
from roundkeeper.session.output.save_file import SaveFile
from roundkeeper.session.past.history import History
from roundkeeper.session.questions import Asked, Dialogue, Question
from roundkeeper.session.replies import Reply, warning
from roundkeeper.session.step_questions import StepQuestions

# Among those who throw real dice, this stands for everyone who is no player character.
ALL_OTHERS = "all others"

Task: TypeAlias = Callable[["Exchange"], None]


class Exchange:
    """One go at a task, with the answers so far. It gathers the reply."""

    def __init__(self, game: Game, task: Task, answers: Sequence[str]) -> None:
        self.game = game
        # What is to be done again once a question is answered. Work that partly stands puts the rest here.
        self.task = task
        self.dialogue = Dialogue(answers)
        self.command: str | None = None
        self.lines: list[Line] = []
        self.events: list[Event] = []
        self.renamed: Mapping[str, str] = {}
        # While a line is amended: gives the new step the dice and answers of the old one.
        self.hand_over: Callable[[Command], None] | None = None

    def say(self, text: str, tone: str = "plain") -> None:
        self.lines.append(Line(tone, 0, text))

    def warn(self, text: str | None) -> None:
        self.lines += warning(text).lines

    def tell(self, events: Sequence[Event]) -> None:
        self.events += events
        self.lines += narrate(events, self.game.explain)

    def asker(self, chosen: Mapping[str, bool] | None = None) -> StepQuestions:
        """`chosen` are the optional rules that the actor has taken or left beforehand."""
        game = self.game
        if game.preferences is None:
            return StepQuestions(game.engine, self.dialogue, game.real_dice.includes)
        return PreferredQuestions(game.engine, self.dialogue, game.real_dice.includes, game.preferences, chosen or {})


class RealDice:
    """Who rolls real dice: some sides and names, `all` or `all others`. A side or a group covers its newcomers."""

    def __init__(self, engine: Engine, given: Iterable[str]) -> None:
        lineup = engine.lineup
        self.given = [given] if isinstance(given, str) else list(given)
        self._sides = Names(dict.fromkeys(name for name in self.given if name in Names(lineup.side_size)))
        self._combatants = {lineup.names[name] for name in self.given if name in lineup.names}
        self._groups = [name for name in self.given if name not in self._sides and name not in lineup.names]
        if wrong := [name for name in self._groups if name.lower() not in ("all", ALL_OTHERS)]:
            raise RoundkeeperError(f"real dice: {unknown('side', wrong[0], [*lineup.side_size, *lineup.names])}")
        self._everyone = any(name.lower() == "all" for name in self._groups)
        self._by_side = {each for each in lineup.everyone if each.side in self._sides}

    def follow_to(self, engine: Engine, renamed: Mapping[str, str]) -> None:
        """The same people in another fight."""
        names = engine.lineup.names
        same = (renamed.get(each.name, each.name) for each in self._combatants | self._by_side)
        self._combatants = {names[name] for name in same if name in names}

    def includes(self, combatant: Combatant) -> bool:
        is_in_a_group = self._everyone or (bool(self._groups) and combatant.sheet.role != "pc")
        return is_in_a_group or combatant.side in self._sides or combatant in self._combatants


class _Waiting(NamedTuple):
    """A task that has stopped at a question, with the answers that it has had so far."""

    asked: Asked
    task: Task
    answers: Sequence[str]
    # The question before this one, while its answer can be taken back.
    earlier: _Waiting | None = None


class Game:
    """All that is behind a `Session`: the history, its file, whose dice are real, and the open question."""

    def __init__(self, history: History, file: SaveFile | None, real_dice: Iterable[str], explain: bool) -> None:
        self.history = history
        self.file = file
        self.real_dice = RealDice(history.engine, real_dice)
        self.explain = explain
        self.preferences: Preferences | None = None
        self._waiting: _Waiting | None = None
        self._saved_at = history.mark
        # A front end that works out the odds in the background is told here how many fights `odds` asks for.
        self.order_odds: Callable[[int], None] | None = None

    def take_up(self, history: History, file: SaveFile | None, renamed: Mapping[str, str]) -> None:
        self.history, self.file = history, file
        self.real_dice.follow_to(history.engine, renamed)

    @property
    def engine(self) -> Engine:
        return self.history.engine

    @property
    def folder(self) -> Path:
        """Where new files go: beside the saved game, or in the folder that is served."""
        return Path() if current_confinement.get() or not self.file else self.file.path.parent

    @property
    def question(self) -> Question | None:
        return self._waiting.asked.question if self._waiting else None

    @property
    def earlier_question(self) -> Question | None:
        """The question that `go_back` would open again."""
        return self._waiting.earlier.asked.question if self._waiting and self._waiting.earlier else None

    def refuse_if_waiting(self) -> None:
        if self.question:
            raise Refused(f"a question is open, and must first be answered or cancelled: {self.question.text}")

    def run(self, task: Task, answers: Sequence[str] = ()) -> Reply:
        """What the task changes is saved before anybody hears of it."""
        exchange, before = Exchange(self, task, answers), self.history.mark
        try:
            self._play(exchange)
        except Unanswered:
            self.refuse_if_waiting()
            assert exchange.dialogue.asked is not None
            self._waiting = _Waiting(exchange.dialogue.asked, exchange.task, exchange.dialogue.answers)
            if self.history.mark == before:
                # Whatever it had begun to say will be said again.
                exchange.lines, exchange.events = [], []
        finally:
            self.history.settle()
            changed = self.history.mark != before
            if changed and (news := self.save()):
                exchange.lines.insert(0, Line("warning", 0, news))
        return Reply(exchange.command, changed, exchange.events, exchange.lines, exchange.renamed)

    def _play(self, exchange: Exchange) -> None:
        """Play the task, and again with each answer that the table's preferences give."""
        while True:
            before, lines, events = self.history.mark, len(exchange.lines), len(exchange.events)
            try:
                return exchange.task(exchange)
            except Unanswered:
                asked = exchange.dialogue.asked
                if asked is None or asked.settled is None:
                    raise
            exchange.dialogue = Dialogue([*exchange.dialogue.answers, asked.spell(asked.settled)])
            if self.history.mark == before:
                del exchange.lines[lines:], exchange.events[events:]

    def go_back(self) -> Reply:
        if self._waiting is None or self._waiting.earlier is None:
            raise Refused("that can no longer be taken back", about=())
        self._waiting = self._waiting.earlier
        return Reply()

    def answer(self, text: str) -> Reply:
        if (waiting := self._waiting) is None:
            raise Refused("no question is open")
        try:
            waiting.asked.read(text)
        except RoundkeeperError as error:
            raise Refused(error.message, about=()) from None
        self._waiting = None
        try:
            reply = self.run(waiting.task, [*waiting.answers, waiting.asked.spell(text)])
        except WrongDice as error:
            # Some answers can be judged only in the roll itself.
            if waiting.asked.question.dice is None or error.is_of_the_step:
                raise
            self._waiting = waiting
            raise Refused(error.message, about=()) from None
        self._allow_going_back(waiting, reply)
        return reply

    def _allow_going_back(self, answered: _Waiting, reply: Reply) -> None:
        if self._waiting and not (reply.changed or self._waiting.asked.question.follows_dice):
            self._waiting = self._waiting._replace(earlier=answered)

    def cancel(self) -> Reply:
        was_waiting, self._waiting = self._waiting, None
        return warning("Cancelled." if was_waiting else None)

    def save(self) -> str | None:
        """Gives what the GM must be told, if anything."""
        news = self.file.write(self.history.saved_text(self.file.path)) if self.file else None
        self._saved_at = self.history.mark
        return news

    def save_in_a_new_file(self, path: Path) -> None:
        earlier, self.file = self.file, SaveFile.started(path, self.history.saved_text(path))
        if earlier:
            earlier.close()

    def needs_saving(self) -> bool:
        return self.file is not None and (self._saved_at != self.history.mark or self.file.needs_saving())

    def save_anywhere(self) -> Reply:
        """For a game that is about to be left: if its own file cannot be written, it moves to another folder."""
        news = self.save() if self.needs_saving() else None
        if self.file and not self.file.up_to_date:
            news = self.file.write_elsewhere(self.history.saved_text(self.file.path)) or news
        return warning(news)

    def may_be_left(self, exchange: Exchange, question: str) -> bool:
        """True once every step is saved somewhere, or the GM has agreed to lose those that are not."""
        exchange.lines += self.save_anywhere().lines
        is_saved = self.file is None or self.file.up_to_date
        return is_saved or exchange.dialogue.confirm(f"The last steps cannot be saved anywhere. {question}")

    def close(self) -> Reply:
        self._waiting = None
        reply = self.save_anywhere()
        if self.file:
            self.file.close()
        return reply
