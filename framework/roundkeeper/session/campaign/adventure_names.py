"""Keeping what is left of an adventure true to the names that heroes have been given at the table."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.session.past.renamings import with_names

# A test of somebody's name in a formula, such as `target.name is not "Sir Bram"`.
_NAME_TEST = re.compile(
    r"""(?i)\b((?:self|attacker|target|subject|each)\.name\s+is\s+(?:not\s+)?)("[^"]*"|'[^']*'|\w+)"""
)


def with_present_names(progress: AdventureProgress | None, opening: Setup, engine: Engine) -> AdventureProgress | None:
    """The progress, with each renamed hero's present name in the steps, tactics and rules that are still to come."""
    if progress is None or (side := Names(engine.lineup.side_size).spelling(progress.side)) is None:
        return progress
    members = [each for each in engine.lineup.everyone if each.side == side and each not in engine.lineup.summoned]
    pairs = zip(_names_in_the_adventure(opening, side), members, strict=False)
    renamed = Names((old, hero.name) for old, hero in pairs if old != hero.name)
    if not renamed:
        return progress
    return replace(progress, ahead=[_in_fight(fight, renamed) for fight in progress.ahead])


def _names_in_the_adventure(opening: Setup, side: str) -> list[str]:
    """What the side's members are called once the fight's own script has brought them in or renamed them."""
    names = [member.name for member in opening.members if member.side == side]
    for command in opening.script:
        if command.arrivals and fold(command.fields["side"]) == fold(side):
            names += [name for group in command.arrivals for name in group.names(names)]
        elif command.verb == "rename" and command.who:
            names = [command.fields["to"] if fold(name) == fold(command.who[0].name) else name for name in names]
    return names


def _in_fight(fight: Mapping[str, Any], renamed: Names[str]) -> dict[str, Any]:
    fight = _in_rules_and_tactics(fight, renamed)
    encounter = fight["encounter"]
    sides = {
        side: {renamed.get(name, name): sheet for name, sheet in sheets.items()}
        for side, sheets in encounter["sides"].items()
    }
    script, steps = ([with_names(step, renamed) for step in each] for each in (encounter["script"], fight["steps"]))
    return {**fight, "steps": steps, "encounter": {**encounter, "sides": sides, "script": script}}


def _in_rules_and_tactics(written: Any, renamed: Names[str], key: str = "") -> Any:
    """`key` is the one that it is written under."""
    if isinstance(written, str):
        return _NAME_TEST.sub(lambda test: _test_with_name(test, renamed), written) if ".name" in written else written
    if isinstance(written, list):
        return [_in_rules_and_tactics(part, renamed, key) for part in written]
    if not isinstance(written, Mapping):
        return written
    parts = {name: _in_rules_and_tactics(part, renamed, name) for name, part in written.items()}
    if key == "tactics" and "target" in parts:
        parts["target"] = renamed.get(parts["target"], parts["target"])
    return with_names(parts, renamed) if key == "plan" else parts


def _test_with_name(test: re.Match[str], renamed: Names[str]) -> str:
    name = renamed.get(test[2].strip("\"'"))
    quote = "'" if name and '"' in name else '"'
    return f"{test[1]}{quote}{name}{quote}" if name else test[0]
