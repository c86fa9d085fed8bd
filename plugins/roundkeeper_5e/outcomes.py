"""What a hit or a failed save does to its victim, read from a stat block's words into effects of house rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from roundkeeper_5e.monster import ABILITIES, ABILITY_NAMES, CREATURE_TYPES, SIZES
from roundkeeper_5e.prose import FEET, MONSTER, Damage, Prose, zones

Effect: TypeAlias = dict[str, Any]

CONDITIONS = (
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "paralyzed", "petrified", "poisoned",
    "prone", "restrained", "stunned", "unconscious",
)  # fmt: skip
_ABILITY = f"({'|'.join((*ABILITY_NAMES, *ABILITIES))})"
SAVE_2014 = rf"must (?:then )?(?:succeed on|make(?: on)?) an? DC (\d{{1,2}}) {_ABILITY} sav(?:ing throw|e)"
SAVE_2024 = rf"{_ABILITY} Saving Throw: ?DC (\d{{1,2}})(?!\w| \d)"

_CONDITION = f"({'|'.join(CONDITIONS)})"
_VICTIM = r"(?:it|(?:the|that|a) (?:\w+ )?(?:target|creature))"
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_REPEATS = (
    rf"(?:and |{_VICTIM} )(?:can repeat|repeats) the sav(?:e|ing throw) (?:at the end of|on) each of its turns, "
    r"(with disadvantage if [^,]+, )?ending the (?:effect|\w+ condition) on itself on a success(?:\. After 1 "
    r"minute, it succeeds automatically)?"
)
_HALF = (
    r"or half as much(?: damage)? on a success(?:ful one|ful save)?|Success: Half damage(?: only)?|"
    rf"On a success(?:ful save)?, {_VICTIM} takes (?:only )?half (?:as much|the(?: \w+)?) damage(?: only| and "
    r"isn't \w+(?: prone)?)?"
)


@dataclass
class Outcome:
    """What happens to a victim: damage, and then effects that say nothing yet of whom they act on."""

    damage: list[Damage] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    escape_dc: int | None = None

    def __bool__(self) -> bool:
        return bool(self.damage or self.effects)

    @property
    def conditions(self) -> list[str]:
        return [effect["give"] for effect in self.effects if "give" in effect]

    def effects_on(self, who: str) -> list[Effect]:
        dealt = [{"damage": part.dice, "type": part.type} for part in self.damage]
        return [effect | {"who": who} for effect in (*dealt, *self.effects)]


@dataclass
class Save:
    """A saving throw, with what failing it does."""

    skill: str
    against: int
    failure: Outcome = field(default_factory=Outcome)
    halves: bool = False
    is_magic: bool = False

    def effects_on(self, whom: Effect) -> list[Effect]:
        """The damage is rolled once, for all who must save."""
        parts = dict(zip(("harm", "more_harm", "further_harm"), self.failure.damage, strict=False))
        check: Effect = {"check": self.skill, **whom, "against": self.against}
        if self.is_magic:
            check["type"] = "magic"
        if self.halves and parts:
            check["pass"] = [{"damage": f"{name} / 2", "type": part.type} for name, part in parts.items()]
        check["fail"] = [*({"damage": name, "type": part.type} for name, part in parts.items()), *self.failure.effects]
        return [{"let": {name: part.dice for name, part in parts.items()}}, check] if parts else [check]


def take_save(prose: Prose) -> Save | None:
    """Read a saving throw in either wording, from just after whom it names. None if nothing of it can be played."""
    before = prose.rest
    if found := prose.take(SAVE_2014):
        save = Save(_save_skill(found[2]), int(found[1]))
        cause = prose.take(r"against (?:this magic|disease|poison|being [\w ]+?(?=[.,]| or))")
        save.is_magic = bool(cause and "magic" in cause[0])
        prose.take(r"or|On a fail(?:ure|ed save)")
    elif found := prose.take(rf"{SAVE_2024}(?:(?!Failure).)*(?<!First )Failure:"):
        save = Save(_save_skill(found[1]), int(found[2]))
    else:
        return None
    save.failure = take_outcome(prose, save)
    prose.take("on a failed save|on a failure")
    save.halves = bool(prose.take(_HALF))
    _take_further_sentences(prose, save.failure, save)
    _drop_the_endless(prose, save.failure)
    if not save.failure or len(save.failure.damage) > 3:
        prose.rest = before
        return None
    return save


def take_outcome(prose: Prose, save: Save | None = None) -> Outcome:
    outcome = Outcome()
    while True:
        before = prose.rest
        if outcome and before.startswith("."):
            break
        prose.take("and")
        prose.take(_VICTIM)
        prose.take("takes?(?: an extra)?|taking")
        if damage := prose.take_damage():
            outcome.damage += damage
        elif not (_take_condition(prose, outcome, save) or _take_push(prose, outcome)):
            prose.rest = before
            break
    if not save:
        _take_further_sentences(prose, outcome, None)
        _drop_the_endless(prose, outcome)
    return outcome


def _drop_the_endless(prose: Prose, outcome: Outcome) -> None:
    """Where the end of a crippling condition was not understood, giving it would be far worse than the block says."""
    may_last = {"prone", "grappled", "poisoned", *["restrained"] * ("grappled" in outcome.conditions)}
    for effect in list(outcome.effects):
        if effect.get("give", "prone") not in may_last and effect.keys().isdisjoint(("rounds", "until", "save")):
            outcome.effects.remove(effect)
            prose.has_gaps = True


def take_test_of_the_target(prose: Prose) -> list[str]:
    """Read "If the target is a Large or smaller creature", into tests that must all hold."""
    kinds = "|".join((*CREATURE_TYPES, "elf"))
    found = prose.take(
        rf"(?:and )?If the target is (?:an? )?(?:({'|'.join(SIZES[2:])}) or smaller ?)?(?:creature|({kinds}))?"
        rf"(?: (?:other than|that isn't|and isn't) ((?:(?:an? |or |, )*(?:{kinds}) ?)+))?(?=,)"
    )
    if not found:
        return []
    spared = [*SIZES[SIZES.index(found[1].lower()) + 1 :]] if found[1] else []
    spared += re.findall(kinds, (found[3] or "").lower())
    # The heroes' sheets have no type, so a humanoid is whoever has no other.
    if found[2] and found[2].lower() == "humanoid":
        spared += [kind for kind in CREATURE_TYPES if kind != "humanoid"]
    elif found[2]:
        return [f"target has {found[2].lower()}"]
    return [f"not target has {tag}" for tag in spared]


def _save_skill(ability: str) -> str:
    return f"{ability[:3].capitalize()} save"


def _take_condition(prose: Prose, outcome: Outcome, save: Save | None) -> bool:
    before = prose.rest
    found = prose.take(rf"(?:(?:be|is|becomes?|falls?|has the) )?(?:also |knocked |magically )?{_CONDITION}")
    if not found:
        return False
    names = [found[1].lower()]
    if second := prose.take(rf"and {_CONDITION} conditions"):
        names.append(second[1].lower())
    prose.take("condition")
    escape = prose.take(r"\(escape DC (\d{1,2})\)")
    lasting = _take_duration(prose)
    if (lasting is None and prose.sees("until|for|by|while|if|unless|as long")) and "grappled" not in names:
        prose.rest = before
        return False
    if prose.sees("if|unless"):
        prose.has_gaps = True
    if escape:
        outcome.escape_dc = int(escape[1])
    if save and "magically" in found[0]:
        save.is_magic = True
    for name in names:
        held = (
            {"from": "self"}
            if name in ("grappled", "charmed") or (name == "restrained" and "grappled" in outcome.conditions)
            else {}
        )
        outcome.effects.append({"give": "asleep" if name == "unconscious" else name, **held, **(lasting or {})})
    return True


def _take_duration(prose: Prose) -> Effect | None:
    if not prose.sees("for|until"):
        return None
    if found := prose.take(r"for (\d{1,2}) (round|minute|hour|day)s?"):
        return {"rounds": min(int(found[1]) * _ROUNDS[found[2].lower()], _ROUNDS["day"])}
    if found := prose.take(rf"until the (start|end) of (its|the target's|{MONSTER}'s) next turn"):
        giver = "" if found[2].lower() in ("its", "the target's") else "giver_"
        return {"until": f"{giver}turn_{found[1].lower()}"}
    return {} if prose.take(r"until th(?:e|is) grapple ends|until the (?:disease|poison) is cured") else None


def _take_push(prose: Prose, outcome: Outcome) -> bool:
    """Less than a zone moves nobody."""
    found = prose.take(rf"(?:be |is )?pushed (?:up to )?{FEET}(?: straight)? away(?: from {MONSTER}(?= and|[.,]|$))?")
    if found and zones(found[1]):
        outcome.effects.append({"push": zones(found[1])})
    elif found:
        prose.has_gaps = True
    return bool(found)


def _take_further_sentences(prose: Prose, outcome: Outcome, save: Save | None) -> None:
    """Those that add to a condition, or say how it ends."""
    given = [effect for effect in outcome.effects if "give" in effect]
    while given:
        if "grappled" in outcome.conditions and prose.take(
            rf"Until th(?:e|is) grapple ends, {_VICTIM} (?:is restrained|has the Restrained condition)|"
            rf"(?:and )?{_VICTIM} (?:is restrained|has the Restrained condition) until th(?:e|is) grapple ends"
        ):
            outcome.effects.append({"give": "restrained", "from": "self"})
        elif outcome.conditions == ["poisoned"] and prose.take(
            rf"(?:Until this poison ends|While Poisoned), {_VICTIM} (?:is|has the) paralyzed(?: condition)?"
        ):
            given.append(given[0] | {"give": "paralyzed"})
            outcome.effects.append(given[-1])
        elif save and (repeats := re.search(_REPEATS, prose.rest, re.IGNORECASE)):
            # It counts even after a sentence that is not understood, or the condition would never end.
            prose.rest = prose.rest[: repeats.start()] + prose.rest[repeats.end() :]
            prose.has_gaps |= bool(repeats[1]) or len([each for each in given if each["give"] != "prone"]) > 1
            for effect in [each for each in given if each["give"] != "prone"]:
                effect |= {"save": save.skill, "against": save.against}
        elif not (
            "asleep" in outcome.conditions and prose.take(r"This effect ends for a creature if \w+ \w+ takes damage")
        ):
            return
