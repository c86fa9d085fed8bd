"""Reading a saved game: the rules in force, where the fight stands, and the lines that led there."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from roundkeeper.common.errors import InvalidFile, RoundkeeperError
from roundkeeper.common.packing import inflated
from roundkeeper.engine.encounter import Setup, standing_at
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.files import catalog
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.files.fights.encounters import read_under
from roundkeeper.files.fights.setting import SETTING_KEYS, setting_as_written
from roundkeeper.files.party.record import PartyRecord, saved_record
from roundkeeper.files.rules.layers import Stack
from roundkeeper.files.saved_games.edited_state import check_against_sheets, respell_state
from roundkeeper.files.saved_games.history import Amendment, PlayedLine, SavedHistory, damaged
from roundkeeper.files.saved_games.migration import migration_of
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.sources import SAVED_GAME_FORMAT, Given
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import Map, located
from roundkeeper.model.sheets import Sheet

_READ_LATER = {"script.step": True, "encounter.layer": True, "encounter.sides": True, "encounter.sheets": True}
_READ_LATER |= {"sheet.sheet": True, "saved-game.lines": True, "saved-game.amendments": True}


class SavedGame(NamedTuple):
    """A game as its file has it. `opening` is the encounter before its first step, and `position` is where it stands.

    `history` is a function, since that of an older format takes long to make and a simulation does not need it.
    """

    opening: Setup
    position: Snapshot
    seed: int
    history: Callable[[], SavedHistory]
    progress: AdventureProgress | None
    added_rules: list[Given]
    party: PartyRecord | None


def read_saved_game(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> SavedGame:
    findings = entry.findings
    if typed(entry.get("complete")) is not True:
        raise damaged("it is cut off before its last line", entry)
    entry = Shapes(shipped_definitions() | _READ_LATER).read(entry, "saved-game.game")
    findings.raise_errors()
    if not isinstance(entry.get("ruleset"), Map) or not _is_a_seed(entry.get("seed")):
        raise damaged("its parts do not agree", entry)
    opening = _opening(entry, rules, plugins)
    sheets = {member.name: member.sheet for member in opening.members}
    for _, side in entry["joined"].items():
        sheets |= _sheets(opening, side)
    findings.raise_errors()

    def position_in(holder: FileValue) -> Snapshot:
        return _position(opening, sheets, holder, entry, bool(rules))

    position = position_in(entry)
    is_current = entry.get("format") == SAVED_GAME_FORMAT
    history = _history(entry) if is_current else migration_of(entry, opening, position, position_in)
    added_rules = typed(entry.get("added_rules", []))
    party = (
        saved_record(typed(entry.get("party")), entry.place.source.folder) if entry["party"] and entry.place else None
    )
    seed, progress = int(entry.get("seed")), _progress(entry["adventure"])
    return SavedGame(opening, position, seed, history, progress, added_rules, party)


def under_rules(opening: Setup, rules: Mapping[str, Any]) -> Setup:
    """The same encounter under the rules that its history had at another time."""
    written = {"saved_game": opening.name, "sides": opening.entry.get("sides"), "max_rounds": opening.max_rounds}
    written |= setting_as_written(opening)
    return _opening(FileValue(located(written | dict(rules)), Findings(), None), (), opening.rules.given)


def _opening(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Setup:
    findings, ruleset = entry.findings, entry["ruleset"]
    includes = tuple(str(path.resolve()) for name in entry.get("includes") if (path := catalog.find(name)))
    stack = Stack(findings, [Layer("saved game", includes, ruleset.value, ruleset.place)])
    document = entry.value.without(
        *(key for key in entry.value if key not in ("ruleset", "sides", "max_rounds", *SETTING_KEYS))
    )
    document.put("name", entry.get("saved_game"))
    opening = read_under(stack.with_given(rules), entry.holding(document), plugins)
    findings.raise_errors()
    return opening


def _history(entry: FileValue) -> Callable[[], SavedHistory]:
    """It is nearly all of a long game, and a schema is slow, so it is checked here."""

    def line(written: Any) -> PlayedLine:
        text, packed = written
        inflated(packed)
        return PlayedLine(text + "", str(packed))

    def amendment(written: Any) -> Amendment:
        start, length = int(written["from"]), int(written["to"])
        return Amendment(written["line"] + "", start, length, list(map(line, written["replaced"])))

    try:
        history = SavedHistory(
            list(map(line, entry.value["history"])),
            [amendment(each) if isinstance(each, Map) else line(each) for each in entry.get("redo", ())],
            list(map(amendment, entry.get("amended", ()))),
        )
    except (ValueError, TypeError, LookupError):
        raise damaged("its history is not as it was written", entry["history"] or entry) from None
    return lambda: history


def _progress(entry: FileValue) -> AdventureProgress | None:
    if not entry:
        return None
    progress = AdventureProgress(entry.get("name"), entry.get("side"), entry.get("fight"), typed(entry.get("ahead")))
    parts = [part for each in progress.ahead for part in (each["encounter"].get("ruleset"), *each["steps"])]
    if not all(isinstance(part, dict) for part in parts):
        raise damaged("its parts do not agree", entry)
    return progress


def _sheets(opening: Setup, written: FileValue) -> dict[str, Sheet]:
    return {name: opening.reader.sheet(name, entry) for name, entry in written.items()}


def _position(
    opening: Setup, sheets: dict[str, Sheet], holder: FileValue, game: FileValue, has_new_rules: bool
) -> Snapshot:
    """`holder` has the `state`."""
    data, sheets = typed(holder.get("state")), sheets | _sheets(opening, holder["changed"])
    if holder is game:
        respell_state(opening, sheets, holder["state"], data, has_new_rules)
        game.findings.raise_errors()
    try:
        position = Snapshot(tuple(sheets[name] for name in data["combatants"]), data)
        engine = standing_at(opening, position).open(0, logged=False)
        if holder is game:
            check_against_sheets(engine, holder["state"])
            game.findings.raise_errors()
        for combatant in engine.lineup.present:
            engine.fight.health(combatant)
    except InvalidFile:
        raise
    except (RoundkeeperError, LookupError, TypeError, ValueError, AttributeError):
        raise damaged("its state does not fit its combatants and rules", game) from None
    return position


def _is_a_seed(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 4000
