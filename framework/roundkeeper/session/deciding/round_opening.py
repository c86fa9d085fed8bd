"""The question that a round opens with, in a game that has one, and who must wait for its answers."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine.combat.timing import turns
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.session.game import Game

Choices: TypeAlias = tuple[str, Mapping[str, tuple[str, Step]]]


def has_an_opening(game: Game) -> bool:
    """Only a table with players who decide opens its rounds with a question."""
    return bool(game.preferences and game.preferences.deciders and game.engine.hooks.opening_choices)


def choices_of(engine: Engine, who: Combatant) -> Choices | None:
    """What it has yet to answer, if it can."""
    ask = engine.hooks.opening_choices
    if ask is None or not engine.fight.in_round or not who.can_act or not who.actions_left:
        return None
    if who in engine.lineup.surprised or turns.JUST_SUMMONED in who.this_round:
        return None
    with engine.hooks.blaming():
        choices: Choices | None = ask(engine.fight, who)
    return choices


def yet_to_answer(game: Game) -> dict[Combatant, Choices]:
    """It is empty once only the hidden are left, since waiting for them would give them away."""
    engine = game.engine
    those = engine.lineup.present if has_an_opening(game) else ()
    waiting = {each: choices for each in those if (choices := choices_of(engine, each))}
    return {} if engine.lineup.hidden.issuperset(waiting) else waiting


def waiting_for(game: Game, only_deciders: bool) -> str | None:
    """Why nobody may act yet, if that is so. It names none of the hidden."""
    deciders = game.preferences.deciders if game.preferences else ()
    seen = [each.name for each in yet_to_answer(game) if each not in game.engine.lineup.hidden]
    players = [name for name in seen if name in deciders]
    if not players and (only_deciders or not seen):
        return None
    return f"nobody acts until {listing(players, 'and') or 'the GM'} {'have' if players[1:] else 'has'} answered"


def hold_back(game: Game, verb: str | None) -> None:
    """Refuse an action that would shut a player out of the round's opening. With no `verb` it is any action."""
    action = game.engine.rules.actions.get(verb or "pass")
    if action is None or not has_an_opening(game) or game.history.is_changing:
        return
    if action.timing == "action" and not game.engine.fight.in_round:
        raise Refused("start the round first, so that the players can answer before anyone acts", about=())
    if action.timing != "free" and (reason := waiting_for(game, only_deciders=True)):
        raise Refused(reason, about=())


def why_a_player_waits(game: Game, timing: str) -> str | None:
    """A player opens no round, and does not act until everyone has answered its opening question."""
    if not game.engine.fight.in_round:
        return None if timing == "any_time" else "the GM has not started the round"
    return None if timing == "free" else waiting_for(game, only_deciders=False)
