"""Where the lines come from: a prompt on a terminal, or a pipe."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import printable, say
from roundkeeper.session.session import Session
from roundkeeper.terminal.repl import Repl


class Pipe:
    """Input from a file or another program. Each line is shown as it is carried out, as if it had been typed."""

    def ask(self, question: str) -> str:
        say(question, "hit")
        return self._line()

    def run(self, repl: Repl) -> None:
        with suppress(EOFError):
            while not repl.is_over:
                repl.answer_line(self._line())

    def _line(self) -> str:
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        line = line.replace("\ufeff", "").strip()
        say(f"> {line[:200]}".rstrip())
        return line


class Keyboard:
    """Input from a person at a prompt, with completion and the earlier lines."""

    def __init__(self) -> None:
        # Apart from the prompt's, so that answers stay out of its history.
        self._questions: PromptSession[str] = PromptSession()

    def ask(self, question: str) -> str:
        say(question, "hit")
        return self._questions.prompt("? ")

    def run(self, repl: Repl) -> None:
        prompt: PromptSession[str] = PromptSession(
            completer=TableCompleter(repl.session), complete_while_typing=False, reserve_space_for_menu=4
        )
        while not repl.is_over:
            try:
                repl.answer_line(prompt.prompt("> ", bottom_toolbar=_toolbar(repl)))
            except KeyboardInterrupt:
                say("`quit` or Ctrl-D leaves the table.", "quiet")
            except EOFError:
                repl.answer_line("quit")
                # A terminal that has gone gives no answer, and must not be asked for ever.
                repl.is_over = repl.is_over or not sys.stdin.isatty()


class TableCompleter(Completer):
    """The completions of a session, as the prompt wants them."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        start, choices = self._session.completions(text)
        return (Completion(printable(choice), start - len(text)) for choice in choices)


def _toolbar(repl: Repl) -> str:
    try:
        view = repl.session.view(latest=0)
    except RoundkeeperError:
        return ""
    return printable(f" {view['situation']}  {repl.session.path if repl.session.is_saved else 'NOT SAVED'}")


def open_screen() -> Pipe | Keyboard:
    return Keyboard() if sys.stdin.isatty() and sys.stdout.isatty() else Pipe()
