"""Finding plugins and importing them: installed ones by name, and those that a command or a program hands over."""

from __future__ import annotations

import linecache
import os
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from hashlib import sha256
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import decode_source
from pathlib import Path
from types import FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from roundkeeper.common.errors import Finding, RoundkeeperError
from roundkeeper.common.names import Names, listing, nearest
from roundkeeper.common.places import Place
from roundkeeper.engine.hooks.blame import place_in_code
from roundkeeper.engine.hooks.manager import SPECS, Plugin, describe, implemented
from roundkeeper.engine.hooks.marks import PROJECT


class _File(NamedTuple):
    """A one-file plugin as it was read."""

    given: Path
    path: Path
    code: bytes


class _ByName:
    """A module's name, which is sent to another process because the module itself cannot be."""

    def __init__(self, module: ModuleType) -> None:
        self._name = module.__name__

    def __reduce__(self) -> tuple[Any, ...]:
        return import_module, (self._name,)


# By the name of the module that each became.
_files: dict[str, _File] = {}


def installed() -> Names[list[EntryPoint]]:
    """Each name with the entry points that claim it, which should be one. Nothing is imported."""
    return _installed_on(tuple(sys.path))


@lru_cache(maxsize=1)
def _installed_on(search_path: tuple[str, ...]) -> Names[list[EntryPoint]]:
    claims: Names[list[EntryPoint]] = Names()
    for entry in sorted(entry_points(group=PROJECT), key=lambda entry: (entry.name, entry.value)):
        claims.setdefault(entry.name, []).append(entry)
    return claims


def load_installed(name: str) -> Plugin:
    claims = installed().get(name)
    if claims is None:
        raise RoundkeeperError(_not_installed(name))
    entry = claims[0]
    if len(claims) > 1:
        packages = listing((each.dist.name if each.dist else each.value for each in claims), "and")
        raise RoundkeeperError(f"the packages {packages} each claim the plugin name '{entry.name}'; keep only one")
    with _importing(entry.name):
        implementation = entry.load()
    return _with_hooks(Plugin(entry.name, implementation))


def load_given(plugin: object) -> Plugin:
    """A path to a one-file plugin, or a module or object with hooks. One that is loaded already stays as it is."""
    if isinstance(plugin, Plugin):
        return plugin
    if isinstance(plugin, str | os.PathLike):
        plugin = _read_file(Path(plugin))
    if isinstance(plugin, _File):
        return _load_file(plugin)
    name = getattr(plugin, "__name__", type(plugin).__name__)
    if isinstance(plugin, ModuleType):
        # An installed plugin's module keeps the name by which rulesets know it.
        name = next((known for known, claims in installed().items() if claims[0].value == name), name)
    return _with_hooks(Plugin(name, plugin))


def portable(plugin: Plugin) -> object:
    """What pickles, and gives `load_given` the same plugin in another process: a file's code, and not its path."""
    module = plugin.implementation
    return (_files.get(module.__name__) or _ByName(module)) if isinstance(module, ModuleType) else module


def forgotten_hooks(plugin: Plugin) -> Iterator[Finding]:
    """Warnings for functions that have a hook's name and arguments but lack its mark, and so are never called."""
    for name, spec in SPECS.items():
        function = getattr(plugin.implementation, name, None)
        if isinstance(function, FunctionType | MethodType) and not hasattr(function, f"{PROJECT}_impl"):
            code = function.__code__
            if set(code.co_varnames[: code.co_argcount]) <= {"self", *spec.__code__.co_varnames}:
                message = f"plugin '{plugin.name}': '{name}' is never called as a hook; mark it @hookimpl, or rename it"
                yield Finding("warning", message, place_in_code(code.co_filename, code.co_firstlineno))


def _not_installed(name: str) -> str:
    if name.lower().endswith(".py") or "/" in name or "\\" in name:
        return f"a ruleset names installed plugins, never a path; load a one-file plugin with --plugin {name}"
    if match := nearest(name, installed()):
        return f"plugin '{name}' is not installed; did you mean '{match}'?"
    return (
        f"plugin '{name}' is not installed; install its package with pip, or give its file with --plugin "
        f"(installed: {listing(installed(), 'and') or 'none'})"
    )


def _read_file(given: Path) -> _File:
    if given.suffix.lower() != ".py":
        raise RoundkeeperError(
            f"the plugin '{given}' must be a Python file, ending in .py; "
            "an installed plugin is named under `plugins` in a ruleset, and YAML is given with --rules"
        )
    try:
        code = given.read_bytes()
    except OSError as error:
        raise RoundkeeperError(f"cannot read the plugin '{given}': {error.strerror}") from None
    return _File(given, given.resolve(), code)


def _load_file(file: _File) -> Plugin:
    given, path, code = file
    # The digest keeps `random.py` from shadowing a real module, and an edited file from passing for its old self.
    digest = sha256(os.fsencode(path) + code).hexdigest()[:12]
    module_name = re.sub(r"\W", "_", f"{PROJECT}_file_{given.stem}_{digest}")
    _files.setdefault(module_name, file)
    # An error quotes the line that ran, whatever is on the disk by then. Python itself reports bytes that are no text.
    with suppress(SyntaxError, UnicodeError):
        linecache.cache[str(given)] = len(code), None, decode_source(code).splitlines(keepends=True), str(given)
    if module_name not in sys.modules:
        module = sys.modules[module_name] = ModuleType(module_name)
        module.__file__ = str(path)
        try:
            with _importing(given.stem):
                exec(compile(code, given, "exec", dont_inherit=True), vars(module))
        except BaseException:
            del sys.modules[module_name]
            raise
    return _with_hooks(Plugin(given.stem, sys.modules[module_name], path))


def _with_hooks(plugin: Plugin) -> Plugin:
    if isinstance(plugin.implementation, type):
        raise RoundkeeperError(f"plugin '{plugin.name}' is a class; give an instance of it, or a module")
    if not implemented(plugin):
        raise RoundkeeperError(
            f"plugin '{plugin.name}' has no hooks; put @hookimpl above each one (from roundkeeper import hookimpl)",
            place_in_code(str(plugin.path), 1) if plugin.path else None,
        )
    return plugin


@contextmanager
def _importing(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error.msg}" if isinstance(error, SyntaxError) else describe(error)
        raise RoundkeeperError(f"plugin '{name}' failed to import: {cause}", _place_of(error)) from error


def _place_of(error: BaseException) -> Place | None:
    """The last line that ran in the plugin's own package, rather than in a library that it called."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno and os.path.isfile(error.filename):
        return place_in_code(error.filename, error.lineno)._replace(column=max(1, error.offset or 1))
    frames = [
        (frame.f_globals.get("__name__", "").partition(".")[0], frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    # Once Dask has imported the backport importlib_metadata, entry points are loaded through that.
    machinery = (PROJECT, "importlib", "importlib_metadata", "contextlib")
    own = next((package for package, _, _ in frames if package not in machinery), None)
    return next((place_in_code(file, line) for package, file, line in reversed(frames) if package == own), None)
