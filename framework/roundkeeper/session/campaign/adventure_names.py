"""Keeping the next encounter, and what is left of an adventure, true to the heroes' new names."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.model.located import Map, Seq, located, plain
from roundkeeper.session.past.renamings import with_names

# A test of somebody's name in a formula, such as `target.name is not "Sir Bram"`.
_NAME_TEST = re.compile(
    r"""(?i)\b((?:self|attacker|target|subject|each)\.name\s+is\s+(?:not\s+)?)("[^"]*"|'[^']*'|\w+)"""
)
# The keys whose texts are written as questions are, and whoever such a text is about, as in `not Sir Bram.fell`.
_QUESTION_KEYS = ("win", "lose", "arrives", "questions")
_SUBJECT = re.compile(
    r"""(?ix) (?P<before> (?: ^ | [(,<>=+*/] | \s- | \b(?:and|or)\b ) \s* (?:not\s+)? )
    (?P<name> (?: (?!\b(?:and|or)\b) [^(),<>=+*/] )+? ) (?= \.[^\W\d] | \s+(?:has|is)\b )"""
)


def with_present_names(progress: AdventureProgress | None, opening: Setup, engine: Engine) -> AdventureProgress | None:
    """The progress, with each renamed hero's present name in the steps, tactics and rules that are still to come."""
    if progress is None or (side := Names(engine.lineup.side_size).spelling(progress.side)) is None:
        return progress
    members = [each for each in engine.lineup.everyone if each.side == side and each not in engine.lineup.summoned]
    pairs = zip(_names_in_the_adventure(opening, side), members, strict=False)
    renamed = Names((old, hero.name) for old, hero in pairs if old != hero.name)
    return adventure_with_names(progress, renamed)


def adventure_with_names(progress: AdventureProgress, renamed: Names[str]) -> AdventureProgress:
    if not renamed:
        return progress
    ahead = [
        {
            **fight,
            "steps": [with_names(step, renamed) for step in fight["steps"]],
            "encounter": encounter_with_names(fight["encounter"], progress.side, renamed),
            **({"party": _changes_with_names(fight["party"], renamed)} if "party" in fight else {}),
        }
        for fight in progress.ahead
    ]
    return replace(progress, ahead=ahead)


def _changes_with_names(changes: Mapping[str, Any], renamed: Names[str]) -> dict[str, Any]:
    return {
        **changes,
        "leaving": [renamed.get(str(name), name) for name in changes.get("leaving", ())],
        "positions": {renamed.get(name, name): position for name, position in changes.get("positions", {}).items()},
    }


def encounter_with_names(encounter: Any, side: str, renamed: Names[str]) -> Any:
    """A name that one of its foes has is left to that foe."""
    sides = Names(encounter).get("sides")
    foes = Names(
        (name, None)
        for other, cast in (sides.items() if isinstance(sides, dict) else ())
        if isinstance(cast, dict) and fold(other) != fold(side)
        for name, sheet in cast.items()
        if not isinstance(sheet, dict) or Names(sheet).get("role") != "pc"
    )
    renamed = Names((old, new) for old, new in renamed.items() if old not in foes)
    return _at_its_places(_in_encounter(plain(encounter), renamed), encounter) if renamed else encounter


def _names_in_the_adventure(opening: Setup, side: str) -> list[str]:
    """What the side's members are called once the fight's own script has brought them in or renamed them."""
    names = [member.name for member in opening.members if member.side == side]
    for command in opening.script:
        if command.arrivals and fold(command.fields["side"]) == fold(side):
            names += [name for group in command.arrivals for name in group.names(names)]
        elif command.verb == "rename" and command.who:
            names = [command.fields["to"] if fold(name) == fold(command.who[0].name) else name for name in names]
    return names


def _in_encounter(written: Any, renamed: Names[str], key: str = "") -> Any:
    """`key` is the one that it is written under."""
    if isinstance(written, str):
        written = _in_question(written, renamed) if key in _QUESTION_KEYS else written
        return _NAME_TEST.sub(lambda test: _test_with_name(test, renamed), written) if ".name" in written else written
    if isinstance(written, list):
        return [_in_encounter(part, renamed, key) for part in written]
    if not isinstance(written, Mapping):
        return written
    inner = {"sides": "cast", "questions": "questions"}.get(key)
    parts = {name: _in_encounter(part, renamed, inner or fold(str(name))) for name, part in written.items()}
    if key in ("at", "cast"):
        return {renamed.get(name, name): part for name, part in parts.items()}
    if key == "tactics" and isinstance(parts.get("target"), str):
        parts["target"] = renamed.get(parts["target"], parts["target"])
    return with_names(parts, renamed) if key in ("plan", "script") else parts


def _at_its_places(new: Any, old: Any) -> Any:
    """What a file says keeps its lines and its folder, for messages and for the files that it names."""
    if new == old:
        return old
    if isinstance(old, Map) and len(new) == len(old):
        mapping = Map()
        for key, was in zip(new, old, strict=True):
            mapping.put(key, _at_its_places(new[key], old[was]), old.places[was])
        return mapping
    if isinstance(old, Seq):
        sequence = Seq()
        for item, was, place in zip(new, old, old.places, strict=True):
            sequence.put(_at_its_places(item, was), place)
        return sequence
    return located(new) if isinstance(old, Map) else new


def _in_question(text: str, renamed: Names[str]) -> str:
    def with_name(found: re.Match[str]) -> str:
        name = renamed.get(found["name"].strip("\"'"))
        return found["before"] + name if name else found[0]

    return _SUBJECT.sub(with_name, text)


def _test_with_name(test: re.Match[str], renamed: Names[str]) -> str:
    name = renamed.get(test[2].strip("\"'"))
    quote = "'" if name and '"' in name else '"'
    return f"{test[1]}{quote}{name}{quote}" if name else test[0]
