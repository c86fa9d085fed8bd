"""The moments at which rules fire, and what is known at each."""

from __future__ import annotations

from typing import NamedTuple

# What an attack makes known, in order. A fact names the stage that it needs.
_STAGES = (
    "attacker",
    "target",
    "weapon",
    "attack",
    "attack begun",
    "attack rolled",
    "defense",
    "defense rolled",
    "hit",
    "damage",
    "damage rolled",
    "armor",
    "armor rolled",
    "damage_taken rolled",
    "landed",
)
# A defense can be rolled in advance, and damage can come from a rule, so their moments may have no attack.
_ALWAYS_ATTACKS = (
    "attack_roll",
    "attack_result",
    "damage_roll",
    "armor",
    "targeted",
    "after_attack",
    "a weapon's damage",
)
_IN_AN_ATTACK = {
    "attacker": "attack.attacker",
    "target": "attack.target",
    "weapon": "attack.weapon",
    "attack": "attack.roll",
    "defense": "attack.defense",
    "damage": "attack.damage.roll",
}
_BLOWS = {"damage_taken": "tally.damage.roll", "after_damage": "damage.roll", "defeated": "damage.roll"}


class Moment(NamedTuple):
    """`builds` is the purpose of its tally, if it has one."""

    name: str
    knows: tuple[str, ...] = ()
    builds: str | None = None

    def sure_path(self, root: str) -> str:
        """The attribute of every scene of this moment that is the root, or nothing where the root may be absent."""
        if root in ("self", "roll"):
            return "me" if root == "self" else "tally"
        if root == "damage" and self.name == "after_attack":
            # A miss has none.
            return ""
        if root == self.builds:
            return "tally"
        if root == "damage" and self.name in _BLOWS:
            return _BLOWS[self.name]
        return _IN_AN_ATTACK.get(root, "") if self.name in _ALWAYS_ATTACKS else ""

    def has(self, stage: str, after_roll: bool = False) -> bool:
        if self.name == "skill_roll":
            return any(moment.has(stage, after_roll) for moment in SKILL_MOMENTS)
        if self.builds and stage in ("roll", "roll rolled", f"{self.builds} rolled"):
            return after_roll or stage == "roll"
        return not stage or stage in self.knows


def _up_to(stage: str) -> tuple[str, ...]:
    return _STAGES[: _STAGES.index(stage) + 1]


MOMENTS = {
    moment.name: moment
    for moment in (
        Moment("round_start"),
        Moment("round_end"),
        Moment("turn_start"),
        Moment("turn_end"),
        Moment("turn_lost"),
        Moment("initiative", ("initiative",), "initiative"),
        Moment("action", ("action", *_up_to("weapon"))),
        Moment("check", ("check",), "check"),
        Moment("targeted", _up_to("attack")),
        Moment("attack_roll", _up_to("attack begun"), "attack"),
        Moment("defense", _up_to("defense"), "defense"),
        Moment("attack_result", _up_to("hit")),
        Moment("damage_roll", _up_to("damage"), "damage"),
        Moment("armor", _up_to("armor"), "armor"),
        Moment("damage_taken", _up_to("armor rolled"), "damage_taken"),
        Moment("after_attack", _up_to("damage_taken rolled")),
        Moment("after_damage", _STAGES),
        Moment("defeated", _STAGES),
        Moment("goes_down"),
        Moment("healing", ("target", "healing"), "healing"),
        Moment("after_healing", ("target", "healing", "healing rolled", "healed")),
        Moment("rest", ("rest",)),
        Moment("skill_roll", (), "skill"),
    )
}
SKILL_MOMENTS = tuple(MOMENTS[name] for name in ("attack_roll", "defense", "check", "healing"))

# Formulas and effects stand in four other places, which messages call by these names.
IN_AN_ACTION = Moment("an action", ("action", "target"))
IN_A_PLAN = Moment("a plan", ("target",))
IN_A_RULING = Moment("a ruling")
IN_A_WEAPON = Moment("a weapon's damage", _up_to("hit"))


def path_in_an_attack(root: str) -> str:
    """The attribute of a scene that is the root whenever the scene has an attack, if there is one."""
    return "" if root in ("defense", "damage") else _IN_AN_ATTACK.get(root, "")


def plugins_moment(name: str) -> Moment:
    """Its roll may be made at any point of an attack, or with none; what is not there by then skips the trigger."""
    return Moment(name, _up_to("armor rolled"), name)


def where(moment: Moment) -> str:
    return f"in {moment.name}" if moment in (IN_AN_ACTION, IN_A_PLAN, IN_A_RULING, IN_A_WEAPON) else f"at {moment.name}"
