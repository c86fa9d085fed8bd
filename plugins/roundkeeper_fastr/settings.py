"""The ruleset's options, checked and worked out once."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeAlias

from roundkeeper import Dice, Entry, RoundkeeperError, Ruleset, hookimpl

# The key of this plugin's part of `ruleset.derived` and `sheet.derived`.
GAME = "fast-r"
# These rules may be compiled, which would refuse a number of another type than it declares, as a plugin may give.
Number: TypeAlias = Any
# Any height will do to find out whether a formula can be read.
_TRIAL_INCHES = 67


@dataclass(frozen=True, slots=True)
class Settings:
    """A ruleset's FAST-R options, read into the forms that a fight needs.

    `body_formula` is None if it could not be read, which has then been reported.
    """

    die: Dice
    body_formula: str | None
    rounding: str
    surge_below: Fraction | None


@hookimpl
def read_ruleset(ruleset: Ruleset, entry: Entry) -> None:
    options = entry["options"]
    ruleset.ranks.update(ruleset.options["ranks"])
    ruleset.skills.update(ruleset.options["defense_skills"])
    if ruleset.options["defense_penalty"] > 0:
        penalty = ruleset.options["defense_penalty"]
        options["defense_penalty"].warn(f"this makes each further defense better; for a penalty write -{penalty}")
    ruleset.derived[GAME] = Settings(
        die=Dice(options["skill_die"].amount()),
        body_formula=_body_formula(options["body_from_height"]),
        rounding=entry.get("rounding", "down"),
        surge_below=read_surge_below(options["surge_below"]),
    )
    for _, damage in entry["damage_classes"].items():
        check_explosions(ruleset, damage)
    for _, weapon in entry["weapons"].items():
        check_explosions(ruleset, weapon["damage"])


def check_explosions(ruleset: Ruleset, damage: Entry) -> None:
    if damage and ruleset.options["exploding_damage"]:
        damage.check_modifiers("!", "every damage die explodes in FAST-R, so use other dice or a plain number")


def read_surge_below(entry: Entry) -> Fraction | None:
    """Read points of Body. A number up to 1 is a share of full Body, since nobody conscious is below one point.

    None stands for `best`, which leaves a surge to be weighed against an attack.
    """
    written = str(entry.value).strip()
    if written.lower() == "best":
        return None
    try:
        value = Fraction(written.removesuffix("%")) if len(written) < 20 and "e" not in written.lower() else None
    except (ValueError, ZeroDivisionError):
        value = None
    if value is not None and written.endswith("%"):
        value = value / 100 if value <= 100 else None
    if value is None or value < 0:
        entry.error("surge_below takes points of Body (8), a share of full Body (1/3, 0.5 or 50%), or best")
        return Fraction(0)
    return value


def _body_formula(entry: Entry) -> str | None:
    if isinstance(entry.amount(inches=_TRIAL_INCHES), Dice):
        entry.error("Body is not rolled; write a formula of `inches` with no dice in it")
        return None
    try:
        Dice(entry.value, inches=_TRIAL_INCHES)
    except RoundkeeperError:
        return None
    return str(entry.value)
