"""`roundkeeper run`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import click

from roundkeeper.analysis.running.adventure_runs import fights_of
from roundkeeper.cli.options import fight_options, print_json, print_warnings
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.terminal import say
from roundkeeper.dice.sources import fresh_seed
from roundkeeper.engine.combat.outcome import fight_outcome, has_goals
from roundkeeper.engine.encounter import Adventure, Setup
from roundkeeper.engine.fight import Fight, fight_of
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.summary import closing_lines, opening_lines
from roundkeeper.files.loading import load_game
from roundkeeper.files.saved_games.reader import SavedGame
from roundkeeper.session.past.history import History

# As JSON, and as text.
_Told: TypeAlias = tuple[dict[str, Any], list[Line]]


@click.command("run")
@click.argument("encounter")
@fight_options
def command(
    encounter: str, seed: int | None, rules: tuple[str, ...], plugins: tuple[str, ...], explain: bool, as_json: bool
) -> None:
    """Fight ENCOUNTER to the end and print its log.

    ENCOUNTER is a file, a shipped name such as encounters/ambush, an adventure or a saved game. Its script is played
    first; then everyone follows their tactics.
    """
    loaded = load_game(encounter, rules=rules, plugins=plugins)
    opening = loaded.opening if isinstance(loaded, SavedGame) else loaded
    print_warnings(opening.warnings)
    seed = fresh_seed() if seed is None else seed
    try:
        if isinstance(loaded, SavedGame):
            history = History.resumed(loaded._replace(seed=seed))
            earlier = [told for line in history.done for told in line.details.told]
            fight_of(history.engine).finish()
            told = [_told(opening, fight_of(history.engine), explain, earlier)]
        else:
            told = _fought(loaded, seed, explain)
    except RoundkeeperError as error:
        say(str(error), "error", err=True)
        say(f"This happened with --seed {seed}.", err=True)
        raise click.exceptions.Exit(1) from None
    data, lines = _of_an_adventure(opening.adventure, told) if opening.adventure else told[0]
    if as_json:
        print_json({"seed": seed, **data})
        return
    lines.append(
        Line("quiet", 0, f"Seed {seed}: --seed {seed} repeats this {'adventure' if opening.adventure else 'fight'}.")
    )
    for at, line in enumerate(lines):
        say(("\n" if at and line.tone == "heading" and not line.depth else "") + str(line), line.tone)


def _fought(setup: Setup, seed: int, explain: bool) -> list[_Told]:
    """The steps between two fights are told with the later one."""
    told: list[_Told] = []
    last: Fight | None = None
    logged = 0
    for stage, engine in zip(setup.fights, fights_of(setup, seed, logged=True), strict=False):
        data, lines = _told(stage, fight_of(engine), explain)
        between = last.events[logged:] if last else ()
        if setup.adventure:
            data["steps"] = [event.as_dict() for event in between]
            lines[0] = lines[0]._replace(text=f"Fight {len(told) + 1} of {len(setup.fights)}: {lines[0].text}")
            lines[:0] = [Line("heading", 0, "On the way"), *narrate(between, explain)] if between else []
        told.append((data, lines))
        last, logged = fight_of(engine), len(engine.fight.events)
    return told


def _told(setup: Setup, fight: Fight, explain: bool, earlier: Sequence[Line] = ()) -> _Told:
    combatants = {
        each.name: {"side": each.side, "status": each.status, "health": fight.health(each)[1]}
        for each in fight.combatants
    }
    events = [event.as_dict() for event in fight.events]
    why = {"why": fight_outcome(engine).why() or None} if has_goals(engine := engine_of(fight)) else {}
    data = {"winner": fight.winner, **why, "rounds": fight.round, "combatants": combatants, "events": events}
    return data, [*opening_lines(setup), *earlier, *narrate(fight.events, explain), *closing_lines(fight)]


def _of_an_adventure(adventure: Adventure, told: Sequence[_Told]) -> _Told:
    last, stage = told[-1][0], adventure.stages[len(told) - 1]
    completed = last["winner"] == stage.side
    stages = [{"name": each.setup.name, "reached": at < len(told)} for at, each in enumerate(adventure.stages)]
    for about, (data, _) in zip(stages, told, strict=False):
        about |= data
    ending = f"is completed by {stage.side}" if completed else f"ends at fight {len(told)} of {len(stages)}"
    whole = {
        "winner": last["winner"],
        "rounds": sum(data["rounds"] for data, _ in told),
        "combatants": last["combatants"],
    }
    lines = [line for _, lines in told for line in lines]
    return {"completed": completed, **whole, "stages": stages}, [
        *lines,
        Line("heading", 0, f"{adventure.name} {ending}."),
    ]
