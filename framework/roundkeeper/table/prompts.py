"""Where the lines come from: a prompt on a terminal, or a pipe."""

from __future__ import annotations

import sys
from contextlib import suppress

from prompt_toolkit import PromptSession

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import printable, say
from roundkeeper.table.completion import TableCompleter
from roundkeeper.table.repl import Sitting
from roundkeeper.table.status import where_it_stands


class Pipe:
    """Each line is carried out as it arrives, and shown, so that the output reads like the screen."""

    def ask(self, question: str) -> str:
        say(question, "hit")
        return self._line()

    def run(self, sitting: Sitting) -> None:
        with suppress(EOFError):
            while not sitting.is_over:
                sitting.answer_line(self._line())

    def _line(self) -> str:
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        line = line.replace("\ufeff", "").strip()
        say(f"> {line[:200]}".rstrip())
        return line


class Terminal:
    def __init__(self) -> None:
        # Apart from the prompt's, so that answers stay out of its history.
        self._questions: PromptSession[str] = PromptSession()

    def ask(self, question: str) -> str:
        say(question, "hit")
        return self._questions.prompt("? ")

    def run(self, sitting: Sitting) -> None:
        session: PromptSession[str] = PromptSession(
            completer=TableCompleter(sitting), complete_while_typing=False, reserve_space_for_menu=4
        )
        while not sitting.is_over:
            try:
                sitting.answer_line(session.prompt("> ", bottom_toolbar=_toolbar(sitting)))
            except KeyboardInterrupt:
                say("`quit` or Ctrl-D leaves the table.", "quiet")
            except EOFError:
                sitting.answer_line("quit")
                # A terminal that has gone gives no answer, and must not be asked for ever.
                sitting.is_over = sitting.is_over or not sys.stdin.isatty()


def _toolbar(sitting: Sitting) -> str:
    try:
        standing = where_it_stands(sitting.fight)
    except RoundkeeperError:
        standing = ""
    return printable(f" {standing}  {sitting.file.path if sitting.file.up_to_date else 'NOT SAVED'}")


def open_screen() -> Pipe | Terminal:
    return Terminal() if sys.stdin.isatty() and sys.stdout.isatty() else Pipe()
