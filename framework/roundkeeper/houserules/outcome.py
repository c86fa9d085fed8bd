"""What a step has made, sorted into the scenes that its expectations read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.explaining import record_of
from roundkeeper.engine.records import Attack, Damage, Healing, Step
from roundkeeper.engine.tally import Tally
from roundkeeper.houserules.facts import ROOTS
from roundkeeper.houserules.scene import Absent, Scene, scene_of

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Made = TypeVar("Made")

_OF_AN_ATTACK = ("attacker", "target", "weapon", "attack", "defense", "damage", "armor")
# The rolls that account for a fact, where they are more than its own.
_BEHIND = {
    "hit": ("attack", "defense"),
    "margin": ("attack", "defense"),
    "taken": ("attack", "defense", "damage", "armor"),
}


def scene_for(fight: Fight, root: str, step: Step | None, who: Combatant | None) -> Scene:
    """The scene in which `root` is the step's own, or `who`'s part in it.

    A free attack is found only by a name that took no part in the step's own.
    """
    scene = scene_of(fight, who or (step.by if step else fight._roster.everyone[0]))
    scene.step = step
    if root in _OF_AN_ATTACK:
        scene.attack = _attack(fight, who)
    if root == "damage" and scene.attack is None:
        scene.damage = _first(fight, Damage, lambda blow: blow.attack is None and who in (None, blow.target))
    if root == "healing":
        scene.healing = _first(fight, Healing, lambda cure: who in (None, cure.target, cure.roll.roller))
    if root in ("defense", "healing", "check", "initiative") and not (scene.attack or scene.healing):
        scene.tally = _first(
            fight, Tally, lambda r: r.purpose == root and who in (None, r.subject, r.roller), caused=root == "healing"
        )
    return scene


def workings(scene: Scene, root: str, aspect: str) -> list[str]:
    """How the rolls behind a fact came about, a line for each."""
    lines = []
    for name in _BEHIND.get(aspect, (root,)):
        try:
            found = ROOTS[name].find(scene)
        except Absent:
            if scene.attack and not scene.attack.hit and aspect not in _BEHIND:
                return ["the attack missed", *workings(scene, "attack", "hit")]
            continue
        if isinstance(found, Tally):
            lines.append(f"{name}: {record_of(found).text}")
    blow = scene.damage or (scene.attack and scene.attack.damage)
    if aspect == "taken" and (taken := _first(scene.fight, Tally, lambda roll: bool(blow) and roll.damage is blow)):
        lines.append(f"taken: {record_of(taken).text}")
    return lines


def _attack(fight: Fight, who: Combatant | None) -> Attack | None:
    if who is None:
        return _first(fight, Attack, lambda attack: True, caused=False)
    roles: Sequence[Callable[[Attack], bool]] = (lambda a: a.target is who, lambda a: a.attacker is who)
    found = (_first(fight, Attack, role, caused) for caused in (False, True) for role in roles)
    return next(filter(None, found), None)


def _first(fight: Fight, sort: type[Made], wanted: Callable[[Made], Any], caused: bool = True) -> Made | None:
    """The step's own comes before what rules `caused`."""
    found = [(made, causes) for made, causes in fight._trace if isinstance(made, sort) and wanted(made)]
    own = [made for made, causes in found if not causes]
    return own[0] if own else found[0][0] if found and caused else None
