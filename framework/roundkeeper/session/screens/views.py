"""The fight as plain data, for a screen."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from roundkeeper.common.names import counted
from roundkeeper.engine.combat.sight import next_in_sight, visible_health
from roundkeeper.engine.combat.timing.several_attacks import attacks_left
from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots.present_sheet import present_sheet
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.fight_state import FightState
from roundkeeper.engine.summary import outcome_in_words
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.model.sheets import HAZARD, sheet_details
from roundkeeper.session.campaign.adventure_names import with_present_names
from roundkeeper.session.deciding.round_opening import yet_to_answer
from roundkeeper.session.game import Game
from roundkeeper.session.questions import Question
from roundkeeper.session.screens.goals import GoalsSeen, waves_to_come
from roundkeeper.session.screens.secrets import Knowledge, players_log
from roundkeeper.session.screens.view_types import (
    AdventureView,
    CombatantView,
    LineView,
    OpeningView,
    QuestionView,
    View,
)


def view_of(game: Game, viewer: str, latest: int | None = None) -> View:
    """`latest` keeps the log to so many of the history's lines."""
    history = game.history
    first = 0 if latest is None else max(0, len(history.done) - latest)
    with game.engine.hooks.blaming():
        if knowledge := Knowledge.if_players(game.engine, viewer):
            return _for_players(game, knowledge, latest)
        view = _fight(game, game.engine.lineup.everyone, game.engine.fight.next, GoalsSeen(game.engine))
    return view | {
        "question": _question(game, game.question),
        "log": [
            {"number": number, "line": played.text, "told": _lines(played.told())}
            for number, played in enumerate(history.done[first:], first + 1)
        ],
        "adventure": _adventure(with_present_names(history.progress, history.opening, game.engine)),
        "waves": waves_to_come(game.engine),
        "redo": [each.text for each in reversed(history.undone)],
        "save": {"path": str(game.file.path), "up_to_date": game.file.up_to_date} if game.file else None,
    }


def _adventure(progress: AdventureProgress | None) -> AdventureView | None:
    if progress is None:
        return None
    return {
        "name": progress.name,
        "fight": progress.fight,
        "fights": progress.fight + len(progress.ahead),
        "next": progress.next_name,
        "steps": progress.steps_in_words,
    }


def _fight(game: Game, everyone: Sequence[Combatant], due: Combatant | None, goals: GoalsSeen) -> View:
    """`everyone` is whom the viewer knows of, with those who have left."""
    engine, fight, known = game.engine, game.engine.fight, set(everyone)
    # A side that has never had anyone to fight has not finished.
    is_over = not fight.in_round and goals.outcome.is_decided and bool(goals.outcome.causes)
    situation = outcome_in_words(goals.outcome, goals.why, fight.round) if is_over else _situation(fight, due)
    if due and fight.in_round and goals.outcome.winner and goals.outcome.causes:
        situation += f" Only {goals.outcome.winner} is left standing, so `end` finishes the fight."
    return {
        "name": game.history.opening.name,
        "rules": fight.ruleset.name,
        "round": fight.round,
        "in_round": fight.in_round,
        "next": due.name if due else None,
        "winner": goals.outcome.winner,
        "over": is_over,
        "why": goals.why if is_over and goals.outcome.is_by_a_goal else None,
        "goals": goals.listed(),
        "situation": situation,
        "order": [each.name for each in fight.order if each in known] if fight.in_round else [],
        "zones": engine.ground.map.as_data() if engine.ground else [],
        "combatants": [_combatant(engine, each) for each in fight.combatants if each in known],
        "question": None,
        "log": [],
    }


def _for_players(game: Game, knowledge: Knowledge, latest: int | None) -> View:
    """The fight as it would be if the hidden were not there."""
    told = players_log(game.history, latest)
    engine, question = game.engine, game.question
    seen = [each for each in engine.lineup.everyone if knowledge.knows(each.name)]
    view = _fight(game, seen, next_in_sight(engine), GoalsSeen(engine, knowledge))
    view["combatants"] = [
        knowledge.combatant(each, visible_health(engine, engine.fight[each["name"]])) for each in view["combatants"]
    ]
    theirs = question.for_players if question and question.who and knowledge.is_own(question.who) else None
    return view | {"question": _question(game, theirs), "log": [{"told": _lines(each)} for each in told]}


