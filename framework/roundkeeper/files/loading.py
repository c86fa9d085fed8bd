"""Loading rulesets, encounters and worked examples. Every way in makes the same checks."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.engine.data.ruleset import Ruleset
from roundkeeper.engine.encounter import Adventure, Encounter, PartyChanges, Setup, standing_at
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.campaigns.adventure_progress import AdventureProgress
from roundkeeper.files.campaigns.adventures import read_adventure, with_encounters
from roundkeeper.files.campaigns.next_fight import Traveller, read_next_fight, with_party
from roundkeeper.files.fights import encounters
from roundkeeper.files.plugins.importer import load_given
from roundkeeper.files.rosters.importing import check_roster
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.rules.game_block import is_a_whole_game
from roundkeeper.files.rules.layers import Stack
from roundkeeper.files.rules.rulesets import RulesetReader
from roundkeeper.files.saved_games.reader import SavedGame, read_saved_game
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import reading_shapes, shipped_definitions
from roundkeeper.files.sources import (
    Given,
    Text,
    keys_of,
    kind_of,
    opened,
    require_kind,
    sheets_in,
    yaml_files_below,
)
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings, reading
from roundkeeper.model.located import Map

Folder: TypeAlias = str | os.PathLike[str]

EXAMPLE_SEED = 0


def load_ruleset(
    *layers: Given, plugins: Iterable[object] = (), text: str | None = None, folder: Folder | None = None
) -> Ruleset:
    """Each layer is a shipped name, a path, or a file's content as a mapping. `text` is a last one, as YAML.

    `plugins` are the paths of one-file plugins, or modules or objects with hooks. `folder` has what `text` names.
    """
    given = [*layers, *_typed(text, folder)]
    if not given:
        raise TypeError("load_ruleset() needs at least one layer, such as 'fast-r'")
    return load_rules(*given, plugins=plugins).ruleset


def load_rules(*layers: Given | Text, plugins: Iterable[object] = ()) -> Rules:
    with reading() as findings:
        stack = Stack(findings).with_given(layers)
        rules, _ = encounters.read_examples(RulesetReader(stack, _loaded(plugins), findings, with_examples=True))
    rules.ruleset.warnings = findings.in_order()
    return rules


def load_encounter(
    source: Given | None = None,
    *,
    rules: Iterable[Given] = (),
    plugins: Iterable[object] = (),
    text: str | None = None,
    folder: Folder | None = None,
) -> Encounter:
    """An encounter, an adventure or a saved game, from `source` or `text`. `rules` are further layers."""
    given = [*([] if source is None else [source]), *_typed(text, folder)]
    if len(given) != 1:
        raise TypeError("load_encounter() needs a source or a `text`, and not both")
    return Encounter(load_setup(given[0], rules=rules, plugins=plugins))


def load_setup(source: Given | Text, *, rules: Iterable[Given] = (), plugins: Iterable[object] = ()) -> Setup:
    loaded = load_game(source, rules=rules, plugins=plugins)
    return standing_at(loaded.opening, loaded.position) if isinstance(loaded, SavedGame) else loaded


def _typed(text: str | None, folder: Folder | None) -> list[Text]:
    return [] if text is None else [Text(text, Path(folder or ""))]


def load_game(
    source: Given | Text, *, rules: Iterable[Given] = (), plugins: Iterable[object] = ()
) -> Setup | SavedGame:
    """A saved game comes with its history, and without warnings: those were given when it began."""
    with reading() as findings:
        loaded = _game(opened(source, findings, "encounter"), listed(rules), _loaded(plugins))
    if isinstance(loaded, Setup):
        loaded.warnings = findings.in_order()
    return loaded


def load_party(source: Given | Text, *, rules: Iterable[Given] = (), plugins: Iterable[object] = ()) -> Setup:
    """A file of sheets as a fight with one side, under its own `ruleset` and then `rules`."""
    return _read(
        lambda findings: encounters.read_party(opened(source, findings, "file"), listed(rules), _loaded(plugins))
    )


def load_next_fight(
    source: Given,
    engine: Engine,
    side: str,
    rules: Sequence[Given],
    party: Sequence[Traveller],
    with_names: Callable[[Map], Map],
    changes: PartyChanges | None,
) -> Setup:
    """`with_names` puts the heroes' present names into what the file says."""

    def read(findings: Findings) -> Setup:
        entry = opened(source, findings, "encounter")
        return read_next_fight(entry.holding(with_names(entry.value)), engine, side, rules, party, changes)

    return _read(read)


def _read(read: Callable[[Findings], Setup]) -> Setup:
    """With its warnings. Its errors are raised together."""
    with reading() as findings:
        setup = read(findings)
    setup.warnings = findings.in_order()
    return setup


