"""Which plugins a ruleset has, in what order, and what they declare."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from roundkeeper.common.errors import InvalidFile, RoundkeeperError
from roundkeeper.common.names import Names, fold
from roundkeeper.common.places import Place
from roundkeeper.engine.data.declaration import Declaration
from roundkeeper.engine.data.name_hiding import is_essential, names_declared
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.inputs.command import COMMON_KEYS
from roundkeeper.engine.state.rules import RESERVED
from roundkeeper.files.plugins.declarations import declared
from roundkeeper.files.plugins.importer import installed, load_installed
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue

_FRAMEWORK = "Roundkeeper itself"

NO_GAME = "this ruleset has no game; add a line such as `extends: fast-r` or `extends: d6`, or a `game` of your own"


def chosen_plugins(
    named: Iterable[FileValue],
    given: Sequence[Plugin],
    place: Place | None,
    layers: Sequence[Entry],
    in_yaml: tuple[Plugin, Place | None] | None,
) -> list[tuple[Plugin, Declaration]]:
    """The game first, then those that the layers name, then those given that no layer names.

    `in_yaml` is the game of the layers' `game` block, with its place.
    """
    by_name: Names[Plugin] = Names()
    for plugin in given:
        if by_name.setdefault(plugin.name, plugin).implementation is not plugin.implementation:
            raise RoundkeeperError(f"two plugins claim the name '{plugin.name}'; rename one of them")
    chosen: Names[tuple[Plugin, Declaration]] = Names()
    game: tuple[Plugin, Declaration] | None = None
    if in_yaml:
        game = in_yaml[0], declared(in_yaml[0], layers)
    failures: Names[RoundkeeperError] = Names()
    for name, where in [*((entry.value, entry.place) for entry in named), *((name, None) for name in by_name)]:
        if name in chosen or name in failures:
            continue
        try:
            plugin = by_name.get(name) or load_installed(name)
            chosen[name] = plugin, declaration = plugin, declared(plugin, layers)
            if declaration.game and in_yaml:
                raise RoundkeeperError(
                    f"two games at once: `game` is a whole game, and so is {declaration.game}; to change that one, "
                    "remove `game` and use `options` and house rules; for your own, do not extend it",
                    in_yaml[1],
                )
            if declaration.game and game:
                raise RoundkeeperError(
                    f"two games at once: plugin '{game[0].name}' is the game {game[1].game}, and plugin "
                    f"'{plugin.name}' is the game {declaration.game}; keep the rulesets of only one",
                    place,
                )
        except RoundkeeperError as error:
            error.place = error.place or where or place
            failures[name] = error
        else:
            game = chosen[name] if declaration.game else game
    if failures:
        raise InvalidFile([finding for error in failures.values() for finding in error.findings])
    if game is None and (stand_in := next((name for name in by_name if name in installed()), None)):
        raise RoundkeeperError(f"the plugin '{stand_in}' that was given stands in for the installed one; rename it")
    if game is None:
        raise RoundkeeperError(NO_GAME, place)
    ordered = [game, *(other for other in chosen.values() if other is not game)]
    _check_claims(ordered, place)
    return ordered


def _check_claims(plugins: Sequence[tuple[Plugin, Declaration]], place: Place | None) -> None:
    """A plugin may hide most built-in names, but not an essential one, and not another plugin's."""
    owners = dict.fromkeys(
        [*(("attack key", key) for key in COMMON_KEYS), *(("purpose", name) for name in RESERVED)], _FRAMEWORK
    )
    for plugin, declaration in plugins:
        names = list(names_declared(declaration))
        owners |= {name: _FRAMEWORK for name in names if is_essential(*name)}
        for kind, name in (
            *names,
            *(("purpose", fold(name)) for name in (*declaration.purposes, *declaration.moments)),
        ):
            if (kind, name) in owners:
                problem = f"plugin '{plugin.name}' and {owners[kind, name]} both claim the {kind} '{name}'; rename one"
                raise RoundkeeperError(problem, place)
            owners[kind, name] = f"plugin '{plugin.name}'"
