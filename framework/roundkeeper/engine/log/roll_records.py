"""How a tally's number came about, in words and as a record."""

from __future__ import annotations

from roundkeeper.common.audience import names_behind
from roundkeeper.dice.dice import Amount, Dice, dice_details, replayed
from roundkeeper.dice.text import faces_text, number_text
from roundkeeper.engine.data.tally import Tally, TallyDetails, tally_details
from roundkeeper.engine.log.events import RollRecord, TermRecord

_BENDS = {"multiply": "x", "at_least": "at least", "at_most": "at most", "absorb": "less"}


def amount_text(amount: Amount) -> str:
    return str(amount) if isinstance(amount, Dice) else number_text(amount)


def term_text(term: TermRecord) -> str:
    """A term's change in words, such as `- 2`, `+ 1d6`, `x 2` or `at least 1`."""
    if term.operation in _BENDS:
        return f"{_BENDS[term.operation]} {term.amount}"
    unit = "" if term.operation != "add_to_dice" else " die" if term.amount.lstrip("-") == "1" else " dice"
    return (f"- {term.amount[1:]}" if term.amount.startswith("-") else f"+ {term.amount}") + unit


def _term(operation: str, amount: str, source: str) -> TermRecord:
    return TermRecord(operation, amount, str(source), about=names_behind(source))


def record_of(tally: Tally) -> RollRecord:
    details = tally_details(tally)
    base = _term("base", amount_text(details.value), details.source)
    adding = f"add_to_{details.bonus_place}" if details.bonus_place else "add"
    terms = [
        _term(adding if how == "add" else how, amount_text(amount), source) for how, amount, source in details.terms
    ]
    transforms = [
        _term("transform", f"x{times}" * (times != 1) + modifiers, source)
        for source, times, modifiers, *_ in details.transforms
    ]
    rerolls = [_term("reroll", str(total), source) for total, source in details.set_aside]
    dice, pool = tally.dice, tally.pool

    def sourced(chosen: list[TermRecord]) -> list[str]:
        return [f"{term_text(term)} ({term.source})" for term in chosen]

    codes = [
        term
        for term, (_, amount, _) in zip(terms, details.terms, strict=True)
        if pool and any(amount is added and dice_details(added).code for added in details.added)
    ]
    opening = " + ".join(filter(None, (str(details.die or ""), f"{base.source} {base.amount}".strip())))
    opening = " ".join([opening, *sourced(codes), *([f"= {pool}"] if codes else [])])
    adds = [term for term in terms if term.operation == "add" and not any(term is code for code in codes)]
    parts = [" ".join([opening, *sourced(adds)])]
    if details.bonus_place and (placed := sourced([term for term in terms if term.operation == adding])):
        parts.append(f"{'the number has' if details.bonus_place == 'number' else 'which has'} {' '.join(placed)}")
    if details.is_called_out:
        parts.append("called out as a total")
    faces = _faces(tally, details)
    if tally.faces:
        parts += [term.source for term in transforms]
        parts.append(f"rolled {faces}")
    parts += [f"rerolled ({term.source}) and {term.amount} set aside" for term in rerolls]
    bends = ("absorb",) if details.is_called_out else _BENDS
    parts += sourced([term for how in bends for term in terms if term.operation == how])
    text, is_a_number = ", ".join(parts), details.secret_of is not None
    return RollRecord(
        purpose=tally.purpose,
        who=tally.roller.name,
        total=tally.total,
        dice=None if dice is None else str(dice),
        faces=tuple(tally.faces),
        terms=(base, *terms, *transforms, *rerolls),
        pool=opening if pool else None,
        text=text if text.endswith(f" {tally.total}") and not terms and not dice else f"{text} = {tally.total}",
        explosions=faces if "!" in faces else "",
        is_told=details.exact is not None and bool(details.source or dice or terms or tally.total or is_a_number),
        secret_of=(details.secret_of or ()) if dice is None else (),
    )


def _faces(tally: Tally, details: TallyDetails) -> str:
    shown, start = [], 0
    for dice, end in details.thrown:
        shown += [faces_text(thrown) for _, thrown in replayed(dice, tally.faces[start:end])]
        start = end
    return " ".join(shown)
