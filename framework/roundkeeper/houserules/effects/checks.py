"""A real check, made by a rule."""

from __future__ import annotations

from typing import Any

from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import fold
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.engine.steps.core_actions import has_passed, make_check
from roundkeeper.houserules.effects.groups import Aim, charged, compile_group
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.scene import Reader, Scene
from roundkeeper.houserules.scope import complain
from roundkeeper.model.sheets import ACTIVE, DEAD

_OPPONENTS = ("target", "attacker", "subject", "self")


def compile_check(site: Site, passed: Effect, failed: Effect) -> Effect:
    mapping, source = site.mapping, site.source
    rollers = charged(site.scope, site.group(), ("check", "skill_roll"))
    skill, resist, against = site.entry.value, mapping.get("resist"), _against(site)
    is_opposed = fold(str(mapping.get("against"))) in _OPPONENTS
    for entry in filter(None, (site.entry, mapping["resist"])):
        complain(entry, site.scope.words.complaint("skill", entry.value))
    if resist and not is_opposed and not mapping["against"].dropped:
        mapping["resist"].key().error("`resist` is the skill of an opponent; name them, as in `against: target`")
    if not (mapping["pass"] or mapping["fail"] or mapping.value.dropped):
        site.entry.key().error("say what comes of the check, with `pass` or `fail` beside it")

    def check(scene: Scene) -> None:
        # While `defeated` rules run, a death can still be overruled.
        found = [who for who in rollers(scene) if who.status != DEAD or who is scene.engine.pending.defeated]
        obstacle = against(scene) if found else None
        if is_opposed and obstacle is None:
            return
        for roller in (who for who in found if who is not obstacle):
            tally, passes = _make(scene, roller, skill, obstacle, resist, source)
            outer: list[Any] = [getattr(scene, name, None) for name in ("each", "picked", "check")]
            scene.each, scene.picked, scene.check = roller, (roller,), tally
            (passed if passes else failed)(scene)
            scene.each, scene.picked, scene.check = outer

    return check


def _make(
    scene: Scene, roller: Combatant, skill: str, against: Combatant | int | None, resist: str | None, source: str
) -> tuple[Tally, bool]:
    if isinstance(against, Combatant) and against.status != ACTIVE:
        scene.fight.note(
            f"{against.name} is {against.status}, and cannot resist {roller.name} ({source}).", [against, roller]
        )
        return Tally("check", roller), True
    step = scene.engine.step
    outer, step.checking_for = step.checking_for, source
    try:
        tally = make_check(scene.fight, roller, skill, against, resist)
    except Refused as refusal:
        # The step is not the roller's, so it cannot be refused for this.
        raise FormulaError(refusal.message) from None
    finally:
        step.checking_for = outer
    return tally, has_passed(scene.fight, tally)


def _against(site: Site) -> Reader:
    """Gives an opponent or a number; None for the game's usual number, and for an opponent who is not there."""
    entry, source = site.mapping["against"], site.source
    if not entry:
        return lambda _: None
    if (word := fold(str(entry.value))) in _OPPONENTS:
        if word == site.aim.word:
            entry.error(f"{word} would roll against itself; say with `who` who makes the check")
        opponents = compile_group(site.scope, Aim(entry.holding(word), {}))
        return lambda scene: next(iter(opponents(scene)), None)
    formula = compile_amount(site.scope, entry)
    site.scope.owner.rolls |= formula.has_dice
    return lambda scene: scene.engine.round_off(scene.settled(formula.value(scene), source))
