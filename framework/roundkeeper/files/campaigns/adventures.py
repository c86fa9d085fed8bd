"""Reading an adventure: encounters, and the steps between them."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold, listing
from roundkeeper.engine.encounter import Adventure, PartyChanges, Setup, Stage, opening_of
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.files.campaigns.between_fights import take_steps
from roundkeeper.files.campaigns.next_fight import as_they_are, staying_away, travellers, with_party
from roundkeeper.files.campaigns.party_changes import cast_of, party_changes
from roundkeeper.files.combatants.absence import steps_without, those_away
from roundkeeper.files.fights.encounters import check_names, read_encounter
from roundkeeper.files.fights.questions import check_questions
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import reading_shapes, shipped_definitions
from roundkeeper.files.sources import Given, checked_document, find, require_kind
from roundkeeper.files.yaml.reader import read_file
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, Seq
from roundkeeper.model.sheets import HAZARD, Member, sheet_details

MOST_FIGHTS = 50
# The steps after which the party has other members or other sheets, however the dice fall.
_CHANGING_THE_CAST = ("join", "leave", "rename", "set")
_ONLY_FOR_THE_PARTY = {
    "tend": ", so only they can be tended; leave out `side`",
    "join": "; put other newcomers in that encounter",
}


def read_adventure(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Setup:
    """Gives its first fight, which leads to the rest."""
    findings = entry.findings
    entry = reading_shapes(shipped_definitions()).read(entry, "adventure.adventure")
    findings.raise_errors()
    parts = list(entry["adventure"])
    fights = [part for part in parts if not _is_a_step(part)]
    if len(fights) > MOST_FIGHTS:
        raise RoundkeeperError(f"this is past the limit of {MOST_FIGHTS} fights", fights[MOST_FIGHTS].place)
    if _is_a_step(parts[0]):
        parts[0].error("an adventure begins with an encounter; put this step after one, or in the first one's `script`")
    elif _is_a_step(parts[-1]):
        parts[-1].warn("no fight comes after this step, so it is never taken")
    encounters = []
    for part in fights:
        with findings.gathering(part.place):
            encounters.append(read_encounter(_encounter_in(part), rules, plugins))
    findings.raise_errors()
    return _assembled(entry, encounters)


def with_encounters(setup: Setup, change: Callable[[int, Setup, Findings], Setup], findings: Findings) -> Setup:
    """The encounter changed, or the adventure with each of its encounters changed. They are numbered from 0."""
    if (adventure := setup.adventure) is None:
        return change(0, setup, findings)
    encounters = [change(index, stage.alone, findings) for index, stage in enumerate(adventure.stages)]
    findings.raise_errors()
    return _assembled(FileValue(adventure.entry.value, findings, adventure.entry.place), encounters)


def _is_a_step(part: FileValue) -> bool:
    return isinstance(part.value, Map) and not (under_key(part, "sides") or under_key(part, "ruleset"))


def _encounter_in(part: FileValue) -> FileValue:
    if isinstance(part.value, Map):
        return checked_document(part)
    if not isinstance(part.value, str) or not part.value.strip():
        raise RoundkeeperError("an encounter's file belongs here, or a step such as {do: rest, hours: 8}")
    try:
        path = find(part.value, part.place, "encounter")
    except RoundkeeperError:
        if fold(part.value).partition("_")[0] == "rest" and "." not in part.value:
            raise RoundkeeperError("a rest is written as a step, such as {do: rest, hours: 8}") from None
        if fold(part.value) == "tend":
            raise RoundkeeperError("tending wounds is written as a step: {do: tend}") from None
        raise
    part.findings.files_used.add(path.resolve())
    entry = checked_document(read_file(path, part.findings))
    require_kind(entry, "encounter", part.place)
    return entry


def _assembled(entry: FileValue, encounters: Sequence[Setup]) -> Setup:
    findings, party = entry.findings, encounters[0].players_side
    parts: list[tuple[FileValue, Seq]] = []
    for part in entry["adventure"]:
        if _is_a_step(part):
            parts[-1][1].put(part.value, part.place)
        else:
            parts.append((part, Seq()))
    sides = [_side_in(alone, party, part) for alone, (part, _) in zip(encounters, parts, strict=True)]
    findings.raise_errors()
    stages: list[Stage] = []
    engine, casts = None, list(map(cast_of, encounters, sides))
    for alone, side, (part, written) in zip(encounters, sides, parts, strict=True):
        setup, changes = _joined(alone, side, engine, stages, casts, part) if engine else (alone, PartyChanges())
        check_names(setup, findings)
        engine = _with_whole_cast(setup)
        steps = read_steps(engine, side, part.holding(written))
        findings.raise_errors()
        stages.append(Stage(setup, alone, side, steps, written, changes))
    name = entry.get("name") or (Path(entry.place.source.name).stem if entry.place else "adventure")
    whole = replace(encounters[0], adventure=Adventure(name, entry, stages, _recipe), warnings=[])
    check_questions(whole, entry["questions"])
    return whole


def _side_in(encounter: Setup, party: str, part: FileValue) -> str:
    sides = Names((member.side, None) for member in encounter.members)
    if party not in sides:
        heroes = [member.side for member in encounter.members if member.sheet.role == "pc"]
        fix = f"rename its side {heroes[0]} to {party}" if heroes else f"give it a side called {party}"
        part.error(
            f"the players' side, {party}, is not in {encounter.name}, which has {listing(sides, 'and')}; {fix}, "
            "so that they can take its place"
        )
    return sides.spelling(party) or party


def _with_whole_cast(setup: Setup) -> Engine:
    """The fight before anybody is hurt, with all who will be in it by its end."""
    engine = setup.open(0, logged=False)
    for command in _of_the_cast(setup.script):
        with suppress(Refused):
            execute.follow(engine, command, checking=False)
    return engine


def _of_the_cast(commands: Sequence[Command]) -> list[Command]:
    return [command for command in commands if command.verb in _CHANGING_THE_CAST]


def read_steps(engine: Engine, side: str, written: FileValue) -> Sequence[Command]:
    """Those between this fight and the next, in which only the players' side has a part."""
    party = [Member(each.name, side, each.sheet) for each in travellers(engine, side)]
    away = [each for each in those_away(opening_of(engine)) if each[0] not in engine.lineup.names]
    steps = engine.setup.reader.script(steps_without(away, written), party)
    for step in steps:
        if step.verify:
            problem = "`expect` is not checked between fights, which may go any way; ask it under `questions`"
            written.findings.add(Finding("warning", problem, step.place))
        if step.verb in _ONLY_FOR_THE_PARTY and fold(step.fields.get("side", side)) != fold(side):
            problem = f"only {side} goes on to the next fight{_ONLY_FOR_THE_PARTY[step.verb]}"
            written.findings.add(Finding("error", problem, step.place))
        elif any(sheet_details(group.sheet).arrives is not None for group in step.arrivals):
            problem = "nobody `arrives` between fights; put this step in the `script` of the fight that they come to"
            written.findings.add(Finding("error", problem, step.place))
        elif any(group.sheet.role == HAZARD for group in step.arrivals):
            problem = "a hazard belongs to one fight; write it under `sides` in that encounter"
            written.findings.add(Finding("error", problem, step.place))
    return steps


