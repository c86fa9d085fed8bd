"""The effects that make an attack, or change one."""

from __future__ import annotations

from collections.abc import Callable

from roundkeeper.engine import attacks
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Step
from roundkeeper.engine.steps.core_actions import may_attack_freely
from roundkeeper.houserules.effects.groups import ONE_PERSON, Aim, charged, compile_groups
from roundkeeper.houserules.effects.health import AFTER_DAMAGE
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.scene import Scene, Stopped
from roundkeeper.houserules.scope import complain
from roundkeeper.model.sheets import DEAD, Weapon, carried

_IN_ATTACK = (
    "targeted", "attack_roll", "defense", "skill_roll", "attack_result", "damage_roll", "armor", "after_attack",
    *AFTER_DAMAGE,
)  # fmt: skip
# In `attack.state`: the rules that have redirected it. Each does so once, however many watch.
_REDIRECTED = "redirected_by"


def _hit(site: Site) -> Effect:
    hit, source = site.entry.value, site.source

    def overrule(scene: Scene) -> None:
        assert scene.attack is not None
        if scene.attack.hit != hit:
            scene.attack.hit = hit
            both = scene.attack.attacker, scene.attack.target
            scene.fight.note(f"{source} makes it a {'hit' if hit else 'miss'}.", both)

    return overrule


def _attack(site: Site) -> Effect:
    aim, scope, named = site.aim, site.scope, site.mapping.get("with")
    # Where only the attacked are picked from many, it is they whom `having` and its like narrow.
    narrows_whom = aim.word in ONE_PERSON and site.entry.value not in ONE_PERSON
    attackers, may_attack = compile_groups(scope, Aim(aim.who, {}) if narrows_whom else aim)
    targets, may_be_attacked = compile_groups(scope, Aim(site.entry, aim.narrowings if narrows_whom else {}))
    scope.groups.append(may_be_attacked)
    charged_targets = charged(scope, targets, _IN_ATTACK)
    if aim.word == site.entry.value in ONE_PERSON and not site.mapping["who"].dropped:
        site.entry.error(f"{site.entry.value} would attack itself; say with `who` who makes the attack")
    if named:
        complain(site.mapping["with"], scope.words.complaint("weapon", named))
    source, in_the_ruleset = site.source, named and scope.words.rules.ruleset.weapons.get(named)

    def weapon_of(attacker: Combatant) -> Weapon | None:
        return (carried(attacker.sheet, named) or in_the_ruleset) if named else None

    def obstacle(scene: Scene) -> str | None:
        steps = (Step("attack", by, (on,), weapon_of(by)) for by in may_attack(scene) for on in may_be_attacked(scene))
        return None if any(may_attack_freely(scene.fight, step) for step in steps) else "its attack cannot be made"

    def attack(scene: Scene) -> None:
        for attacker in attackers(scene):
            weapon = weapon_of(attacker)
            if named and not weapon:
                scene.fight.note(f"{attacker.name} has no {named} to attack with ({source}).", attacker, private=True)
                continue
            for target in charged_targets(scene):
                if target is not attacker:
                    scene.fight.attack(attacker, target, weapon)

    if site.is_alone:
        scope.obstacles.append(obstacle)
    return attack


def _redirect(site: Site) -> Effect:
    source, nobody = site.source, "nobody else can take the attack"

    def may_stand_in(scene: Scene, who: Combatant) -> bool:
        attack = scene.attack
        assert attack is not None
        return who is not attack.target and who.status != DEAD and source not in attack.state.get(_REDIRECTED, ())

    picks, may_pick = compile_groups(site.scope, Aim(site.entry, site.aim.narrowings), may_stand_in)
    stand_ins = charged(site.scope, picks, ["targeted"])
    if site.entry.value == "target":
        site.entry.error("the target is the target already; name who takes its place, such as self or ally")

    def redirect(scene: Scene) -> None:
        if not (scene.attack and (found := stand_ins(scene))):
            raise Stopped(nobody)
        scene.attack.state[_REDIRECTED] = [*scene.attack.state.get(_REDIRECTED, ()), source]
        attacks.redirect(scene.engine, scene.attack, found[0], source)

    site.scope.obstacles.append(lambda scene: None if may_pick(scene) else nobody)
    return redirect


ATTACK_EFFECTS: dict[str, Callable[[Site], Effect]] = {"hit": _hit, "attack": _attack, "redirect": _redirect}
