"""The words that name combatants in a rule, such as `foes`: one record for each."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.houserules.context import Absent, Context, Reader
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.model.sheets import DEAD, HAZARD

# Gives the combatants whom a word, or an effect, means just now.
Selector: TypeAlias = Callable[[Context], Sequence[Combatant]]


class WhoWord(NamedTuple):
    """A word that `who` takes. `needs` is the root without which it means nobody."""

    label: str
    candidates: Selector
    # What a sentence calls each of them, and any one of them. A word for one person is called what its root is.
    words: str = ""
    one: str = ""
    needs: str = ""
    # What they are called when they are counted.
    plural: str = ""


def only_self(context: Context) -> Sequence[Combatant]:
    return (context.me,)


def read_for_each(context: Context, those: Iterable[Combatant], read: Reader) -> list[Any]:
    outer, values = getattr(context, "each", None), []
    try:
        for context.each in those:
            values.append(read(context))
    finally:
        context.each = outer
    return values


def in_sight(candidates: Selector) -> Selector:
    """Nobody singles out or counts someone who is hidden, though what strikes a whole group strikes the hidden too."""

    def seen(context: Context) -> Sequence[Combatant]:
        those, hidden = candidates(context), context.engine.lineup.hidden
        return [who for who in those if who is context.me or who not in hidden] if hidden else those

    return seen


def _one(root: str) -> WhoWord:
    find = ROOTS[root].find

    def one(context: Context) -> Sequence[Combatant]:
        try:
            return (find(context),)
        except Absent:
            return ()

    return WhoWord(ROOTS[root].label, one, needs="" if root == "subject" else root)


def _targets(context: Context) -> Sequence[Combatant]:
    if context.step is not None:
        return context.step.targets
    area, attack = context.engine.step.area, context.attack
    return area[1] if area and attack and attack.roll in area[0] else WHO_WORDS["target"].candidates(context)


def _allies(context: Context) -> Sequence[Combatant]:
    return context.fight.allies(context.me)


def _foes(context: Context) -> Sequence[Combatant]:
    return context.fight.foes(context.me)


def _foes_in_sight(context: Context) -> Sequence[Combatant]:
    return context.engine.lineup.targets(context.me.side)


def _others(context: Context) -> Sequence[Combatant]:
    return [who for who in context.fight.combatants if who.standing and who is not context.me]


def _everyone(context: Context) -> Sequence[Combatant]:
    return [who for who in context.fight.combatants if who.status != DEAD and who.sheet.role != HAZARD]


def _side(context: Context) -> Sequence[Combatant]:
    return [who for who in _everyone(context) if who.side == context.me.side]


WHO_WORDS = {
    "self": WhoWord("self", only_self),
    "attacker": _one("attacker"),
    "target": _one("target"),
    "allies": WhoWord("all allies", _allies, "each ally", "an ally", plural="{whose} allies"),
    "foes": WhoWord("all foes", _foes, "each foe", "a foe", plural="{whose} foes"),
    "ally": WhoWord("the first ally", _allies, "the first of {whose} allies", "an ally"),
    "foe": WhoWord("the first foe", _foes, "the first of {whose} foes", "a foe"),
    "subject": _one("subject"),
    "targets": WhoWord(
        "all the targets", _targets, "each target", "one of the targets", "target", plural="the targets"
    ),
    "side": WhoWord(
        "self's whole side",
        _side,
        "everyone on {whose} side",
        "someone on {whose} side",
        plural="those on {whose} side",
    ),
    "chosen": WhoWord("the foe that tactics pick", _foes_in_sight, "the foe whom {whose} tactics pick", "a foe"),
    "others": WhoWord("all others", _others, "everyone else", "someone else", plural="the others"),
    "each": _one("each"),
    "everyone": WhoWord("everyone", _everyone, "everyone", "someone", plural="those in the fight"),
}


def counted_by(word: str) -> Selector:
    """Those whom `count` and `sum` go over."""
    about = WHO_WORDS[word]
    candidates = about.candidates if about.needs or not about.words else in_sight(about.candidates)
    return candidates if about.plural or not about.words else lambda context: candidates(context)[:1]
