"""The files around the one that is open: the games to start from, and what is made for the same game."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.data.ruleset import files_of, layers_of
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.sample_sheets import Sample, samples_in
from roundkeeper.files.combatants.stand_ins import stand_ins
from roundkeeper.files.loading import load_examples, load_setup
from roundkeeper.files.rules.game_block import game_in_yaml
from roundkeeper.files.rules.layers import Stack, names_under
from roundkeeper.files.rules.new_games import FOLDER, GAMES
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.sources import find, kind_of, opened
from roundkeeper.files.yaml.editing import as_texts
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.web.home.folder import MOST_FILES, Listed, files_using, own_files, shipped_files

_MOST_SAMPLED = 3
_NO_BEARING_ON_SHEETS = ("name", "description", "house_rules")
# Taking samples means loading several encounters, which would otherwise hold up every change to the rules.
_SAMPLES: dict[str, dict[str, Sample]] = {}
_MOST_REMEMBERED = 20


def bases() -> list[Listed]:
    """What a new file can be built on: the shipped games, then the folder's rulesets."""
    shipped = shipped_files()
    first = next(_plugin_of(file) for file in shipped if file["kind"] == "encounter")
    games = [file for file in shipped if file["kind"] == "ruleset" and "/" not in file["reference"]]
    games.sort(key=lambda file: file["reference"] != first)
    named = {file["reference"]: file for file in shipped}
    in_yaml = [named[FOLDER + game] | {"starts_games": True} for game in GAMES]
    return [*games, *in_yaml, *(file for file in own_files() if file["kind"] == "ruleset")]


def samples() -> list[Listed]:
    """The shipped files, each with the name of its game. A game's own ruleset needs none."""
    shipped = shipped_files()
    titles = {file["reference"]: file["name"] for file in shipped}
    for file in shipped:
        if "/" in file["reference"] and (game := _plugin_of(file)) != file["reference"]:
            file["game"] = titles.get(game, game)
    return shipped


def of_the_same_game(rules: Rules, kinds: Sequence[str]) -> list[Listed]:
    """The folder's own come first, each in the order of `kinds`. One that names no plugin may be for any game."""
    plugins = {"", rules.ruleset.game, *(plugin.name for plugin in rules.plugin_hooks.plugins)}
    shelves = own_files(), shipped_files()
    files = [file for shelf in shelves for kind in kinds for file in shelf if file["kind"] == kind]
    return [file for file in files if _plugin_of(file) in plugins]


def _plugin_of(file: Listed) -> str:
    if "shipped" in file and file["kind"] == "ruleset" and "/" in (reference := str(file["reference"])):
        return reference if reference.startswith(FOLDER) else reference.partition("/")[0]
    return _first_plugin(file["reference"], file.get("changed"))


@lru_cache(maxsize=2 * MOST_FILES)
def _first_plugin(reference: str, changed: object) -> str:
    stack = Stack(findings := Findings())
    with suppress(RoundkeeperError):
        entry = opened(reference, findings, "file")
        for stage in islice((each for each in under_key(entry, "adventure") if isinstance(each.value, str)), 1):
            entry = opened(find(stage.value, stage.place, "encounter"), findings, "encounter")
        for layer in [entry] if kind_of(entry) == "ruleset" else under_key(entry, "ruleset"):
            stack.add(layer)
    layers = [FileValue(layer.content, findings, layer.place) for layer in stack.layers]
    with suppress(RoundkeeperError):
        if in_yaml := game_in_yaml(layers, stack.layers):
            return str(in_yaml[0].implementation.name)
    return next((str(name.value) for layer in layers for name in names_under(layer, "plugins")), "")


def users_of(party: Path) -> list[Listed]:
    """The folder's encounters that use this file."""
    return [file for file in files_using(party) if file["kind"] == "encounter"]


def is_in_force(reference: str, rules: Rules) -> bool:
    return str(find(reference, None, "ruleset").resolve()) in files_of(rules.ruleset)


def layers_for(rules: Rules, added: Sequence[object] | None = None) -> list[Listed]:
    """The rulesets that could be laid over these, and whether each is `on`. `added` are a game's, at the table."""
    house_rules = set(rules.entry.get("house_rules", ()))

    def is_on(file: Listed) -> bool:
        # A saved game does not say which of the folder's files its rules came from.
        seems_on = "shipped" not in file and file["house_rules"] and house_rules >= set(file["house_rules"])
        is_added = added is not None and (os.path.abspath(file["reference"]) in added or seems_on)
        return bool(is_added) or is_in_force(file["reference"], rules)

    files = of_the_same_game(rules, ["ruleset"])
    files = [file for file in files if not ("shipped" in file and file["reference"].startswith(FOLDER))]
    return [file | {"on": is_on(file)} for file in files if "shipped" not in file or "/" in file["reference"]]


def sample_sheets(rules: Rules) -> dict[str, Sample]:
    """Whole sheets of this game, to start from. They are from its encounters, or else its worked examples."""
    fights = sorted(of_the_same_game(rules, ["encounter"]), key=lambda file: "shipped" not in file)[:_MOST_SAMPLED]
    tables = {key: part for key, part in rules.entry.value.items() if key not in _NO_BEARING_ON_SHEETS}
    key = repr((tables, [each.name for each in rules.given], fights))
    if (samples := _SAMPLES.get(key)) is None:
        if len(_SAMPLES) >= _MOST_REMEMBERED:
            _SAMPLES.clear()
        samples = _SAMPLES[key] = _samples_from(fights, rules)
    return samples


def _samples_from(fights: Sequence[Listed], rules: Rules) -> dict[str, Sample]:
    setups: list[Setup] = []
    for file in fights:
        with suppress(RoundkeeperError):
            setups.append(_sampled_fight(file["reference"], file.get("changed"), tuple(rules.given)))
    setups = [setup for setup in setups if setup.rules.ruleset.game == rules.ruleset.game]
    for file_name in [] if setups else layers_of(rules.ruleset)[0].files:
        with suppress(RoundkeeperError):
            setups += load_examples(file_name, plugins=rules.given)[:1]
    samples = samples_in(setups, rules)
    if len({each.sheet.get("role") == "pc" for each in samples.values() if not each.needs}) < 2:
        for side, sheets in stand_ins(rules).items():
            samples |= {name: Sample(side, as_texts(sheet), {}) for name, sheet in sheets.items()}
    return samples


@lru_cache(maxsize=_MOST_REMEMBERED)
def _sampled_fight(reference: str, changed: object, plugins: tuple[Plugin, ...]) -> Setup:
    return load_setup(reference, plugins=plugins)
