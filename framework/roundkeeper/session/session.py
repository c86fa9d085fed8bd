"""A table with no screen, for the terminal, the browser and anybody's chat bot."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple, Self

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import unknown
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.encounter import Encounter, setup_of
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.steps.command import Throws, given_step
from roundkeeper.files.loading import load_setup
from roundkeeper.files.sources import Given
from roundkeeper.session import autoplay, commands, completion, opening, options, views
from roundkeeper.session.game import Exchange, Game, Task
from roundkeeper.session.questions import Question
from roundkeeper.session.replies import Reply
from roundkeeper.session.steps import take_step


class HistoryLine(NamedTuple):
    """A line that changed the fight. Its dice are by `NAME.purpose`: those that people `typed`, and the machine's."""

    number: int
    line: str
    typed: dict[str, Throws]
    rolled: dict[str, Throws]


class Session:
    """Made by `start` or `open`. It prints nothing, never waits, and may be called from any thread."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lock = RLock()
        self._is_closed = False

    @classmethod
    def start(
        cls,
        encounter: Encounter | Given,
        *,
        seed: int | None = None,
        save: str | os.PathLike[str] | None = None,
        real_dice: Iterable[str] = (),
        explain: bool = False,
    ) -> Self:
        """A new game, with the encounter's script played. `save` is a new file, written after every step."""
        setup = setup_of(encounter) if isinstance(encounter, Encounter) else load_setup(encounter)
        path = None if save is None else Path(save)
        return cls(opening.new_game(setup, seed=seed, save=path, real_dice=real_dice, explain=explain))

    @classmethod
    def open(
        cls,
        path: str | os.PathLike[str],
        *,
        rules: Iterable[Given] = (),
        plugins: Iterable[object] = (),
        real_dice: Iterable[str] = (),
        explain: bool = False,
    ) -> Self:
        """Go on with a saved game, and go on saving it there. `rules` are further layers."""
        return cls(
            opening.open_game(
                path, rules=rules, plugins=plugins, seed=None, save=None, real_dice=real_dice, explain=explain
            )
        )

    def do(self, verb: str, /, **keys: Any) -> Reply:
        """Take one step, with the keys of a script (`with_` for `with`)."""
        step = given_step(verb, keys)
        return self._run(lambda exchange: take_step(exchange, step))

    def line(self, text: str) -> Reply:
        """Carry out a line as it is typed at the table."""
        return self._run(partial(commands.carry_out_line, line=text))

    def auto(self, *names: str | Combatant) -> Reply:
        """Let these combatants or sides, or "all", follow their tactics. With no name: whoever is next, once."""
        given = [name.name if isinstance(name, Combatant) else str(name) for name in names]

        def play(exchange: Exchange) -> None:
            groups = autoplay.groups_of(exchange.game.engine)
            if wrong := [name for name in given if name not in groups]:
                raise Refused(unknown("combatant or side", wrong[0], groups))
            chosen = [combatant for name in given for combatant in groups[name]] if names else None
            autoplay.play(exchange, chosen, f"auto {', '.join(given)}".strip())

        return self._run(play)

    def undo(self) -> Reply:
        return self._run(partial(commands.travel, command="undo"))

    def redo(self) -> Reply:
        return self._run(partial(commands.travel, command="redo"))

    def amend(self, number: int, line: str) -> Reply:
        """Put another line in place of an old one, and play the later ones again with the dice that they had."""
        return self._run(partial(commands.amend_line, number=number, line=line))

    def drop(self, number: int) -> Reply:
        """The same, with no line in its place."""
        return self._run(partial(commands.amend_line, number=number, line=None))

    @property
    def question(self) -> Question | None:
        with self._lock:
            return self._game.question

    def answer(self, text: str | int | bool) -> Reply:
        """An answer that will not do raises `Refused`, and leaves the question open."""
        with self._in_use() as game:
            return game.answer(("yes" if text else "no") if isinstance(text, bool) else str(text).strip())

    def cancel(self) -> Reply:
        """Give up the step whose question is open."""
        with self._in_use() as game:
            return game.cancel()

    @property
    def fight(self) -> Fight:
        """To read. It is changed only through the session."""
        with self._lock:
            return self._game.engine.fight

    @property
    def history(self) -> Sequence[HistoryLine]:
        with self._lock:
            moves = enumerate(self._game.history.done, 1)
            return [HistoryLine(number, move.saved.line, *move.dice_by_origin()) for number, move in moves]

    def options(self, name: str) -> dict[str, dict[str, Any]]:
        """Each of this combatant's actions by verb: what it takes, and whom and what it may be used on, or why not."""
        with self._lock:
            return options.options_of(self._game.engine, self._game.engine.fight[name])

    def view(self, viewer: str = "gm", *, latest: int | None = None) -> dict[str, Any]:
        """Plain JSON for a screen. `latest` keeps its log to so many lines of the history."""
        with self._lock:
            return views.view_of(self._game, viewer, latest)

    def completions(self, text: str) -> tuple[int, list[str]]:
        """How a line that is being typed could go on: where in it the choices start, and what they are."""
        with self._lock:
            return completion.completions(self._game.engine, text)

    def close(self) -> Reply:
        """Make sure that the game is saved, and let go of its file. The reply has what the GM must be told."""
        with self._lock:
            was_closed, self._is_closed = self._is_closed, True
            return Reply() if was_closed else self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def _run(self, task: Task) -> Reply:
        with self._in_use() as game:
            return game.run(task)

    @contextmanager
    def _in_use(self) -> Iterator[Game]:
        with self._lock:
            if self._is_closed:
                raise Refused("this session is closed")
            yield self._game
