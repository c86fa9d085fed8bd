"""Finding the `game` blocks among a ruleset's layers, and making one game of them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.files import catalog
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import reading_shapes, shipped_definitions
from roundkeeper.gameblock.plugin import PLUGIN_NAME, GameInYaml
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import Map, merged


def is_a_whole_game(layer: FileValue) -> bool:
    """Whether a layer's `game` stands by itself, and does not only change some keys of another's."""
    block = under_key(layer, "game")
    return bool(under_key(block, "health") and (under_key(block, "roll") or under_key(block, "attacks")))


def name_of_game_in(file: Path) -> str:
    """A game goes by its file, which changes less often than its title."""
    return catalog.name_of(file) or file.stem


def of_a_shipped_game(ruleset: FileValue, table: str) -> Names[None]:
    """The names in a table, such as `house_rules`, that are still as the file of a shipped game in YAML has them."""
    place = ruleset["game"]["health"].place if ruleset["game"] else None
    path = place and place.source.path
    if not (place and path and catalog.name_of(path)):
        return Names()
    entries = ruleset[table].items()
    return Names({name: None for name, each in entries if each.place and each.place.source is place.source})


def game_in_yaml(written: Sequence[FileValue], layers: Sequence[Layer]) -> tuple[Plugin, Place | None] | None:
    """The plugin for the layers' `game`, and where that is first written. The blocks' faults are reported later."""
    blocks = [(under_key(entry, "game"), entry, layer) for entry, layer in zip(written, layers, strict=True)]
    if not (blocks := [each for each in blocks if each[0]]):
        return None
    (first, _, its_layer), whole = blocks[0], Map()
    name = name_of_game_in(Path(its_layer.files[0])) if its_layer.files else "own game"
    for block, entry, layer in blocks:
        shapes = reading_shapes(shipped_definitions())
        tidy = shapes.read(FileValue(block.value, Findings(), block.place), "ruleset.game")
        is_related = set(its_layer.files).intersection(layer.bases) or not layer.files
        if is_a_whole_game(entry) and layer is not its_layer and "health" in whole and not is_related:
            raise RoundkeeperError(
                f"two games at once: this is a whole `game`, and so is that of {its_layer.name}; "
                "keep only one, or name the other under `extends` to change it",
                block.key_place,
            )
        whole = merged(whole, tidy.value if isinstance(tidy.value, Map) else Map())
    game = GameInYaml(whole.get("name", name), FileValue(whole, Findings(), first.place))
    return Plugin(PLUGIN_NAME, game), first.key_place
