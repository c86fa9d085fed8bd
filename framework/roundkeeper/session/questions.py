"""Questions as values. Work that lacks an answer is taken back, and done again with the answers so far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, NoReturn, TypeVar

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, listing
from roundkeeper.engine.inputs.asker import Unanswered

T = TypeVar("T")

_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False, "": False}


@dataclass(frozen=True)
class Question:
    """A question that the table must answer before a step can go on.

    `who` is the combatant whose player should answer, or None for the GM.

    It offers some `options`, or else asks for `dice`, such as "2d8!". `for_players` is the question as that player
    may read it, without the hidden.

    The other fields are for a table with preferences. `details` has words on each option, `rules` are the
    optional rules that may be taken with the answer, each with its words, and `choice` is what a standing answer would
    be for.
    """

    who: str | None
    text: str
    options: tuple[str, ...] = ()
    dice: str | None = None
    for_players: Question | None = field(default=None, compare=False, repr=False)
    details: tuple[str, ...] = field(default=(), compare=False, repr=False)
    rules: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)
    choice: str | None = field(default=None, compare=False, repr=False)
    # Whether the step has thrown dice by now. Until it has, nobody gains by taking an answer back.
    follows_dice: bool = field(default=False, compare=False, repr=False)


class Asked(NamedTuple):
    """An open question, with the function that reads its answer.

    `read` raises `RoundkeeperError` for an answer that will not do. `spell` gives an answer as it is kept. A question
    that standing answers have `settled` is put to nobody.
    """

    question: Question
    read: Callable[[str], Any]
    spell: Callable[[str], str] = str
    settled: str | None = None


class Dialogue:
    """The answers that a task has had so far, which are given out in order.

    `asked` is the first question to which there was no answer.
    """

    def __init__(self, answers: Sequence[str] = ()) -> None:
        self.answers = answers
        self.used = 0
        self.asked: Asked | None = None
        # For an asker that holds a question back, which must come before any other.
        self.before_asking: Callable[[], None] = lambda: None

    @property
    def has_an_answer(self) -> bool:
        return self.used < len(self.answers)

    def ask(self, question: Question, read: Callable[[str], T]) -> T:
        self.before_asking()
        if not self.has_an_answer:
            self.stop_at(Asked(question, read))
        return read(self.next_answer())

    def next_answer(self) -> str:
        self.used += 1
        return self.answers[self.used - 1]

    def stop_at(self, asked: Asked) -> NoReturn:
        self.asked = self.asked or asked
        raise Unanswered

    def note_as_used(self, answer: str) -> None:
        """For an answer that nobody had to give. It then holds however often the task is played again."""
        if self.asked:
            raise Unanswered
        self.answers, self.used = [*self.answers, answer], self.used + 1

    def confirm(self, text: str) -> bool:
        return self.ask(yes_or_no_question(None, text), yes_or_no)

    def choose(self, text: str, options: Sequence[str]) -> int:
        """Which of the options, from 0."""
        return self.ask(choice_question(None, text, options), option_reader(options))

    def go_back_to(self, used: int) -> None:
        self.used, self.asked = used, None

    def forget_up_to(self, used: int) -> None:
        """For answers that belong to work that stands."""
        self.answers = self.answers[used:]


def option_reader(options: Sequence[str]) -> Callable[[str], int]:
    """An option is answered by its number, or in its own words."""

    def read(answer: str) -> int:
        are_numbers = all(option.isdecimal() for option in options)
        places = [] if are_numbers else [str(at + 1) for at in range(len(options))]
        for known in ([fold(option) for option in options], places):
            if fold(answer) in known:
                return known.index(fold(answer))
        raise RoundkeeperError(
            f"Answer {listing(options)}" if are_numbers else f"Answer with a number from 1 to {len(options)}"
        )

    return read


def yes_or_no_question(who: str | None, text: str) -> Question:
    return Question(who, f"{text} (y/N)", ("yes", "no"))


def choice_question(who: str | None, text: str, options: Sequence[str]) -> Question:
    numbered = " ".join(f"({at}) {option}" for at, option in enumerate(options, 1))
    if all(option.isdecimal() for option in options):
        # Numbers beside numbers would only confuse.
        numbered = f"({options[0]} to {options[-1]})" if _is_a_range(options) else f"({', '.join(options)})"
    return Question(who, f"{text} {numbered}", tuple(options))


def _is_a_range(numbers: Sequence[str]) -> bool:
    return len(numbers) > 2 and all(int(later) == int(earlier) + 1 for earlier, later in pairwise(numbers))


def yes_or_no(text: str) -> bool:
    if text.lower() not in _YES_OR_NO:
        raise RoundkeeperError("Answer y or n")
    return _YES_OR_NO[text.lower()]