def load_adventure(source: Given, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Adventure:
    with reading() as findings:
        adventure = read_adventure(opened(source, findings, "adventure"), rules, plugins).adventure
    assert adventure is not None
    return adventure


def load_next_stage(
    progress: AdventureProgress, engine: Engine, party: Sequence[Traveller], rules: Sequence[Given]
) -> Setup:
    with reading() as findings:
        encounter = progress.next_encounter(rules, engine.rules.given, findings)
        findings.raise_errors()
        return with_party(encounter, progress.side, engine, party, progress.next_changes, findings)


def with_rules(setup: Setup, *layers: Given | Text) -> Setup:
    """The same encounter or adventure, or the same state of a saved game, under further layers."""
    return with_changes(setup, lambda _, encounter, findings: encounters.reread(encounter, layers, findings))


def with_changes(setup: Setup, change: Callable[[int, Setup, Findings], Setup]) -> Setup:
    """`change` reads an encounter again. It is given each of an adventure's, with its number from 0."""
    return _read(lambda findings: with_encounters(setup, change, findings))


def load_examples(source: Given, *, rules: Iterable[Given] = (), plugins: Iterable[object] = ()) -> list[Setup]:
    """A ruleset's worked examples, or an encounter whose script expects something. Each has the file's warnings."""
    with reading() as findings:
        entry = opened(source, findings, "file")
        examples = [] if is_a_part(entry) else _examples(entry, listed(rules), _loaded(plugins))
    warnings = findings.in_order()
    for example in examples:
        example.warnings = warnings
    return examples


def validate(
    *paths: Given,
    rules: Iterable[Given] = (),
    plugins: Iterable[object] = (),
    text: str | None = None,
    folder: Folder | None = None,
) -> list[Finding]:
    """Every error and warning in some rulesets, encounters, adventures, saved games and folders, or in `text`."""
    found, layers = Findings(), listed(rules)
    try:
        given = _loaded(plugins)
    except RoundkeeperError as error:
        return list(error.findings)
    parts: list[FileValue] = []
    rosters: list[str] = []
    for path in (*files_in(paths, found), *_typed(text, folder)):
        if isinstance(path, str | os.PathLike) and is_roster(os.fspath(path)):
            rosters.append(os.fspath(path))
            continue
        with _gathering(Findings(), found) as findings:
            entry = opened(path, findings, "file")
            if is_a_part(entry):
                parts.append(entry)
            else:
                _check(entry, layers, given)
    for entry in parts:
        if not (entry.place and entry.place.source.path and entry.place.source.path.resolve() in found.files_used):
            with _gathering(entry.findings, found):
                _check(entry, layers, given)
    for roster in rosters:
        with found.gathering():
            check_roster(roster, layers, given, found)
    return found.in_order()


def is_a_part(entry: FileValue) -> bool:
    """A file of sheets, or a layer that names no game, is best checked through a file that uses it."""
    if (kind := kind_of(entry)) != "ruleset":
        return kind == "file of sheets"
    return not any(
        under_key(entry, key, keys_of("ruleset")) for key in ("extends", "plugins", "examples")
    ) and not is_a_whole_game(entry)


def _check(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> None:
    match kind_of(entry):
        case "file of sheets" if under_key(entry, "ruleset"):
            encounters.read_party(entry, rules, plugins)
        case "file of sheets":
            reading_shapes(shipped_definitions()).read(entry.holding(sheets_in(entry)), "encounter.sheets")
            entry.warn(
                "a file of sheets names no game, so only its form was checked; validate an encounter that uses it"
            )
        case "ruleset":
            _examples(entry, rules, plugins)
        case _:
            _game(entry, rules, plugins)


@contextmanager
def _gathering(findings: Findings, total: Findings) -> Iterator[Findings]:
    with findings.gathering():
        yield findings
    total.extend(findings.in_order())
    total.files_used |= findings.files_used


def files_in(paths: Iterable[Given], findings: Findings) -> Iterator[Given]:
    """Each path, with a folder as the YAML files below it. Hidden ones are passed over."""
    for path in paths:
        if not isinstance(path, str | os.PathLike) or not os.path.isdir(path):
            yield path
            continue
        if not (found := list(yaml_files_below(path))):
            findings.add(Finding("error", f"the folder '{os.fspath(path)}' has no .yaml files"))
        yield from sorted(found)


def listed(given: Iterable[Given]) -> list[Given]:
    return [given] if isinstance(given, str | os.PathLike | dict | Ruleset) else list(given)


def _loaded(plugins: Iterable[object]) -> list[Plugin]:
    return [
        load_given(plugin) for plugin in ([plugins] if isinstance(plugins, str | os.PathLike | ModuleType) else plugins)
    ]


def _game(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> Setup | SavedGame:
    if kind_of(entry) == "saved game":
        return read_saved_game(entry, rules, plugins)
    if kind_of(entry) == "adventure":
        return read_adventure(entry, rules, plugins)
    require_kind(entry, "encounter")
    setup = encounters.read_encounter(entry, rules, plugins)
    encounters.check_names(setup, entry.findings)
    return setup


def _examples(entry: FileValue, rules: Sequence[Given], plugins: Sequence[Plugin]) -> list[Setup]:
    if kind_of(entry) != "ruleset":
        game = _game(entry, rules, plugins)
        if not isinstance(game, Setup):
            return []
        return [each for each in game.encounters if any(command.verify for command in each.script)]
    findings = entry.findings
    stack = Stack(findings)
    stack.add_document(entry, entry.place.source.path if entry.place else None)
    own = len(stack.layers) - 1
    reader = RulesetReader(stack.with_given(rules), plugins, findings, with_examples=True)
    return encounters.read_examples(reader)[1][own]
