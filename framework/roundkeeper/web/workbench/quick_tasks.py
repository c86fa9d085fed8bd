"""Single fights, rosters and exact odds for a page. Each runs in a worker, since it may take any time."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from roundkeeper.analysis import odds_table
from roundkeeper.analysis.degree_chances import degree_tables
from roundkeeper.analysis.running.adventure_runs import fights_of
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.dice.odds import odds
from roundkeeper.engine.log.text import narrate
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.combatants.sample_sheets import samples_in
from roundkeeper.files.combatants.stand_ins import stand_ins
from roundkeeper.files.loading import EXAMPLE_SEED, load_examples, load_rules, load_setup
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import import_bytes
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.session import Scratch
from roundkeeper.web.answers import Answer, findings_shown, refusal
from roundkeeper.web.visitor import Message
from roundkeeper.web.workbench.measuring import Measurement

MOST_FORMULAS = 4
_MOST_LINES = 300


def examples(path: Path, under: Sequence[Given], plugins: Sequence[str]) -> Answer:
    results: list[Answer] = []
    for example in load_examples(path, rules=under, plugins=plugins):
        try:
            example.start(EXAMPLE_SEED)
            results.append({"name": example.name, "findings": []})
        except RoundkeeperError as error:
            results.append({"name": example.name, "findings": findings_shown(error.findings)})
    return {"examples": results}


def degrees(encounter: str, layers: Sequence[Given], plugins: Sequence[str]) -> Answer:
    """The chance of each degree by skill, for those in the encounter, or for stand-ins where there is none."""
    rules = load_rules(*layers, plugins=plugins)
    if encounter:
        setup = load_setup(encounter, rules=layers[-1:], plugins=plugins).fights[0]
    else:
        setup = load_setup({"ruleset": list(layers), "sides": stand_ins(rules)}, plugins=plugins)
    tables, shown = degree_tables(setup), []
    for title, rows in tables:
        names = [name for name in setup.rules.degrees if any(name in row.of for row in rows.values())]
        cells = [[rating, *(row.of.get(name, 0) for name in names)] for rating, row in rows.items()]
        shown.append({"title": title, "degrees": names, "rows": cells})
    return {"tables": shown, "is_exact": all(row.is_exact for _, rows in tables for row in rows.values())}


def roster(name: str, content: str, rules: Sequence[Given], plugins: Sequence[str]) -> Answer:
    """A file comes in Base64. Pasted text has no name to tell what it is, so it is read in the way that fits best."""
    try:
        data = b64decode(content) if name else content.encode(errors="replace")
    except ValueError:
        raise Refused("the file did not arrive whole; try again") from None
    names, loaded = [Path(name).name] if name else ["pasted.csv", "pasted"], list(map(load_given, plugins))
    found = max((import_bytes(data, each, rules, loaded) for each in names), key=lambda it: (not it.errors, it.fit))
    return {"sheets": {} if found.errors else as_texts(found.sheets), "findings": findings_shown(found.findings)}


def cast(encounter: str, layers: Sequence[Given], plugins: Sequence[str]) -> Answer:
    samples = samples_in([load_setup(encounter, plugins=plugins)], load_rules(*layers, plugins=plugins))
    return {"samples": {name: sample._asdict() for name, sample in samples.items()}}


def scratch_fight(layers: Sequence[Given], plugins: Sequence[str], fight: Message, line: str) -> Answer:
    """It stops at the first step that fails. A `line` is not shown as played: its steps are given, to be added."""
    needs, steps = ([each for each in fight.get(key, list) if isinstance(each, dict)] for key in ("needs", "steps"))
    setup = load_setup({"ruleset": [*needs, *layers], "sides": fight.get("sides", dict)}, plugins=plugins)
    scratch, played = Scratch(setup), list[Answer]()
    fighters = {
        name: {
            "side": side,
            "weapons": [each.name for each in sheet.weapons],
            "verbs": [*setup.rules.actions_of(sheet)],
        }
        for name, side, sheet in setup.members
    }
    targets = {verb: action.target for verb, action in setup.rules.actions.items()}
    answer = {"played": played, "fighters": fighters, "targets": targets}
    for step in steps:
        try:
            found = scratch.play(step)
        except RoundkeeperError as error:
            played.append(refusal(error) | {"may_force": isinstance(error, Refused) and "by" in step})
            if line:
                raise Refused("mend or remove the step that fails first") from None
            return answer
        lines = [each._asdict() for each in found.lines]
        considered = list(map(asdict, found.considered))
        played.append(found._asdict() | {"lines": lines, "considered": considered})
    if line:
        return {"steps": list(scratch.steps_of(line))}
    return answer | {"example": as_texts(scratch.worked_example()) if steps else None}


def failed_fight(measurement: Measurement, is_the_variant: bool, seed: int) -> Answer:
    """The end of its log, up to the failure."""
    begun: list[Engine] = []
    findings = []
    try:
        list(fights_of(measurement.setups()[is_the_variant], seed, logged=True, watch=begun.append))
    except RoundkeeperError as error:
        findings = findings_shown(error.findings)
    lines = [line._asdict() for engine in begun[-1:] for line in narrate(engine.fight.events, explain=True)]
    return {"lines": lines[-_MOST_LINES:], "cut": len(lines) > _MOST_LINES, "findings": findings}


def dice_odds(formulas: Sequence[str], rounding: str) -> Answer:
    """One that cannot be worked out does not stop the others."""
    if len(formulas) > MOST_FORMULAS:
        raise Refused(f"that is past the limit of {MOST_FORMULAS} formulas")
    shown: list[Answer] = [{} for _ in formulas]
    answers = {}
    for at, formula in enumerate(each.strip() for each in formulas):
        try:
            if formula:
                answers[at] = odds_table.FormulaOdds(formula, odds(formula, rounding=rounding))
                shown[at] = {"formula": formula, "summary": odds_table.summary(answers[at])}
        except RoundkeeperError as error:
            shown[at] = refusal(error)
    rolls = {at: answer.odds for at, answer in answers.items() if not answer.is_test}
    rows = odds_table.rows_for(list(rolls.values())) if rolls else []
    for at, roll in rolls.items():
        shown[at]["cells"] = [cell._asdict() for cell in odds_table.cells_of(roll, rows)]
    remark = odds_table.LEFT_OUT if any(answer.odds.left_out for answer in answers.values()) else ""
    return {"formulas": shown, "rows": [row.label for row in rows], "remark": remark}
