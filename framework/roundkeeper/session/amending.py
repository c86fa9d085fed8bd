"""Changing or dropping an old line, and playing the later ones again with the dice that they had."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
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
from roundkeeper.session import views
from roundkeeper.session.game import Exchange, Game
from roundkeeper.session.history import Move, command_for, recorded
from roundkeeper.session.renamings import Renamings, with_names

_MOST_DIFFERENCES = 30


class _SetAside(Exception):
    """Takes a whole line back."""


def amend(exchange: Exchange, number: int, line: str | None, take: Callable[[Exchange, str], None]) -> None:
    """`take` carries out the new line; with none, the old one is dropped."""
    game, history = exchange.game, exchange.game.history
    game.refuse_if_waiting()
    if not 1 <= number <= len(history.done):
        lines = f"they run from 1 to {len(history.done)}" if history.done else "nothing has happened yet"
        raise Refused(f"there is no line {number} in the `history`: {lines}")
    history.catch_up()
    if history.done[number - 1].before is None:
        raise Refused(f"the rules have changed since line {number}, so it cannot be played again")
    before, present_names = _standing(game), [each.name for each in game.engine.roster.everyone]
    with history.whole_or_nothing():
        replaced = history.go_back_to(number - 1)
        names = Renamings(game.engine, replaced)
        if line is not None:
            _take_the_new_line(
                exchange,
                replaced[0],
                line if line.lower().startswith("rename") else names.as_they_were(line, present_names),
                take,
            )
        for at, move in enumerate(replaced[1:], number + 1):
            _play_again(exchange, move, at, names)
        typed = f"drop {number}" if line is None else f"amend {number} {line}"
        amendment = Amendment(typed, number - 1, len(history.done), [move.saved for move in replaced])
        history.amendments, history.undone = [*history.amendments, amendment], ()
    exchange.command = "drop" if line is None else "amend"
    exchange.lines.insert(
        0, Line("plain", 0, f"Line {number} {'is dropped' if line is None else 'was'}: {replaced[0].saved.line}")
    )
    _tell_differences(exchange, before, _standing(game))


def _take_the_new_line(exchange: Exchange, old: Move, line: str, take: Callable[[Exchange, str], None]) -> None:
    """It keeps the old one's dice, but for those written in that line, which are part of what changes."""
    history, length = exchange.game.history, len(exchange.game.history.done)
    if len(old.saved.steps) == 1:
        written = [key.lower() for key in re.findall(r"(\w+)\s*=", old.saved.line)]
        kept = kept_dice(old.saved.steps[0], old.events, lambda key: key)
        exchange.kept = {key: dice for key, dice in kept.items() if not any(map(fold(key.what).startswith, written))}
    take(exchange, line)
    exchange.kept = {}
    if len(history.done) == length:
        raise Refused("a line can be amended only to another that changes the fight; `drop` takes one out")


def _play_again(exchange: Exchange, move: Move, number: int, names: Renamings) -> None:
    """Of a line with several steps, such as `auto`, only those that have become illegal are set aside."""
    engine, renamed = exchange.game.engine, names.since(move)
    with suppress(_SetAside), exchange.game.history.move(move.saved.line) as steps:
        for old in move.saved.steps:
            try:
                with Savepoint(engine) if len(move.saved.steps) > 1 else nullcontext():
                    command = command_for(engine, with_names({key: old[key] for key in old if key != "dice"}, renamed))
                    command.kept = kept_dice(old, move.events, lambda name: renamed.get(name, name))
                    inputs = execute.perform(engine, command, exchange.asker())
            except RoundkeeperError as error:
                part = f"{old.get('by')}'s {old['do']} in line" if len(move.saved.steps) > 1 else "line"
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


def _standing(game: Game) -> dict[str, dict[str, str]]:
    view = views.view_of(game, "gm", latest=0)
    return {row["Name"]: {key: cell for key, cell in row.items() if key} for row in views.status_rows(view)}


def _tell_differences(
    exchange: Exchange, before: Mapping[str, dict[str, str]], after: Mapping[str, dict[str, str]]
) -> None:
    found = [f"{name} is no longer in the fight" for name in before if name not in after]
    for name, row in after.items():
        if name not in before:
            found.append(f"{name} is in the fight")
        elif row != before[name]:
            cells = ((key, before[name].get(key), row.get(key)) for key in before[name] | row)
            changes = [
                f"{key.lower()} {old or 'none'} -> {new or 'none'}"
                for key, old, new in cells
                if (old or "") != (new or "")
            ]
            found += [f"{name}: {'; '.join(changes)}"] if changes else []
    exchange.say("What is different now:" if found else "Everyone stands as before.")
    exchange.lines += [Line("plain", 1, text) for text in found[:_MOST_DIFFERENCES]]
    if len(found) > _MOST_DIFFERENCES:
        exchange.lines.append(Line("plain", 1, f"... and {len(found) - _MOST_DIFFERENCES} more."))
