"""The files that `roundkeeper new` writes, filled in from the templates."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
import yaml

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.filenames import as_argument, hyphenated, why_not_a_name
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files import catalog
from roundkeeper.files.combatants.party_files import reference_to
from roundkeeper.files.combatants.stand_ins import stand_ins
from roundkeeper.files.loading import load_examples, load_rules
from roundkeeper.files.plugins.importer import installed
from roundkeeper.files.rules.new_games import new_game
from roundkeeper.files.schema.standalone import composed_schema
from roundkeeper.files.sources import find
from roundkeeper.files.yaml.editing import data_in
from roundkeeper.model.located import plain

_LONGEST_NAME = 60
_PLUGIN_FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "hooks.py": "{package}/__init__.py",
    "ruleset.yaml": "{package}/rulesets/{name}.yaml",
    "tests.py": "tests/test_{package}.py",
}


class Starter(NamedTuple):
    """The files to write for one `new` command. `path` is the file or folder that the user asked for."""

    path: Path
    files: dict[Path, str]
    next_steps: list[str]


def _paths_for(typed: str) -> tuple[Path, Path, Path]:
    """The name without an ending, its YAML file, and the schema beside that."""
    stem = _checked_path(re.sub(r"\.ya?ml$", "", typed.strip(), flags=re.IGNORECASE))
    if catalog.find(stem.as_posix()):
        raise RoundkeeperError(f"'{stem}' is the name of a shipped file; choose another, such as my-{stem.name}")
    # The editor reads the schema's name as a URL, which ends at a space.
    schema_path = stem.with_name(re.sub(r"[^\w.-]+", "-", stem.name) + ".schema.json")
    return stem, stem.with_name(f"{stem.name}.yaml"), schema_path


def own_game(typed: str, start: str) -> Starter:
    stem, path, schema_path = _paths_for(typed)
    fight, texts = stem.with_name(f"{stem.name}-fight.yaml"), new_game(stem.name, start, path.name)
    schema = composed_schema(load_rules(data_in(texts.ruleset)), "ruleset")
    text = _TEMPLATES.get_template("game.yaml.jinja").render(schema=schema_path.name, ruleset=texts.ruleset)
    files = {path: text, fight: texts.encounter, schema_path: json.dumps(schema, indent=2) + "\n"}
    steps = [f"test {as_argument(path)}", f"simulate {as_argument(fight)}", "serve"]
    return Starter(path, files, [f"roundkeeper {step}" for step in steps])


def yaml_file(kind: str, typed: str, game: str, plugins: Sequence[str]) -> Starter:
    stem, path, schema_path = _paths_for(typed)
    rules = load_rules(game, plugins=plugins)
    schema = composed_schema(rules, kind)
    text = _TEMPLATES.get_template(f"{kind}.yaml.jinja").render(
        name=stem.name,
        file=path.name,
        schema=schema_path.name,
        base=reference_to(find(game, None, "ruleset"), path.parent),
        game=_game_parts(game, rules, plugins),
        options=_options(rules),
    )
    verbs = ("test", "show") if kind == "ruleset" else ("run", "simulate", "play")
    arguments = " ".join([as_argument(path), *(f"--plugin {as_argument(plugin)}" for plugin in plugins)])
    files = {path: text, schema_path: json.dumps(schema, indent=2) + "\n"}
    return Starter(path, files, [f"roundkeeper {verb} {arguments}" for verb in verbs])


def plugin(typed: str, game: str) -> Starter:
    folder = _checked_path(typed.strip())
    name = _plugin_name(folder.name)
    word = name.replace("-", "_")
    package = f"roundkeeper_{word}"
    if name in installed() or catalog.find(name) or find_spec(package):
        raise RoundkeeperError(f"'{name}' is taken by an installed plugin or ruleset; choose another name")
    rules = load_rules(game)
    base = _shipped_name(game)
    if base is None:
        raise RoundkeeperError(
            f"a package cannot refer to the file {game}; give a name, as in --game {rules.ruleset.game}"
        )
    values = {"name": name, "package": package, "option": f"{word}_protection", "base": base}
    parts = _game_parts(game, rules, ())
    files = {
        folder / target.format(**values): _TEMPLATES.get_template(f"plugin/{source}.jinja").render(values, game=parts)
        for source, target in _PLUGIN_FILES.items()
    }
    return Starter(
        folder, files, [f"cd {as_argument(folder)}", 'python -m pip install -e ".[test]"', "python -m pytest"]
    )


def _checked_path(typed: str) -> Path:
    path = Path(typed.replace("\\", "/"))
    if not any(character.isalnum() for character in path.name):
        problem = "it needs a letter or a digit"
    elif unfit := why_not_a_name(path):
        problem = unfit
    elif len(path.name) > _LONGEST_NAME:
        problem = f"it is longer than {_LONGEST_NAME} characters"
    elif path.name.startswith(("-", ".")):
        problem = f"it starts with '{path.name[0]}'"
    else:
        return path
    raise RoundkeeperError(f"'{typed}' cannot be the name: {problem}; try one like grim-frontier")


def _plugin_name(typed: str) -> str:
    """`Éowyn's Luck` as `eowyns-luck`, since pip allows no more in a package's name."""
    if typed.lower().endswith(".py"):
        raise RoundkeeperError(f"a new plugin is a folder, not one file; give its name alone, as in {typed[:-3]}")
    letters = "".join(each for each in unicodedata.normalize("NFKD", typed) if not unicodedata.combining(each))
    name = hyphenated(letters.casefold()).removeprefix("roundkeeper-")
    if not name.isascii():
        raise RoundkeeperError(f"'{typed}' cannot be a plugin's name: pip allows only the letters a to z, and digits")
    return name


def _shipped_name(game: str) -> str | None:
    path = find(game, None, "ruleset")
    return next((name for name, shipped in catalog.shipped().items() if shipped == path), None)


def _game_parts(game: str, rules: Rules, plugins: Sequence[str]) -> object:
    """Sheets and a script that suit the ruleset."""
    template = f"games/{rules.ruleset.game}.jinja"
    if template in _TEMPLATES.list_templates() and not rules.entry["game"]:
        return _TEMPLATES.get_template(template).module
    sheets: list[Any] = [{"like": name} for name in rules.entry.get("creatures", {})][:1]
    if not sheets:
        examples = load_examples(game, plugins=plugins)
        sheets = [plain(member.sheet.fields) for example in examples[:1] for member in example.members]
    sheets = sheets or [sheet for side in stand_ins(rules).values() for sheet in side.values()]
    if not sheets:
        raise RoundkeeperError(f"'{game}' has no creature or worked example from which to take a sheet; give it one")
    for sheet in sheets:
        sheet.pop("count", None)
    return _TEMPLATES.get_template("games/other.jinja").make_module({"sheets": sheets})


def _options(rules: Rules) -> list[tuple[str, Any, str]]:
    schemas = rules.option_schemas
    return [
        (key, plain(value), " ".join(schemas[key].get("description", key).split()))
        for key, value in rules.ruleset.options.items()
        if key in schemas and value is not None
    ]


def _as_yaml(value: object) -> str:
    """On one line, with fewer quotes than `as_line` puts in, since a person is to edit it."""
    return yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e6)[1:-2]


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
)
_TEMPLATES.filters.update(yaml=_as_yaml, argument=as_argument, merge=dict)
