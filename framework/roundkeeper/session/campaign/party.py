"""The party's file at the table: `keep`, taking that back, and bringing in a hero who is in the file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypedDict

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names, listing, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.log.text import Line
from roundkeeper.files import rewriting
from roundkeeper.files.campaigns.next_fight import Traveller, refuse_while_effects_wait, travellers
from roundkeeper.files.combatants.absence import is_away
from roundkeeper.files.party import keeping
from roundkeeper.files.party.merging import is_same
from roundkeeper.files.party.old_names import uses_of_names
from roundkeeper.files.party.record import PartyRecord, Sheets, record_of
from roundkeeper.files.party.versions import Conflict, Hero, PartyVersions, Settle
from roundkeeper.files.party.wording import changes_between, part_in_words, value_in_words
from roundkeeper.files.rewriting import shown
from roundkeeper.files.sources import ENDINGS
from roundkeeper.session.game import Exchange, Game, Task
from roundkeeper.session.steps import take_step


class HeroStatus(TypedDict):
    """One member of the party. `to_keep` is what the file has yet to be told, and `edits` what the table has."""

    name: str
    at_the_table: bool
    present: bool
    to_keep: list[str]
    edits: list[str]


class PartyStatus(TypedDict):
    """How the party at the table stands to its file. `new_file` is the one that `keep` would make, if it must."""

    side: str
    file: str | None
    new_file: str | None
    heroes: list[HeroStatus]
    may_take_back: bool


class GoingOn(NamedTuple):
    """The party for the next fight, that fight's record of its file, and the heroes' `former_names`.

    `renamed` has only the names that they last had at the table. `seen` is what the players saw happen on the way.
    """

    party: list[Traveller]
    record: PartyRecord
    former_names: Names[str]
    renamed: dict[str, str]
    seen: Sequence[Line] = ()


def side_of_the_heroes(game: Game) -> str | None:
    """The side that the fight began with as the party, unless it has no player character and another has."""
    sides, party = [each.side for each in game.engine.lineup.everyone if each.sheet.role == "pc"], game.history.party
    return party.side if party.side in sides else next(iter(sides), None)


def _record(game: Game, side: str | None) -> PartyRecord:
    history = game.history
    return history.party if side in (None, history.party.side) else record_of(history.opening, side)


def _versions(game: Game) -> PartyVersions:
    record, engine = _record(game, side_of_the_heroes(game)), game.engine
    return PartyVersions(record, engine, game.history.first_names(travellers(engine, record.side)))


def _new_file(game: Game, versions: PartyVersions) -> Path | None:
    record = versions.record
    if record.path and versions.data is None and not record.is_a_spreadsheet:
        raise Refused(
            f"{shown(record.path)} is gone, or out of reach; put it back, or type `keep FILE` to make a new one"
        )
    return keeping.unused_path(record, game.folder) if record.path is None or record.is_a_spreadsheet else None


def status(game: Game) -> PartyStatus:
    versions = _versions(game)
    record, here, new = versions.record, game.engine.lineup.names, _new_file(game, versions)
    return {
        "side": record.side,
        "file": shown(record.path) if record.path else None,
        "new_file": shown(new) if new else None,
        "heroes": [
            {
                "name": hero.at_the_table,
                "at_the_table": hero.at_the_table in here,
                "present": not is_away(game.engine.rules, hero.ours or hero.theirs or {}),
                "to_keep": versions.to_keep(hero),
                "edits": versions.edits(hero),
            }
            for hero in versions.heroes
            if hero.ours or hero.theirs
        ],
        "may_take_back": record.kept is not None,
    }


def _choose(exchange: Exchange, versions: PartyVersions, question: str, options: list[str]) -> int:
    if exchange.dialogue.used == len(exchange.dialogue.answers):
        path = versions.record.path or Path()
        exchange.task = partial(_unless_changed, task=exchange.task, path=path, data=versions.data)
    return exchange.dialogue.choose(question, options)


def _asking(exchange: Exchange, versions: PartyVersions) -> Settle:
    def settle(conflict: Conflict) -> bool:
        (name, keys, ours, theirs), file = conflict, shown(versions.record.path or Path())
        options = [f"{value_in_words(keys, ours)}, as at the table", f"{value_in_words(keys, theirs)}, as in {file}"]
        question = f"Both the table and {file} have changed {name}'s {part_in_words(keys)}. Which is right?"
        return _choose(exchange, versions, question, options) == 0

    return settle


def _ask_who_was_renamed(exchange: Exchange, versions: PartyVersions) -> None:
    def ask(name: str, newcomers: list[str]) -> str | None:
        question = f"{shown(versions.record.path or Path())} no longer has {name}. What has become of {name}?"
        options = [*(f"renamed to {each}" for each in newcomers), "gone from the party"]
        return [*newcomers, None][_choose(exchange, versions, question, options)]

    versions.follow_renamings(ask)


def _unless_changed(exchange: Exchange, task: Task, path: Path, data: bytes | None) -> None:
    """An answer is about the values that the question showed, and no others."""
    if rewriting.bytes_now(path) != data:
        raise Refused(f"{shown(path)} was changed while the question was open, so nothing was done; try again")
    task(exchange)


def _tell(exchange: Exchange, heading: str, changes: dict[str, list[str]]) -> None:
    exchange.say(heading)
    exchange.lines += [Line("plain", 1, f"{name}: {'; '.join(told)}.") for name, told in changes.items()]


def keep(exchange: Exchange, path: Path | None = None) -> None:
    """`path` is a new file, which is the party's from then on."""
    game, exchange.command = exchange.game, "keep"
    game.refuse_if_waiting()
    refuse_while_effects_wait(game.engine)
    versions = _versions(game)
    old = versions.record
    path = path and Path(os.path.abspath(path))
    if path and path == old.path and versions.data is not None and not old.is_a_spreadsheet:
        path = None
    if path and os.path.lexists(path):
        raise Refused(f"{shown(path)} exists and is left as it is; choose another name")
    if path and path.suffix.lower() not in ENDINGS:
        raise Refused("the party is kept in a file of sheets, so give it a name that ends in .yaml")
    new = path or _new_file(game, versions)
    folders = [game.folder, *([old.path.parent] if old.path else [])]
    _ask_who_was_renamed(exchange, versions)
    kept = keeping.keep(versions, _asking(exchange, versions), _now(game), new, folders)
    assert kept.record.path is not None
    file = shown(kept.record.path)
    _remember(exchange, kept.record)
    if not new and not kept.changes:
        exchange.say(f"{file} has all of that already.")
        return
    _tell(exchange, f"Kept in {file}{', a new file' * bool(new)}{':' if kept.changes else '.'}", kept.changes)
    if old.path and old.is_a_spreadsheet:
        exchange.say(f"{shown(old.path)} is left as it was.", "quiet")
    if kept.redirected:
        exchange.say(f"{file} is now the party of {listing(map(shown, kept.redirected), 'and')}.", "quiet")
    elif new:
        exchange.say(f"To use it in an encounter, write `{old.side}: {file}` under `sides`.", "quiet")
    _warn_of_old_names(exchange, kept.record.path, versions.former_names(), folders)


