"""Changing or dropping an old line or one of its steps, and playing what came later with the dice that it had."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import groupby, takewhile
from typing import NamedTuple

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.inputs.command import Command, StepData
from roundkeeper.engine.inputs.kept import RollKey
from roundkeeper.engine.log.events import TacticConsidered
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.files.saved_games.changes import State
from roundkeeper.files.saved_games.history import SWITCH_ON, PlayedLine, PlayedStep
from roundkeeper.model.located import as_list
from roundkeeper.session.game import Exchange
from roundkeeper.session.past import switching_rules
from roundkeeper.session.past.differences import Standing, differences
from roundkeeper.session.past.renamings import Renamings, line_with_names, with_names


class Replacement(NamedTuple):
    """What takes the place of a line or a step: its `text`, and the function that carries such a text out."""

    text: str
    take: Callable[[Exchange, str], None]
    # False for a typed line: dice that were written in the old one are then part of what changes.
    keeps_all_dice: bool = False
    # The keys of dice that are to be thrown anew, such as `Ayla.attack`.
    thrown_anew: Sequence[str] = ()


class _SetAside(Exception):
    """The signal that takes a whole line back, because it has become illegal."""


class _NeedsAStep(Exception):
    """The signal that stops a new action when it is not yet known which of the old line's steps it replaces."""

    def __init__(self, command: Command) -> None:
        self.command = command


def amend(exchange: Exchange, number: int, step: int | None, new: Replacement | None) -> None:
    """With no `new`, the old line is dropped. `step` counts from 1, and picks one step of a line that has several."""
    game, history = exchange.game, exchange.game.history
    game.refuse_if_waiting()
    old = line_at(history.done, number)
    if step is not None and not 1 <= step <= len(old.steps):
        raise Refused(f"there is no step {number}.{step}: that line has {len(old.steps)}")
    step = step if len(old.steps) > 1 else None
    before = Standing.of(game)
    try:
        names = _replace(exchange, number, step, new, before.names)
    except _NeedsAStep as needed:
        step = _step_meant(exchange, number, old, needed.command)
        names = _replace(exchange, number, step, new, before.names)
    place, was = (f"Step {number}.{step}", words_for(old.steps[step - 1])) if step else (f"Line {number}", old.text)
    exchange.command = "amend" if new else "drop"
    exchange.lines.insert(0, Line("plain", 0, f"{place} {'was' if new else 'is dropped'}: {was}"))
    exchange.lines += differences(before, Standing.of(game), names.changed(before.names))


def line_at(lines: Sequence[PlayedLine], number: int) -> PlayedLine:
    if not 1 <= number <= len(lines):
        reach = f"they run from 1 to {len(lines)}" if lines else "nothing has happened yet"
        raise Refused(f"there is no line {number} in the `history`: {reach}")
    return lines[number - 1]


def words_for(played: PlayedStep) -> str:
    return f"switch on {played.step[SWITCH_ON]}" if SWITCH_ON in played.step else step_in_words(played.step)


def _replace(
    exchange: Exchange, number: int, step: int | None, new: Replacement | None, present_names: Sequence[str]
) -> Renamings:
    history = exchange.game.history
    states = history.states_from(number - 1)
    old_names = [[each["name"] for each in state["combatants"]] for state in states]
    with history.whole_or_nothing():
        old, *later = replaced = history.go_back_to(number - 1)
        names = Renamings(history.engine, old_names)
        again = partial(_play_again, exchange, names)
        if step:
            again(old, number, states[:2], old.steps[: step - 1])
        if new:
            text, own = names.as_they_were(new.text, present_names), old.steps[step - 1 : step] if step else old.steps
            if not step and not new.keeps_all_dice and text.split() == old.text.split():
                again(old, number, states[:2], old.steps)
                exchange.tell([event for line in history.done[number - 1 :] for event in line.events])
            else:
                if step:
                    names.go_on_to_step(old.steps, own[0])
                _take(exchange, own, new._replace(text=text))
        if step:
            again(old, number, states[:2], old.steps[step:])
            history.join_lines(number - 1, old.text)
        for at, line in enumerate(later, 1):
            names.go_on_to(at)
            again(line, number + at, states[at : at + 2], line.steps)
        place = f"{number}.{step}" if step else number
        history.note_amendment(f"amend {place} {new.text}" if new else f"drop {place}", number - 1, replaced)
    return names


def _take(exchange: Exchange, old: Sequence[PlayedStep], new: Replacement) -> None:
    history, length = exchange.game.history, len(exchange.game.history.done)
    exchange.hand_over = partial(_hand_over, exchange, old, new)
    try:
        new.take(exchange, new.text)
    finally:
        exchange.hand_over = None
    if len(history.done) == length:
        raise Refused("a line can be amended only to another that changes the fight; `drop` takes one out")