def _joined(
    alone: Setup, side: str, engine: Engine, earlier: Sequence[Stage], casts: Sequence[Names[Member]], part: FileValue
) -> tuple[Setup, PartyChanges]:
    """The encounter with the party as it sets out. What is wrong with their sheets there has no line of its own."""
    found, last = Findings(), earlier[-1]
    with found.gathering():
        party = as_they_are(engine, take_steps(engine, last.side, _of_the_cast(last.steps)))
        party += staying_away(last.setup, last.side)
        changes = party_changes(alone, side, casts, earlier, [each.name for each in party if each.sheet.role != HAZARD])
        setup = with_party(alone, side, engine, party, changes, found)
    their_place = None, alone.entry["sides"][side].place
    part.findings.extend(each for each in found.in_order() if each.place not in their_place)
    theirs = [each for each in found.in_order() if each.place in their_place]
    if fault := next((each for each in theirs if each.severity == "error"), None):
        # One missing layer makes many faults.
        here, there = (each.rules.ruleset for each in (alone, last.alone))
        fix = f". They come from the rules {there.name}; add what they need of those to this encounter's `ruleset`"
        is_a_layer_missing = here.game == there.game and here.name != there.name
        part.error(f"{last.side} cannot go on to {alone.name}: {fault.message}{fix if is_a_layer_missing else ''}")
    for each in () if fault else theirs:
        part.warn(f"as {last.side} arrives in {alone.name}: {each.message}")
    part.findings.raise_errors()
    return setup, changes


def _recipe(adventure: Adventure) -> tuple[Any, ...]:
    entry = adventure.entry
    return _rebuilt, (pickle.dumps((entry.value, entry.place, [stage.alone for stage in adventure.stages])),)


@lru_cache(maxsize=256)
def _rebuilt(recipe: bytes) -> Setup:
    content, place, encounters = pickle.loads(recipe)
    return _assembled(FileValue(content, Findings(), place), encounters)
