"""What a game leaves for later: a party file, its log in Markdown, and a worked example."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, unknown
from roundkeeper.common.terminal import in_reading_order, printable
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.log import events
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.engine.summary import closing_lines, opening_lines
from roundkeeper.files.campaigns.next_fight import refuse_while_effects_wait, travellers
from roundkeeper.files.combatants.party_files import party_text
from roundkeeper.files.fights.setting import setting_as_written
from roundkeeper.files.rules.resolved_rules import resolved_rules
from roundkeeper.files.saved_games.history import SWITCH_ON
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.session.past.history import History
from roundkeeper.session.screens.secrets import players_log

LOG_MARK = "<!-- A Roundkeeper log -->"
PLAYERS_LOG = "players' log"
LOGS = ("log", PLAYERS_LOG)

_NO_REPLAY = "the steps so far would come out otherwise under the rules as they are now, so they make no example"
_MARKDOWN = re.compile(r"[\\`*_\[\]<&|~#$]|(?<!-)>|(?<=:)(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def text_of(history: History, what: str, folder: Path = Path()) -> str:
    """`what` is one of the `LOGS`, "example", or a side. `folder` is where the text is to be kept."""
    if what == "log":
        return _markdown(list(opening_lines(history.opening)), [*history.told(), *closing_lines(history.engine.fight)])
    if what == PLAYERS_LOG:
        told = [line for lines in players_log(history) for line in lines]
        return _markdown([Line("heading", 0, history.opening.name)], told)
    return _example(history) if what == "example" else _party(history.engine, what, folder)


def _party(engine: Engine, name: str, folder: Path) -> str:
    if (side := Names(engine.lineup.side_size).spelling(name)) is None:
        raise Refused(unknown("side", name, engine.lineup.side_size))
    refuse_while_effects_wait(engine)
    sheets = {each.name: sheet_for_the_next_fight(engine, each) for each in travellers(engine, side)}
    heading = "# A side as a fight left it. An encounter names this file under `sides`.\n"
    return heading + party_text(sheets, engine.rules, folder)


def _markdown(opening: Sequence[Line], log: Sequence[Line]) -> str:
    lines: list[str] = []
    has_a_parent = False
    for line in (*opening, *log):
        text = _MARKDOWN.sub(r"\\\g<0>", in_reading_order(printable(" ".join(line.text.split()))))
        if line.tone == "heading":
            has_a_parent = False
            lines += ["", f"{'##' if lines else '#'} {text}", ""]
        else:
            has_a_parent = has_a_parent or (line.depth == 1 and line not in opening)
            nested = line.depth > 1 and has_a_parent
            lines.append(f"{'  ' if nested else ''}- {f'**{text}**' if line.tone == 'fall' else text}")
    return "\n".join([LOG_MARK, *lines, ""])


def _example(history: History) -> str:
    """A ruleset that needs no other file."""
    heading = "# A fight as a worked example, with the rules that it was fought under. `roundkeeper test` plays it.\n"
    worked = worked_example(history)
    return heading + as_yaml(resolved_rules(history.engine.rules) | {"examples": [worked]})


def worked_example(history: History) -> dict[str, Any]:
    """Each step expects its attack's result and all that it changed."""
    if not history.done:
        raise Refused("no step has been taken, so there is nothing to make an example of")
    engine = history.opening.open(history.engine.fight.seed)
    script, before = [], _facts(engine)
    for saved, kept, _ in (step for line in history.done for step in line.steps if SWITCH_ON not in step.step):
        logged = len(engine.kept_log)
        try:
            command = engine.setup.reader.step(saved, engine.lineup.names)
            command.kept = kept
            inputs = execute.perform(engine, command)
        except RoundkeeperError:
            raise Refused(_NO_REPLAY) from None
        attacks = [event for event in engine.kept_log.since(logged) if isinstance(event, events.Attacked)]
        after = _facts(engine)
        expect = {fact: value for fact, value in after.items() if fact not in before or before[fact] != value}
        if command.verb == "attack" and len(attacks) == 1 and attacks[0].who == engine.fight[saved["by"]].name:
            expect = {"attack.total": attacks[0].attack.total, "attack.hit": attacks[0].hit} | expect
        script.append(inputs.script_step() | ({"expect": expect} if expect else {}))
        before = after
    if before != _facts(history.engine):
        raise Refused(_NO_REPLAY)
    return {
        "name": history.opening.name,
        **setting_as_written(history.opening),
        "sides": history.opening.entry.get("sides"),
        "script": script,
    }


def _facts(engine: Engine) -> dict[str, Any]:
    fight = engine.fight
    facts: dict[str, Any] = {"round": fight.round, "winner": fight_outcome(engine).winner or "none"}
    for combatant in fight.combatants:
        with engine.hooks.blaming():
            own = {name: fact.read(fight, combatant) for name, fact in engine.rules.facts.items() if not fact.keyed}
        own |= {"status": combatant.status, "conditions": list(combatant.conditions), **combatant.counters}
        for name, value in own.items():
            facts[f"{combatant.name}.{name}"] = str(value) if isinstance(value, Dice | Fraction) else value
    return facts
