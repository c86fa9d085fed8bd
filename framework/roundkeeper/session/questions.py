"""The questions that a step puts to the table: real dice, and optional rules."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import TypeVar

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted
from roundkeeper.common.terminal import say
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.sources import check_face
from roundkeeper.dice.tree import EXPLOSIONS
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.engine.steps.command import Throws
from roundkeeper.session.parser.throws import HOW, read_throws

T = TypeVar("T")

_ANSWERS = {"y": True, "yes": True, "n": False, "no": False, "": False}


class _MoreNeeded(Exception):
    """The faces so far are good, and the rest will be asked for one by one."""


def answer(ask: Callable[[str], str], question: str, read: Callable[[str], T]) -> T:
    """Ask until the answer can be read. `cancel` is Ctrl-C for those who are not at a terminal."""
    while True:
        text = ask(question).strip()
        if text.lower() == "cancel":
            raise KeyboardInterrupt
        try:
            return read(text)
        except RoundkeeperError as error:
            say(f"{error.message[0].upper()}{error.message[1:]}. Try again, or type cancel.", "warning")


def yes_or_no(text: str) -> bool:
    if text.lower() not in _ANSWERS:
        raise RoundkeeperError("Answer y or n")
    return _ANSWERS[text.lower()]


class Questions:
    """`real` are the sides and names that roll real dice, and `automatic` those whose tactics answer for them."""

    def __init__(self, fight: Fight, ask: Callable[[str], str], real: Container[str], automatic: Container[str] = ()):
        self._fight = fight
        self._ask = ask
        self._real = real
        self._automatic = automatic
        self._faces: dict[Tally, Throws] = {}

    @property
    def answered(self) -> list[tuple[str, Throws]]:
        """For the reply, which shows how each answer was read."""
        return [(f"{tally.roller.name}.{tally.purpose}", throws) for tally, throws in self._faces.items()]

    def rolls(self, roller: Combatant) -> bool:
        return roller.side in self._real or roller.name in self._real

    def throws(self, tally: Tally, dice: Dice) -> Throws:
        attack = self._latest("attack") if tally.purpose == "defense" else None
        against = f" against {attack.roller.name}'s {attack.total}" if attack else ""
        question = (
            f"{tally.roller.name}, roll {tally.purpose}{against}. {tally.skill or tally._source or 'Dice'}: {dice}"
        )
        throws = answer(self._ask, question, lambda text: _checked(read_throws(text), dice) if text else [])
        self._faces[tally] = list(throws)
        return throws

    def face(self, tally: Tally, sides: int, low: int) -> int:
        terms = tally.dice._terms if tally.dice else []
        explodes = any(term.wild or any(each.kind in EXPLOSIONS for each in term.modifiers) for term in terms)
        faces = self._faces.setdefault(tally, [])
        is_extra = explodes and tally._sum is None and len(faces) >= terms[0].count and sides in faces
        question = f"{tally.roller.name}, {'a die explodes: roll' if is_extra else 'roll'} another d{sides}"
        face = answer(self._ask, question, lambda text: _one_face(text, sides, low))
        faces.append(face)
        return face

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        die = "wild die" if tally._has_wild_die() else f"first d{sides}"
        question = f"A rule needs to know: what did the {die} of {_whose(tally)} show?"
        return answer(self._ask, question, lambda text: _one_face(text, sides, low))

    def takes(self, subject: Combatant, rule: str, advisable: bool, coming: Tally | None) -> bool:
        if subject.name in self._automatic:
            return advisable
        rolls = [made for made, _ in self._fight._trace if isinstance(made, Tally) and (made.faces or made._called)]
        told = [f"{_whose(roll)} {roll.total}" for roll in rolls[-3:] if roll.purpose != "initiative"]
        so_far = f"So far: {'; '.join(told)}. " if told else ""
        question = f"{so_far}Does {subject.name} use {rule}{f', for {_whose(coming)}' if coming else ''}? (y/N)"
        return answer(self._ask, question, yes_or_no)

    def _latest(self, purpose: str) -> Tally | None:
        made = (made for made, _ in reversed(self._fight._trace))
        return next((tally for tally in made if isinstance(tally, Tally) and tally.purpose == purpose), None)


def _whose(tally: Tally) -> str:
    return f"{tally.roller.name}'s {tally.purpose.replace('_', ' ')}"


def _one_face(text: str, sides: int, low: int) -> int:
    throws = read_throws(text) if text else []
    if len(throws) != 1 or not isinstance(throws[0], int):
        raise RoundkeeperError(f"Type the face of one d{sides}")
    return check_face(throws[0], sides, low)


def _checked(throws: Throws, dice: Dice) -> Throws:
    faces = [throw for throw in reversed(throws) if isinstance(throw, int)]
    if len(faces) < len(throws):
        if len(throws) > 1:
            raise RoundkeeperError(f"A total stands alone; {HOW}")
        if isinstance(called := throws[0], dict) and "natural" in called:
            check_face(called["natural"], dice._terms[0].sides, dice._terms[0].low)
        return throws

    def draw(sides: int, low: int) -> int:
        if not faces:
            raise _MoreNeeded
        try:
            return check_face(faces.pop(), sides, low)
        except RoundkeeperError as error:
            raise RoundkeeperError(f"{error.message}; {HOW}") from None

    try:
        dice._throw(draw, [])
    except _MoreNeeded:
        return throws
    if faces:
        raise RoundkeeperError(f"That is {counted(len(faces), 'face')} too many for {dice}")
    return throws
