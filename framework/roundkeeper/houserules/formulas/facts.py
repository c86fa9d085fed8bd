"""The facts that every game has: their roots, and what can be read from each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from roundkeeper.common.code import Code
from roundkeeper.common.names import fold
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Damage, Step
from roundkeeper.engine.rolls.tally import Tally, with_the_dice
from roundkeeper.engine.roster import Roster
from roundkeeper.engine.steps.core_actions import has_passed
from roundkeeper.engine.steps.rest import HOURS_IN_A_DAY
from roundkeeper.houserules.scene import Absent, Reader, Scene, subject_of
from roundkeeper.model.sheets import ROLES, STATUSES, Weapon

# "dice" may turn out to be a plain number, as a skill is in a game of bonuses.
Kind: TypeAlias = Literal["number", "flag", "dice", "name", "conditions"]


class Aspect(NamedTuple):
    """One fact of a root.

    `read` names an attribute of what the root found, or is code that calls that `it`. Or else it is a function of the
    scene and that, and of the key too if it is `keyed`.
    `choices` are the values of a name or the keys, or else the word for them in a `Vocabulary`, such as "skill".
    `stage` is what must have happened for it to be known, where that is more than its root needs.
    """

    read: str | Code | Callable[..., Any]
    kind: Kind = "number"
    choices: Sequence[str] = ()
    stage: str = ""
    keyed: bool = False
    # A game's own facts take the fight in place of the scene.
    of_fight: bool = False


class Root(NamedTuple):
    """`find` raises `Absent` where there is no such thing."""

    find: Reader
    aspects: dict[str, Aspect]


def _attacker(scene: Scene) -> Combatant:
    if scene.attack is not None:
        return scene.attack.attacker
    if scene.step is not None and scene.step.weapon is not None:
        return scene.step.by
    raise Absent("attacker")


def _target(scene: Scene) -> Combatant:
    record = scene.attack or scene.step or scene.damage or scene.healing
    if record is not None and record.target is not None:
        return record.target
    if scene.tally is not None and scene.tally.purpose in ("defense", "damage_taken", "healing"):
        return scene.tally.subject
    raise Absent("target")


def _weapon(scene: Scene) -> Weapon:
    record = scene.attack or scene.step
    if record is None or record.weapon is None:
        raise Absent("weapon")
    return record.weapon


def _step(scene: Scene) -> Step:
    if scene.step is None:
        raise Absent("action")
    return scene.step


def _blow(scene: Scene) -> Damage | None:
    if scene.attack is not None:
        return scene.attack.damage
    return scene.tally.damage if scene.tally is not None else scene.damage


def _attack_roll(scene: Scene) -> Tally:
    if scene.attack is None:
        raise Absent("attack")
    return scene.attack.roll


def _roll(purpose: str, earlier: Callable[[Scene], Tally | None] = lambda scene: None) -> Reader:
    """Finds the tally at hand if it has this purpose, and otherwise the `earlier` one."""

    def find(scene: Scene) -> Tally:
        tally = scene.tally
        if (tally is None or tally.purpose != purpose) and (tally := earlier(scene)) is None:
            raise Absent(f"{purpose} roll")
        return tally

    return find


def _allies_standing(roster: Roster, who: Combatant) -> int:
    """No count takes in the hidden, since a rule that went by it would give them away."""
    count = roster.side_standing[who.side] - who.standing
    return count - sum(each.standing for each in _hidden_allies(roster, who)) if roster.hidden else count


def _allies_down(roster: Roster, who: Combatant) -> int:
    count = (
        roster.side_size[who.side] - roster.side_standing[who.side] - (not who.standing and who not in roster.absent)
    )
    return count - sum(not each.standing for each in _hidden_allies(roster, who)) if roster.hidden else count


def _hidden_allies(roster: Roster, who: Combatant) -> list[Combatant]:
    return [each for each in roster.hidden - roster.absent if each.side == who.side and each is not who]


def _foes_standing(roster: Roster, who: Combatant) -> int:
    return len(roster.targets(who.side)) if roster.hidden else roster.total_standing - roster.side_standing[who.side]


def _taken(scene: Scene, _: Tally) -> int:
    """Before it has landed."""
    if scene.tally is not None and scene.tally.purpose == "damage_taken":
        return scene.tally.total
    return blow.taken if (blow := _blow(scene)) else 0


def _absorbed(scene: Scene, _: Tally) -> int:
    """At `damage_taken` the counters have not been spent yet, so this is what they are about to take."""
    tally = scene.tally
    if tally is not None and tally.purpose == "damage_taken":
        counters = {(holder, counter) for holder, counter, _ in scene.engine.step.absorbing.get(tally, ())}
        return min(tally.total, sum(holder.counters[counter] for holder, counter in counters))
    return blow.absorbed if (blow := _blow(scene)) else 0


def _of_roll(root: str) -> dict[str, Aspect]:
    rolled = f"{root} rolled"
    return {
        "total": Aspect("total", stage=rolled),
        "natural": Aspect("natural", stage=rolled),
        "wild": Aspect("wild", stage=rolled),
        "dice": Aspect(lambda _, tally: tally.dice or 0, "dice"),
        "base": Aspect("base", "dice"),
    }


_OF_A_RULES_HEALING = {
    "natural": Aspect(lambda _, tally: with_the_dice(tally).natural, stage="healing rolled"),
    "dice": Aspect(lambda _, tally: with_the_dice(tally).dice or 0, "dice"),
}
_SKILL = {"skill": Aspect("skill", "name", "skill")}
_COMBATANT = {
    "name": Aspect("name", "name", "combatant"),
    "side": Aspect("side", "name", "side"),
    "role": Aspect("sheet.role", "name", ROLES),
    "status": Aspect("status", "name", STATUSES),
    "standing": Aspect("standing", "flag"),
    "hidden": Aspect(lambda scene, who: who in scene.engine.roster.hidden, "flag"),
    "conditions": Aspect(lambda _, who: list(who.conditions), "conditions"),
    "skills": Aspect(lambda scene, who, skill: scene.fight.skill(who, skill), "dice", "skill", keyed=True),
    "armor": Aspect(lambda scene, who: who.sheet.armor(scene.attack and scene.attack.weapon), "dice"),
    "attacked": Aspect(Code("(attack.earlier if attack is not None and attack.target is it else it.attacked)")),
    "actions_taken": Aspect("actions_taken"),
    "actions_left": Aspect("actions_left"),
    "allies_standing": Aspect(Code("{}(engine.roster, it)", _allies_standing)),
    "allies_down": Aspect(Code("{}(engine.roster, it)", _allies_down)),
    "foes_standing": Aspect(Code("{}(engine.roster, it)", _foes_standing)),
}
_WEAPON = {
    "name": Aspect("name", "name", "weapon"),
    "class": Aspect("damage_class", "name", "damage class"),
    "skill": Aspect("skill", "name", "weapon skill"),
    "type": Aspect("type", "name", "damage type"),
}
_ATTACK = {
    "dice": Aspect(lambda _, tally: tally.dice or 0, "dice", stage="attack begun"),
    "base": Aspect("base", "dice", stage="attack begun"),
    "skill": Aspect("skill", "name", "skill", "attack begun"),
    "hit": Aspect(Code("attack.hit"), "flag", stage="hit"),
    "margin": Aspect(Code("attack.margin"), stage="defense rolled"),
    "unaware": Aspect(Code("attack.unaware"), "flag"),
}
_ACTION = {
    "name": Aspect("name", "name", "action"),
    "by": Aspect("by.name", "name", "combatant"),
    "target": Aspect(lambda scene, _: _target(scene).name, "name", "combatant"),
    "with": Aspect(lambda scene, _: _weapon(scene).name, "name", "weapon"),
}
_DAMAGE = {
    "max": Aspect("maximum"),
    "type": Aspect(lambda scene, roll: scene.attack.weapon.type if scene.attack else roll.kind, "name", "damage type"),
    "taken": Aspect(
        Code("(damage.taken if damage is not None else {}(scene, it))", _taken), stage="damage_taken rolled"
    ),
    "absorbed": Aspect(_absorbed, stage="damage_taken rolled"),
    "overkill": Aspect(lambda scene, _: blow.overkill if (blow := _blow(scene)) else 0, stage="landed"),
}
_HEALING = {
    "kind": Aspect("kind", "name", "kind of healing"),
    "gained": Aspect(lambda scene, _: scene.healing.gained if scene.healing else 0, stage="healed"),
}
_CHECK = {
    "against": Aspect(lambda _, tally: tally.against or 0),
    "for": Aspect(lambda scene, _: scene.engine.step.checking_for, "name", "rule or action"),
    "margin": Aspect(lambda _, tally: tally.total - (tally.against or 0), stage="check rolled"),
    "passed": Aspect(lambda scene, tally: has_passed(scene.fight, tally), "flag", stage="check rolled"),
}
_REST = {
    "hours": Aspect(lambda _, step: step.fields["hours"]),
    "days": Aspect(lambda _, step: step.fields["hours"] // HOURS_IN_A_DAY),
    "care": Aspect(lambda _, step: step.fields["care"], "flag"),
}

COMBATANT_ROOTS = ("self", "attacker", "target", "subject", "each")
# Any other root is known from the stage of its own name.
ALWAYS_KNOWN = ("self", "subject")
ROOTS = {
    "self": Root(attrgetter("me"), _COMBATANT),
    "attacker": Root(_attacker, _COMBATANT),
    "target": Root(_target, _COMBATANT),
    "subject": Root(subject_of, _COMBATANT),
    "each": Root(attrgetter("each"), _COMBATANT),
    "weapon": Root(_weapon, _WEAPON),
    "action": Root(_step, _ACTION),
    "attack": Root(_attack_roll, _of_roll("attack") | _SKILL | _ATTACK),
    "defense": Root(_roll("defense", lambda s: s.attack.defense if s.attack else None), _of_roll("defense") | _SKILL),
    "damage": Root(_roll("damage", lambda s: blow.roll if (blow := _blow(s)) else None), _of_roll("damage") | _DAMAGE),
    "armor": Root(_roll("armor", lambda s: blow.armor if (blow := _blow(s)) else None), _of_roll("armor")),
    "healing": Root(
        _roll("healing", lambda s: s.healing.roll if s.healing else None),
        _of_roll("healing") | _OF_A_RULES_HEALING | _SKILL | _HEALING,
    ),
    "check": Root(_roll("check"), _of_roll("check") | _SKILL | _CHECK),
    "initiative": Root(_roll("initiative"), _of_roll("initiative")),
    "rest": Root(_step, _REST),
    "roll": Root(lambda scene: scene.tally, _of_roll("roll") | _SKILL),
}


def is_built_in_fact(name: str) -> bool:
    """Of a combatant or of a weapon."""
    return fold(name) in _COMBATANT or fold(name) in _WEAPON
