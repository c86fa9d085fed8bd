"""The rules in words and the party's sheets, as one page to print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from roundkeeper.analysis.reports.templating import rendered
from roundkeeper.common.errors import Finding
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.loading import load_party, load_rules, load_setup
from roundkeeper.files.rules.rulebook import handout, in_words, rulebook
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import Given, kind_of, opened
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.wording import weapon_in_words
from roundkeeper.model.findings import Findings
from roundkeeper.model.sheets import OWN_RULES

# How the machine plays a hero, and what the GM has noted, are not for the players.
_NOT_SHOWN = ("like", "role", "tactics", "notes", "not_played", "hidden", "weapons", "resets_to", "givers")


def rules_and_fight(
    source: str, layers: Iterable[Given], plugins: Iterable[object]
) -> tuple[Rules, Setup | None, Sequence[Finding]]:
    """Of a ruleset, or of anything that is fought under one. The findings are its warnings."""
    entry = opened(source, Findings(), "ruleset")
    if kind_of(entry) == "file of sheets" and under_key(entry, "ruleset"):
        party = load_party(source, rules=layers, plugins=plugins)
        return party.rules, party, party.warnings
    if kind_of(entry) in ("ruleset", "file of sheets"):
        rules = load_rules(source, *layers, plugins=plugins)
        return rules, None, rules.ruleset.warnings
    setup = load_setup(source, rules=layers, plugins=plugins)
    return setup.rules, setup, setup.warnings


def handout_page(rules: Rules, setup: Setup | None) -> bytes:
    """It tells of no foe, nor of the encounter."""
    book, entries = rulebook(rules), handout(rules)
    first = book["layers"][0]["name"]
    settings = [
        {"name": key, "description": row["description"], "words": in_words("options", row["value"], rules, key)}
        for key, row in book["options"].items()
        if set(row["set_by"]) - {first}
    ]
    sections = {"The game": [each for each in entries if each["kind"] == "Game"]}
    sections |= {f"{kind}s": [each for each in entries if each["kind"] == kind] for kind in ("House rule", "Action")}
    conditions = [each for each in entries if each["kind"] == "Condition" and (each["description"] or each["words"])]
    sections |= {"Conditions": conditions, "Changed settings": settings}
    return rendered(
        "handout.html",
        title=rules.ruleset.name,
        sections={title: rows for title, rows in sections.items() if rows},
        sheets=_sheets(setup) if setup else [],
    )


def _sheets(setup: Setup) -> list[dict[str, Any]]:
    engine, sheets = setup.open(0), []
    for hero in engine.fight.combatants:
        if hero.sheet.role != "pc" or hero in engine.lineup.hidden:
            continue
        sheet = {key: part for key, part in present_sheet(engine, hero).items() if key not in _NOT_SHOWN}
        weapons = [f"{each.name} ({weapon_in_words(Vocabulary(setup.rules), each)})" for each in hero.sheet.weapons]
        rows = {"weapons": ["; ".join(weapons)]} if weapons else {}
        for key, part in sheet.items():
            if key.startswith("max_") and sheet.get(key.removeprefix("max_")) == part:
                continue
            words = in_words("creatures", {key: part}, setup.rules, hero.name)
            rows[key] = words.strip().splitlines() if key in OWN_RULES else [words.removeprefix(f"{key}: ")]
        sheets.append({"name": hero.name, "rows": rows})
    return sheets
