"""The effects on the tally at hand."""

from __future__ import annotations

from collections.abc import Callable

from roundkeeper.common.code import Code
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import Amount, Dice, structure_of
from roundkeeper.dice.terms import check_modifiers
from roundkeeper.engine.rolls.tally import Tally, change_dice, makings_of
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.scene import Scene


def _change_tally(site: Site) -> Effect | Code:
    formula, owner = compile_amount(site.scope, site.entry, rolled=site.verb not in ("add", "set")), site.scope.owner
    change, value, source = getattr(Tally, site.verb), formula.value, site.source

    def with_dice(scene: Scene) -> None:
        amount, inputs = value(scene), scene.engine.step.inputs
        if inputs and isinstance(amount, Dice) and not owner.rolls and inputs.gives(scene.me, source):
            amount = _rolled_apart(scene, amount, source)
        change(scene.tally, amount, source)

    return with_dice if formula.has_dice else Code("{}(tally, {}, {})", change, formula.code, source)


def _rolled_apart(scene: Scene, dice: Dice, source: str) -> Amount:
    """Dice that a step gave under the rule's name. They explode, or whatever else, as the tally's own would."""
    assert scene.tally is not None
    code, makings = structure_of(dice).code, makings_of(scene.tally)
    if code is not None and (code.count < 1 or not makings.takes_codes):
        return dice
    own = Tally(source, scene.me)
    for transform in makings.transforms:
        if not transform.base_only:
            own.transform(transform.source, times=transform.times, modifiers=transform.modifiers)
    own.add(dice, source)
    scene.fight.roll(own)
    scene.fight.report(own, source)
    return own.total


def _dice(site: Site) -> Effect:
    source, times = site.source, site.mapping.get("times", 1)
    modifiers = "".join(site.mapping.get("dice", "").split()).lower()
    try:
        if modifiers[:1].isdigit():
            raise FormulaError("`dice` takes modifiers such as ro1 or kh1; for other dice use `set` or `add`")
        check_modifiers(modifiers, 0)
    except FormulaError as error:
        site.entry.formula_error(error)

    def change(scene: Scene) -> None:
        assert scene.tally is not None
        change_dice(scene.tally, source, times, modifiers)

    return change


def _reroll(site: Site) -> Effect:
    keep, source = site.entry.value, site.source
    site.scope.obstacles.append(lambda scene: None if scene.tally and scene.tally.dice else "no dice were thrown")

    def reroll(scene: Scene) -> None:
        assert scene.tally is not None
        scene.fight.reroll(scene.tally, source, keep, scene.attack)

    return reroll


def _absorb(site: Site) -> Effect:
    group, counter, source = site.group(), site.counter(), site.source

    def absorb(scene: Scene) -> None:
        assert scene.tally is not None
        scene.engine.step.absorbing.setdefault(scene.tally, []).extend((who, counter, source) for who in group(scene))

    return absorb


TALLY_EFFECTS: dict[str, Callable[[Site], Effect | Code]] = {
    **dict.fromkeys(("add", "multiply", "set", "at_least", "at_most"), _change_tally),
    "dice": _dice,
    "reroll": _reroll,
    "absorb": _absorb,
}
