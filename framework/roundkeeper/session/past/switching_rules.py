"""Switching house rules on in the middle of a fight, as one more line of its history."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from roundkeeper.common.errors import Finding
from roundkeeper.common.names import listing
from roundkeeper.engine.data.ruleset import layers_of
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.files.loading import with_rules
from roundkeeper.files.saved_games import added_rules
from roundkeeper.files.saved_games.history import SWITCH_ON, PlayedLine, PlayedStep
from roundkeeper.files.saved_games.states import States
from roundkeeper.files.sources import Given
from roundkeeper.session.past.history import History


def switch_on(history: History, layers: Sequence[Given]) -> list[Finding]:
    """Gives what the GM should know of the new rules. Layers that change nothing make no line."""
    old = history.opening
    new = with_rules(replace(old, adventure=None), *layers)
    states = States(new, added_rules.as_saved(added_rules.resumed(history.added_rules, layers, Path())))
    if states.rules["ruleset"] == history.states.rules["ruleset"]:
        history.take_up_rules(States(old, states.added_rules))
        return []
    fresh = layers_of(new.rules.ruleset)[len(layers_of(old.rules.ruleset)) :]
    names = [
        str(layer.content.get("name") or Path(layer.files[0] if layer.files else "a rule").stem) for layer in fresh
    ]
    step = {SWITCH_ON: listing(names[-len(layers) :], "and"), "layers": added_rules.as_saved(layers)}
    before = snapshot.capture(history.engine)
    _play(history, PlayedStep(step), states)
    known = {finding.message for finding in old.warnings}
    return [each for each in new.warnings if each.message not in known] + _out_of_reach(before, history)


def switch_on_again(history: History, line: PlayedLine) -> None:
    """After an amendment. The rules' files are read again only if other rules have come or gone before this line."""
    (step,) = line.steps
    change = next(each for each in line.details.changes or () if each.path == ["rules"])
    if change.old["ruleset"] == history.states.rules["ruleset"]:
        _play(history, step, history.states_under(change.new))
    else:
        switch_on(history, step.step["layers"])


def _play(history: History, step: PlayedStep, states: States) -> None:
    with history.playing(f"switch on {step.step[SWITCH_ON]}") as steps:
        history.take_up_rules(states)
        history.engine.fight.note(f"From now on: {step.step[SWITCH_ON]}.", about=())
        steps.append(step._replace(events=history.engine.kept_log.since(0)))


def _out_of_reach(before: Snapshot, history: History) -> list[Finding]:
    """New rules may give a sheet another starting value, such as its Body, when the fight has already had the old."""
    names = [
        each.name
        for old, each in zip(before.sheets, history.engine.lineup.everyone, strict=True)
        if any(each.sheet.state.get(key, value) != value for key, value in old.state.items())
        or any(each.sheet.counters.get(key, value) != value for key, value in old.counters.items())
    ]
    message = (
        f"the new rules would start {listing(names, 'and')} with other values, but cannot reach sheets that were "
        "already read; `set` changes a sheet now"
    )
    return [Finding("warning", message)] if names else []
