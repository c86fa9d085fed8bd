"""The effects that need no more than a few lines."""

from __future__ import annotations

from collections.abc import Callable

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.engine import rounds
from roundkeeper.engine.steps import cast
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.scene import Scene
from roundkeeper.model.sheets import Group


def _forbid(site: Site) -> Effect:
    reason = f"{site.entry.value} ({site.source})"

    def refuse(scene: Scene) -> None:
        raise Refused(reason, about=scene.me)

    return refuse


def _note(site: Site) -> Effect:
    text, source = site.entry.value, site.source
    site.scope.groups.append(None)
    # A trait is part of a sheet, and so is what it says.
    private = site.scope.owner.is_a_trait
    return lambda scene: scene.fight.note(f"{source} ({scene.me.name}): {text}", scene.me, private=private)


def _status(site: Site) -> Effect:
    group, status, source = site.group(), site.entry.value, site.source

    def decree(scene: Scene) -> None:
        for who in group(scene):
            scene.fight.set_status(who, status, source)

    return decree


def _extra_actions(site: Site) -> Effect:
    group, formula, source = site.group(), compile_amount(site.scope, site.entry), site.source
    site.scope.owner.rolls |= formula.has_dice
    if site.scope.moments and all(moment.name in ("round_end", "rest") for moment in site.scope.moments):
        site.entry.key().warn("no turn is left by then, so this does nothing; use round_start or turn_start")

    def change(scene: Scene) -> None:
        if found := group(scene):
            actions = scene.engine.round_off(scene.settled(formula.value(scene), source))
            for who in found:
                rounds.change_actions(scene.engine, who, actions, source)

    return change


def _summon(site: Site) -> Effect:
    words, name = site.scope.words, site.name("creature")
    sheet = words.rules.creatures.get(name)
    if sheet:
        words.summons.append(name)
    elif name in words.rules.creatures:
        site.entry.error(f"{name} is not a whole sheet, so it cannot be summoned; give it what it lacks")
    group, amount, source = site.group(), site.amount(sheet.fields.get("count", 1) if sheet else 1), site.source

    def summon(scene: Scene) -> None:
        if (found := group(scene)) and (copies := scene.whole(amount.value(scene), source)):
            if len(scene.engine.roster.everyone) + copies * len(found) > limits.COMBATANTS:
                raise FormulaError(f"it is past the limit of {limits.COMBATANTS:,} combatants, the fallen included")
            for who in found:
                cast.summon(scene.engine, who.side, Group(name, sheet, copies), source)

    return summon


SIMPLE_EFFECTS: dict[str, Callable[[Site], Effect]] = {
    "forbid": _forbid,
    "note": _note,
    "status": _status,
    "extra_actions": _extra_actions,
    "summon": _summon,
}
