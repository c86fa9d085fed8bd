"""The terminal's table: it passes lines and answers to a session, and prints the replies."""

from __future__ import annotations

import shutil
from collections.abc import Callable

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import keys_as_words
from roundkeeper.common.terminal import say, show
from roundkeeper.session.replies import Reply
from roundkeeper.session.screens.status import under_the_table, whereabouts
from roundkeeper.session.session import Session
from roundkeeper.terminal import interrupts
from roundkeeper.terminal.status import status_table

_SHOWING_STATUS = ("start_round", "end_round", "status", "next")


class Repl:
    """The loop between a person and a session. `ask` puts a question to them and gives their answer."""

    def __init__(self, session: Session, ask: Callable[[str], str]) -> None:
        self.session = session
        self.is_over = False
        self._ask = ask
        self._has_changed = False

    def answer_line(self, line: str) -> None:
        self._has_changed = False
        try:
            reply = self._tell(lambda: self.session.line(line))
            while self.session.question:
                reply = self._answer() or reply
            self._close_reply(reply)
        except (KeyboardInterrupt, EOFError):
            self.session.cancel()
            say("Stopped. What is shown above stands." if self._has_changed else "Cancelled.", "warning")
        except Refused as refusal:
            say(f"Refused: {keys_as_words(refusal.message).rstrip('.')}.", "warning")
        except RoundkeeperError as error:
            say(str(error) if error.place else keys_as_words(str(error)), "error")

    def show_status(self) -> None:
        view = self.session.view(latest=0)
        show(status_table(view, shutil.get_terminal_size().columns))
        for text in under_the_table(view):
            say(text, "quiet")

    def _tell(self, work: Callable[[], Reply]) -> Reply:
        with interrupts.held():
            reply = work()
            self._has_changed = self._has_changed or reply.changed
            for line in reply.lines if reply.command != "status" else ():
                say(str(line), line.tone)
        return reply

    def _answer(self) -> Reply | None:
        """`cancel` is Ctrl-C for those who are not at a terminal."""
        question = self.session.question
        assert question is not None
        text = self._ask(question.text).strip()
        if text.lower() == "cancel":
            raise KeyboardInterrupt
        try:
            return self._tell(lambda: self.session.answer(text))
        except Refused as refusal:
            if self.session.question is None:
                raise
            say(f"{refusal.message[0].upper()}{refusal.message[1:]}. Try again, or type cancel.", "warning")
            return None

    def _close_reply(self, reply: Reply) -> None:
        self.is_over = reply.command == "quit"
        if reply.command in _SHOWING_STATUS:
            self.show_status()
        elif self._has_changed:
            view = self.session.view(latest=0)
            for text in (view["situation"], *(whereabouts(view) if view["over"] else ())):
                say(text, "quiet")