def _hand_over(exchange: Exchange, steps: Sequence[PlayedStep], new: Replacement, command: Command) -> None:
    """Give the new step the old one's dice and answers. Those thrown against a target go on to the one in its place."""
    if not _is_one_deed(steps):
        raise _NeedsAStep(command)
    old, known = steps[-1], exchange.game.engine.lineup.names
    moved: dict[str, str] = {}
    for key in ("by", "target"):
        was, now = (
            [known.spelling(name) or name for name in _names(each, key)] for each in (old.step, command.written)
        )
        moved |= zip((name for name in was if name not in now), (name for name in now if name not in was), strict=False)
    kept = old.kept.with_names(str, lambda name: moved.get(name, name))
    anew, given = Names(dict.fromkeys(new.thrown_anew)), Names(dict.fromkeys(map(str, command.dice)))
    rolls = [
        roll
        for roll in kept.rolls
        if (new.keeps_all_dice or not roll.is_in_the_line or _is_named(roll.key, given))
        and not _is_named(roll.key, anew)
    ]
    command.kept = kept._replace(rolls=rolls)
    if (auto := old.step.get("auto")) and not command.auto:
        command.auto = auto if isinstance(auto, bool) else Names(dict.fromkeys(auto))
    _tell_tactics_again(exchange, old, command.written)


def _is_one_deed(steps: Sequence[PlayedStep]) -> bool:
    """The renamings that free numbers for newcomers belong to their joining."""
    return all(each.step.get("do") == "rename" for each in steps[:-1])


def _is_named(roll: RollKey, keys: Names[None]) -> bool:
    """Whether one of these keys of a step's `dice` is for this roll."""
    owners = [roll.who, *([roll.other] if roll.purpose == "damage" else [])]
    return roll.purpose in keys or any(f"{owner}.{roll.purpose}" in keys for owner in owners)


def _names(step: StepData, key: str) -> list[str]:
    return list(map(str, as_list(step.get(key, []))))


def _step_meant(exchange: Exchange, number: int, old: PlayedLine, command: Command) -> int:
    """The step of the same actor and verb. If there are several of those, or none, the GM is asked."""
    actor = list(map(fold, _names(command.written, "by")))
    places = range(1, len(old.steps) + 1)
    own = [at for at in places if list(map(fold, _names(old.steps[at - 1].step, "by"))) == actor]
    fitting = [at for at in own if old.steps[at - 1].step["do"] == command.verb] or own or places
    if len(fitting) == 1:
        return fitting[0]
    steps = [words_for(old.steps[at - 1]) for at in fitting]
    return fitting[exchange.dialogue.choose(f"Line {number} has several steps. Which is to be amended?", steps)]


def _play_again(
    exchange: Exchange,
    names: Renamings,
    line: PlayedLine,
    number: int,
    states: Sequence[State],
    steps: Sequence[PlayedStep],
) -> None:
    """Of a line with several steps, such as `auto`, only those that have become illegal are set aside.

    `states` are how the fight stood before the line and after it.
    """
    history, engine = exchange.game.history, exchange.game.engine
    old_names = [each["name"] for each in states[0]["combatants"]]
    has_several = not _is_one_deed(line.steps)
    if not has_several:
        # Numbers are freed for newcomers afresh, since others may be hidden by now.
        steps = [each for each in steps if each is line.steps[-1]]

    def set_aside(part: str, error: RoundkeeperError) -> None:
        exchange.say(f"Set aside, {part} {number}: {line.text} ({error.message.rstrip('.')}).", "warning")

    if SWITCH_ON in line.steps[0].step:
        try:
            switching_rules.switch_on_again(history, line)
        except RoundkeeperError as error:
            set_aside("line", error)
        return
    text = line_with_names(line.text, names.changed(old_names), old_names)
    with suppress(_SetAside), history.playing(text) as played:
        for old in steps:
            if has_several:
                names.go_on_to_step(line.steps, old)
            renamed = names.in_this_line()
            try:
                with Savepoint(engine) if has_several else nullcontext():
                    command = engine.setup.reader.step(with_names(old.step, renamed), engine.lineup.names)
                    played.free_numbers_for(command)
                    if command.arrivals:
                        renamed = names.in_this_line()
                        renamed.update(names.about_to_join(command.arrivals))
                    command.kept = old.kept.with_names(*[partial(_present_name, renamed)] * 2)
                    _tell_tactics_again(exchange, old, old.step)
                    played.add(execute.perform(engine, command, exchange.asker()))
            except RoundkeeperError as error:
                what = f"{old.step['by']}'s {old.step['do']}" if "by" in old.step else f"the {old.step['do']}"
                set_aside(f"{what.replace('_', ' ')} in line" if has_several else "line", error)
                if not has_several:
                    raise _SetAside from None
            engine.lineup.reconsider_turn()
        if played and any("auto" in old.step for old in steps) and states[0]["order"] != states[1]["order"]:
            renamed = names.in_this_line()
            _order_as_drawn(engine, [_present_name(renamed, name) for name in states[1]["order"]])


def _order_as_drawn(engine: Engine, drawn: Sequence[str]) -> None:
    """On a map, `auto` draws lots for what initiative leaves open. That is no step, and so is not played again."""
    lineup, places = engine.lineup, {name: at for at, name in enumerate(drawn)}
    if engine.ground is not None and engine.rules.defers:
        ties = (tied for _, tied in groupby(lineup.order, lineup.initiative.get))
        lineup.set_order(
            [each for tied in ties for each in sorted(tied, key=lambda one: places.get(one.name, len(places)))]
        )


def _present_name(renamed: Names[str], name: str) -> str:
    return str(renamed.get(name, name))


def _tell_tactics_again(exchange: Exchange, old: PlayedStep, step: StepData) -> None:
    """Why tactics chose a step is logged before it is taken, so taking it again would not say."""
    if all(step.get(key) == old.step.get(key) for key in ("do", "by", "target", "with")):
        for event in takewhile(lambda event: isinstance(event, TacticConsidered), old.events):
            exchange.game.engine.kept_log.add(event)
