"""On to the next encounter, with the players' side as it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from roundkeeper.common.confinement import current_confinement
from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.sources import seeded
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.encounter import PartyChanges, Setup
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.log.text import Line
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.steps.lineup_changes import free_numbers, names_for, numbers_to_free
from roundkeeper.engine.summary import opening_lines
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress, before_the_start
from roundkeeper.files.campaigns.adventures import read_steps
from roundkeeper.files.campaigns.between_fights import take_steps
from roundkeeper.files.campaigns.next_fight import refuse_while_effects_wait, travellers
from roundkeeper.files.loading import load_adventure, load_next_fight, load_next_stage
from roundkeeper.files.party.sheet_forms import one_each
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import kind_of, opened
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import located
from roundkeeper.session.campaign import party
from roundkeeper.session.campaign.adventure_names import adventure_with_names, encounter_with_names, with_present_names
from roundkeeper.session.game import Exchange, Game
from roundkeeper.session.output.save_file import SaveFile
from roundkeeper.session.past.history import History
from roundkeeper.session.screens.secrets import Knowledge

_LONGEST_STEM = 40


def go_on(exchange: Exchange) -> None:
    """To the adventure's next fight."""
    game = exchange.game
    progress = with_present_names(game.history.progress, game.history.opening, game.engine)
    assert progress is not None
    game.refuse_if_waiting()
    if progress.next_name is None:
        raise Refused(f"this is the last fight of {progress.name}; `next FILE` goes on to another encounter")
    side = _players_side(game)
    question = f"This fight is not won by {side}. Go on to {progress.next_name} all the same?"
    if fight_outcome(game.engine).winner != side and not exchange.dialogue.confirm(question):
        exchange.command = None
        exchange.say("This fight goes on.", "quiet")
        return
    going = _after_steps(exchange, progress)
    setup = _next_stage(game, progress, going)
    _begin(exchange, setup, going, progress.moved_on(), _stem(setup.name))


def go_on_to(exchange: Exchange, reference: str) -> None:
    """In an adventure, a file with the name of its next fight takes that fight's place. Any other is a detour."""
    game, engine = exchange.game, exchange.game.engine
    progress = with_present_names(game.history.progress, game.history.opening, engine)
    game.refuse_if_waiting()
    refuse_while_effects_wait(engine)
    side, rules = _players_side(game), game.history.added_rules
    looks_beside = not current_confinement.get() and not Path(reference).is_file()
    source = game.folder / reference if looks_beside and (game.folder / reference).is_file() else reference
    if kind_of(entry := opened(source, Findings(), "encounter")) == "adventure":
        progress = before_the_start(load_adventure(source, rules, engine.rules.given), rules)
        going = party.going_on(exchange, side, travellers(engine, side))
        setup, progress = _next_stage(game, progress, going), progress.moved_on()
    elif progress and fold(_name_in(entry, reference)) == fold(progress.next_name or ""):
        going = _after_steps(exchange, progress)
        setup = _next_fight(game, source, going, adventure_with_names(progress, going.former_names).next_changes)
        setup.is_a_later_fight, progress = True, progress.moved_on()
    else:
        going = party.going_on(exchange, side, travellers(engine, side))
        setup = _next_fight(game, source, going)
    _begin(exchange, setup, going, progress, Path(reference).stem)


def _next_stage(game: Game, progress: AdventureProgress, going: party.GoingOn) -> Setup:
    progress = adventure_with_names(progress, going.former_names)
    return load_next_stage(progress, game.engine, going.party, game.history.added_rules)


def _next_fight(game: Game, source: str | Path, going: party.GoingOn, changes: PartyChanges | None = None) -> Setup:
    side = going.record.side
    with_names = partial(encounter_with_names, side=side, renamed=going.former_names)
    return load_next_fight(source, game.engine, side, game.history.added_rules, going.party, with_names, changes)


def _name_in(encounter: FileValue, reference: str) -> str:
    return str(under_key(encounter, "name").value or Path(reference).stem)


