"""FAST-R's part of a sheet: reading it, and writing it back after a fight."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import Any

from roundkeeper import Amount, Combatant, Dice, Entry, Names, RoundkeeperError, Ruleset, Sheet, Weapon, hookimpl
from roundkeeper_fastr.body import SPARE_DAYS, status_at_zero
from roundkeeper_fastr.heights import inches_in
from roundkeeper_fastr.settings import GAME, Settings, check_explosions, read_surge_below

# For someone who weighs nothing, because of `weapon: first`.
_UNWEIGHED_SURGE_BELOW = Fraction(1, 3)


@dataclass(slots=True)
class SheetDefaults:
    """The choices that a sheet makes unless a step says otherwise.

    `roll_starts` keeps the arguments of `Tally.start` for each trained skill and weapon, once it has been used.
    """

    defense_skill: str
    surge_skill: str | None
    # None where tactics weigh a surge against an attack.
    surge_below: int | None
    roll_starts: dict[Weapon | str, tuple[Amount, str, Dice, str]] = field(default_factory=dict)


@hookimpl
def read_sheet(ruleset: Ruleset, sheet: Sheet, entry: Entry) -> None:
    settings: Settings = ruleset.derived[GAME]
    for weapon in entry["weapons"]:
        check_explosions(ruleset, weapon["damage"])
    _read_body(settings, sheet, entry)
    _read_adventure_points(sheet, entry)
    sheet.state.update({key: entry[key].value for key in SPARE_DAYS if entry.get(key)})

    bonuses = _bonuses(sheet, entry)
    listed = ruleset.options["defense_skills"]
    known = [skill for skill in map(sheet.skills.spelling, listed) if skill in bonuses]
    defense_skill = entry.get("defends_with") or max(known, key=bonuses.__getitem__, default=listed[0])
    if entry["defends_with"] and defense_skill not in sheet.skills:
        meant = sheet.skills.similar(defense_skill)
        advice = f"did you mean '{meant}'?" if meant else "add it to `skills`, or it is rolled untrained"
        entry["defends_with"].warn(f"this sheet has no skill '{defense_skill}'; {advice}")
    own_threshold = entry["tactics"]["surge_below"]
    threshold = read_surge_below(own_threshold) if own_threshold else settings.surge_below
    if threshold is None and str(entry["tactics"].get("weapon", "")).lower() == "first":
        threshold = _UNWEIGHED_SURGE_BELOW
    if threshold is not None and threshold <= 1:
        threshold *= sheet.state["max_body"]
    sheet.derived[GAME] = SheetDefaults(
        defense_skill=sheet.skills.spelling(defense_skill) or defense_skill,
        surge_skill=max(bonuses, key=bonuses.__getitem__, default=None),
        surge_below=None if threshold is None else ceil(threshold),
    )


@hookimpl
def write_sheet(subject: Combatant) -> dict[str, Any]:
    state, written = subject.state, subject.sheet.fields
    fields = {"body": state["body"], "max_body": state["max_body"]} if subject.sheet.has_health else {}
    fields |= {key: state.get(key, 0) for key in SPARE_DAYS if state.get(key) or key in written}
    if "adventure_points" in written:
        fields["adventure_points"] = subject.counters["fate_points"]
    if not state["body"]:
        # Otherwise the status would follow from the role, and what the GM or a rule decided would be lost.
        fields["status"] = subject.status
    return fields


def _bonuses(sheet: Sheet, entry: Entry) -> dict[str, int]:
    bonuses = {}
    for skill, value in sheet.skills.items():
        if isinstance(value, int):
            bonuses[skill] = value
        else:
            entry["skills"][skill].error("a FAST-R skill is a whole number, such as 3, or a rank, such as Trained")
    return bonuses


def _read_body(settings: Settings, sheet: Sheet, entry: Entry) -> None:
    body, full = entry.get("body"), entry.get("max_body")
    by_height = _body_from_height(settings, entry["height"]) if entry["height"] else None
    if sheet.role == "hazard":
        sheet.has_health = any(entry[key] for key in ("body", "max_body", "height"))
    if body is None:
        if full is None and by_height == 0:
            entry["height"].error("this height gives no Body; give the sheet a `body`")
        elif full is None and not entry["height"] and not entry.value.dropped and sheet.has_health:
            entry["body"].error("this sheet needs a `body`, such as 20, or a `height`, such as 5 ft")
        body = full or by_height or 1
    elif full is None:
        if not body:
            entry["max_body"].error("a sheet at 0 Body needs a `max_body`")
        elif by_height and body < by_height:
            entry["body"].warn(
                f"this height gives {by_height} Body, but `body` sets full Body to {body}; "
                f"add `max_body: {by_height}` for someone wounded, or `max_body: {body}` if that is meant"
            )
    elif body > full:
        entry["body"].error(f"body is {body}, which is more than the max_body of {full}")
    sheet.state.update(body=body, max_body=full or body)
    if not body and not entry["status"]:
        sheet.status = status_at_zero(sheet)


def _body_from_height(settings: Settings, entry: Entry) -> int | None:
    inches = inches_in(entry.value)
    if inches is None:
        bare = entry.value.replace(".", "", 1).strip().isdigit()
        problem = f"a height of {entry.value} is ambiguous without its unit" if bare else "cannot read this height"
        entry.error(f"{problem}; write it like 5 ft, 5'10\", 5 ft 10 in, 70 in, 178 cm or 1.78 m")
    if inches is None or settings.body_formula is None:
        return None
    try:
        return max(0, Dice(settings.body_formula, inches=inches).roll(faces=(), rounding=settings.rounding).total)
    except RoundkeeperError as error:
        entry.error(f"body_from_height fails for this height: {error.message}")
        return None


def _read_adventure_points(sheet: Sheet, entry: Entry) -> None:
    points = entry["adventure_points"]
    if not points:
        return
    counters = Names(entry.get("counters", {}))
    if not entry["fate_points"] and "fate_points" not in counters:
        sheet.counters["fate_points"] = points.value
    elif sheet.counters["fate_points"] != points.value:
        points.warn("adventure_points is another name for fate_points, which this sheet gives too and which wins")
