"""Damage and healing by a rule."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.effects.groups import charged, for_each
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.scene import Scene
from roundkeeper.houserules.scope import complain

AFTER_DAMAGE = ("damage_taken", "after_damage", "defeated", "goes_down")
_AFTER_HEALING = ("healing", "after_healing")


def _rolls(site: Site, wakes: Sequence[str]) -> Callable[[Scene], Iterator[tuple[Combatant, Tally, bool]]]:
    """Gives each with its roll, and whether an earlier one had the same. A formula of `each` is rolled for each."""
    group, scope = charged(site.scope, site.group(), wakes), replace(site.scope.with_each(), roots=set())
    roll = site._replace(scope=scope).roll()
    site.scope.roots |= scope.roots
    is_for_each = "each" in scope.roots

    def rolls(scene: Scene) -> Iterator[tuple[Combatant, Tally, bool]]:
        tally = None
        for who in group(scene):
            if is_for_each:
                yield who, for_each(scene, [who], roll)[0], False
            else:
                is_shared, tally = tally is not None, tally or roll(scene)
                yield who, tally, is_shared

    return rolls


def compile_damage(site: Site) -> Effect:
    rolls, source = _rolls(site, AFTER_DAMAGE), site.source
    if kind := site.mapping.get("type"):
        complain(site.mapping["type"], site.scope.words.complaint("damage type", kind))

    def damage(scene: Scene) -> None:
        for who, tally, _ in rolls(scene):
            tally.kind = kind
            scene.fight.damage(who, tally, source)

    return damage


def compile_heal(site: Site) -> Effect:
    rolls, source = _rolls(site, _AFTER_HEALING), site.source

    def heal(scene: Scene) -> None:
        for who, tally, is_shared in rolls(scene):
            # The log tells of the dice once.
            scene.fight.heal(who, scene.roll(tally.total, source) if is_shared else tally, source)

    return heal