def _players_side(game: Game) -> str:
    lineup, progress = game.engine.lineup, game.history.progress
    side = Names(lineup.side_size).spelling(progress.side) if progress else None
    side = side or party.side_of_the_heroes(game)
    if side is None:
        raise Refused("nobody here is a player character, so there is no party to go on; type `set NAME pc` first")
    return side


def _after_steps(exchange: Exchange, progress: AdventureProgress) -> party.GoingOn:
    """The steps are taken back once the party is read, so that going on from this game again is no second rest."""
    engine, side = exchange.game.engine, _players_side(exchange.game)
    at_the_table = {each: each.name for each in travellers(engine, side)}
    savepoint, renumbered = Savepoint(engine), Names[str]()
    try:
        those = take_steps(engine, side, _steps_ahead(exchange, progress, side, renumbered), exchange.asker())
        exchange.tell(events := engine.kept_log.since(savepoint.logged))
        going = party.going_on(exchange, side, those)
        going.former_names.update(renumbered)
        now = {old: going.renamed.get(each.name, each.name) for each, old in at_the_table.items()}
        renamed = going.renamed | {old: new for old, new in now.items() if old != new}
        return going._replace(renamed=renamed, seen=Knowledge.now(engine).lines([events]))
    finally:
        savepoint.go_back()


def _steps_ahead(
    exchange: Exchange, progress: AdventureProgress, side: str, renumbered: Names[str]
) -> Iterator[Command]:
    """Each is to be taken before the next is asked for, which may name a newcomer.

    A newcomer takes the number of an unseen namesake, unless a later foe needs it. `renumbered` is given its name, by
    the one that it has in `run`.
    """
    engine = exchange.game.engine
    for written in progress.ahead[0]["steps"]:
        findings = Findings()
        read = read_steps(engine, side, FileValue(located([written]), findings, None))
        # Play may have gone otherwise than the adventure foresaw, as when a newcomer never joined.
        if errors := [each.message for each in findings.in_order() if each.severity == "error"]:
            exchange.say(f"One of the adventure's steps is passed over: {errors[0]}", "warning")
            continue
        for step in read:
            in_run = names_for(engine, step.arrivals)
            if not any(name in _later_foes(progress) for name in numbers_to_free(engine, step.arrivals)):
                free_numbers(engine, step.arrivals)
            pairs = zip(in_run, names_for(engine, step.arrivals), strict=True)
            renumbered.update((old, new) for old, new in pairs if old != new)
            yield step


def _later_foes(progress: AdventureProgress) -> Names[None]:
    sides = (side for fight in progress.ahead for side in fight["encounter"]["sides"].items())
    return Names((name, None) for side, cast in sides if fold(side) != fold(progress.side) for name in one_each(cast))


def _stem(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_STEM] or "fight"


def _begin(
    exchange: Exchange,
    setup: Setup,
    going: party.GoingOn,
    progress: AdventureProgress | None,
    stem: str,
) -> None:
    """The game that ends stays in its own file."""
    game = exchange.game
    seed = seeded(f"{game.engine.fight.seed}/next")(10**6, 0)
    history = History.begun(setup, seed, game.history.added_rules, exchange.events, going.seen)
    names = {each.name for each in going.party}
    # The next encounter may have another name for their side.
    side = next((each.side for each in setup.members if each.name in names), setup.players_side)
    history.progress = progress and adventure_with_names(progress, going.former_names)
    history.party = replace(going.record, side=side)
    folder = game.folder
    if not game.may_be_left(exchange, "Go on, and lose them?"):
        exchange.command, exchange.lines, exchange.events = None, [], []
        exchange.say("This fight stays at the table.", "quiet")
        return
    if game.file:
        game.file.close()
    file = game.file and SaveFile.under_an_unused_name(folder, stem)
    game.take_up(history, file, going.renamed)
    exchange.renamed = going.renamed
    exchange.lines += [
        *opening_lines(setup),
        *(told for line in history.done[bool(exchange.events) :] for told in line.told(game.explain)),
    ]
    exchange.lines += [Line("warning", 0, f"warning: {finding.message}") for finding in setup.warnings]
    if file:
        exchange.say(f"Every step is now saved in {file.path}.", "quiet")
