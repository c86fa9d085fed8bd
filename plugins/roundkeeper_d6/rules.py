"""The ruleset's options, checked and worked out once."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from roundkeeper import Dice, Entry, Names, Ruleset, Weapon, hookimpl
from roundkeeper_d6.track import HURT, RESULTS, option_key

# The key of this plugin's part of `ruleset.derived` and `sheet.derived`.
GAME = "d6"
# The rolls that can have a wild die. A house rule's own roll is never among them.
ROLLS = ("initiative", "attack", "defense", "damage", "armor", "check", "healing", "survival")
NO_DICE = Dice("0D")


class RestPeriod(NamedTuple):
    days: int
    worse: int
    better: int


class Range(NamedTuple):
    number: int
    label: str


@dataclass(frozen=True, slots=True)
class Rules:
    """`wound_table` has the worst result first. `skill_names` keeps one spelling of each skill that a weapon names."""

    action_penalty: Dice
    stun_penalty: Dice
    wound_penalties: dict[str, Dice]
    default_attribute: Dice
    attributes: Names[None]
    attribute_of: Names[str]
    skill_names: Names[None]
    ranges: Names[Range]
    wild_rolls: frozenset[str]
    wound_table: list[tuple[int, str]]
    survival_roll: Dice
    rest: dict[str, RestPeriod]


@hookimpl
def read_ruleset(ruleset: Ruleset, entry: Entry) -> None:
    options, written = ruleset.options, entry["options"]
    attributes: Names[None] = Names(dict.fromkeys(options["attributes"]))
    wild = options["wild_die"]
    rules = ruleset.derived[GAME] = Rules(
        action_penalty=die_code(written["action_penalty"]),
        stun_penalty=die_code(written["stun_penalty"]),
        wound_penalties={level: die_code(written["wound_penalties"][option_key(level)]) for level in HURT},
        default_attribute=die_code(written["default_attribute"]),
        attributes=attributes,
        attribute_of=Names(options["skills"]),
        skill_names=Names(),
        ranges=Names({name: Range(number, f"{name} range") for name, number in options["ranges"].items()}),
        wild_rolls=frozenset(ROLLS if wild is True else wild or ()),
        wound_table=_wound_table(written["wound_table"]),
        survival_roll=die_code(written["survival_roll"]),
        rest={level: _rest_period(written["rest"][option_key(level)]) for level in HURT},
    )
    ruleset.skills.update(options["skills"], (options["defended_by"], options["first_aid_skill"]))
    for weapon in ruleset.weapons.values():
        note_skills(ruleset, weapon)
    ruleset.skills.update(rules.skill_names)
    for _, armor in entry["armor"].items():
        check_armor(armor)
    named = [written[key] for key in ("initiative", "other_skills", "soak_attribute")]
    for attribute in (*named, *(attribute for _, attribute in written["skills"].items())):
        check_attribute_name(rules, attribute.value or "", attribute)
    for key in ("stuns", *map(option_key, HURT), "retry"):
        _required(written["first_aid"][key], f"first_aid needs a number for `{key}`")
    if options["default_range"] not in rules.ranges:
        written["default_range"].error(unknown_range(rules, options["default_range"]))


def die_code(entry: Entry) -> Dice:
    """The entry as a die code. Anything else is reported, and read as no dice."""
    value = entry.amount()
    if isinstance(value, Dice) and value.code and value.code[0] >= 0:
        return value
    if value != 0:
        example = f"{value}D" if isinstance(value, int) and value > 0 else "1D or 3D+2"
        entry.error(f"D6 needs a die code here, with no minus sign in front, such as {example}")
    return NO_DICE


def check_armor(entry: Entry) -> None:
    for part in [by_type for _, by_type in entry.items()] or [entry]:
        if type(part.value) is int and part.value > 0:
            part.warn(f"a plain number adds only pips to soak; write {part.value}D for dice, or 0D+{part.value}")


def check_attribute_name(rules: Rules, name: str, entry: Entry) -> None:
    if meant := rules.attributes.similar(name):
        entry.warn(f"'{name}' is not one of the game's attributes; did you mean '{meant}'?")


def note_skills(ruleset: Ruleset, weapon: Weapon) -> None:
    defended_by = weapon.fields.get("defended_by", ruleset.options["defended_by"])
    ruleset.derived[GAME].skill_names.update(dict.fromkeys((weapon.skill, defended_by)))


def unknown_range(rules: Rules, name: str) -> str:
    return f"unknown range '{name}'; choose from {', '.join(rules.ranges)}"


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
