"""The words that name combatants in a rule, such as `foes`: one record for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from roundkeeper.engine.combatant import Combatant
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.model.sheets import DEAD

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


def only_self(context: Context) -> Sequence[Combatant]:
    return (context.me,)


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
    return area[1] if area and attack and area[0] is attack.roll else WHO_WORDS["target"].candidates(context)


def _allies(context: Context) -> Sequence[Combatant]:
    return context.fight.allies(context.me)


def _foes(context: Context) -> Sequence[Combatant]:
    return context.fight.foes(context.me)


def _foes_in_sight(context: Context) -> Sequence[Combatant]:
    return context.engine.roster.targets(context.me.side)


def _others(context: Context) -> Sequence[Combatant]:
    return [who for who in context.fight.combatants if who.standing and who is not context.me]


def _everyone(context: Context) -> Sequence[Combatant]:
    return [who for who in context.fight.combatants if who.status != DEAD]


def _side(context: Context) -> Sequence[Combatant]:
    return [who for who in context.fight.combatants if who.side == context.me.side and who.status != DEAD]


WHO_WORDS = {
    "self": WhoWord("self", only_self),
    "attacker": _one("attacker"),
    "target": _one("target"),
    "allies": WhoWord("all allies", _allies, "each ally", "an ally"),
    "foes": WhoWord("all foes", _foes, "each foe", "a foe"),
    "ally": WhoWord("the first ally", _allies, "the first of {whose} allies", "an ally"),
    "foe": WhoWord("the first foe", _foes, "the first of {whose} foes", "a foe"),
    "subject": _one("subject"),
    "targets": WhoWord("all the targets", _targets, "each target", "one of the targets", "target"),
    "side": WhoWord("self's whole side", _side, "everyone on {whose} side", "someone on {whose} side"),
    "chosen": WhoWord("the foe that tactics pick", _foes_in_sight, "the foe whom {whose} tactics pick", "a foe"),
    "others": WhoWord("all others", _others, "everyone else", "someone else"),
    "everyone": WhoWord("everyone", _everyone, "everyone", "someone"),
}
