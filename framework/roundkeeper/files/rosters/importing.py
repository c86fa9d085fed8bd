"""Importing a roster or pasted stat blocks, when there is no encounter to say which game they are for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place, Source
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files import catalog
from roundkeeper.files.plugins.importer import installed, load_installed
from roundkeeper.files.rosters.headings import Headings
from roundkeeper.files.rosters.reader import is_roster, read_roster, split_worksheet
from roundkeeper.files.rosters.text_files import text_of
from roundkeeper.files.rules.layers import Stack, names_under
from roundkeeper.files.rules.rulesets import RulesetReader
from roundkeeper.files.sources import ENDINGS, Given
from roundkeeper.files.yaml.text import bytes_of
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings, reading
from roundkeeper.model.located import located, plain

_USUAL_GAMES = ("d6", "fast-r")


class Imported(NamedTuple):
    """The result of an import. The sheets can be used unless a finding is an error."""

    rules: Definitions
    sheets: dict[str, Any]
    findings: list[Finding]
    # How many of the file's headings or stat blocks the game knew.
    fit: int

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)


def import_file(reference: str, rules: Sequence[Given] = (), plugins: Sequence[Plugin] = ()) -> Imported:
    name, worksheet = split_worksheet(reference)
    return import_bytes(bytes_of(Path(name)), name, rules, plugins, worksheet)


def check_roster(reference: str, rules: Sequence[Given], plugins: Sequence[Plugin], findings: Findings) -> None:
    """Check a roster for `validate`, unless an encounter has used it and so checked it under the right rules."""
    if Path(split_worksheet(reference)[0]).resolve() in findings.files_used:
        return
    imported = import_file(reference, rules, plugins)
    findings.extend(imported.findings)
    if not rules and imported.sheets:
        guess = (
            f"a roster names no game, so it was checked as {imported.rules.ruleset.game}; --rules names another ruleset"
        )
        findings.add(Finding("warning", guess, Place(Source(reference))))


def import_bytes(
    data: bytes, name: str, rules: Sequence[Given] = (), plugins: Sequence[Plugin] = (), worksheet: str = ""
) -> Imported:
    """Read the file called `name` under `rules`. With no rules, use the installed game that fits it best."""
    if name.lower().endswith(ENDINGS):
        raise RoundkeeperError("this is YAML already; name it under an encounter's `sides`", Place(Source(name)))
    readers = [_reader(rules, plugins)] if rules else _installed_games(plugins)
    attempts = [_imported(data, name, worksheet, reader) for reader in readers]
    return max(attempts, key=lambda each: (each.fit, -each.errors, -len(each.findings)))


def _reader(layers: Sequence[Given], plugins: Sequence[Plugin]) -> RulesetReader:
    with reading() as findings:
        stack = Stack(findings).with_given(layers)
        return RulesetReader(stack, [*plugins, *_importers(stack, plugins)], findings)


def _importers(stack: Stack, given: Sequence[Plugin]) -> list[Plugin]:
    """A game in YAML names no plugin, so its stat blocks are read by the one that has its shipped ruleset's name."""
    files = {file for layer in stack.layers for file in layer.files}
    layers = [FileValue(layer.content, Findings(), None) for layer in stack.layers]
    present = Names({name.value: None for layer in layers for name in names_under(layer, "plugins")})
    present.update({plugin.name: None for plugin in given})
    return [
        load_installed(name)
        for name, path in catalog.shipped().items()
        if name in installed() and name not in present and str(path.resolve()) in files
    ]


def _installed_games(plugins: Sequence[Plugin]) -> Iterator[RulesetReader]:
    """Each ruleset that is named after its plugin. One that is broken must not stand in the way of the others."""
    failures, names = [], [name for name in catalog.shipped() if name in installed()]
    # The first wins a tie, and that should be the same game whatever else is installed.
    for name in sorted(names, key=lambda name: name not in _USUAL_GAMES):
        try:
            yield _reader([name], plugins)
        except RoundkeeperError as error:
            failures.append(error)
    if len(failures) == len(names):
        raise failures[0] if failures else RoundkeeperError("no game is installed; name a ruleset with --rules")


def _imported(data: bytes, name: str, worksheet: str, reader: RulesetReader) -> Imported:
    findings, rules = Findings(), reader.sheets.rules
    fit = 0
    with findings.gathering(Place(Source(name))):
        if is_roster(name):
            sheets, fit = read_roster(data, name, Headings(rules, reader.shapes.definitions), findings, worksheet)
        else:
            source = Source(name, text_of(data, name, findings))
            # The best message is from a game that finds fault with the text, and the next from one that looked at it.
            fit = 1
            blocks = _stat_blocks(source, reader, findings)
            fit = len(blocks) or (0 if rules.plugin_hooks.import_sheets else -1)
            if not blocks:
                raise _no_stat_block(rules, name)
            return Imported(rules, _sound_sheets(blocks, name, reader, findings), findings.in_order(), fit)
        sheets = reader.shapes.read(sheets, "encounter.sheets")
        reader.sheets.members(sheets.holding(located({"the file": sheets.value}, sheets.place)))
        return Imported(rules, plain(sheets.value or {}), findings.in_order(), fit)
    return Imported(rules, {}, findings.in_order(), fit)


def _stat_blocks(source: Source, reader: RulesetReader, findings: Findings) -> Mapping[str, Any]:
    rules, sheets = reader.sheets.rules, None

    def warn(line: int, message: str) -> None:
        findings.add(Finding("warning", message, Place(Source(source.name), line)))

    if hook := rules.plugin_hooks.import_sheets:
        with rules.plugin_hooks.blaming():
            sheets = hook(rules.ruleset, Entry(rules.entry), source.text, warn)
    if not isinstance(sheets, Mapping | None):
        raise RoundkeeperError(f"hook 'import_sheets' must return a dict of sheets by name, not {sheets!r:.80}")
    return sheets or {}


def _no_stat_block(rules: Definitions, name: str) -> RoundkeeperError:
    game, looked = rules.ruleset.game, rules.plugin_hooks.import_sheets
    problem = f"no {game} stat block was found here" if looked else f"{game} reads no stat blocks"
    return RoundkeeperError(
        f"{problem}; name another game with --rules, or, if this is a roster, end its name in .csv or .tsv",
        Place(Source(name)),
    )


def _sound_sheets(blocks: Mapping[str, Any], file: str, reader: RulesetReader, findings: Findings) -> dict[str, Any]:
    """Each is checked by itself, with its own rules, so that one which the ruleset refuses does not stop the rest."""
    reader.compile([], complete=False)
    sheets, faults = dict[str, Any](), list[str]()
    for name, block in blocks.items():
        found = Findings()
        with found.gathering():
            entry = reader.shapes.read(FileValue(located({name: block}), found, None), "encounter.sheets")
            list(reader.sheets.groups(entry))
        if errors := found.errors():
            faults.append(f"{name} is not imported: {errors[0].message}")
        else:
            findings.extend(found.in_order())
            sheets |= plain(entry.value)
    findings.extend(Finding("warning" if sheets else "error", fault, Place(Source(file))) for fault in faults)
    return sheets
