"""Letting every rule build a tally, and then rolling it."""

from __future__ import annotations

from functools import partial
from typing import Final

from roundkeeper.common import limits
from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.dice.throws import too_many_dice
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, choose_throw, roll_out, tally_details, unrolled
from roundkeeper.engine.log import builders
from roundkeeper.engine.log.events import ResultWorded
from roundkeeper.engine.state.core import Engine

KEEPS = ("new", "higher", "lower")
_MOST_DICE: Final = limits.DICE_IN_A_STEP


def roll(engine: Engine, tally: Tally, attack: Attack | None = None) -> Unchecked[int]:
    build, before, after = engine.hooks.by_purpose.get(tally.purpose) or engine.hooks.for_other_rolls
    step = engine.step
    inputs = step.inputs
    if inputs is not None:
        inputs.begin_roll(tally, attack, step.causes)
    if build is not None:
        build(engine.fight, tally.subject, attack, tally)
    if inputs is not None:
        inputs.modify(tally, attack, bool(step.causes))
    if before is not None:
        before(engine.fight, tally.subject, attack, tally)
    # All of an attack's rolls come from the attacker's streams, so that a rule which changes who is attacked
    # changes no dice.
    streams = step.streams[_stream_name(engine, tally) if attack is None else attack.attacker.name]
    try:
        if inputs is None:
            roll_out(tally, streams, engine.round_off)
        else:
            inputs.work_out(tally, attack, step.causes, streams, engine.round_off)
        step.dice_thrown += len(tally.faces)
        if step.dice_thrown > _MOST_DICE:
            raise too_many_dice()
    except FormulaError as error:
        raise _failed(engine, tally, error) from None
    if engine.log is not None:
        engine.log.trace.append((tally, step.causes))
    if after is not None:
        after(engine.fight, tally.subject, attack, tally)
    if inputs is not None:
        inputs.end_roll()
    if attack is None and tally.purpose == "initiative":
        engine.lineup.note_initiative(tally, engine.fight.round)
    return tally.total


def report(engine: Engine, tally: Tally, source: str, outcome: str = "") -> None:
    """Log a roll that stands by itself, with its outcome in words."""
    if engine.log is not None:
        if (word_result := engine.hooks.word_result) and (words := word_result(engine.fight, None, tally)):
            engine.log.add(ResultWorded(tally.roller.name, words))
        engine.log.add_with_rolls(partial(builders.rolled, tally, source, outcome), bool(engine.step.causes))


def reroll(engine: Engine, tally: Tally, source: str, keep: str, attack: Attack | None) -> None:
    if tally.dice is None:
        return
    step, twin = engine.step, unrolled(tally)
    streams = step.streams[_stream_name(engine, tally) if attack is None else attack.attacker.name]
    try:
        if step.inputs is None:
            # A stream of its own leaves the later rolls of a paired fight as they would have been.
            roll_out(twin, {tally.purpose: streams[f"{tally.purpose} again"]}, engine.round_off)
        else:
            step.inputs.work_out(twin, attack, step.causes[:-1], streams, engine.round_off, again=True)
        step.dice_thrown += len(twin.faces)
        if step.dice_thrown > _MOST_DICE:
            raise too_many_dice()
        choose_throw(tally, twin, keep, source)
    except FormulaError as error:
        raise _failed(engine, tally, error) from None


def _stream_name(engine: Engine, tally: Tally) -> str:
    """The stream to roll from. Each rule's checks have their own, so that the order of two rules does not matter."""
    name: str = tally.roller.name
    rule = engine.step.checking_for
    return name if rule is None or not engine.step.causes else f"{name}/{rule}"


def _failed(engine: Engine, tally: Tally, error: FormulaError) -> RoundkeeperError:
    """The error for a tally whose arithmetic failed. It names the last house rule that had a hand in it."""
    rules, details = engine.rules.house_rules, tally_details(tally)
    sources = [*engine.step.causes, details.source, *(source for _, _, source in details.terms)]
    sources += [each.source for each in details.transforms if each.by_a_rule]
    if rule := next((source for source in reversed(sources) if source in rules), None):
        return RoundkeeperError(f"rule '{rule}' failed: {error.message}", rules[rule])
    made_of = ", ".join(dict.fromkeys(filter(None, sources)))
    return RoundkeeperError(f"{tally.roller.name}'s {tally.purpose} ({made_of}) failed: {error.message}")
