"""One ruleset's plugins, and their hooks bound for calling.

pluggy finds, checks and orders the implementations. Its own call costs about as much as a whole tally, so a hook is
called directly unless it has a wrapper or an argument with a default; a test holds both ways equal.
"""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from operator import itemgetter
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

import pluggy

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.common.places import Place, Source
from roundkeeper.engine import hookspecs

Caller: TypeAlias = Callable[..., Any] | None

SPECS: dict[str, Any] = {
    name: function for name, function in vars(hookspecs).items() if hasattr(function, f"{hookspecs.PROJECT}_spec")
}
_COLLECTING = ("declare", "write_sheet", "status_columns", "plan_round", "plan_turn")


class Plugin(NamedTuple):
    """`implementation` is a module or object with hooks. `path` is set for one that was loaded from a single file."""

    name: str
    implementation: object
    path: Path | None = None


class Hooks:
    """Each attribute calls that hook with positional arguments, or is None where nobody implements it."""

    declare: Caller
    read_ruleset: Caller
    read_sheet: Caller
    write_sheet: Caller
    round_start: Caller
    round_end: Caller
    turn_start: Caller
    turn_end: Caller
    action: Caller
    attack_result: Caller
    after_damage: Caller
    defeated: Caller
    after_healing: Caller
    initiative: Caller
    check: Caller
    attack_roll: Caller
    defense: Caller
    damage_roll: Caller
    armor: Caller
    damage_taken: Caller
    healing: Caller
    before_roll: Caller
    after_roll: Caller
    defers_effects: Caller
    turn_order: Caller
    next_turn: Caller
    check_turn: Caller
    attack_hits: Caller
    land: Caller
    status_decreed: Caller
    rest: Caller
    untrained_skill: Caller
    health: Caller
    status_columns: Caller
    plan_round: Caller
    plan_turn: Caller

    __slots__ = ("by_purpose", "plugins", *SPECS)

    def __init__(self, plugins: Sequence[Plugin], direct: bool = True) -> None:
        self.plugins = plugins
        # pluggy calls the last registered first. That suits first-result hooks; the rest need the opposite order.
        latest_first, earliest_first = _manager(plugins), _manager(plugins[::-1])
        for name, spec in SPECS.items():
            first_result = getattr(spec, f"{hookspecs.PROJECT}_spec")["firstresult"]
            hook = getattr((latest_first if first_result else earliest_first).hook, name)
            setattr(self, name, _bound(hook, first_result, direct))
        self.by_purpose = {purpose: getattr(self, moment) for purpose, moment in TALLY_MOMENTS.items()}

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Turn an exception from a plugin's code into an error that names the plugin. It costs nothing until then."""
        try:
            yield
        except Exception as error:
            if isinstance(error, RoundkeeperError) and (error.place or not isinstance(error, FormulaError)):
                raise
            raise self._blamed(error) or error from error.__cause__

    def _blamed(self, error: Exception) -> RoundkeeperError | None:
        owners = {_package_of(plugin.implementation): plugin.name for plugin in self.plugins}
        owners.pop(hookspecs.PROJECT, None)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if owner := owners.get(frame.f_globals.get("__name__", "").partition(".")[0]):
                message = f"plugin '{owner}' failed in {frame.f_code.co_name}: {describe(error)}"
                blamed = RoundkeeperError(message, place_in_code(frame.f_code.co_filename, line))
                blamed.__context__ = error
                return blamed
        return None


# The hook that builds the tally for each purpose of the dice.
TALLY_MOMENTS = {
    "initiative": "initiative",
    "check": "check",
    "attack": "attack_roll",
    "defense": "defense",
    "damage": "damage_roll",
    "armor": "armor",
    "damage_taken": "damage_taken",
    "healing": "healing",
}


def describe(error: BaseException) -> str:
    return error.message if isinstance(error, RoundkeeperError) else f"{type(error).__name__}: {error}"


def place_in_code(file: str, line: int) -> Place:
    import linecache

    place = Place(Source(file, "".join(linecache.getlines(file))), line)
    return place._replace(column=len(place.line_text) - len(place.line_text.lstrip()) + 1)


