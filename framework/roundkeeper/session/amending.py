"""Changing or dropping an old line, and playing the later ones again with the dice that they had."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Dice, amount_of, structure_of
from roundkeeper.engine.log.events import Event, RollRecord
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshot import Savepoint
from roundkeeper.engine.steps import execute
from roundkeeper.engine.steps.command import KeptDice, Key, StepData, Thrown, splits
from roundkeeper.files.saves import PLAYED_AS, TYPED, Amendment
from roundkeeper.model.located import plain
from roundkeeper.session.differences import Standing, differences
from roundkeeper.session.game import Exchange
from roundkeeper.session.history import Move, command_for, recorded
from roundkeeper.session.renamings import Renamings, line_with_names, with_names


class _SetAside(Exception):
    """Takes a whole line back."""


def amend(
    exchange: Exchange, number: int, line: str | None, take: Callable[[Exchange, str], None], keeps_all_dice: bool
) -> None:
    """`take` carries out the new line; with none, the old one is dropped."""
    game, history = exchange.game, exchange.game.history
    game.refuse_if_waiting()
    if not 1 <= number <= len(history.done):
        lines = f"they run from 1 to {len(history.done)}" if history.done else "nothing has happened yet"
        raise Refused(f"there is no line {number} in the `history`: {lines}")
    history.catch_up()
    if history.done[number - 1].before is None:
        raise Refused(f"the rules have changed since line {number}, so it cannot be played again")
    before = Standing.of(game)
    with history.whole_or_nothing():
        replaced = history.go_back_to(number - 1)
        names = Renamings(game.engine, replaced)
        if line is not None:
            _take_the_new_line(exchange, replaced[0], names.as_they_were(line, before.names), take, keeps_all_dice)
        for at, move in enumerate(replaced[1:], number + 1):
            _play_again(exchange, move, at, names)
        typed = f"drop {number}" if line is None else f"amend {number} {line}"
        amendment = Amendment(typed, number - 1, len(history.done), [move.saved for move in replaced])
        history.amendments, history.undone = [*history.amendments, amendment], ()
    exchange.command = "drop" if line is None else "amend"
    exchange.lines.insert(
        0, Line("plain", 0, f"Line {number} {'is dropped' if line is None else 'was'}: {replaced[0].saved.line}")
    )
    exchange.lines += differences(before, Standing.of(game), names.changed(before.names))


def _take_the_new_line(
    exchange: Exchange, old: Move, line: str, take: Callable[[Exchange, str], None], keeps_all_dice: bool
) -> None:
    """It keeps the old one's dice. Those written in that line are part of what changes, unless a form showed them."""
    history, length = exchange.game.history, len(exchange.game.history.done)
    if len(old.saved.steps) == 1:
        written = [] if keeps_all_dice else [key.lower() for key in re.findall(r"(\w+)\s*=", old.saved.line)]
        kept = kept_dice(old.saved.steps[0], old.events, lambda key: key)
        exchange.kept = {key: dice for key, dice in kept.items() if not any(map(fold(key.what).startswith, written))}
    take(exchange, line)
    exchange.kept = {}
    if len(history.done) == length:
        raise Refused("a line can be amended only to another that changes the fight; `drop` takes one out")


def _play_again(exchange: Exchange, move: Move, number: int, names: Renamings) -> None:
    """Of a line with several steps, such as `auto`, only those that have become illegal are set aside."""
    engine, renamed = exchange.game.engine, names.since(move)
    line = line_with_names(move.saved.line, renamed, list(move.before.data["combatants"]) if move.before else ())
    with suppress(_SetAside), exchange.game.history.move(line) as steps:
        for old in move.saved.steps:
            try:
                with Savepoint(engine) if len(move.saved.steps) > 1 else nullcontext():
                    command = command_for(engine, with_names({key: old[key] for key in old if key != "dice"}, renamed))
                    command.kept = kept_dice(old, move.events, lambda name: renamed.get(name, name))
                    inputs = execute.perform(engine, command, exchange.asker())
            except RoundkeeperError as error:
                what = f"{old['by']}'s {old['do']}" if "by" in old else f"the {old['do']}"
                part = f"{what.replace('_', ' ')} in line" if len(move.saved.steps) > 1 else "line"
                exchange.say(f"Set aside, {part} {number}: {move.saved.line} ({error.message.rstrip('.')}).", "warning")
                if len(move.saved.steps) == 1:
                    raise _SetAside from None
            else:
                steps.append(recorded(inputs) | {key: old[key] for key in old if key == PLAYED_AS})
            engine.roster.reconsider_turn()


def kept_dice(step: StepData, events: Sequence[Event], rename: Callable[[str], str]) -> dict[Key, KeptDice]:
    sizes: dict[str, set[int]] = {}
    for roll in _rolls_in(events):
        if roll.dice and isinstance(dice := amount_of(roll.dice), Dice):
            sizes.setdefault(f"{roll.who}.{roll.purpose}", set()).add(structure_of(dice).terms[0].sides)
    rollers = Names((roll.who, None) for roll in _rolls_in(events))
    kept = {}
    for written, throws in step.get("dice", {}).items():
        who, what = next(splits(written, rollers), written.rpartition(".")[::2])
        typed = step.get(TYPED, {}).get(written, ())
        thrown = [Thrown(plain(throw), at in typed) for at, throw in enumerate(throws)]
        kept[Key(rename(who), what)] = KeptDice(thrown, frozenset(sizes.get(written, ())))
    return kept


def _rolls_in(events: Sequence[Event]) -> Iterator[RollRecord]:
    for event in events:
        for value in vars(event).values():
            yield from (
                each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, RollRecord)
            )
