"""Several attacks as one action.

Each is a step of its own, so that it can be aimed, amended and undone by itself. While some remain, the attacker keeps
the turn and holds one more of `actions_left`, which can be used only to attack or to pass.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted, listing
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ANY_WEAPON, sheet_details

# Keys of `this_round`: what remains of each set of attacks that it may be making, and whom it attacked last.
ATTACKS_LEFT: Final = "attacks left"
AIMED_AT: Final = "aimed at"


def sets_left(who: Combatant) -> Sequence[Sequence[str]]:
    """Empty unless it is in the middle of such an action."""
    left: Sequence[Sequence[str]] = who.this_round.get(ATTACKS_LEFT, ()) if who.actions_left > 0 else ()
    return left


def attacks_left(who: Combatant) -> int:
    return max(map(len, sets_left(who)), default=0)


def after_using(sets: Sequence[Sequence[str]], weapon: str) -> list[list[str]]:
    """What remains of each of the sets that has room for an attack with this weapon."""
    left = []
    for names in sets:
        if weapon in names or ANY_WEAPON in names:
            at = names.index(weapon if weapon in names else ANY_WEAPON)
            left.append([*names[:at], *names[at + 1 :]])
    return left


def in_words(sets: Sequence[Sequence[str]]) -> str:
    """As in "2 attacks (Claw, Claw)"."""
    if all(name == ANY_WEAPON for names in sets for name in names):
        return counted(max(map(len, sets)), "attack")
    named = [["any weapon" if name == ANY_WEAPON else name for name in names] for names in sets]
    choices = dict.fromkeys(", ".join(names) for names in named)
    return f"{counted(max(map(len, sets)), 'attack')} ({'; or '.join(choices)})"


def check_it_goes_on(step: Step) -> None:
    """Refuse what cannot be done while attacks remain. An attack that names no weapon takes the next one."""
    who: Combatant = step.by
    if not (sets := sets_left(who)) or step.name == "pass":
        return
    if step.name == "attack" and step.weapon is None:
        step.weapon = next((each for each in who.sheet.weapons if after_using(sets, each.name)), None)
    if step.force:
        return
    if step.name != "attack":
        raise Refused(f"{who.name} has {in_words(sets)} left to make, or to give up with `pass`", about=who)
    if step.weapon is not None and not after_using(sets, step.weapon.name):
        weapons = listing(dict.fromkeys(name for names in sets for name in names))
        raise Refused(f"{who.name}'s next attack must be with {weapons}, not {step.weapon.name}", about=who)


def note_step(engine: Engine, step: Step, begun: Sequence[Sequence[str]]) -> bool:
    """Whether attacks remain after this step. `begun` is what remained before it."""
    who: Combatant = step.by
    who.this_round.pop(ATTACKS_LEFT, None)
    who.this_round.pop(AIMED_AT, None)
    if step.name != "attack" or step.weapon is None or not who.can_act or not engine.lineup.targets(who.side):
        return False
    left = [names for names in after_using(begun or sheet_details(who.sheet).attacks, step.weapon.name) if names]
    if not left:
        return False
    who.this_round[ATTACKS_LEFT] = left
    if step.targets:
        who.this_round[AIMED_AT] = step.targets[0].name
    who.actions_left += 1
    return True
