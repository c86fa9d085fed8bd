"""New rulesets, encounters, parties and adventures, each valid from the start."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from roundkeeper.common.errors import Refused
from roundkeeper.common.filenames import why_not_a_name
from roundkeeper.engine.rules import Rules
from roundkeeper.files import catalog
from roundkeeper.files.loading import load_rules
from roundkeeper.files.yaml.editing import written
from roundkeeper.web import folder, neighbours

_LONGEST_STEM = 50


def create(kind: str, name: str, base: str, party: str, plugins: Sequence[str]) -> str:
    """Gives the file's name. `party` is a file of sheets for a new encounter, if it is to have one."""
    if not (name := " ".join(name.split())):
        raise Refused("give it a name")
    rules = load_rules(base, plugins=plugins)
    if kind == "ruleset":
        rule = {"when": "damage_roll", "then": {"add": 1}}
        data: dict[str, Any] = {"name": name, "extends": [base], "house_rules": {name: rule}}
    elif kind == "party":
        data = _sides(rules, plugins)[0]
    elif kind == "encounter":
        heroes, foes = _sides(rules, plugins)
        shipped = (file for file in neighbours.of_the_same_game(rules, ["ruleset"]) if "shipped" in file)
        bestiaries = [file["reference"] for file in shipped if file["reference"].endswith("/bestiary")]
        data = {"name": name, "ruleset": [base, *bestiaries], "sides": {"party": party or heroes, "foes": foes}}
    elif kind == "adventure":
        if not (fights := neighbours.of_the_same_game(rules, ["encounter"])):
            raise Refused("an adventure is made of encounters, and there is none of this game yet; make one first")
        first = fights[0]["reference"]
        data = {"name": name, "adventure": [first, {"do": "rest", "hours": 8}, first]}
    else:
        raise Refused("no such file can be made")
    return add_under_a_free_name(name, written(data))


def add_under_a_free_name(name: str, text: str, beside: Path = Path()) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))[:_LONGEST_STEM] or "untitled"
    names = (f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    paths = (beside / each for each in names if not catalog.find(each) and not why_not_a_name(Path(each)))
    folder.add_at(path := next(each for each in paths if not each.exists()), text.encode(errors="replace"))
    return path.as_posix()


def _sides(rules: Rules, plugins: Sequence[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    sheets = neighbours.sample_sheets(rules, plugins)
    heroes = {name: sheet for name, sheet in sheets.items() if sheet.get("role") == "pc"}
    foes = [sheet for name, sheet in sheets.items() if name not in heroes]
    if not heroes or not foes:
        raise Refused("this game has no encounter or worked example to take sheets from; write the first one in YAML")
    return {"Hero": _with_one_weapon(next(iter(heroes.values())))}, {"Rival": _with_one_weapon(foes[0])}


def _with_one_weapon(sheet: dict[str, Any]) -> dict[str, Any]:
    """A second would bring a warning that it is never used."""
    return sheet | {"weapons": sheet["weapons"][:1]} if isinstance(sheet.get("weapons"), list) else sheet
