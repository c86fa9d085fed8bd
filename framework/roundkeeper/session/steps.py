"""Taking one step at the table."""

from __future__ import annotations

from collections.abc import Mapping

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.inputs.faces import WrongDice
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.session.deciding.round_opening import hold_back
from roundkeeper.session.game import Exchange
from roundkeeper.session.parser.modifiers import MAIN_ROLL
from roundkeeper.session.parser.throws import HOW, how_it_was_read


def take_step(
    exchange: Exchange,
    step: StepData,
    line: str | None = None,
    is_short_form: bool = False,
    chosen: Mapping[str, bool] | None = None,
) -> None:
    history, engine = exchange.game.history, exchange.game.engine
    exchange.game.refuse_if_waiting()
    step = _with_main_roll(engine, step) if is_short_form else step
    command, asker = engine.setup.reader.step(step, engine.lineup.names), exchange.asker(chosen)
    if command.verb and not command.force:
        hold_back(exchange.game, command.verb)
    command.is_as_thrown = is_short_form
    exchange.command, was_in_round = command.verb, engine.fight.in_round
    try:
        with history.playing(line or (step_in_words(command.written) if command.verb else "")) as steps:
            if exchange.hand_over:
                exchange.hand_over(command)
            steps.free_numbers_for(command)
            if inputs := execute.follow(engine, command, asker=asker):
                steps.add(inputs)
    except Refused as refusal:
        if command.by and not command.force and _rehearsed(engine, {**step, "force": True}) is not None:
            opening = "" if was_in_round else "`start` rolls initiative first; "
            refusal.message = f"{refusal.message.rstrip('.')} ({opening}add `force` to overrule)"
        raise
    except WrongDice as error:
        error.message += f" ({HOW})" if is_short_form and error.is_of_the_step else ""
        raise
    if inputs:
        for remark in how_it_was_read(engine, step if is_short_form else {}, asker.answered, bool(command.kept)):
            exchange.say(remark, "quiet")
        exchange.tell(history.done[-1].events)
        exchange.lines += [Line("plain", 1, remark) for remark in inputs.remarks]


def _with_main_roll(engine: Engine, step: StepData) -> StepData:
    """With a bare `+2` put on the roll that it is for. Only trying a plugin's verb can tell what that rolls."""
    modify = dict(step.get("modify", {}))
    if MAIN_ROLL not in modify:
        return step
    amount, roll = modify.pop(MAIN_ROLL), "check" if step["do"] == "gm" else step["do"]
    if roll not in ("attack", "check"):
        rolls = _rehearsed(engine, {key: value for key, value in step.items() if key != "modify"})
        own = [
            each.purpose for each in rolls or () if each.roller.name == step.get("by") and each.purpose != "initiative"
        ]
        if not own and rolls is not None:
            signed = amount if amount.startswith("-") else f"+{amount}"
            others = (f"{each.roller.name}.{each.purpose}{signed}" for each in rolls if each.purpose == "check")
            example = next(others, "Ayla.initiative+2")
            raise RoundkeeperError(f"say which roll the modifier is for, as in {example}")
        # A step that would fail is let through, to be refused in its own words.
        roll = own[0] if own else "check"
        if own and any(each.purpose == roll and each.roller.name != step["by"] for each in rolls or ()):
            # Whoever resists a grapple does not share the grappler's modifier.
            roll = f"{step['by']}.{roll}"
    modify[roll] = f"{amount}+{modify[roll]}" if roll in modify else amount
    return step | {"modify": modify}


def _rehearsed(engine: Engine, step: StepData) -> list[Tally] | None:
    """The step's own rolls, were it taken with the machine's dice; None if it would fail. Nothing changes."""
    savepoint = Savepoint(engine)
    try:
        undiced = {key: step[key] for key in step if key != "dice"}
        execute.perform(engine, engine.setup.reader.step(undiced, engine.lineup.names))
        return [made for made, causes in engine.kept_log.trace if isinstance(made, Tally) and not causes]
    except RoundkeeperError:
        return None
    finally:
        savepoint.go_back()
