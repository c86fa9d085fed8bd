"""The rulesets and encounters that go by a name: ours, and those in installed plugins' `rulesets` folders."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, listing
from roundkeeper.files.plugins.importer import installed

# The encounter that a newcomer is offered first.
FIRST_FIGHT = "encounters/hold-the-bridge"


class Shipped(NamedTuple):
    """A ruleset or an encounter that goes by a name.

    `plugin` is None for a file of ours.
    """

    name: str
    path: Path
    plugin: str | None


def shipped() -> Mapping[str, Path]:
    """Names such as `fast-r` and `encounters/ambush`, ours first."""
    return {file.name: file.path for file in shipped_files()}


def shipped_files() -> list[Shipped]:
    """One file for each name. Where two plugins ship one name, `find` refuses it."""
    first: Names[Shipped] = Names()
    for file in (*_ours(), *_of_plugins()):
        first.setdefault(file.name, file)
    return list(first.values())


def name_of(path: Path) -> str | None:
    """None for a file that is not shipped."""
    real = path.resolve()
    return next((name for name, file in shipped().items() if file.name == real.name and file.resolve() == real), None)


def find(name: str) -> Path | None:
    """Plugins are not looked at for a name of ours, so they can neither take it over nor slow it down."""
    name = name.replace("\\", "/")
    wanted = Names({name[:-5] if name.lower().endswith(".yaml") else name: None})
    for files in (_ours(), _of_plugins()):
        found = {file.path: file for file in files if file.name in wanted}
        if len(found) > 1:
            plugins = listing((f"'{file.plugin}'" for file in found.values()), "and")
            raise RoundkeeperError(
                f"the plugins {plugins} each ship a file named '{name}'; keep only one of them, or give the path: "
                + listing(map(str, found))
            )
        if found:
            return next(iter(found))
    return None


@cache
def _ours() -> list[Shipped]:
    return [file for folder in _folders_of("roundkeeper.rulesets") for file in _files_in(folder, None)]


def _of_plugins() -> Iterator[Shipped]:
    for plugin, claims in installed().items():
        for entry in claims:
            # Only the top package is looked up, since finding a submodule would import its parents.
            top, *rest = entry.value.partition(":")[0].strip().split(".")
            packages = [root.joinpath(*rest[:depth]) for depth in range(len(rest) + 1) for root in _folders_of(top)]
            if folders := [package / "rulesets" for package in packages if (package / "rulesets").is_dir()]:
                yield from _files_in(folders[-1], plugin)


def _folders_of(package: str) -> list[Path]:
    spec = find_spec(package) if package else None
    return [Path(folder) for folder in spec.submodule_search_locations or ()] if spec else []


def _files_in(folder: Path, plugin: str | None) -> list[Shipped]:
    names = {path.relative_to(folder).as_posix().removesuffix(".yaml"): path for path in folder.rglob("*.yaml")}
    # The first encounter is the one offered to a newcomer, so it is not a part of an adventure.
    in_order = sorted(names, key=lambda name: (name.startswith("adventures/"), name))
    return [Shipped(name, names[name], plugin) for name in in_order]
