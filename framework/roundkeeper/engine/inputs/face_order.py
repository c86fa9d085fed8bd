"""Faces as people throw them, put in the order in which a roll draws them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.dice.sources import check_face
from roundkeeper.dice.throws import throw
from roundkeeper.dice.tree import Call, CountByFormula, DiceTerm, Node, walk


def in_drawing_order(dice: Dice, faces: Sequence[int], more: Callable[[DiceTerm, bool], int]) -> list[int]:
    """Put faces that people threw into the order in which a roll draws them.

    People throw all the dice of `2d8! + 2d6!` first, and then those that explode, but a roll finishes one term before
    the next. `more` gives a face that is lacking, and is told whether it is an extra throw. Faces that are left over
    come last.
    """
    parts = list(walk(dice_details(dice).tree))
    if any(map(_is_open_ended, parts)):
        return list(faces)
    terms = [part for part in parts if isinstance(part, DiceTerm)]
    each_die = [term for term in terms for _ in range(term.count)]
    first = deque(check_face(face, term.sides, term.low) for face, term in zip(faces, each_die, strict=False))
    first.extend(more(term, False) for term in each_die[len(first) :])
    extra = deque(faces[len(each_die) :])

    def draw(term: DiceTerm, own: deque[int], sides: int, low: int) -> int:
        return own.popleft() if own else check_face(extra.popleft(), sides, low) if extra else more(term, True)

    drawn: list[int] = []
    for term in terms:
        throw(term, partial(draw, term, deque(first.popleft() for _ in range(term.count))), drawn)
    return [*drawn, *extra]


def _is_open_ended(part: Node) -> bool:
    """Whether the dice cannot all be thrown at once, because a count is rolled or a term may be passed over."""
    return isinstance(part, CountByFormula) or (isinstance(part, Call) and part.name in ("and", "or"))
