"""Whether a weapon or an action that was never used might have done better than what was."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from roundkeeper.engine.state.core import FightSetup
from roundkeeper.engine.tactics.weighing.cures import remedy_of
from roundkeeper.engine.tactics.weighing.harm import FEW_TRIALS, Harm, harm_of
from roundkeeper.engine.tactics.weighing.means import Means, means_of_weapon
from roundkeeper.engine.tactics.weighing.repertoire import actions_to_try, left_open
from roundkeeper.engine.tactics.weighing.trials import unhurt
from roundkeeper.model.sheets import Member

_CLEARLY_MORE = 1.15
_MOST_FOES = 8


def might_have_helped(
    setup: FightSetup, member: Member, name: str, used: Collection[str], foes: Sequence[Member], any_fell: bool
) -> bool:
    """`name` and `used` are its weapons' names or its verbs. `any_fell` tells whether anyone of its side ever did."""
    own = {each.name: means_of_weapon(setup.rules, each) for each in member.sheet.weapons}
    own |= {each.verb: each for each in actions_to_try(setup.rules, member.sheet) if each.verb not in own}
    if (means := own.get(name)) is None:
        return True
    if means.weapon is None and setup.rules.hooks.health and remedy_of(setup, member, means):
        return any_fell and means not in left_open(setup.rules, member.sheet)

    def in_all(each: Means, harm: Harm) -> float:
        return harm.health * (len(foes) if harm.all_foes else min(len(foes), each.most_targets))

    for foe in list({each.sheet: each for each in reversed(foes)}.values())[-_MOST_FOES:]:
        harm = harm_of(setup, member, means, foe, FEW_TRIALS, False)
        others = {each: harm_of(setup, member, each, foe, FEW_TRIALS, False) for each in map(own.get, used) if each}
        # What it does in place of harm, or besides, no trial can put a value on.
        if (means.weapon is None and not harm.is_hostile) or harm.marks.difference(
            *[each.marks for each in others.values()]
        ):
            return True
        is_too_much = (
            harm.is_limited
            and means.most_targets == 1
            and any(each.is_enough_for(unhurt(setup, foe).health) for each in others.values())
        )
        best = max([in_all(*each) for each in others.items()], default=0)
        if not is_too_much and in_all(means, harm) > _CLEARLY_MORE * best:
            return True
    return False