def _warn_of_old_names(exchange: Exchange, party: Path, renamed: Names[str], folders: Sequence[Path]) -> None:
    game = exchange.game
    uses = uses_of_names(party, list(renamed), folders, game.history.added_rules, game.engine.rules.given)
    for name, files in uses.items():
        where, it = listing(map(shown, files), "and"), "it" if len(files) == 1 else "them"
        exchange.warn(f"The name {name} is still used in {where}. Change it to {renamed[name]} before you open {it}.")


def _remember(exchange: Exchange, record: PartyRecord) -> None:
    exchange.game.history.party = record
    exchange.warn(exchange.game.save())


def is_just_kept(game: Game) -> bool:
    """Whether `keep` is the last thing that was done, and so what `undo` is for."""
    kept = game.history.party.kept
    return kept is not None and (kept.lines, kept.amendments) == _now(game)


def _now(game: Game) -> tuple[int, int]:
    return len(game.history.done), len(game.history.amendments)


def take_back(exchange: Exchange) -> None:
    game = exchange.game
    game.refuse_if_waiting()
    if (kept := game.history.party.kept) is None:
        raise Refused("nothing has been kept in this fight that can be taken back")
    try:
        rewriting.put_back(kept.files)
    except Refused:
        # Otherwise `undo` would never get past it.
        _remember(exchange, replace(game.history.party, kept=kept._replace(lines=-1)))
        raise
    _remember(exchange, kept.earlier)
    told = [f"{shown(each.path)} is {'as it was' if each.before else 'gone again'}" for each in kept.files]
    exchange.say(f"Undone: keep. {listing(told, 'and')}.")


def going_on(exchange: Exchange, side: str, party: Sequence[Combatant]) -> GoingOn:
    """With what has been edited in the file."""
    history = exchange.game.history
    versions = PartyVersions(_record(exchange.game, side), history.engine, history.first_names(party))
    _ask_who_was_renamed(exchange, versions)
    going, record = versions.going_on(_asking(exchange, versions))
    sheets = {each.name: each.written for each in going}
    edits = {hero.name: _taken_in(versions, hero, sheets) for hero in versions.heroes}
    if record.path and any(edits.values()):
        _tell(exchange, f"Taken in from {shown(record.path)}:", {name: told for name, told in edits.items() if told})
    renamed = {hero.at_the_table: hero.name for hero in versions.heroes if hero.name != hero.at_the_table}
    return GoingOn(going, record, versions.former_names(), renamed)


def _taken_in(versions: PartyVersions, hero: Hero, sheets: Sheets) -> list[str]:
    if hero.ours and hero.name in sheets and not is_same(hero.base, hero.theirs):
        return changes_between(versions.full(hero, hero.ours), sheets[hero.name])
    return versions.edits(hero)


def waiting_heroes(game: Game) -> list[str]:
    """Those of the party's file who are not in this fight. A file that cannot be read has none."""
    try:
        return [hero.name for hero in _versions(game).heroes if hero.at_the_table not in game.engine.lineup.names]
    except RoundkeeperError:
        return []


def bring_in(exchange: Exchange, name: str, at: str | None = None, line: str | None = None) -> None:
    versions, engine = _versions(exchange.game), exchange.game.engine
    waiting = Names({hero.name: hero for hero in versions.heroes if hero.at_the_table not in engine.lineup.names})
    if (hero := waiting.get(name)) is None or not (hero.ours or hero.theirs):
        raise Refused(
            f"{name} is in this fight already" if name in engine.lineup.names else unknown("hero", name, waiting)
        )
    sheet = versions.merged(hero, _asking(exchange, versions))
    if is_away(engine.rules, sheet):
        del sheet["present"]
    step: StepData = {"do": "join", "side": versions.record.side, "sheets": {hero.name: sheet}}
    take_step(exchange, step | ({"at": at} if at else {}), line or f"bring {hero.name}")
    exchange.game.history.party = _versions(exchange.game).after_bringing(hero)