def _lines(lines: Iterable[Line]) -> list[LineView]:
    return [{"tone": line.tone, "depth": line.depth, "text": line.text} for line in lines]


def _question(game: Game, question: Question | None) -> QuestionView | None:
    if question is None or game.question is None:
        return None
    view = QuestionView(who=question.who, text=question.text, options=list(question.options), dice=question.dice)
    if game.preferences is not None:
        back = game.earlier_question.who if game.earlier_question else None
        is_told = back and (question is game.question or Knowledge.now(game.engine).is_own(back))
        view |= {"details": list(question.details), "rules": list(question.rules), "choice": question.choice}
        view |= {"follows_dice": game.question.follows_dice, "back": back if is_told else None}
    return view


def opening_of(game: Game, viewer: str) -> list[OpeningView]:
    reader = Knowledge.if_players(game.engine, viewer) or Knowledge.of_the_gm(game.engine)
    return [
        {
            "name": who.name,
            "question": question if reader.is_own(who.name) else "",
            "answers": [(name, words) for name, (words, _) in answers.items() if reader.is_own(who.name)],
        }
        for who, (question, answers) in yet_to_answer(game).items()
        if reader.knows(who.name)
    ]


def _situation(fight: FightState, due: Combatant | None) -> str:
    """One line on whose turn it is."""
    if due and due.sheet.role == "pc" and (left := attacks_left(due)):
        return f"Round {fight.round}. Next: {due.name}, with {counted(left, 'attack')} left."
    if fight.in_round:
        return f"Round {fight.round}. " + (f"Next: {due.name}." if due else "Everyone has acted: `end` ends the round.")
    return f"Round {fight.round + 1} begins with `start`, or with the first action."


def _combatant(engine: Engine, combatant: Combatant) -> CombatantView:
    fight, columns = engine.fight, {}
    for more in engine.hooks.status_columns(fight, combatant) if engine.hooks.status_columns else ():
        columns.update(more)
    return {
        "name": combatant.name,
        "side": combatant.side,
        "role": combatant.sheet.role,
        "status": combatant.status,
        "standing": combatant.standing,
        "zone": combatant.zone.name if engine.ground else None,
        "hazard": combatant.sheet.role == HAZARD,
        "health": fight.health(combatant)[1],
        "health_steps": _health_steps(engine, combatant),
        "pending": combatant.pending,
        "hidden": combatant in engine.lineup.hidden,
        "surprised": combatant in engine.lineup.surprised,
        "acted": bool(fight.in_round and combatant.actions_taken and combatant.actions_left < 1),
        "conditions": {
            name: None if last is None else last - fight.round + fight.in_round
            for name, last in combatant.conditions.items()
        },
        "counters": _counters(engine, combatant),
        "uses": {
            name: {"left": left, "uses": limit.uses}
            for name, limit in sheet_details(combatant.sheet).limits.items()
            if (left := uses_left(combatant, limit)) or limit.uses
        },
        "columns": columns,
        "sheet": present_sheet(engine, combatant),
    }


def _health_steps(engine: Engine, combatant: Combatant) -> list[int] | None:
    ask = engine.hooks.health_steps if combatant.sheet.has_health else None
    return list(steps) if ask and (steps := ask(engine.fight, combatant)) else None


def _counters(engine: Engine, combatant: Combatant) -> dict[str, int]:
    """One that is at 0 is left out only for someone who has never had any."""
    full, spent = sheet_details(combatant.sheet).resets_to, engine.scores[combatant].spent
    return {
        name: value
        for name, value in combatant.counters.items()
        if (value or full.get(name) or spent.get(name)) and name not in engine.rules.health_counters
    }
