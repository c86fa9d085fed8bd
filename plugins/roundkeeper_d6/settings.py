"""The ruleset's options, checked and worked out once."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from roundkeeper import Amount, Dice, Entry, Names, Ruleset, Weapon, hookimpl
from roundkeeper_d6.attributes import AttributeNames
from roundkeeper_d6.wound_levels import RESULTS, WOUNDED_LEVELS, option_key

# The key of this plugin's part of `ruleset.derived` and `sheet.derived`.
GAME = "d6"
# The rolls that can have a wild die. A house rule's own roll is never among them.
ROLLS = ("initiative", "attack", "defense", "damage", "armor", "check", "healing", "survival")
NO_DICE = Dice("0D")
# A limit of the product, as on the days of one rest.
MOST_DAYS = 3_650
_PIPS_IN_A_DIE = 3
# A bare number below this is more likely a count of dice than of pips.
_LIKELY_PIPS = 10


class RestPeriod(NamedTuple):
    """A period of rest at one level of wounds, with the rolls that make the patient worse or better."""

    days: int
    worse: int
    better: int


class Range(NamedTuple):
    """A range of attack, with its target number and its words in the log."""

    number: int
    label: str


# It is compared by identity, which makes it a quick key for caches.
@dataclass(frozen=True, slots=True, eq=False)
class Settings:
    """A ruleset's D6 options, read into the forms that a fight needs.

    `wound_table` has the worst result first. `skill_names` keeps one spelling of each skill that a weapon names.
    `rolled_by_options` are the names that options roll as attributes, which a sheet may give though they are not
    listed.
    """

    action_penalty: Dice
    stun_penalty: Dice
    wound_penalties: dict[str, Dice]
    default_attribute: Dice
    attributes: AttributeNames
    rolled_by_options: Names[None]
    attribute_of: Names[str]
    skill_names: Names[None]
    ranges: Names[Range]
    range_bands: list[str]
    wild_rolls: frozenset[str]
    wild_modifiers: str
    wound_table: list[tuple[int, str]]
    survival_roll: Dice
    rest: dict[str, RestPeriod]


@dataclass(slots=True, eq=False)
class SheetDice:
    """D6's part of a sheet. `parries` are the skills that are named for another, by that other skill.

    The rest is filled in as fights need it, since it follows from the sheet and the options alone.
    """

    attributes: Names[Dice]
    parries: Names[str]
    # The value and the spelling of each skill that the sheet has, by any spelling.
    trained: dict[str, tuple[Amount, str]] = field(default_factory=dict)
    untrained: dict[str, Dice] = field(default_factory=dict)
    # The skill that meets each weapon, and the key under which its dodge then stands.
    defenses: dict[Weapon, tuple[str, str]] = field(default_factory=dict)
    # The base and its words, for each amount of armor.
    soaks: dict[Amount, tuple[Dice, str]] = field(default_factory=dict)


@hookimpl
def read_ruleset(ruleset: Ruleset, entry: Entry) -> None:
    options, written = ruleset.options, entry["options"]
    attributes = AttributeNames(entry, options["attributes"], options["attribute_names"])
    named = [written[key] for key in ("initiative", "other_skills", "soak_attribute")]
    named += [attribute for _, attribute in written["skills"].items()]
    wild = options["wild_die"]
    settings = ruleset.derived[GAME] = Settings(
        action_penalty=die_code(written["action_penalty"]),
        stun_penalty=die_code(written["stun_penalty"]),
        wound_penalties={level: die_code(written["wound_penalties"][option_key(level)]) for level in WOUNDED_LEVELS},
        default_attribute=die_code(written["default_attribute"]),
        attributes=attributes,
        rolled_by_options=Names({attribute.value or "": None for attribute in named}),
        attribute_of=Names(options["skills"]),
        skill_names=Names(),
        ranges=Names({name: Range(number, f"{name} range") for name, number in options["ranges"].items()}),
        range_bands=_range_bands(ruleset, written),
        wild_rolls=frozenset(ROLLS if wild is True else wild or ()).difference(options["no_wild_die"]),
        wild_modifiers="w!" if options["wild_one"] == "plain" else "w",
        wound_table=_wound_table(written["wound_table"]),
        survival_roll=die_code(written["survival_roll"]),
        rest={level: _rest_period(written["rest"][option_key(level)]) for level in WOUNDED_LEVELS},
    )
    ruleset.skills.update(options["skills"], (options["defended_by"], options["first_aid_skill"]))
    for weapon in ruleset.weapons.values():
        add_skill_names(ruleset, weapon)
        if weapon.fields.get("defended_by") == options["parry_skill"]:
            ruleset.skills.add(f"{weapon.skill} {options['parry_skill']}")
    ruleset.skills.update(settings.skill_names)
    for _, armor in entry["armor"].items():
        check_armor(armor)
    for attribute in named:
        attributes.check_spelling(attribute.value or "", attribute)
    for key in ("stuns", *map(option_key, WOUNDED_LEVELS), "retry"):
        _required(written["first_aid"][key], f"first_aid needs a number for `{key}`")
    if options["default_range"] not in settings.ranges:
        written["default_range"].error(unknown_range(settings, options["default_range"]))
    for band in written["range_bands"]:
        if band.value not in settings.ranges:
            band.error(unknown_range(settings, band.value))


def _range_bands(ruleset: Ruleset, written: Entry) -> list[str]:
    """A ruleset that has other ranges than the usual ones, and no bands, gets its own from the easiest up."""
    ranges, bands = Names(ruleset.options["ranges"]), ruleset.options["range_bands"]
    if written["range_bands"] or all(band in ranges for band in bands):
        return [ranges.spelling(band) or band for band in bands]
    return sorted(ranges, key=ranges.__getitem__)


def die_code(entry: Entry) -> Dice:
    """Read the entry as a die code. Anything else is reported, and counts as no dice."""
    value = entry.amount()
    if isinstance(value, Dice) and value.code and value.code[0] >= 0:
        return value
    if value != 0:
        entry.error(f"D6 needs a die code here{_advice_for(entry.value)}")
    return NO_DICE


def _advice_for(written: object) -> str:
    if type(written) is not int or written < 0:
        return ", with no minus sign in front, such as 1D or 3D+2"
    dice, pips = divmod(written, _PIPS_IN_A_DIE)
    code = f"{dice}D" + f"+{pips}" * bool(pips)
    if written >= _LIKELY_PIPS:
        return f": {written} pips are {code}, so write {code}"
    return f", such as {written}D" + f"; if you counted in pips, {written} pips are {code}" * bool(dice)


def check_armor(entry: Entry) -> None:
    for part in [by_type for _, by_type in entry.items()] or [entry]:
        if type(part.value) is int and part.value > 0:
            part.warn(f"a plain number adds only pips to soak; write {part.value}D for dice, or 0D+{part.value}")


def add_skill_names(ruleset: Ruleset, weapon: Weapon) -> None:
    defended_by = weapon.fields.get("defended_by", ruleset.options["defended_by"])
    ruleset.derived[GAME].skill_names.update(dict.fromkeys((weapon.skill, defended_by)))


def unknown_range(settings: Settings, name: str) -> str:
    return f"unknown range '{name}'; choose from {', '.join(settings.ranges)}"


def _wound_table(entry: Entry) -> list[tuple[int, str]]:
    table = [(entry.get(option_key(result)), result) for result in RESULTS if entry[option_key(result)]]
    for (milder_from, milder), (start, result) in pairwise(table):
        if start <= milder_from:
            entry.error(f"{result} ({start}) must start above {milder} ({milder_from})")
    return table[::-1]


def _rest_period(entry: Entry) -> RestPeriod:
    problem = "rest needs `days`, `worse` and `better` for every level from wounded to mortally wounded"
    period = RestPeriod(*(_required(entry[key], problem) for key in ("days", "worse", "better")))
    if entry["better"] and period.better <= period.worse:
        entry.error(f"`better` ({period.better}) must be above `worse` ({period.worse})")
    return period


def _required(entry: Entry, problem: str) -> int:
    """One layer may give only part of a table, so a schema cannot require its keys."""
    if not entry:
        entry.error(problem)
    return int(entry.value or 0)
