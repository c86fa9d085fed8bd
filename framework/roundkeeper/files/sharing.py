"""A ruleset, an encounter or an adventure as one file to give to a friend, and what such a file brings with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypedDict

from roundkeeper.common.errors import InvalidFile, Refused, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.campaigns.adventure_progress import steps_with_their_sheets
from roundkeeper.files.loading import is_a_part, load_examples, load_rules, load_setup, validate
from roundkeeper.files.plugins.selection import NO_GAME
from roundkeeper.files.references import file_references
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.rules.layers import TABLES
from roundkeeper.files.rules.resolved_rules import resolved_rules, shipped_layers
from roundkeeper.files.rules.rulebook import in_words
from roundkeeper.files.rules.unread_creatures import PACKED, creature_descriptions, creature_names
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import Text, find, kind_of, opened, sheets_in
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.houserules.grammar import spaced
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import as_list, plain

_SHAREABLE = ("ruleset", "encounter", "adventure")
_SETTINGS = ("plugins", "rounding", "initiative_by", "max_rounds", "ranged_skills")
_HEADING = "# Everything that this needs is in this one file, but for the rules that come with Roundkeeper.\n"


class Brought(TypedDict):
    """One thing that a file brings. `replaces` has the words for what the shipped rules under it have in its place."""

    kind: str
    name: str
    words: str
    replaces: str | None


def as_one_file(path: Path, plugins: Sequence[object] = ()) -> str:
    """The files that it names are written in place. Shipped rulesets still go by their names."""
    entry = opened(path, Findings(), "file")
    if (kind := kind_of(entry)) not in _SHAREABLE:
        raise Refused(f"{path.name} is a {kind}, which needs no other file and can be sent as it is")
    if is_a_part(entry):
        # House rules for any game name no other file.
        _check_without_a_game(path, plugins)
        return _HEADING + as_yaml(entry.value)
    before = _loaded(path, kind, plugins)
    data = plain(entry.value)
    if kind == "ruleset" and (key := Names(data).spelling("examples")) and data[key]:
        examples = zip(as_list(data[key]), load_examples(path, plugins=plugins), strict=True)
        data[key] = [_in_place(example, path.parent, loaded) for example, loaded in examples]
    text = _HEADING + as_yaml(_in_place(data, path.parent, None if isinstance(before, Rules) else before))
    try:
        is_the_same = _gist(_loaded(Text(text, Path(".", "nowhere")), kind, plugins)) == _gist(before)
    except RoundkeeperError:
        is_the_same = False
    if not is_the_same:
        raise Refused(f"{path.name} would not mean the same as one file; send it together with the files that it names")
    return text


def brought_by(text: str, plugins: Sequence[object] = ()) -> list[Brought]:
    """The sides of its fights, and all that its rules add to the shipped ones under them or replace in those."""
    given = Text(text, Path())
    entry = opened(given, Findings(), "file")
    if (kind := kind_of(entry)) not in _SHAREABLE:
        return []
    if is_a_part(entry):
        _check_without_a_game(given, plugins)
        return list(_described_entries(entry))
    loaded = _loaded(given, kind, plugins)
    found: list[Brought] = []
    fights = [] if isinstance(loaded, Rules) else loaded.encounters
    for number, fight in enumerate(fights, 1):
        where = f"Side in {fight.entry.get('name', f'fight {number}')}" if len(fights) > 1 else "Side"
        for side, sheets in fight.entry.get("sides").items():
            names = (f"{name} × {sheet['count']}" if "count" in sheet else name for name, sheet in sheets.items())
            found.append({"kind": where, "name": side, "words": ", ".join(names), "replaces": None})
    for rules in [loaded] if isinstance(loaded, Rules) else [fight.rules for fight in fights]:
        found += [each for each in _own_entries(rules, plugins) if each not in found]
    return found


def _loaded(source: Path | Text, kind: str, plugins: Sequence[object]) -> Rules | Setup:
    return load_rules(source, plugins=plugins) if kind == "ruleset" else load_setup(source, plugins=plugins)


def _check_without_a_game(source: Path | Text, plugins: Sequence[object]) -> None:
    found = (
        validate(text=source.content, plugins=plugins)
        if isinstance(source, Text)
        else validate(source, plugins=plugins)
    )
    if errors := [each for each in found if each.severity == "error" and each.message != NO_GAME]:
        raise InvalidFile(errors)


def _gist(loaded: Rules | Setup) -> Any:
    """All but the names that are made from those of files. Creatures that are read on demand go by their names."""
    if isinstance(loaded, Rules):
        rules = resolved_rules(loaded)
        game, creatures = rules.get("game", {}) | {"name": None}, set(creature_names(loaded))
        return rules | {"name": None, "game": game, "creatures": creatures, PACKED: None}
    return [(_gist(fight.rules), plain(fight.entry.get("sides"))) for fight in loaded.encounters]


def _in_place(data: dict[str, Any], folder: Path, loaded: Setup | None) -> dict[str, Any]:
    """Rosters and files of sheets have been read by now, so the sides and those who join are taken from `loaded`."""
    keys = Names((key, key) for key in data)
    if loaded and loaded.adventure and "adventure" in keys:
        written, parts = iter(as_list(data[keys["adventure"]])), []
        for stage in loaded.adventure.stages:
            fight, home = next(written), folder
            if isinstance(fight, str):
                path = find(fight, Place(Source("text", folder=folder)), "encounter")
                fight, home = plain(opened(path, Findings(), "encounter").value), path.parent
                fight = fight if "name" in Names(fight) else {"name": path.stem} | fight
            steps = steps_with_their_sheets([next(written) for _ in stage.steps], stage.steps)
            parts += [_in_place(fight, home, stage.alone), *steps]
        return data | {keys["adventure"]: parts}
    if loaded:
        data[keys["sides"]] = plain(loaded.entry.get("sides"))
        if "script" in keys:
            data[keys["script"]] = steps_with_their_sheets(loaded.entry.get("script", ()), loaded.script)
    return _with_its_files(data, folder, set())


def _with_its_files(data: dict[str, Any], folder: Path, seen: set[Path]) -> dict[str, Any]:
    """`seen` are the rulesets that are under this fight already, since a file applies only once."""
    for holder, at, named_path in list(file_references(data)):
        holder[at] = _content(folder / named_path, seen)
    return data


def _content(path: Path, seen: set[Path]) -> dict[str, Any] | str:
    if is_roster(str(path)):
        return path.name
    entry = opened(path, Findings(), "file")
    if kind_of(entry) == "file of sheets":
        return dict(plain(sheets_in(entry)))
    if path.resolve() in seen:
        return {}
    seen.add(path.resolve())
    # A ruleset's examples are not inherited.
    ruleset = {key: value for key, value in plain(entry.value).items() if fold(key) != "examples"}
    return _with_its_files(ruleset, path.parent, seen)


def _described_entries(layer: FileValue) -> Iterator[Brought]:
    """Rules can be put in words only under a game, so one that names none is told by its own descriptions."""
    for table in ("options", *TABLES):
        for name, entry in under_key(layer, table).items():
            words = str(under_key(entry, "description").value or "")
            yield Brought(kind=spaced(table).capitalize(), name=spaced(name), words=words, replaces=None)


def _own_entries(rules: Rules, plugins: Sequence[object]) -> Iterator[Brought]:
    shipped = shipped_layers(rules)
    base = load_rules(*shipped, plugins=plugins) if shipped else None
    for table in ("game", "options", "tactics", *TABLES):
        theirs, ours = _table(base, table) if base else Names(), _table(rules, table)
        for name in Names(dict.fromkeys([*ours, *theirs])):
            if ours.get(name) != theirs.get(name):
                yield Brought(
                    kind=spaced(table).capitalize(),
                    name=spaced(name),
                    words=in_words(table, ours[name], rules, name) if name in ours else "Switched off.",
                    replaces=in_words(table, theirs[name], base, name) if base and name in theirs else None,
                )


def _table(rules: Rules, table: str) -> Names[Any]:
    entries = Names(plain(rules.entry.get(table, {})))
    if table == "options":
        entries.update({key: plain(rules.entry.get(key)) for key in _SETTINGS if rules.entry[key]})
    elif table == "creatures":
        described = creature_descriptions(rules)
        entries.update({name: {"about": described[name]} for name in rules.unread_creatures if name not in entries})
    return entries
