"""Letting some combatants follow their tactics, with every step recorded."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, listing, unknown
from roundkeeper.engine.combat.sight import sides_in_sight
from roundkeeper.engine.combat.timing.waves import due_next_round
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.asker import Unanswered
from roundkeeper.engine.inputs.command import Command, planned_command
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.engine.tactics import turns
from roundkeeper.engine.tactics.attempts import Take, is_taken, with_attempts
from roundkeeper.engine.tactics.choices import take_opening_step
from roundkeeper.session.deciding import round_opening
from roundkeeper.session.game import Exchange
from roundkeeper.session.parser.throws import how_it_was_read
from roundkeeper.session.past.history import Steps
from roundkeeper.session.steps import take_step


def groups_of(engine: Engine) -> Names[list[Combatant]]:
    """Whom each word after `auto` stands for. Between rounds it opens the next, and a wave may come with that."""
    present = [*engine.lineup.present, *(() if engine.fight.in_round else due_next_round(engine))]
    groups: Names[list[Combatant]] = Names({"all": list(present)})
    groups.update({side: [each for each in present if each.side == side] for side in engine.lineup.side_size})
    groups.update({each.name: [each] for each in present})
    return groups


@dataclass
class _Turns:
    """How far the turns of one `auto` have come. After a question they go on from there, to the step that asked."""

    first_step: int | None = None
    past_their_move: set[Combatant] = field(default_factory=set)


def play(
    exchange: Exchange,
    chosen: Sequence[Combatant] | None,
    line: str,
    goes_on: bool = False,
    so_far: _Turns | None = None,
) -> None:
    """The chosen take what actions they can now; None is whoever is next, for one action.

    If a step asks a question, the steps before it stand, and the rest is played once it is answered.
    """
    exchange.command = "auto"
    exchange.game.refuse_if_waiting()
    engine, is_waiting = exchange.game.engine, False
    if chosen is not None and not goes_on and not any(each.can_act or each in engine.lineup.coming for each in chosen):
        raise Refused(f"{listing((actor.name for actor in chosen), 'and') or 'that side'} cannot act")
    history, unanswered = exchange.game.history, partial(_players_have_to_answer, exchange, chosen)
    if unanswered():
        round_opening.hold_back(exchange.game, None)
    with history.playing(line) as steps:
        batch = _Batch(exchange, chosen, steps)
        try:
            batch.open_the_round()
            if not unanswered():
                batch.take_turns(so_far := so_far or _Turns())
        except Unanswered:
            is_waiting = True
        snapshot.check_plain(engine)
        engine.lineup.reconsider_turn()
    if goes_on and steps:
        history.join_lines(len(history.done) - 2, line)
    if is_waiting and history.is_changing:
        # Within an amendment nothing stands until all of it does.
        raise Unanswered
    if is_waiting:
        exchange.task = partial(play, chosen=chosen, line=line, goes_on=goes_on or bool(steps), so_far=so_far)
        exchange.dialogue.forget_up_to(batch.answers_used)
        raise Unanswered
    if not steps and not goes_on:
        due = any(actor.actions_left and actor.can_act for actor in chosen or ()) and engine.fight.next
        raise Refused(f"it is {due.name}'s turn" if due else "no action is left to take; `end` ends the round")


def _players_have_to_answer(exchange: Exchange, chosen: Sequence[Combatant] | None) -> bool:
    """Whether the round's opening waits for a player who is not among those whom tactics are to play."""
    game = exchange.game
    deciders = game.preferences.deciders if game.preferences and not game.history.is_changing else ()
    return any(each.name in deciders and each not in (chosen or ()) for each in round_opening.yet_to_answer(game))


def answer_the_opening(exchange: Exchange, name: str, answer: str) -> None:
    """Take the step that this answer to the round's opening question stands for."""
    engine = exchange.game.engine
    who = engine.fight[name]
    if (asked := round_opening.choices_of(engine, who)) is None:
        raise Refused(f"{who.name} has nothing to answer just now", about=who)
    if answer not in asked[1]:
        raise Refused(unknown("answer", answer, asked[1]), about=who)
    take_step(exchange, planned_command(asked[1][answer][1], ()).written)


