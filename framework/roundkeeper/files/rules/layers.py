"""Gathering a ruleset's layers through `extends`, and merging them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold, nearest
from roundkeeper.common.places import Place
from roundkeeper.engine.data.ruleset import Ruleset, layers_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rules.unread_creatures import ON_DEMAND, read_ruleset_file
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.sources import (
    ENDINGS,
    Given,
    Text,
    checked_document,
    find,
    keys_of,
    kind_of,
    opened,
    require_kind,
)
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import ANY_KEY, OFF, Map, Seq, located, merged, plain
from roundkeeper.model.sheets import OWN_RULES

TABLES = (
    "house_rules", "actions", "conditions", "counters", "side_counters", "values", "damage_classes", "weapons", "armor",
    "creatures",
)  # fmt: skip
_REPLACED_WHOLE = ("house_rules", "actions")
_ADDING_UP = ("plugins", "tags", "ranged_skills")
_NOT_INHERITED = ("format", "name", "description", "anchors", "extends", "examples", ON_DEMAND)


def short_name(reference: str) -> str:
    """A shipped name, or a file's without its folder, for which the players have no use."""
    path = PureWindowsPath(reference)
    return path.name if path.anchor or reference.lower().endswith(ENDINGS) else reference


def names_under(entry: FileValue, key: str) -> list[FileValue]:
    """The names in `extends` or `plugins`, which are needed before the layer's schema can be known."""
    return [each for each in _listed_under(entry, key) if not isinstance(each.value, Map)]


def _listed_under(entry: FileValue, key: str) -> list[FileValue]:
    """Under `extends` a ruleset may be written in place. It is checked as a layer of its own."""
    listed, name = under_key(entry, key, keys_of("ruleset")), {"type": "string", "minLength": 1}
    shapes = Shapes({"encounter.layer": {"if": {"type": "object"}, "then": True, "else": name}})
    return list(shapes.read(listed, keys_of("ruleset")[key])) if listed else []


class Stack:
    """A ruleset's layers in the order in which they apply, with each file once.

    `whole` is false once a layer could not be read.
    """

    def __init__(self, findings: Findings, layers: Iterable[Layer] = ()) -> None:
        self.layers = list(layers)
        self.whole = True
        # Where the user's own file names its layers, to which a fault of the whole is put down.
        self.place: Place | None = None
        self._findings = findings
        self._seen = {file for layer in self.layers for file in layer.files}
        self._open: list[tuple[str, str]] = []

    def with_given(self, layers: Iterable[Given | Text]) -> Stack:
        """Add those that a command or a program gives."""
        for layer in layers:
            if isinstance(layer, Text):
                self.add(opened(layer, self._findings, "ruleset"))
            else:
                given = os.fspath(layer) if isinstance(layer, os.PathLike) else located(layer)
                self.add(FileValue(given, self._findings, None))
        return self

    def add(self, reference: FileValue) -> Path | None:
        """Add a name, a path, or a ruleset written in place. Gives the file that it found, if any."""
        path = None
        try:
            if isinstance(reference.value, Ruleset):
                self._add_loaded(reference.value)
            elif isinstance(reference.value, Map):
                self.add_document(checked_document(reference), None)
            elif isinstance(reference.value, str):
                path = find(reference.value, reference.place, "ruleset")
                self._add_file(path, reference)
            else:
                raise RoundkeeperError("a ruleset's name or path belongs here, such as fast-r", reference.place)
        except RoundkeeperError as error:
            error.place = error.place or reference.place
            self._findings.extend(error.findings)
            self.whole = False
        # The outermost reference is the last to get here. Where the command line gave it, the file's own stands.
        self.place = reference.place or self.place
        return path

    def add_document(self, entry: FileValue, path: Path | None, name: str = "") -> None:
        identity = [str(path.resolve())] if path else []
        self._open.append(("".join(identity), path.name if path else "this ruleset"))
        errors = self._findings.error_count
        bases = _listed_under(entry, "extends")
        self.whole &= errors == self._findings.error_count and "extends" not in entry.value.dropped
        extended = {str(found.resolve()) for base in bases if (found := self.add(base))}
        extended.update(*[layer.bases for layer in self.layers if extended.intersection(layer.files)])
        self._open.pop()
        self._seen.update(identity)
        name = name or (path.name if path else "written in place")
        self.layers.append(
            Layer(name, tuple(identity), entry.value, entry.place, not self._open, tuple(sorted(extended)))
        )

    def _add_loaded(self, ruleset: Ruleset) -> None:
        """It stands for its layers. As with its name, those that are already there are not applied again."""
        contents, files = {id(each.content) for each in self.layers}, {(file,) for file in self._seen}
        self.layers += [
            each for each in layers_of(ruleset) if id(each.content) not in contents and each.files not in files
        ]
        self._seen.update(file for layer in self.layers for file in layer.files)

    def _add_file(self, path: Path, reference: FileValue) -> None:
        identity = str(path.resolve())
        if identity in (opened := [file for file, _ in self._open]):
            chain = " -> ".join([*(name for _, name in self._open[opened.index(identity) :]), path.name])
            raise RoundkeeperError(f"a ruleset cannot extend itself: {chain}; remove one of these links")
        if identity in self._seen:
            return
        if len(self._open) > limits.DEPTH:
            raise RoundkeeperError(f"this is past the limit of {limits.DEPTH} levels of `extends`")
        self._seen.add(identity)
        self._findings.files_used.add(Path(identity))
        document, unread = read_ruleset_file(path, self._findings)
        entry = checked_document(document)
        if kind_of(entry) != "file of sheets":
            require_kind(entry, "ruleset", reference.place)
        self.add_document(entry, path, str(reference.value))
        self.layers[-1] = self.layers[-1]._replace(unread_creatures=unread)


