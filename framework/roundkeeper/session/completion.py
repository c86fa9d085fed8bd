"""What could come next in a line: names, verbs, weapons, and whatever else fits."""

from __future__ import annotations

import re

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.snapshots.snapshot import labels_in_use
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.rules.unread_creatures import creature_names
from roundkeeper.model.sheets import STATUSES, weapon_details
from roundkeeper.session.parser.clauses import Clauses
from roundkeeper.session.parser.lines import COMMANDS, COMMANDS_IN_FULL, all_openers
from roundkeeper.session.parser.names import known_names, take_names
from roundkeeper.session.parser.sheet_words import sheet_headings
from roundkeeper.session.parser.step_forms import usual_verbs, verbs_after_a_name
from roundkeeper.session.parser.words import Words, choosing
from roundkeeper.session.parser.zone_words import known_zones

_LONGEST_NAME = 5


def completions(engine: Engine, text: str) -> tuple[int, list[str]]:
    """Where in the text they start, and the choices.

    A name may have spaces, so the longest stretch at the end that starts one is completed.
    """
    for start in [found.start() for found in re.finditer(r"(?<![^\s,])(?=\S|$)", text)][-_LONGEST_NAME:]:
        try:
            choices = _choices(engine, text[:start])
        except RoundkeeperError:
            continue
        begun = text[start:].casefold()
        if fitting := [choice for choice in dict.fromkeys(choices) if choice.casefold().startswith(begun)]:
            return start, fitting
    return len(text), []


def _choices(engine: Engine, before: str) -> list[str]:
    rules, names, words = engine.rules, list(known_names(engine)), Words.of(before)
    openers = choosing(all_openers(engine))
    zones = list(known_zones(engine))
    if not words:
        return [*names, *openers]
    last = words.left[-1].text.lower()
    rulings = [*rules.conditions, *labels_in_use(engine), *rules.counters]
    if opener := words.match(openers, exactly=True):
        sides = list(engine.lineup.side_size)
        usual = [*rulings, *names] if words else names
        return {
            "auto": [*sides, *names, "all"],
            "sheet": names,
            "tend": sides,
            "order": names,
            "place": zones if last in ("in", "to") else ["in", *names] if words else names,
            "zone": [*zones, "joins", "tags"] if words else zones,
            "start": [*sides, *names] if words else ["surprised"],
            "set": [key.replace("_", " ") for key in sheet_headings(engine).known] if words else names,
            "give": [*rulings, *rules.ruleset.weapons, *names] if words else names,
            "export": [*sides, "log", "example"],
            "help": [*rules.actions, *openers],
            "join": list(creature_names(rules)) if words else sides,
        }.get(opener, [] if opener in (*COMMANDS, *COMMANDS_IN_FULL, "note", "secret") else usual)
    actors = take_names(engine, words)
    if not actors:
        return []
    if not words:
        return usual_verbs(engine)
    verb, sheet = words.match(verbs_after_a_name(engine)), engine.fight[actors[0]].sheet
    if verb is None or verb not in rules.actions:
        return [*rulings, *STATUSES]
    if last in ("use", "using"):
        return list(rules.optional)
    clauses = Clauses(engine, {"do": verb})
    if zones and clauses.fields.get("to", {}).get("format") == "zone" and (not words or last == "to"):
        return zones if words else ["to", *zones]
    if "skill" in clauses.fields and (not words or last == "with"):
        return list(sheet.skills)
    if last == "with":
        defends = len(words.left) > 1 and f"{words.left[-2].text.lower()}_with" in clauses.fields
        return sorted(rules.ruleset.skills) if defends else [weapon.name for weapon in sheet.weapons]
    keywords = [key.replace("_", " ") for key in clauses.fields] + ["force", "use"]
    has_a_blast = rules.actions[verb].blast or any(weapon_details(each).blast for each in sheet.weapons)
    aims = [*names, *zones] if has_a_blast else names
    return aims if not words and rules.actions[verb].target != "none" else [*keywords, *names]
