"""A typed line, and the table's own commands."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.reports.cautions import left_out
from roundkeeper.analysis.running.simulation import simulate
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import fold, plain_characters
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.inputs.command import given_step
from roundkeeper.engine.log.text import Line
from roundkeeper.files.fights.step_words import step_in_words
from roundkeeper.files.sources import Given
from roundkeeper.files.yaml.reader import read_text
from roundkeeper.model.findings import Findings
from roundkeeper.session import autoplay, help
from roundkeeper.session.campaign import next_encounter, party
from roundkeeper.session.game import Exchange
from roundkeeper.session.output import export_files, exports
from roundkeeper.session.parser.lines import all_openers, reading_in_words, understand
from roundkeeper.session.parser.names import known_names
from roundkeeper.session.parser.words import Words
from roundkeeper.session.past import amending, switching_rules
from roundkeeper.session.screens import status, views
from roundkeeper.session.screens.sheet_in_words import sheet_in_words
from roundkeeper.session.steps import take_step

_LONGEST_LINE = 2_000
_ODDS_FIGHTS = 1_000
# A line of the history, or one of its steps: 4, or 4.2.
_PLACE = r"([0-9]{1,9})(?:\.([0-9]{1,9}))?"
# With no file's name it is still theirs: the GM's log must not end up in a file called players.md.
_PLAYERS = r"(?:for\s+(?:the\s+)?)?(?:--)?players"
_FOR_PLAYERS = re.compile(rf"{_PLAYERS}|{_PLAYERS}\s+(.+)|(.+?)\s+{_PLAYERS}", re.IGNORECASE)


def carry_out_line(exchange: Exchange, line: str, steps_only: bool = False) -> None:
    line = line.strip()
    engine = exchange.game.engine
    is_about_someone = line.startswith(("#", "{", "-")) and any(
        fold(line).startswith(f"{fold(name)}_") for name in known_names(engine)
    )
    if not line or (line.startswith("#") and not is_about_someone):
        return
    if len(line) > _LONGEST_LINE:
        raise RoundkeeperError(f"this line is past the limit of {_LONGEST_LINE:,} characters")
    if line.startswith(("{", "- {")) and not is_about_someone:
        findings = Findings()
        step = read_text(line.removeprefix("- "), "typed line", findings).value
        findings.raise_errors()
        take_step(exchange, step, line)
        return
    readings = understand(engine, line)
    told = [reading_in_words(meaning) for meaning, _ in readings]
    meaning, words = readings[exchange.dialogue.choose("Which do you mean?", told) if len(readings) > 1 else 0]
    if isinstance(meaning, str):
        if steps_only and meaning not in ("auto", "bring"):
            raise Refused(f"`{meaning}` is no step of the fight, so a line cannot be amended to it")
        exchange.command = meaning
        HANDLERS[meaning](exchange, words, line)
    else:
        take_step(exchange, meaning, line, is_short_form=True)


def travel(exchange: Exchange, command: str, times: int = 1) -> None:
    """`undo` or `redo`, as many times as there are lines for."""
    history, exchange.command = exchange.game.history, command
    exchange.game.refuse_if_waiting()
    for time in range(times):
        try:
            if command == "undo" and party.is_just_kept(exchange.game):
                party.take_back(exchange)
                continue
            line = history.undo() if command == "undo" else history.redo()
        except Refused as refusal:
            if not time:
                raise
            exchange.say(f"Refused: {refusal.message}.", "warning")
            return
        exchange.say(f"{command.capitalize()}ne: {line}")
        exchange.events += history.done[-1].events if command == "redo" and not history.is_just_amended else ()


def _auto(exchange: Exchange, words: Words, line: str) -> None:
    groups = autoplay.groups_of(exchange.game.engine)
    chosen: list[Combatant] | None = [] if words else None
    while chosen is not None and words:
        if not words.skip(",", "and"):
            chosen += groups[words.name("combatant or side", groups)]
    autoplay.play(exchange, chosen, line)


def _travel(exchange: Exchange, words: Words, line: str) -> None:
    assert exchange.command is not None
    travel(exchange, exchange.command, _count(words, "lines") or 1)


def _count(words: Words, things: str) -> int | None:
    number = words.number()
    words.finish()
    if number is not None and number < 1:
        raise RoundkeeperError(f"the number of {things} must be 1 or more")
    return number


def typed_replacement(line: str) -> amending.Replacement:
    return amending.Replacement(line, partial(carry_out_line, steps_only=True))


def step_replacement(step: Mapping[str, Any]) -> amending.Replacement:
    written, dice = given_step(step.get("do", ""), step), step.get("dice", {})
    anew = [key for key in dice if dice[key] == []]
    written["dice"] = {key: dice[key] for key in dice if key not in anew}
    return amending.Replacement(step_in_words(written), lambda exchange, _: take_step(exchange, written), True, anew)


def switch_on(exchange: Exchange, layers: Sequence[Given]) -> None:
    exchange.game.refuse_if_waiting()
    history, length = exchange.game.history, len(exchange.game.history.done)
    findings = switching_rules.switch_on(history, layers)
    if len(history.done) == length:
        raise Refused("those rules are on already")
    exchange.tell(history.done[-1].events)
    exchange.lines += [Line("warning", 0, f"warning: {finding.message}") for finding in findings]


def _amend(exchange: Exchange, words: Words, line: str) -> None:
    found = re.fullmatch(rf"{_PLACE}[.:]?\s+(.+)", words.rest(), re.DOTALL)
    if found is None:
        raise RoundkeeperError(
            "give the line's number from `history` and then the new line, as in `amend 3 Orc takes 5`"
        )
    amending.amend(exchange, int(found[1]), int(found[2]) if found[2] else None, typed_replacement(found[3]))


def _drop(exchange: Exchange, words: Words, line: str) -> None:
    if (found := re.fullmatch(rf"{_PLACE}\.?", words.rest())) is None:
        raise RoundkeeperError("give the line's number from `history`, as in `drop 3`")
    amending.amend(exchange, int(found[1]), int(found[2]) if found[2] else None, None)


def _history(exchange: Exchange, words: Words, line: str) -> None:
    latest, lines = _count(words, "lines"), list(enumerate(exchange.game.history.done, 1))
    for number, played in lines[-latest:] if latest else lines:
        exchange.say(f"{number}. {played.text}")
        for at, step in enumerate(played.steps if len(played.steps) > 1 else (), 1):
            exchange.lines.append(Line("quiet", 1, f"{number}.{at} {amending.words_for(step)}"))
    if not lines:
        exchange.say("Nothing has happened yet.")


def go_on(exchange: Exchange, reference: str | None) -> None:
    exchange.command = "next"
    if reference:
        next_encounter.go_on_to(exchange, reference)
    elif exchange.game.history.progress is None:
        raise Refused("this fight is no part of an adventure, so choose the encounter that comes next")
    elif _is_in_the_thick_of_it(exchange):
        raise Refused(f"round {exchange.game.engine.fight.round} is still being fought; end it first")
    else:
        next_encounter.go_on(exchange)


def _is_in_the_thick_of_it(exchange: Exchange) -> bool:
    engine = exchange.game.engine
    return engine.fight.in_round and not fight_outcome(engine).is_decided


def _next(exchange: Exchange, words: Words, line: str) -> None:
    if words or (exchange.game.history.progress and not _is_in_the_thick_of_it(exchange)):
        go_on(exchange, export_files.bare_path(_typed_rest(words, line)) if words else None)
    else:
        # Then the word asks whose turn it is.
        exchange.command = "status"
        _status(exchange, words, line)


def _keep(exchange: Exchange, words: Words, line: str) -> None:
    typed = _typed_rest(words, line)
    if fold(typed) in ("undo", "back"):
        party.take_back(exchange)
    else:
        party.keep(exchange, export_files.typed_path(typed, ".yaml") if typed else None)


def _bring(exchange: Exchange, words: Words, line: str) -> None:
    words.skip("in")
    name, engine = words.name("hero", party.waiting_heroes(exchange.game)), exchange.game.engine
    words.skip("in")
    zone = words.name("zone", engine.ground.map.named) if engine.ground and words.skip("at", "to") else None
    words.finish()
    party.bring_in(exchange, name, zone, line)


def _why(exchange: Exchange, words: Words, line: str) -> None:
    words.finish()
    for played in reversed(exchange.game.history.done):
        if len(lines := played.told(explain=True)) > len(played.told()):
            exchange.lines += lines
            return
    exchange.say("Nothing has been rolled yet.")


def _odds(exchange: Exchange, words: Words, line: str) -> None:
    fights, game = _count(words, "fights") or _ODDS_FIGHTS, exchange.game
    if game.order_odds:
        game.order_odds(fights)
        return
    simulation = simulate(Encounter(game.history.from_here()), fights, seed=game.engine.fight.seed)
    for text in sentences.summary(simulation):
        exchange.say(text)
    for text in left_out(simulation.not_played):
        exchange.say(f"warning: {text}", "warning")


def _roll(exchange: Exchange, words: Words, line: str) -> None:
    exchange.say(str(Dice(_typed_rest(words, line)).roll(rounding=exchange.game.engine.rules.rounding)))


def _status(exchange: Exchange, words: Words, line: str) -> None:
    words.finish()
    view = views.view_of(exchange.game, "gm", latest=0)
    for row in status.status_rows(view):
        exchange.say(status.row_as_text(row))
    for text in status.under_the_table(view):
        exchange.say(text, "quiet")


def _sheet(exchange: Exchange, words: Words, line: str) -> None:
    engine = exchange.game.engine
    combatant = engine.fight[words.name("combatant", known_names(engine))]
    words.finish()
    exchange.say(combatant.name, "heading")
    for section in sheet_in_words(engine, combatant):
        rows = "; ".join(
            f"{label} {text}" if " " not in text else f"{label} ({text})" for label, text in section["rows"].items()
        )
        exchange.say(f"  {section['title']}: {rows}" if section["title"] else f"  {rows}")


def _log(exchange: Exchange, words: Words, line: str) -> None:
    words.finish()
    exchange.lines += exchange.game.history.told(exchange.game.explain)


def _help(exchange: Exchange, words: Words, line: str) -> None:
    engine = exchange.game.engine
    topics = [*engine.rules.actions, *all_openers(engine)]
    lines = list(help.about(engine, words.name("topic", topics))) if words else []
    for text, tone in lines or help.overview(engine):
        exchange.say(text, tone)


def _save(exchange: Exchange, words: Words, line: str) -> None:
    game = exchange.game
    path = game.file.path if game.file and not words else export_files.typed_path(_typed_rest(words, line), ".yaml")
    if game.file is None or not export_files.is_same(path, game.file.path):
        game.save_in_a_new_file(path)
    else:
        exchange.warn(game.save())
    if game.file and game.file.up_to_date:
        exchange.say(f"Saved in {game.file.path}.")


def _export(exchange: Exchange, words: Words, line: str) -> None:
    game = exchange.game
    what = export_files.what_to_export(game.engine, words)
    typed = _typed_rest(words, line)
    if what == "log" and (for_players := _FOR_PLAYERS.fullmatch(typed)):
        what, typed = exports.PLAYERS_LOG, for_players[1] or for_players[2] or "players"
    path = export_files.typed_path(typed, ".md" if what in exports.LOGS else ".yaml")
    if game.file and export_files.is_same(path, game.file.path):
        raise Refused(f"{path} is where this game is saved; choose another name")
    if export_files.export(game.history, what, path, exchange.dialogue.confirm):
        exchange.say(f"Wrote {path}{', as the players saw it' * (what == exports.PLAYERS_LOG)}.")


def _quit(exchange: Exchange, words: Words, line: str) -> None:
    """Leaving is the front end's affair. The reply's command is `quit` only if nothing speaks against it."""
    words.finish()
    exchange.command = None
    if exchange.game.may_be_left(exchange, "Quit all the same?"):
        exchange.command = "quit"


def _typed_rest(words: Words, line: str) -> str:
    """The words that are left, as they were typed: a path or a formula is not to be tidied."""
    parts = list(re.finditer(r'(?:"[^"]*"|[^\s"])+', plain_characters(line)))
    taken = len(Words.of(plain_characters(line)).left) - len(words.left)
    return line[parts[taken].start() :] if taken < len(parts) else ""


HANDLERS: dict[str, Callable[[Exchange, Words, str], None]] = {
    "amend": _amend,
    "auto": _auto,
    "bring": _bring,
    "drop": _drop,
    "keep": _keep,
    "history": _history,
    "next": _next,
    "export": _export,
    "help": _help,
    "log": _log,
    "odds": _odds,
    "quit": _quit,
    "redo": _travel,
    "roll": _roll,
    "save": _save,
    "sheet": _sheet,
    "status": _status,
    "undo": _travel,
    "why": _why,
}
