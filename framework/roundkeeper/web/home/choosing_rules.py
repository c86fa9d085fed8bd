"""Which rules a party can play under, and adding a layer without changing what the GM's own layers define."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.ruleset import files_of, layers_of
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files import catalog
from roundkeeper.files.combatants.party_files import written_layers
from roundkeeper.files.loading import load_party, load_setup
from roundkeeper.files.yaml.editing import as_texts, data_in
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import plain
from roundkeeper.web.home import folder

# A layer with none of these only adds things to choose from, as a bestiary does.
_CHANGING_PLAY = ("plugins", "options", "house_rules", "actions", "game", "tactics")
_OF_A_BESTIARY = ("creatures", "weapons", "armor")


def parties_for(rules: Rules) -> list[folder.Listed]:
    """The folder's parties that can play under these very rules."""
    return [file for file in _parties() if _fits(file["reference"], rules)]


def parties_to_start_with(base: str, rules: Rules) -> list[folder.Listed]:
    """Those for a new encounter. Each has the `layers` that it would have, and the rules that it `brings`, if any."""
    found = []
    for file in _parties():
        if _fits(file["reference"], rules):
            found.append(file | {"layers": [base], "brings": ""})
        elif (own := _own_rules(file["reference"], rules)) and _is_within(rules, own):
            layers = written_layers(own, Path())
            layers = layers if _is_within(rules, own, whole=True) else [*layers, base]
            if can_fight({"party": file["reference"]}, layers, rules):
                found.append(file | {"layers": layers, "brings": own.ruleset.name})
    return found


def _parties() -> list[folder.Listed]:
    return [file for file in folder.own_files() if file["kind"] == "file of sheets"]


def _fits(party: str, rules: Rules) -> bool:
    own = _own_rules(party, rules)
    return (own is None or _is_within(own, rules)) and can_fight({"party": party}, [rules.ruleset], rules)


def _own_rules(party: str, rules: Rules) -> Rules | None:
    """None for a spreadsheet, and for a file that names no rules or cannot be read under them."""
    with suppress(RoundkeeperError):
        return load_party(party, plugins=rules.given).rules
    return None


def can_fight(sides: dict[str, Any], layers: Sequence[Any], rules: Rules) -> bool:
    with suppress(RoundkeeperError):
        return bool(load_setup({"ruleset": layers, "sides": sides}, plugins=rules.given))
    return False


def _is_within(smaller: Rules, larger: Rules, whole: bool = False) -> bool:
    """Whether the larger rules have every layer of the smaller that changes play, or with `whole` every layer."""
    files = set(files_of(larger.ruleset))
    in_force = as_texts(plain(larger.entry.value))

    def is_there(layer: Layer) -> bool:
        parts = {fold(key): as_texts(plain(part)) for key, part in layer.content.items() if fold(key) in _CHANGING_PLAY}
        if layer.files:
            return files.issuperset(layer.files) or not (parts or whole)
        tables = ((key, part) for key, part in parts.items() if isinstance(part, dict))
        return all(in_force.get(key, {}).get(name, "off") == part[name] for key, part in tables for name in part)

    return smaller.ruleset.game == larger.ruleset.game and all(map(is_there, layers_of(smaller.ruleset)))


def with_layer(layers: Sequence[Any], reference: str, rules: Rules | None) -> list[Any]:
    """A shipped bestiary goes under the GM's own layers, and any other layer on top.

    Given the `rules` that the layers make, the bestiary's entries are turned off wherever the GM has one of the same
    name, since the two would otherwise be merged.
    """
    shipped = catalog.find(reference)
    content = data_in(shipped.read_text(encoding="utf-8")) if shipped else {}
    own = [at for at, layer in enumerate(layers) if not (isinstance(layer, str) and catalog.find(layer))]
    if "creatures" not in content or not own:
        return [*layers, reference]
    ours = {str(path.resolve()) for path in catalog.shipped().values()}
    theirs = [
        Names(each.content) for each in (layers_of(rules.ruleset) if rules else ()) if ours.isdisjoint(each.files)
    ]
    off: dict[str, Any] = {}
    for table in _OF_A_BESTIARY:
        for name in content.get(table, ()):
            if any(name in Names(each.get(table) or {}) for each in theirs):
                off.setdefault(table, {})[name] = "off"
    return [*layers[: own[0]], reference, *filter(None, [off]), *layers[own[0] :]]


def without_layer(layers: Sequence[Any], at: int) -> list[Any]:
    """What `with_layer` turned off in it goes too."""
    after = layers[at + 1] if at + 1 < len(layers) else None
    is_its_own = isinstance(after, dict) and all(
        key in _OF_A_BESTIARY and isinstance(table, dict) and all(entry == "off" for entry in table.values())
        for key, table in after.items()
    )
    return [*layers[:at], *layers[at + 1 + is_its_own :]]
