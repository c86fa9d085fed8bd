"""The faces of one roll, from wherever each comes."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Amount, Dice, dice_details
from roundkeeper.dice.sources import check_face
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import EXPLOSIONS, REROLLS, DiceTerm
from roundkeeper.engine.data.pools import dice_to_roll, further_dice
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.called_totals import faces_making, spelt_out
from roundkeeper.engine.inputs.face_order import in_drawing_order
from roundkeeper.engine.inputs.kept import KeptRoll, Throw, Throws

_MOST_EXPLOSIONS = 100
_GIVE_EACH = "Several dice were added, so give the face of each"


class WrongDice(RoundkeeperError):
    """The error for dice that were given for a step and do not fit its rolls."""

    # True if they were written in the step, and so are no answer that could be given again.
    is_of_the_step = False


class CalledOut(Exception):
    """The signal that ends a roll halfway, because the table has answered with its whole total."""

    def __init__(self, called: dict[str, int]) -> None:
        self.called = called


class Faces:
    """The source of one roll's faces: those given, then those it had before, then the table's or the machine's.

    `too_few` makes the error for a step whose dice must be complete; without it the machine throws the rest.
    """

    def __init__(self, tally: Tally, record: KeptRoll, machine: Draw, error: Callable[[str], WrongDice]) -> None:
        self.given: deque[Throw] = deque()
        self.asker: Asker | None = None
        self.too_few: Callable[[int], WrongDice] | None = None
        self.record = record
        self._tally, self._machine, self._error = tally, machine, error
        self._kept: list[tuple[int, int, bool]] = []
        # The rest of a die that the table gave as one total.
        self._chain: deque[int] = deque()
        self._by_machine = 0
        # The dice that the table has been asked for, once the roll is made. A bonus may yet bring more.
        self.thrown: Amount | None = None

    def take_over(self, kept: KeptRoll) -> None:
        faces = zip(kept.throws, kept.sides, kept.typed, strict=True)
        self._kept = [(face, sides, is_typed) for face, sides, is_typed in faces if isinstance(face, int)]

    def draw(self, sides: int, low: int) -> int:
        is_typed = True
        if self.given and isinstance(face := self.given[0], int):
            self.given.popleft()
            face, is_typed = self.checked(face, sides, low), len(self.given) >= self._by_machine
        elif kept := next((each for each in self._kept if each[1] == sides), None):
            self._kept.remove(kept)
            face, _, is_typed = kept
            # Dice that are new must not repeat the machine's old ones.
            self._machine(sides, low)
        elif (asked := self._asked(sides, low, False, self.record.throws)) is None:
            face, is_typed = self._machine(sides, low), False
        else:
            face = asked
        self.record.add(face, sides, is_typed)
        return face

    def put_in_drawing_order(self, dice: Dice) -> None:
        """People throw all the dice first, and then those that explode. Any that are lacking are asked for."""
        faces: Throws = []
        while self.given and isinstance(self.given[0], int):
            faces.append(self.given.popleft())
        faces = spelt_out(faces, dice)

        def more(term: DiceTerm, is_extra: bool) -> int:
            if (face := self._asked(term.sides, term.low, is_extra and _explodes(term), faces)) is None:
                face, self._by_machine = self._machine(term.sides, term.low), self._by_machine + 1
            faces.append(face)
            return face

        try:
            ordered = in_drawing_order(dice, [face for face in faces if isinstance(face, int)], more)
        except RoundkeeperError as error:
            raise error if type(error) is not RoundkeeperError else self._error(error.message) from None
        self.given.extendleft(reversed(ordered))

    def checked(self, face: int, sides: int, low: int) -> int:
        try:
            return check_face(face, sides, low)
        except RoundkeeperError as error:
            raise self._error(error.message) from None

    def _asked(self, sides: int, low: int, explodes: bool, so_far: Throws) -> int | None:
        """One further face from the table, or None where the machine is to throw it."""
        if self._chain:
            return self._chain.popleft()
        if self.asker is None:
            if self.too_few:
                raise self.too_few(sides)
            return None
        is_built_anew = self.thrown is not None and bool(tally_details(self._tally).bonus_place)
        answer = (
            self._first_of_the_new_dice(sides, low)
            if is_built_anew
            else self.asker.face(self._tally, sides, low, explodes)
        )
        if answer is None:
            self.asker = self.too_few = None
        elif is_built_anew and isinstance(answer, dict):
            raise WrongDice(_GIVE_EACH)
        return self._face_behind(answer, sides, explodes, so_far) if isinstance(answer, dict) else answer

    def _first_of_the_new_dice(self, sides: int, low: int) -> Throw | None:
        """The dice by which a pool has grown since it was thrown are asked for all at once."""
        assert self.asker is not None and self.thrown is not None
        before, self.thrown = self.thrown, self._tally.dice or 0
        if not isinstance(further := further_dice(before, self.thrown), Dice):
            return self.asker.face(self._tally, sides, low, False)
        throws = self.asker.throws(self._tally, further, None)
        self._chain = deque(face for face in throws[1:] if isinstance(face, int))
        return throws[0] if throws else None

    def _face_behind(self, called: dict[str, int], sides: int, explodes: bool, so_far: Throws) -> int:
        """A total is the whole roll's. One that is too small for that is what this die came to."""
        faces, total, details = (
            [each for each in so_far if isinstance(each, int)],
            called["total"],
            tally_details(self._tally),
        )
        if details.exact is None:
            reached = sum(faces)
            if total > reached:
                raise CalledOut(({"natural": faces[0]} if faces else {}) | called)
        else:
            # A rule has added dice to a roll that was already made.
            reached, added = self._tally.total, details.terms[-1][1]
            thrown = dice_to_roll(None, None, (added,), details.transforms).extra if isinstance(added, Dice) else 0
            terms = dice_details(thrown).terms if isinstance(thrown, Dice) else []
            if sum(term.count for term in terms) != 1:
                raise WrongDice(_GIVE_EACH)
            explodes = _explodes(terms[0])
        own = total - reached if total > reached else total
        if not (0 < own < sides * _MOST_EXPLOSIONS and own % sides if explodes else 0 < own <= sides):
            raise WrongDice(f"Those dice cannot make that: the roll has come to {reached} without this d{sides}")
        self._chain = deque(faces_making(own, sides))
        return self._chain.popleft()


def _explodes(term: DiceTerm) -> bool:
    """False too where dice are rerolled, since it is then not known which of the two an extra throw is for."""
    kinds = {modifier.kind for modifier in term.modifiers}
    return (term.wild or not kinds.isdisjoint(EXPLOSIONS)) and kinds.isdisjoint(REROLLS)
