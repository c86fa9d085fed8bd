"""Results that are called out as one number: whether the dice can make them, and what they become under other terms."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.dice.throws import Draw, throw, value_of
from roundkeeper.dice.tree import EXPLOSIONS, REROLLS, SELECTIONS, DiceTerm
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.inputs.kept import Throws

# A number that is this many times what the dice show at the most is no total, even with dice that explode.
_BEYOND_ANY_TOTAL = 3


def why_impossible(total: int, tally: Tally, dice: Dice) -> str | None:
    """None if the dice can make this total, or if that cannot be told."""
    bends = [amount for how, amount, _ in tally_details(tally).terms if how != "add"]
    if (bounds := _bounds(dice)) is None or (bends and _times(tally) == 1):
        return None
    # People may call the total before or after it is multiplied.
    ends = [end * times for end in bounds for times in (1, _times(tally) or 1)]
    least, most = math.floor(min(ends)), max(ends)
    if least <= total <= (most if most == math.inf else math.ceil(most)) or most < total == 0:
        return None
    reach = f"at least {least}" if most == math.inf else f"from {least} to {math.ceil(most)}"
    return f"Those dice cannot make that: {dice} makes {reach}"


def _bounds(dice: Dice) -> tuple[float, float] | None:
    structure = dice_details(dice)
    least = most = float(structure.flat)
    for sign, part in [*structure.others, *([(1, structure.code)] if structure.code else [])]:
        if not isinstance(part, DiceTerm) or part.count < 0:
            return None
        ends = [sign * end for end in _ends_of(part)]
        least, most = least + min(ends), most + max(ends)
    return None if least == -math.inf else (least, most)


def _ends_of(term: DiceTerm) -> tuple[float, float]:
    kinds = {modifier.kind for modifier in term.modifiers}
    is_open = term.wild or not kinds.isdisjoint(EXPLOSIONS)
    if not kinds <= {*EXPLOSIONS, *REROLLS, *SELECTIONS}:
        # It counts successes.
        return 0, math.inf if is_open else term.count
    once = replace(term, modifiers=tuple(each for each in term.modifiers if each.kind in SELECTIONS))
    least = value_of(throw(once, lambda sides, low: low, []))
    return least, math.inf if is_open else value_of(throw(once, lambda sides, low: term.top, []))


def _times(tally: Tally) -> Fraction:
    factors = (amount for how, amount, _ in tally_details(tally).terms if how == "multiply")
    return math.prod((Fraction(each) for each in factors if not isinstance(each, Dice)), start=Fraction(1))


def terms_of(tally: Tally) -> tuple[str, str] | None:
    """What a total that is called for this tally includes."""
    return (str(tally.dice), str(_times(tally))) if tally.dice else None


def under_new_terms(total: int, called_for: tuple[str, str], tally: Tally, draw: Draw) -> int:
    """What the same throw comes to now. Dice that have been added since are drawn, and a lost die takes its share."""
    if tally.dice is None or terms_of(tally) == called_for:
        return total
    old, new = dice_details(Dice(called_for[0])), dice_details(tally.dice)
    thrown = Fraction(total) / (Fraction(called_for[1]) or 1) - old.flat
    before, after = _summed_dice(Dice(called_for[0])), _summed_dice(tally.dice)
    if before and after:
        thrown *= Fraction(_weight(before & after), _weight(before))
        thrown += sum(sign * draw(sides, low) for sign, sides, low in (after - before).elements())
    return round((thrown + new.flat) * _times(tally))


def _summed_dice(dice: Dice) -> Counter[tuple[int, int, int]]:
    """Each kind of die by sign, sides and lowest face. Nothing, unless the total is simply their sum."""
    structure, kinds = dice_details(dice), Counter[tuple[int, int, int]]()
    for sign, part in [*structure.others, *([(1, structure.code)] if structure.code else [])]:
        if not isinstance(part, DiceTerm) or any(each.kind not in (*EXPLOSIONS, *REROLLS) for each in part.modifiers):
            return Counter()
        kinds[sign, part.sides, part.low] += part.count
    return kinds


def _weight(kinds: Counter[tuple[int, int, int]]) -> int:
    return sum((sides + 1) * count for (_, sides, _), count in kinds.items())


def spelt_out(throws: Throws, dice: Dice) -> Throws:
    """`4523` for four small dice is their faces, typed with no gaps."""
    terms = dice_details(dice).terms
    if len(throws) == 1 and isinstance(number := throws[0], int) and all(term.top <= 9 for term in terms):
        is_several = number > max(9, _BEYOND_ANY_TOTAL * dice.maximum)
        return [int(digit) for digit in str(number)] if is_several else throws
    return throws


def faces_making(total: int, sides: int) -> list[int]:
    """The throws of one die that explodes until it has come to this total."""
    tops, rest = divmod(total - 1, sides)
    return [*[sides] * tops, rest + 1]
