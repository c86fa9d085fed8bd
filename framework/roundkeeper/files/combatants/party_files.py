"""Writing a file of sheets, with the rules that they were made for under `ruleset`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from roundkeeper.common.names import fold
from roundkeeper.engine.data.ruleset import layers_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files import catalog
from roundkeeper.files.rewriting import path_from
from roundkeeper.files.rules.layers import TABLES, Stack, names_under
from roundkeeper.files.rules.rulesets import RulesetReader
from roundkeeper.files.rules.unread_creatures import ON_DEMAND, PACKED
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import plain

_NO_RULES = ("extends", "examples", "anchors", "format", "description", PACKED)
# A bestiary with more creatures than this is worth reading one creature at a time.
_MOST_READ_AT_ONCE = 20


def party_text(sheets: Mapping[str, Any], rules: Definitions, folder: Path) -> str:
    """`folder` is where the file will be kept, since its paths start from there."""
    layers = written_layers(rules, folder)
    if rules.zone_tags:
        # The rules may test these, and a party's file has no zones to declare them.
        layers.append({"tags": list(rules.zone_tags)})
    return as_yaml({"ruleset": layers[0] if len(layers) == 1 else layers, **sheets})


def bestiary_text(sheets: Mapping[str, Any], rules: Definitions, folder: Path) -> str:
    """A ruleset that extends the rules, with these sheets as its creatures."""
    layers = written_layers(rules, folder)
    # A creature builds on the one of its name in the rules below, and cannot be `like` it as well.
    creatures = {
        name: {key: part for key, part in sheet.items() if key != "like" or fold(part) != fold(name)}
        for name, sheet in sheets.items()
    }
    on_demand = {ON_DEMAND: True} if len(creatures) > _MOST_READ_AT_ONCE else {}
    return as_yaml({"extends": layers[0] if len(layers) == 1 else layers, **on_demand, "creatures": creatures})


def written_layers(rules: Definitions, folder: Path) -> list[Any]:
    """What a file in this folder must have under `ruleset` to get these rules."""
    parts = [part for layer in layers_of(rules.ruleset) if layer.asked_for for part in _parts(layer, rules)]
    return [reference_to(part, folder) if isinstance(part, Path) else typed(part) for part in parts if part]


def reference_to(path: Path, folder: Path) -> str:
    """A shipped file's name, or else the path from the folder."""
    return catalog.name_of(path) or path_from(folder.resolve(), path.resolve())


def _parts(layer: Layer, rules: Definitions) -> Iterator[Path | dict[str, Any]]:
    """The files that the layer stands for, and then whatever it adds to them."""
    own = {key: part for key, part in plain(layer.content).items() if fold(key) not in _NO_RULES}
    path = layer.place and layer.place.source.path
    if path and layer.files == (str(path.resolve()),):
        yield path
    elif layer.files:
        # A saved game holds its rules whole, and lists only the shipped files that went into them.
        yield from map(Path, layer.files)
        findings = Findings()
        shipped = RulesetReader(Stack(findings).with_given(layer.files), rules.given, findings)
        yield _beyond(as_texts(own), as_texts(plain(shipped.sheets.rules.entry.value)))
    else:
        bases = names_under(FileValue(layer.content, Findings(), layer.place), "extends")
        yield from (find(base.value, base.place, "ruleset") for base in bases)
        yield own


def _beyond(whole: dict[str, Any], under: dict[str, Any]) -> dict[str, Any]:
    """The layer that makes `whole` out of `under`."""
    layer = {key: part for key, part in whole.items() if part != under.get(key) and key != "name"}
    for key in layer.keys() & under.keys() & {*TABLES, "options"}:
        gone = dict.fromkeys([name for name in under[key] if name not in layer[key]], "off")
        layer[key] = {name: part for name, part in layer[key].items() if part != under[key].get(name)} | gone
    return layer
