"""Which plugins a ruleset has, in what order, and what they declare."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place
from roundkeeper.engine.commands import COMMON_KEYS
from roundkeeper.engine.declaration import Action, Declaration, Fact
from roundkeeper.engine.directing import GM_STEPS
from roundkeeper.engine.hooks import Hooks, Plugin
from roundkeeper.engine.ruleset import RESERVED
from roundkeeper.engine.verbs import CORE_ACTIONS
from roundkeeper.files.composing import OPEN_DEFINITIONS, shipped_definitions
from roundkeeper.files.plugins import load_installed
from roundkeeper.model.entry import Entry

_FRAMEWORK = "Roundkeeper itself"


def chosen_plugins(
    named: Iterable[Entry], given: Sequence[Plugin], place: Place | None
) -> list[tuple[Plugin, Declaration]]:
    """The game first, then those that the layers name, then those given that no layer names."""
    by_name: Names[Plugin] = Names()
    for plugin in given:
        if by_name.setdefault(plugin.name, plugin).implementation is not plugin.implementation:
            raise RoundkeeperError(f"two plugins claim the name '{plugin.name}'; rename one of them")
    chosen: Names[tuple[Plugin, Declaration]] = Names()
    game: tuple[Plugin, Declaration] | None = None
    for name, where in [*((entry.value, entry._place) for entry in named), *((name, None) for name in by_name)]:
        if name in chosen:
            continue
        try:
            plugin = by_name.get(name) or load_installed(name)
            chosen[name] = plugin, declaration = plugin, _declared(plugin)
            if declaration.game and game:
                raise RoundkeeperError(
                    f"two games at once: plugin '{game[0].name}' is the game {game[1].game}, and plugin "
                    f"'{plugin.name}' is the game {declaration.game}; keep the rulesets of only one"
                )
        except RoundkeeperError as error:
            error.place = error.place or where or place
            raise
        game = chosen[name] if declaration.game else game
    if game is None:
        raise RoundkeeperError("this ruleset has no game; add a line such as `extends: fast-r` or `extends: d6`", place)
    ordered = [game, *(other for other in chosen.values() if other is not game)]
    _check_claims(ordered, place)
    return ordered


def _declared(plugin: Plugin) -> Declaration:
    hooks = Hooks([plugin])
    with hooks.blaming():
        answers = hooks.declare() if hooks.declare else []
    declaration = answers[0] if answers else Declaration()
    if len(answers) > 1 or not isinstance(declaration, Declaration):
        raise RoundkeeperError(f"plugin '{plugin.name}': `declare` must return one Declaration, not {answers[-1]!r}")
    try:
        if not all(isinstance(each, Action) for each in declaration.actions):
            raise TypeError("`actions` must be a list of Action")
        if not all(isinstance(each, Fact) for each in declaration.facts):
            raise TypeError("`facts` must be a list of Fact")
        list(_claims(declaration))
        parts = [getattr(declaration, part) for part in (*OPEN_DEFINITIONS.values(), "attack")]
        for part in (*parts, *(action.fields for action in declaration.actions)):
            for key, schema in part.items():
                if not isinstance(schema, dict) or '"$ref"' in json.dumps(schema):
                    raise TypeError(f"the schema of '{key}' must be a dict with no $ref, such as {{'type': 'integer'}}")
    except (TypeError, AttributeError) as error:
        raise RoundkeeperError(f"plugin '{plugin.name}': its Declaration cannot be used: {error}") from None
    return declaration


def _claims(declaration: Declaration) -> Iterator[tuple[str, str]]:
    """Counters are left out: plugins may share one."""
    for part in (*OPEN_DEFINITIONS.values(), "attack"):
        yield from ((f"{part} key", fold(key)) for key in getattr(declaration, part))
    yield from (("action", fold(action.name)) for action in declaration.actions)
    yield from (("fact", fold(fact.name)) for fact in declaration.facts)
    yield from (("purpose", fold(purpose)) for purpose in declaration.purposes)


def _check_claims(plugins: Sequence[tuple[Plugin, Declaration]], place: Place | None) -> None:
    shipped = shipped_definitions()
    ours = [
        *((f"{part} key", key) for name, part in OPEN_DEFINITIONS.items() for key in shipped[name]["properties"]),
        *(("attack key", key) for key in (*COMMON_KEYS, "by", "target", *shipped["script.attack"]["properties"])),
        *(("action", verb) for verb in (*GM_STEPS, *(action.name for action in CORE_ACTIONS))),
        *(("purpose", name) for name in RESERVED),
    ]
    owners = dict.fromkeys(ours, _FRAMEWORK)
    for plugin, declaration in plugins:
        for kind, name in _claims(declaration):
            if (kind, name) in owners:
                problem = f"plugin '{plugin.name}' and {owners[kind, name]} both claim the {kind} '{name}'; rename one"
                raise RoundkeeperError(problem, place)
            owners[kind, name] = f"plugin '{plugin.name}'"


def check_schemas(plugins: Sequence[tuple[Plugin, Declaration]]) -> None:
    """Name the plugin whose schema is not one. This is slow, so it waits until a schema has failed to work."""
    from jsonschema import Draft7Validator, SchemaError

    for plugin, declaration in plugins:
        parts = [getattr(declaration, part) for part in (*OPEN_DEFINITIONS.values(), "attack")]
        for part in (*parts, *(action.fields for action in declaration.actions)):
            for key, schema in part.items():
                try:
                    Draft7Validator.check_schema(schema)
                except SchemaError as error:
                    problem = f"the schema of '{key}' is not valid JSON Schema: {error.message}"
                    raise RoundkeeperError(f"plugin '{plugin.name}': {problem}") from None
