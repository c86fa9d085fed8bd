"""Giving and clearing conditions."""

from __future__ import annotations

from roundkeeper.engine import effects
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import ConditionChange
from roundkeeper.houserules.effects.groups import Aim, Group, compile_group
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.moments import IN_A_RULING
from roundkeeper.houserules.scene import Scene


def compile_give(site: Site) -> Effect:
    group, condition, source, scope = site.group(), site.name("condition"), site.source, site.scope
    lasting = site.own_roll(site.mapping["rounds"]) if site.mapping["rounds"] else None
    waits = any(moment.name != "round_start" and moment is not IN_A_RULING for moment in scope.moments)
    if lasting and lasting.constant == 0 and scope.words.rules.defers and waits:
        site.mapping["rounds"].warn(
            "in this game a condition lands when the round ends, so with `rounds: 0` it is gone at once; "
            "write `rounds: 1` for it to last through the next round"
        )
    givers, until, with_givers = _givers(site), site.mapping.get("until"), scope.words.rules.with_givers
    is_asked_for = bool(givers or until)
    if is_asked_for and IN_A_RULING not in scope.moments:
        with_givers.add(condition)

    def giver_to(scene: Scene, who: Combatant) -> Combatant | None:
        if givers:
            return next(iter(givers(scene)), None)
        return scene.attack.attacker if who is scene.me and scene.attack else scene.me

    def give(scene: Scene) -> None:
        if found := group(scene):
            rounds = scene.whole(lasting.value(scene), source) if lasting else None
            for who in found:
                giver = giver_to(scene, who) if is_asked_for or condition in with_givers else None
                change = ConditionChange(who, source, condition, True, rounds, giver, until)
                effects.change_condition(scene.engine, change)

    return give


def compile_clear(site: Site) -> Effect:
    group, condition, source, givers = site.group(), site.name("condition"), site.source, _givers(site)
    if givers:
        site.scope.words.rules.with_givers.add(condition)

    def clear(scene: Scene) -> None:
        for who in group(scene):
            for giver in givers(scene) if givers else [None]:
                effects.change_condition(scene.engine, ConditionChange(who, source, condition, False, None, giver))

    return clear


def _givers(site: Site) -> Group | None:
    return compile_group(site.scope, Aim(site.mapping["from"], {})) if site.mapping["from"] else None
