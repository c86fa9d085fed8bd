"""The actions of a stat block that need no attack roll: breaths, gazes and the like, and healing."""

from __future__ import annotations

import re
from typing import NamedTuple

from roundkeeper_5e.outcomes import SAVE_2014, SAVE_2024, Effect, Save, take_save
from roundkeeper_5e.prose import AMOUNT, FEET, MONSTER, Prose, dice_of, zones

# Words before the save which show that it does not simply strike those in reach, at once.
_NOT_AT_ONCE = re.compile(
    r"(?i)grappl|charmed|frightened|prone|swallow|starts its turn|ends its turn|enters|jumps|underwater|\bwall\b|"
    r"damage|"
    r"each time|whenever|\broar|\bmoves?\b|concentrat"
)
_NARROWER = re.compile(
    r"(?i)provided|humanoid|beast|isn't|\bnon-(?!undead)|or smaller|three|two|\bif (?!the target can)"
)
_SHAPE = re.compile(r"(?i)\b(?:cone|line|cube|sphere|cylinder|point)\b")
_SEVERAL = re.compile(r"(?i)\b(?:each|every|all|any)\b")
_IMMUNE_AFTERWARDS = (
    r"If a \w+'s saving throw is successful(?: or the effect ends for it)?, the \w+ is immune to [^.]+ for the "
    r"next 24 hours|"
    r"Success: The target is immune to [^.]+ for 24 hours"
)


class Power(NamedTuple):
    """A save that a monster forces on one foe, on those in an `area`, or on all `around` it, within `range` zones."""

    save: Save
    shape: str
    range: int
    spares_undead: bool
    works_once: bool

    @property
    def aim(self) -> Effect:
        """The keys of an action that say whom it may be aimed at."""
        if self.shape == "around":
            return {}
        return {"range": self.range} | ({"area": True} if self.shape == "area" else {})

    def effects(self, is_aimed: bool = True) -> list[Effect]:
        """A trait names no target, so one that is not aimed picks among the foes in range."""
        tests = ["not each has undead"] * self.spares_undead
        if is_aimed and self.shape != "around":
            whom: Effect = {"who": "targets" if self.shape == "area" else "target"}
        else:
            whom = {"who": "foes"} | ({"lowest": "1d100"} if self.shape == "one" else {})
            tests.insert(0, f"each.distance <= {self.range}")
        return self.save.effects_on(whom | ({"where": " and ".join(tests)} if tests else {}))


def take_power(prose: Prose) -> Power | None:
    found = re.search(f"{SAVE_2014}|{SAVE_2024}", prose.rest, re.IGNORECASE)
    if not found:
        return None
    lead, rest = prose.rest[: found.start()], prose.rest[found.start() :]
    whom = lead + (rest.partition("Failure")[0] if found[3] else "")
    if _NOT_AT_ONCE.search(re.sub(r"provided that[^.]*", "", whom)):
        return None
    prose.rest = rest
    if not (save := take_save(prose)):
        return None
    prose.has_gaps |= bool(_NARROWER.search(whom))
    save.is_magic |= "magic" in lead.lower()
    shape = "area" if _SHAPE.search(whom.replace("line of sight", "")) else "around" if _SEVERAL.search(whom) else "one"
    reach = max(map(zones, re.findall(FEET, whom)), default=0)
    spares_undead = bool(re.search("(?i)non-undead|living creature", whom))
    return Power(save, shape, reach, spares_undead, bool(prose.take(_IMMUNE_AFTERWARDS)))


def take_healing(prose: Prose) -> Effect | None:
    """Gives the parts of an action that heals the monster, or someone whom it touches."""
    is_a_touch = prose.take(rf"{MONSTER} touches (?:another|a) creature(?: with its \w+)?")
    found = prose.take(rf"{MONSTER} (?:magically )?regains ({AMOUNT}) hit points")
    if not found:
        return None
    heal = {"heal": dice_of(found[1])}
    return {"range": 0, "then": [heal | {"who": "target"}]} if is_a_touch else {"then": [heal]}


def limit_of(name: str) -> Effect | None:
    """The `uses` and `refresh` for what a name has in brackets. None if that says something else."""
    remark = name.partition("(")[2].rstrip(")").lower()
    if found := re.match(r"recharges?(?: on an?)? ([2-6])(?:(?: ?- ?| or )6)?$", remark):
        return {"uses": 1, "refresh": f"1d6 >= {found[1]}"}
    if found := re.match(r"([1-9]\d?)(?: ?/ ?| per )(day|long rest|short (?:or long )?rest)\b", remark):
        return {"uses": int(found[1]), "refresh": "rest" if "short" in found[2] else "day"}
    if remark.startswith("recharges after"):
        return {"uses": 1, "refresh": "rest" if "short" in remark else "day"}
    return None if remark else {}


def has_an_unread_limit(name: str) -> bool:
    """Such an action is left to the GM, since without its limit it would be used in every round."""
    return limit_of(name) is None and bool(re.search(r"(?i)\(.*(?:recharge|\d|once|twice)", name))