def merged_layers(layers: Sequence[FileValue]) -> Map:
    """The layers have been tidied."""
    rules = Map()
    for layer in layers:
        over = layer.value.without(*_NOT_INHERITED, *TABLES, *_ADDING_UP, "options")
        options = layer["options"].value or Map()
        for key in ("rounding", "max_rounds"):
            if key in options and key in over:
                layer["options"][key].key().error(f"'{key}' is given twice, here and outside `options`; keep one")
            elif key in options:
                over.take(options, key)
        rules = merged(rules, over)
        for key, table in layer.items():
            under = rules.get(key, Seq() if key in _ADDING_UP else Map())
            if key in _ADDING_UP:
                value: Any = _added_up(under, table)
            elif key in TABLES:
                value = _merged_table(key, under, table)
            elif key == "options":
                value = merged(under, options.without("rounding", "max_rounds"))
            else:
                continue
            rules.put(key, value, layer.value.places[key])
    for key in rules.dropped.intersection(TABLES, rules):
        rules[key].dropped.add(ANY_KEY)
    return rules


def warn_of_name_clashes(layers: Sequence[FileValue], about: Sequence[Layer]) -> None:
    """Warn where a rule or an action replaces one from a ruleset that its own does not extend: that is seldom meant."""
    for key, sort in zip(_REPLACED_WHOLE, ("rule", "action"), strict=True):
        latest: Names[tuple[Layer, FileValue]] = Names()
        for layer, later in zip(layers, about, strict=True):
            for name, written in layer[key].items():
                earlier, replaced = latest.get(name, (later, written))
                latest[name] = later, written
                is_meant = set(earlier.files).intersection((*later.files, *later.bases))
                if is_meant or OFF in (written.value, replaced.value) or plain(written.value) == plain(replaced.value):
                    continue
                written.key().warn(
                    f"this replaces the {sort} '{name}' of another ruleset ({earlier.name}), which it does not extend; "
                    "rename one of them to keep both, or name that ruleset under `extends` if you mean to replace it"
                )


def _added_up(under: Seq, listed: FileValue) -> Seq:
    present = set(map(fold, under))
    for item in listed:
        if fold(item.value) not in present:
            present.add(fold(item.value))
            under.put(item.value, item.place)
    return under


def _merged_table(key: str, under: Map, table: FileValue) -> Map:
    inherited = Names(under)
    stale = []
    for name, item in table.items():
        spelling = inherited.spelling(name)
        if spelling is None:
            if item.value is OFF:
                _report_needless_off(key, name, item.key(), under)
        elif key in _REPLACED_WHOLE:
            # It now belongs to this layer, and runs in this layer's turn.
            stale.append(spelling)
        elif key == "weapons" and item.value is not OFF:
            under[spelling] = under_weapon(under[spelling], item.value)
    result = merged(under.without(*stale), table.value, depth=1 if key in _REPLACED_WHOLE else -1)
    for name, sheet in table.value.items() if key == "creatures" else ():
        if sheet is not OFF and not sheet.keys().isdisjoint(OWN_RULES):
            result[inherited.spelling(name) or name] = merged_sheets(inherited.get(name, Map()), sheet)
    return result


def _report_needless_off(key: str, name: str, entry: FileValue, under: Map) -> None:
    """Two layers may well turn the same entry off."""
    if fold(name) in under.turned_off or fold(name) in under.dropped:
        return
    if nearest(name, under):
        entry.report_unknown("entry", name, under)
    else:
        entry.warn(f"no layer below has '{name}' under `{key}`, so `off` does nothing")


def report_missing(
    rules: Definitions, key: str, kind: str, use: FileValue, known: Iterable[str], otherwise: str = ""
) -> None:
    """`use` names an entry that the table under `key` lacks. Where a later layer turned it off, that is at fault."""
    table, name = rules.entry[key], use.value
    if table[name].dropped:
        return
    off = table.value.turned_off.get(fold(name)) if table else None
    if off is None:
        use.report_unknown(kind, name, known, otherwise)
        return
    sources = [layer.place and layer.place.source for layer in layers_of(rules.ruleset)]
    if use.place and use.place.source in takewhile(lambda source: source is not off.source, sources):
        problem = f"the {kind} '{name}' is turned off here, but {use.place} uses it; change or turn off what uses it"
        FileValue(name, use.findings, off).error(problem)
        table.value.dropped.add(fold(name))
    else:
        use.error(f"the {kind} '{name}' was turned off at {off}")


def under_weapon(under: Map, over: Map) -> Map:
    """What a weapon inherits. A new class would be pointless beside dice of the weapon's own."""
    return under.without("damage") if "class" in over else under


def merged_sheets(under: Map, over: Map) -> Map:
    """A trait or an action replaces one of its name whole: merged, the two would make a third that nobody wrote.

    Its `off` stays, since it may be meant for a creature that is further down the line of `like`.
    """
    sheet = merged(under, over)
    for key in OWN_RULES:
        for name, rule in over[key].items() if isinstance(over.get(key), Map) else ():
            # A plugin may have a sheet key of the same name, for other things.
            if rule is OFF or (isinstance(rule, Map) and "then" in rule):
                sheet[key].put(Names(sheet[key]).spelling(name) or name, rule, over[key].places[name])
    return sheet


def without_rules_turned_off(sheet: Map) -> Map:
    sheet = sheet.without()
    for key in OWN_RULES:
        if isinstance(rules := sheet.get(key), Map):
            sheet[key] = rules.without(*(name for name in rules if rules[name] is OFF))
    return sheet
