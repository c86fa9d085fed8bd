"""What a step has made, sorted into the contexts that its expectations read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, Damage, Healing, Step
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.state.core import engine_of
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.formulas.facts import ROOTS

Made = TypeVar("Made")

_OF_AN_ATTACK = ("attacker", "target", "weapon", "attack", "defense", "damage", "armor")
_ROLLED_BY = {"attack": "attacker", "defense": "target", "armor": "target"}
# The rolls that account for a fact, where they are more than its own.
_BEHIND = {
    "hit": ("attack", "defense"),
    "margin": ("attack", "defense"),
    "taken": ("attack", "defense", "damage", "armor"),
}


def context_for(fight: Fight, root: str, step: Step | None, who: Combatant | None) -> Context:
    """The context in which `root` is the step's own, or `who`'s part in it or in a free attack."""
    context = Context(fight, who or (step.by if step else engine_of(fight).lineup.everyone[0]))
    context.step = step
    if root in _OF_AN_ATTACK:
        context.attack = _attack(fight, root, who)
    if root == "damage" and (context.attack is None or who is context.attack.attacker):
        # A name asks for the damage that it suffered, before that which it dealt.
        context.damage = _first(fight, Damage, lambda blow: who in (None, blow.target))
        context.attack = None if context.damage else context.attack
    if root == "healing":
        context.healing = _first(fight, Healing, lambda cure: who in (None, cure.target, cure.roll.roller))
    if root == "check" and step and _first(fight, Tally, lambda r: r.purpose == root and r.subject is step.by):
        # In an opposed check there are two, and the step's own is the actor's.
        who = who or step.by
    if root in ("defense", "healing", "check", "initiative") and not (context.attack or context.healing):
        context.tally = _first(
            fight,
            Tally,
            lambda r: r.purpose == root and who in (None, r.subject, r.roller),
            caused=root in ("healing", "check"),
        )
    return context


def workings(context: Context, root: str, aspect: str) -> list[str]:
    """How the rolls behind a fact came about, a line for each."""
    lines = []
    for name in _BEHIND.get(aspect, (root,)):
        try:
            found = ROOTS[name].find(context)
        except Absent:
            if context.attack and not context.attack.hit and aspect not in _BEHIND:
                return ["the attack missed", *workings(context, "attack", "hit")]
            continue
        if isinstance(found, Tally):
            lines.append(f"{name}: {record_of(found).text}")
    blow = context.damage or (context.attack and context.attack.damage)
    if aspect == "taken" and (taken := _first(context.fight, Tally, lambda roll: bool(blow) and roll.damage is blow)):
        lines.append(f"taken: {record_of(taken).text}")
    return lines


def _attack(fight: Fight, root: str, who: Combatant | None) -> Attack | None:
    if who is None:
        return _first(fight, Attack, lambda attack: True, caused=False)

    def first_as(role: str, caused: bool) -> Attack | None:
        return _first(fight, Attack, lambda attack: getattr(attack, role) is who, caused)

    # Damage has two sides, so the step's own comes first; any other roll is the one that `who` made.
    # In an area attack, though, a name asks for its part in that.
    is_area = sum(isinstance(made, Attack) and not causes for made, causes in engine_of(fight).kept_log.trace) > 1
    tries = [(_ROLLED_BY[root], True)] if root in _ROLLED_BY and not is_area else []
    tries += [(role, caused) for caused in (False, True) for role in ("target", "attacker")]
    found = [attack for each in tries if (attack := first_as(*each))]
    return next((attack for attack in found if root != "damage" or attack.damage), found[0] if found else None)


def _first(fight: Fight, sort: type[Made], wanted: Callable[[Made], Any], caused: bool = True) -> Made | None:
    """The step's own comes before what rules `caused`."""
    found = [
        (made, causes) for made, causes in engine_of(fight).kept_log.trace if isinstance(made, sort) and wanted(made)
    ]
    own = [made for made, causes in found if not causes]
    return own[0] if own else found[0][0] if found and caused else None