def finish_the_opening(exchange: Exchange) -> None:
    """All who have yet to answer the round's opening question follow their tactics, or give the usual answer."""
    exchange.command, engine = "auto", exchange.game.engine
    exchange.game.refuse_if_waiting()
    if not (rest := list(round_opening.yet_to_answer(exchange.game))):
        raise Refused("everyone has answered")
    with exchange.game.history.playing("auto, to open the round") as steps:
        _Batch(exchange, rest, steps).answer_the_opening(rest)
        snapshot.check_plain(engine)
        engine.lineup.reconsider_turn()


class _Batch:
    """The steps that one `auto` line takes."""

    def __init__(self, exchange: Exchange, chosen: Sequence[Combatant] | None, steps: Steps) -> None:
        self._exchange, self._engine, self._steps = exchange, exchange.game.engine, steps
        self._chosen = None if chosen is None else set(chosen)
        self._names = {combatant.name for combatant in chosen or ()}
        self.answers_used = exchange.dialogue.used

    def open_the_round(self) -> None:
        if not self._engine.fight.in_round:
            with Savepoint(self._engine):
                self._perform(Command("start_round", {"do": "start_round"}, auto=self._names))

    def answer_the_opening(self, those: Sequence[Combatant]) -> None:
        def take(engine: Engine, step: Step) -> None:
            with Savepoint(engine):
                self._take(engine, step)

        engine = self._engine
        engine.open_streams()
        for each in those:
            with engine.hooks.blaming():
                take_opening_step(engine, each, take)
            # Nobody waits for the hidden, so they need give no answer.
            if each not in engine.lineup.hidden and (asked := round_opening.choices_of(engine, each)):
                # Where a rule forbids even the usual answer, the GM's next action closes the opening.
                any(is_taken(engine, step, take) for _, step in asked[1].values())

    def take_turns(self, so_far: _Turns) -> None:
        engine, exchange, once = self._engine, self._exchange, self._chosen is None
        start, used = Savepoint(engine), self.answers_used
        steps, lines, events = len(self._steps), len(exchange.lines), len(exchange.events)

        first = so_far.first_step = engine.steps_taken if so_far.first_step is None else so_far.first_step
        goes_on = first != engine.steps_taken
        had_moved = so_far.past_their_move if goes_on else set()

        def start_over() -> Engine:
            del self._steps[steps:], exchange.lines[lines:], exchange.events[events:]
            self.answers_used = used
            exchange.dialogue.go_back_to(used)
            self._steps.logged = start.logged
            return start.go_back()

        def drive(engine: Engine, take: Take) -> None:
            engine.open_streams()
            moved = so_far.past_their_move = had_moved.copy()
            with engine.hooks.blaming():
                chosen = set(filter(None, [engine.fight.next])) if self._chosen is None else self._chosen
                lots = engine.streams_of_step(first) if goes_on else None
                # Once the fight is over, those whom the GM names may still have something to do.
                turns.take_turns(engine, take, chosen, once, min(2, sides_in_sight(engine, chosen)), lots, moved)

        with_attempts(engine, start_over, drive, self._take)

    def _take(self, engine: Engine, step: Step) -> None:
        there = len(engine.lineup.everyone)
        self._perform(planned_command(step, self._names or {step.by.name}))
        if self._names:
            # Those whom it has summoned defend themselves by their tactics too.
            self._names |= {each.name for each in engine.lineup.everyone[there:] if each.side == step.by.side}
        engine.open_streams()

    def _perform(self, command: Command) -> None:
        engine, exchange, asker = self._engine, self._exchange, self._exchange.asker()
        events = self._steps.add(execute.perform(engine, command, asker))
        self.answers_used = exchange.dialogue.used
        for remark in how_it_was_read(engine, {}, asker.answered):
            exchange.say(remark, "quiet")
        exchange.tell(events)
