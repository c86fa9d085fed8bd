"""D6's part of a sheet: reading it, and writing it back after a fight."""

from __future__ import annotations

import re
from typing import Any

from roundkeeper import Combatant, Dice, Entry, Fight, Names, Ruleset, Sheet, hookimpl
from roundkeeper_d6.recovery import too_many_spare_days
from roundkeeper_d6.settings import (
    GAME,
    MOST_DAYS,
    NO_DICE,
    Settings,
    SheetDice,
    add_skill_names,
    check_armor,
    die_code,
)
from roundkeeper_d6.wound_levels import HEALTHY, MORTALLY_WOUNDED, STATUS, level_for_status

# These have the same names on a sheet as in a combatant's state.
_COUNTS = ("stuns", "first_aid_tries", "spare_days")


@hookimpl
def read_sheet(ruleset: Ruleset, sheet: Sheet, entry: Entry) -> None:
    settings: Settings = ruleset.derived[GAME]
    attributes = Names(dict.fromkeys(settings.attributes.listed, settings.default_attribute))
    for name, written in settings.attributes.read(entry["attributes"], settings.rolled_by_options).items():
        attributes[name] = die_code(written)
    sheet.derived[GAME] = SheetDice(attributes, _parries(sheet, ruleset.options["parry_skill"]))
    for name, written in entry["skills"].items():
        value = sheet.skills.get(name, 0)
        if not isinstance(value, Dice) or not value.code or value.code[0] < 0:
            sheet.skills[name] = die_code(written) if value != 0 else NO_DICE
        # A skill of another attribute, such as Con, is not short for Constitution.
        meant = settings.attributes.meant(name)
        if meant and meant == settings.attributes.meant(settings.attribute_of.get(name, name)):
            written.warn(f"{name} is an attribute, and soak and untrained skills look for it under `attributes`")
    check_armor(entry["armor"])
    for weapon in sheet.weapons:
        add_skill_names(ruleset, weapon)

    if sheet.role == "hazard":
        sheet.has_health = bool(entry["wounds"])
    level = entry.get("wounds", HEALTHY)
    if not entry["status"]:
        sheet.status = STATUS[level]
    elif entry["wounds"] and STATUS[level] != sheet.status:
        entry["status"].error(f"someone who is {level} is {STATUS[level]}; change `wounds`, or leave `status` out")
    sheet.state.update({key: entry.get(key, 0) for key in _COUNTS})
    sheet.state.update(wounds=level_for_status(sheet.status, level), earlier_stuns=entry.get("stuns", 0))
    if level == MORTALLY_WOUNDED:
        sheet.state["dying_since"] = -entry.get("dying_rounds", 0)
        if entry["stabilized"]:
            sheet.state["stabilized"] = entry["stabilized"].value
    period = settings.rest.get(sheet.state["wounds"])
    if too_many_spare_days(sheet.state["spare_days"], period):
        entry["spare_days"].warn(f"this is past the limit of {MOST_DAYS:,} days, so a rest will be refused; lower it")


def _parries(sheet: Sheet, word: str) -> Names[str]:
    named = re.compile(rf"(.+)[\s_-]{re.escape(word)}", re.IGNORECASE)
    return Names({match[1]: skill for skill in sheet.skills if (match := named.fullmatch(skill))})


@hookimpl
def write_sheet(fight: Fight, subject: Combatant) -> dict[str, Any]:
    state = subject.state
    counts = {key: state[key] for key in _COUNTS}
    last_whole_round = fight.round - fight.in_round
    counts["stabilized"] = is_stable = state.get("stabilized", False)
    counts["dying_rounds"] = 0 if is_stable else max(0, last_whole_round - state.get("dying_since", last_whole_round))
    fields = {key: count for key, count in counts.items() if count or key in subject.sheet.fields}
    if "status" in subject.sheet.fields:
        fields["status"] = subject.status
    written, names = subject.sheet.fields.get("attributes", ()), fight.ruleset.derived[GAME].attributes
    if len(meant := dict.fromkeys(names.meant(name) or name for name in written)) < len(written):
        # The sheet and its creature spell an attribute differently. Written out as it is, it would be there twice.
        fields["attributes"] = {name: str(subject.sheet.derived[GAME].attributes[name]) for name in meant}
    return {"wounds": state["wounds"], **fields} if subject.sheet.has_health else fields
