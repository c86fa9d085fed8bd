"""`join SIDE [COUNT] CREATURE [as NAME] [parts of a sheet] [at ZONE]`."""

from __future__ import annotations

from string import capwords
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import fold, listing, unknown
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.step_words import third_person
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.session.parser.clauses import Clauses
from roundkeeper.session.parser.sheet_words import SheetWords
from roundkeeper.session.parser.words import Words, choosing
from roundkeeper.session.parser.zone_words import take_zone_at_the_end
from roundkeeper.session.rulings import joining, kinds_to_join


def read_join(engine: Engine, words: Words) -> StepData:
    """A side that is not there yet is written in quotes. A creature that nobody knows is made up from the parts."""
    step: StepData = {"do": "join"}
    Clauses(engine, step).take_dice(words)
    side = _side(engine, words)
    if (leaver := _leaver(engine, side, words)) and "return" in gm_verbs_of(engine.rules):
        return step | {"do": "return", "who": [leaver]}
    place = {"at": zone} if (zone := take_zone_at_the_end(engine, words)) else {}
    count, kinds, parts = words.number(), kinds_to_join(engine), SheetWords(engine, {})
    like, name = _creature(words, kinds, parts, side)
    if words.skip("as", "named") and not (name := _up_to_the_parts(words, parts)):
        raise RoundkeeperError("a name must follow `as`")
    changes = SheetWords(engine, kinds[like] if like else {}).take(words)
    return step | joining(engine, side, like, name, count, changes) | place


def _side(engine: Engine, words: Words) -> str:
    sides = choosing(engine.lineup.side_size)
    if words and words.left[0].quoted:
        return words.take()
    if side := words.noun(sides):
        return side
    if not words:
        raise words.mistake("side", sides)
    advice = f"choose {listing(sides)}, or put a new side in quotes"
    raise RoundkeeperError(unknown("side", words.misspelt(list(sides)), sides, advice))


def _leaver(engine: Engine, side: str, words: Words) -> str | None:
    """Someone who has left, and is named in full with nothing after, comes back and is not made anew."""
    ahead = words.copy()
    name = ahead.match(choosing(each.name for each in engine.lineup.absent), exactly=True)
    if name is None or ahead:
        return None
    if fold(own := engine.fight[name].side) != fold(side):
        raise RoundkeeperError(f"{name} left from {own}; type `{name} returns`, or give a newcomer a name with `as`")
    return name


def _creature(
    words: Words, kinds: dict[str, dict[str, Any]], parts: SheetWords, side: str
) -> tuple[str | None, str | None]:
    """The kind that the newcomer is like, or else the name of one who is made up."""
    forms = {form: name for name in kinds for form in (third_person(name), name)}
    ahead = words.copy()
    kind = ahead.match(forms, exactly=True)
    if kind and ahead.first.isdecimal():
        raise RoundkeeperError(f"a count goes first, as in `join {side} {ahead.first} {kind}`; a name goes after `as`")
    if kind is None or (ahead and ahead.first.lower() not in ("as", "named") and not parts.begin(ahead)):
        ahead = words.copy()
        made_up = _up_to_the_parts(ahead, parts)
        if made_up and parts.begin(ahead):
            words.go_to(ahead)
            return None, capwords(made_up) if made_up.islower() else made_up
        ahead = words.copy()
        kind = ahead.match(forms)
    if kind is None:
        if not words:
            raise words.mistake("creature", kinds)
        advice = f"choose {listing(kinds)}, or make one up by giving parts of its sheet after the name"
        raise RoundkeeperError(unknown("creature", words.misspelt(list(kinds)), kinds, advice))
    words.go_to(ahead)
    return kind, None


def _up_to_the_parts(words: Words, parts: SheetWords) -> str:
    taken = words.left[:1]
    del words.left[:1]
    while words and words.first.lower() not in ("as", "named") and "=" not in words.first and not parts.begin(words):
        taken.append(words.left.pop(0))
    return Words(taken).rest()