def implemented(plugin: Plugin) -> list[str]:
    """The names of a plugin's hooks, which are checked on the way."""
    hooks = {hook.name for hook in _manager([plugin]).get_hookcallers(plugin.implementation) or ()}
    return [name for name in SPECS if name in hooks]


def _package_of(implementation: object) -> str:
    module = implementation.__name__ if isinstance(implementation, ModuleType) else implementation.__module__
    return module.partition(".")[0]


def _manager(plugins: Sequence[Plugin]) -> pluggy.PluginManager:
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    for plugin in plugins:
        # Registered before the specifications, so that the checks below can speak first.
        manager.register(plugin.implementation, plugin.name)
        for hook in manager.get_hookcallers(plugin.implementation) or ():
            for implementation in hook.get_hookimpls():
                if implementation.plugin is plugin.implementation:
                    _check_names(hook.name, implementation)
    try:
        manager.add_hookspecs(hookspecs)
    except pluggy.PluginValidationError as error:
        raise RoundkeeperError(" ".join(str(error).split())) from None
    return manager


def _check_names(hook: str, implementation: pluggy.HookImpl) -> None:
    """pluggy is silent about a misspelt hook until asked, and about a misspelt argument that has a default."""
    code = inspect.unwrap(implementation.function).__code__
    problem = None
    if hook not in SPECS:
        problem = None if implementation.optionalhook else unknown("hook", hook, SPECS)
    else:
        allowed = SPECS[hook].__code__.co_varnames
        if wrong := [name for name in (*implementation.argnames, *implementation.kwargnames) if name not in allowed]:
            problem = f"hook '{hook}': {unknown('argument', wrong[0], allowed, '' if allowed else 'it takes none')}"
        elif code.co_kwonlyargcount:
            problem = f"hook '{hook}' has keyword-only arguments, which are never passed; remove the *"
    if problem:
        place = place_in_code(code.co_filename, code.co_firstlineno)
        raise RoundkeeperError(f"plugin '{implementation.plugin_name}': {problem}", place)


def _bound(hook: pluggy.HookCaller, first_result: bool, direct: bool) -> Caller:
    implementations = hook.get_hookimpls()[::-1]
    if not implementations:
        return None
    assert hook.spec is not None
    names = hook.spec.argnames
    if not direct or any(each.wrapper or each.hookwrapper or each.kwargnames for each in implementations):
        return lambda *arguments: hook(**dict(zip(names, arguments, strict=True)))
    calls = [_adapted(each.function, each.argnames, names) for each in implementations]

    def collect(*arguments: Any) -> list[Any]:
        results = []
        for call in calls:
            if (result := call(*arguments)) is not None:
                results.append(result)
        return results

    def first(*arguments: Any) -> Any:
        for call in calls:
            if (result := call(*arguments)) is not None:
                return result
        return None

    def every(*arguments: Any) -> None:
        for call in calls:
            call(*arguments)

    if hook.name in _COLLECTING:
        return _collecting(calls) if len(names) == 2 else collect
    if len(calls) == 1:
        return calls[0]
    return first if first_result else reduce(_one_then_another, calls) if len(names) == 4 else every


# Spelling the arguments out makes a call three times as fast, which pays for the hooks of every turn and every roll.


def _collecting(calls: list[Callable[..., Any]]) -> Caller:
    def collect(fight: object, subject: object) -> list[Any]:
        results = []
        for call in calls:
            if (result := call(fight, subject)) is not None:
                results.append(result)
        return results

    return collect


def _one_then_another(first: Callable[..., Any], second: Callable[..., Any]) -> Callable[..., None]:
    def both(fight: object, subject: object, attack: object, tally: object) -> None:
        first(fight, subject, attack, tally)
        second(fight, subject, attack, tally)

    return both


def _adapted(function: Callable[..., Any], wanted: tuple[str, ...], names: tuple[str, ...]) -> Callable[..., Any]:
    if wanted == names:
        return function
    positions = [names.index(name) for name in wanted]
    if len(positions) < 2:
        return lambda *arguments: function(*[arguments[position] for position in positions])
    pick = itemgetter(*positions)
    return lambda *arguments: function(*pick(arguments))
