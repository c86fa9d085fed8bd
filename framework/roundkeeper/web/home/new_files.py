"""New games, rulesets, encounters, parties and adventures, and copies of shipped files. Each starts valid."""

from __future__ import annotations

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.filenames import hyphenated, why_not_a_name
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules, load_setup
from roundkeeper.files.references import file_references
from roundkeeper.files.rules.new_games import new_game
from roundkeeper.files.sources import ENDINGS
from roundkeeper.files.yaml.editing import data_in, rewritten, written
from roundkeeper.model.sheets import OWN_RULES
from roundkeeper.web.home import choosing_rules, folder, related_files

_LONGEST_STEM = 50
PLACEHOLDERS = HERO, RIVAL = "Hero", "Rival"
_NOT_PLAIN = (*OWN_RULES, "attacks", "tactics")


def create(kind: str, name: str, base: str, party: str, plugins: Sequence[str]) -> str:
    """Gives the file's name. `party` is a file of sheets for a new encounter, if it is to have one."""
    if not (name := " ".join(name.split())):
        raise Refused("give it a name")
    if kind == "game":
        return _game(name, base)
    rules = load_rules(base, plugins=plugins)
    if kind == "ruleset":
        rule = {"when": "damage_roll", "then": {"add": 1}}
        data: dict[str, Any] = {"name": name, "extends": [base], "house_rules": {name: rule}}
    elif kind == "party":
        hero = {HERO: placeholders(rules)[HERO]}
        layers = _with_stock([base], ("/heroes",), {"party": hero}, rules)
        data = {"ruleset": layers if layers[1:] else base} | hero
    elif kind == "encounter":
        data = {"name": name} | _encounter(base, party, rules)
    elif kind == "adventure":
        first = _first_fight(base, rules) or create("encounter", f"{name}, first fight", base, "", plugins)
        data = {"name": name, "adventure": [first, {"do": "rest", "hours": 8}, first]}
    else:
        raise Refused("no such file can be made")
    return add_under_a_free_name(name, written(data))


def _game(name: str, start: str) -> str:
    """A game comes with an encounter, so that it is measured from the first moment."""
    path = _free_path(name, Path())
    texts = new_game(name, start, path.name)
    folder.add_at(path, texts.ruleset.encode(errors="replace"))
    add_under_a_free_name(f"{path.stem} fight", texts.encounter)
    return path.as_posix()


def _encounter(base: str, party: str, rules: Rules) -> dict[str, Any]:
    layers, names = [base], []
    if party:
        offered = {file["reference"]: file for file in choosing_rules.parties_to_start_with(base, rules)}
        if party not in offered:
            raise Refused(f"{party} cannot play under {rules.ruleset.name}; choose other rules, or another party")
        alone = load_setup({"ruleset": offered[party]["layers"], "sides": {"party": party}}, plugins=rules.given)
        layers, rules, names = offered[party]["layers"], alone.rules, [each.name.lower() for each in alone.members]
    sheets = placeholders(rules)
    rival = next(name for number in count() if (name := f"{'Other ' * number}{RIVAL}").lower() not in names)
    sides = {"party": party or {HERO: sheets[HERO]}, "foes": {rival: sheets[RIVAL]}}
    return {"ruleset": _with_stock(layers, ("/heroes", "/bestiary"), sides, rules), "sides": sides}


def _with_stock(layers: list[Any], endings: tuple[str, ...], sides: dict[str, Any], rules: Rules) -> list[Any]:
    """With the game's ready-made sheets to choose from, where these sides can fight under them."""
    for file in related_files.layers_for(rules):
        if "shipped" in file and file["reference"].endswith(endings) and not file["on"]:
            longer = choosing_rules.with_layer(layers, file["reference"], rules)
            layers = longer if choosing_rules.can_fight(sides, longer, rules) else layers
    return layers


def _first_fight(base: str, rules: Rules) -> str | None:
    """An encounter that is fought under the chosen rules."""
    for file in related_files.of_the_same_game(rules, ["encounter"]):
        with suppress(RoundkeeperError):
            if related_files.is_in_force(
                base, load_setup({"adventure": [file["reference"]] * 2}, plugins=rules.given).rules
            ):
                return str(file["reference"])
    return None


def placeholders(rules: Rules) -> dict[str, dict[str, Any]]:
    """The sheets that a new file begins with."""
    sheets = [sample.sheet for sample in related_files.sample_sheets(rules).values() if not sample.needs]
    # Whoever types over a sample would not notice that its own rules stay, so the plainest is taken, without them.
    sheets.sort(key=lambda sheet: not sheet.keys().isdisjoint(_NOT_PLAIN))
    sheets = [{key: part for key, part in sheet.items() if key not in _NOT_PLAIN} for sheet in sheets]
    first = {HERO if sheet.get("role") == "pc" else RIVAL: sheet for sheet in reversed(sheets)}
    if len(first) < len(PLACEHOLDERS):
        raise Refused("this game has no encounter or worked example to take sheets from; write the first one in YAML")
    # A second weapon would bring a warning that it is never used.
    return {
        name: each | {"weapons": each["weapons"][:1]} if "weapons" in each else each for name, each in first.items()
    }


def copy_of(reference: str) -> list[str]:
    """Copies a shipped file, and the files that it names by their paths. Gives the copies, its own first."""
    if (shipped := catalog.find(reference)) is None:
        raise Refused("only a shipped file can be copied")
    copies: dict[Path, Path] = {}

    def copied(path: Path) -> str:
        if path not in copies:
            name = f"{copies[shipped].stem} {path.stem}" if copies else f"my {path.stem}"
            copies[path], content = _free_path(name, Path(), path.suffix, copies.values()), path.read_bytes()
            if path.suffix.lower() in ENDINGS:
                data = data_in(text := path.read_text(encoding="utf-8-sig"))
                for holder, key, named in file_references(data):
                    worksheet = holder[key].partition(named.name)[2]
                    holder[key] = copied(Path(os.path.normpath(path.parent / named))) + worksheet
                content = rewritten(text, data).encode()
            folder.add_at(copies[path], content)
        return copies[path].name

    copied(shipped)
    return [copy.name for copy in copies.values()]


def add_under_a_free_name(name: str, text: str, beside: Path = Path()) -> str:
    folder.add_at(path := _free_path(name, beside), text.encode(errors="replace"))
    return path.as_posix()


def _free_path(name: str, beside: Path, ending: str = ".yaml", taken: Collection[Path] = ()) -> Path:
    stem = hyphenated(name.lower())[:_LONGEST_STEM] or "untitled"
    names = (f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
    paths = (beside / each for each in names if not catalog.find(each) and not why_not_a_name(Path(each)))
    return next(each for each in paths if each not in taken and not each.exists())
