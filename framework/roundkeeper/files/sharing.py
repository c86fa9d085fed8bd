"""A ruleset, an encounter or an adventure as one file to give to a friend, and what such a file brings with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypedDict

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.campaigns.adventure_progress import steps_with_their_sheets
from roundkeeper.files.loading import load_rules, load_setup
from roundkeeper.files.references import file_references
from roundkeeper.files.rosters.reader import is_roster
from roundkeeper.files.rules.layers import TABLES
from roundkeeper.files.rules.resolved_rules import resolved_rules, shipped_layers
from roundkeeper.files.rules.rulebook import in_words
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.sources import Text, find, kind_of, opened, sheets_in
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.houserules.grammar import spaced
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import as_list, plain

_SHAREABLE = ("ruleset", "encounter", "adventure")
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
    before = _loaded(path, kind, plugins)
    data, fights = typed(entry.value), [] if isinstance(before, Rules) else before.encounters
    text = _HEADING + as_yaml(_in_place(data, path.parent, set(), iter(fights)))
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
    if (kind := kind_of(opened(given, Findings(), "file"))) not in _SHAREABLE:
        return []
    loaded = _loaded(given, kind, plugins)
    found: list[Brought] = []
    for fight in [] if isinstance(loaded, Rules) else loaded.encounters:
        for side, sheets in fight.entry.get("sides").items():
            names = (f"{name} × {sheet['count']}" if "count" in sheet else name for name, sheet in sheets.items())
            found.append({"kind": f"Side in {fight.name}", "name": side, "words": ", ".join(names), "replaces": None})
    for rules in [loaded] if isinstance(loaded, Rules) else [fight.rules for fight in loaded.encounters]:
        found += [each for each in _own_entries(rules, plugins) if each not in found]
    return found


def _loaded(source: Path | Text, kind: str, plugins: Sequence[object]) -> Rules | Setup:
    return load_rules(source, plugins=plugins) if kind == "ruleset" else load_setup(source, plugins=plugins)


def _gist(loaded: Rules | Setup) -> Any:
    """All but the rules' name, which is made from the names of their files."""
    if isinstance(loaded, Rules):
        return resolved_rules(loaded) | {"name": None}
    return [(_gist(fight.rules), plain(fight.entry.get("sides"))) for fight in loaded.encounters]


def _in_place(data: dict[str, Any], folder: Path, seen: set[Path], fights: Iterator[Setup]) -> dict[str, Any]:
    """`seen` are the rulesets that are under this fight already, since a file applies only once."""
    keys = Names((key, key) for key in data)
    if "adventure" in keys:
        stages = data[keys["adventure"]] = as_list(data[keys["adventure"]])
        for at, stage in enumerate(stages):
            home = folder
            if isinstance(stage, str):
                path = find(stage, Place(Source("text", folder=folder)), "encounter")
                stage, home = {"name": path.stem} | typed(opened(path, Findings(), "encounter").value), path.parent
            stages[at] = _in_place(stage, home, set(), fights)
        return data
    if "sides" in keys:
        # Rosters and files of sheets have been read by now, and so have the sheets of those who join.
        fight = next(fights)
        data[keys["sides"]] = plain(fight.entry.get("sides"))
        if "script" in keys:
            data[keys["script"]] = steps_with_their_sheets(fight.entry.get("script"), fight.script)
    for holder, at, named_path in list(file_references(data)):
        holder[at] = _content(folder / named_path, seen)
    return data


def _content(path: Path, seen: set[Path]) -> dict[str, Any] | str:
    if is_roster(str(path)):
        return path.name
    entry = opened(path, Findings(), "file")
    if kind_of(entry) == "file of sheets":
        sheets: dict[str, Any] = typed(sheets_in(entry))
        return sheets
    if path.resolve() in seen:
        return {}
    seen.add(path.resolve())
    return _in_place(typed(entry.value), path.parent, seen, iter(()))


def _own_entries(rules: Rules, plugins: Sequence[object]) -> Iterator[Brought]:
    shipped = shipped_layers(rules)
    base = load_rules(*shipped, plugins=plugins) if shipped else None
    for table in ("game", "options", *TABLES):
        theirs = Names(plain(base.entry.get(table, {})) if base else {})
        ours = Names(plain(rules.entry.get(table, {})))
        for name in Names(dict.fromkeys([*ours, *theirs])):
            if ours.get(name) != theirs.get(name):
                yield Brought(
                    kind=spaced(table).capitalize(),
                    name=spaced(name),
                    words=in_words(table, ours[name], rules, name) if name in ours else "Switched off.",
                    replaces=in_words(table, theirs[name], base, name) if base and name in theirs else None,
                )
