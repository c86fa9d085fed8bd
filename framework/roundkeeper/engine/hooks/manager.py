"""One ruleset's plugins and their hooks, which pluggy finds, checks and orders."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

import pluggy
from mypy_extensions import mypyc_attr

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine.hooks import specs
from roundkeeper.engine.hooks.blame import Complain, complaining_of, place_in_code
from roundkeeper.engine.hooks.dispatch import Caller, bound, defaulted
from roundkeeper.engine.hooks.finder import HookFinder
from roundkeeper.engine.hooks.marks import PROJECT
from roundkeeper.engine.hooks.result_checks import PLANS
from roundkeeper.engine.hooks.roll_purposes import purposes_named

SPECS: dict[str, Any] = {
    name: function for name, function in vars(specs).items() if hasattr(function, f"{PROJECT}_spec")
}

# The purpose of a further part of a hit's damage. Unlike those of `TALLY_MOMENTS`, a ruleset may use the name too.
EXTRA_DAMAGE = "extra_damage"


class Plugin(NamedTuple):
    """A named module or object with hooks. `path` is set if it was loaded from a single file."""

    name: str
    implementation: Any
    path: Path | None = None


@mypyc_attr(serializable=True)
class Hooks:
    """The hooks of one ruleset, ready to call. Each attribute calls one of them, or is None if no plugin has it."""

    declare: Caller
    read_ruleset: Caller
    read_sheet: Caller
    write_sheet: Caller
    import_sheets: Caller
    round_start: Caller
    round_end: Caller
    turn_start: Caller
    turn_end: Caller
    turn_lost: Caller
    move: Caller
    enter: Caller
    targeted: Caller
    after_attack: Caller
    before_rest: Caller
    after_rest: Caller
    action: Caller
    attack_result: Caller
    after_damage: Caller
    defeated: Caller
    goes_down: Caller
    condition_starts: Caller
    condition_ends: Caller
    arrives: Caller
    side_result: Caller
    after_healing: Caller
    initiative: Caller
    check: Caller
    attack_roll: Caller
    defense: Caller
    damage_roll: Caller
    extra_damage: Caller
    armor: Caller
    damage_taken: Caller
    healing: Caller
    before_roll: Caller
    after_roll: Caller
    defers_effects: Caller
    turn_order: Caller
    next_turn: Caller
    check_turn: Caller
    actions_in_a_turn: Caller
    attack_is_rolled: Caller
    attack_hits: Caller
    check_passes: Caller
    word_result: Caller
    actions_changed: Caller
    land: Caller
    status_decreed: Caller
    rest: Caller
    untrained_skill: Caller
    needs_skill: Caller
    health: Caller
    visible_health: Caller
    health_steps: Caller
    status_columns: Caller
    opening_choices: Caller
    defense_choices: Caller
    plan_round: Caller
    plan_turn: Caller

    __slots__ = (
        "_add_ons",
        "by_purpose",
        "for_other_rolls",
        "may_change_armor",
        "may_change_damage",
        "plugins",
        "watch_landings",
        "watch_turns",
        *SPECS,
    )

    def __init__(self, plugins: Sequence[Plugin], direct: bool = True, add_ons: Sequence[Plugin] = ()) -> None:
        """`add_ons` are those of the plugins that come on top of the game. Their words are watched for secrets."""
        self._add_ons = {plugin.name for plugin in add_ons}
        self.bind(plugins, direct)

    def bind(self, plugins: Sequence[Plugin], direct: bool = True) -> None:
        """Build the functions that call the hooks.

        It is done again when a newcomer's trait needs a hook that no rule did.
        """
        self.plugins = plugins
        # pluggy calls the last registered first. That suits first-result hooks; the rest need the opposite order.
        latest_first = _manager(plugins)
        earliest_first = _manager(plugins[::-1]) if len(plugins) > 1 else latest_first
        for name, spec in SPECS.items():
            first_result = getattr(spec, f"{PROJECT}_spec")["firstresult"]
            hook = getattr((latest_first if first_result else earliest_first).hook, name, None)
            setattr(self, name, hook and bound(hook, first_result, direct, self._add_ons))
        before, after = (getattr(earliest_first.hook, name, None) for name in ("before_roll", "after_roll"))
        moments = TALLY_MOMENTS | {EXTRA_DAMAGE: EXTRA_DAMAGE}
        # The hook that builds a tally of each purpose, and those that come before and after its roll.
        self.by_purpose: dict[str, tuple[Caller, Caller, Caller]] = {
            purpose: (
                getattr(self, moments[purpose]) if purpose in moments else None,
                before and bound(before, False, direct, self._add_ons, purpose),
                after and bound(after, False, direct, self._add_ons, purpose),
            )
            for purpose in {*moments, *purposes_named(before), *purposes_named(after), ""}
        }
        self.for_other_rolls = self.by_purpose[""]
        self.watch_turns = any([self.turn_start, self.turn_end, self.turn_lost, self.actions_in_a_turn])
        self.watch_landings = any([self.after_damage, self.after_healing, self.defeated, self.goes_down])
        self.may_change_armor = any(self.by_purpose["armor"])
        self.may_change_damage = any(self.by_purpose["damage_taken"])

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Turn an exception from a plugin's code into an error that names the plugin. It costs nothing until then."""
        try:
            yield
        except (Exception, SystemExit) as error:
            if isinstance(error, RoundkeeperError) and (error.place or not isinstance(error, FormulaError)):
                raise
            if blamed := self._blamed(error):
                raise blamed from error
            raise

    def _blamed(self, error: BaseException) -> RoundkeeperError | None:
        owners = {_package_of(plugin.implementation): plugin.name for plugin in self.plugins}
        owners.pop(PROJECT, None)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if owner := owners.get(frame.f_globals.get("__name__", "").partition(".")[0]):
                message = f"plugin '{owner}' failed in {frame.f_code.co_name}: {describe(error)}"
                return RoundkeeperError(message, place_in_code(frame.f_code.co_filename, line))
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


def implemented(plugin: Plugin) -> list[str]:
    """The names of a plugin's hooks, which are checked on the way."""
    hooks = {hook.name for hook in _manager([plugin]).get_hookcallers(plugin.implementation) or ()}
    return [name for name in SPECS if name in hooks]


def _package_of(implementation: object) -> str:
    module = implementation.__name__ if isinstance(implementation, ModuleType) else implementation.__module__
    return module.partition(".")[0]


def _manager(plugins: Sequence[Plugin]) -> pluggy.PluginManager:
    manager = HookFinder(PROJECT)
    for plugin in plugins:
        # Registered before the specifications, so that the checks below can speak first.
        manager.register(plugin.implementation, plugin.name)
        for hook in manager.get_hookcallers(plugin.implementation) or ():
            for implementation in hook.get_hookimpls():
                if implementation.plugin is plugin.implementation:
                    _check(hook.name, implementation)
    # Reading all the specifications would take longer than reading a ruleset. pluggy insists on at least one.
    in_use = {name: spec for name, spec in SPECS.items() if name == "declare" or hasattr(manager.hook, name)}
    try:
        manager.add_hookspecs(SimpleNamespace(**in_use))  # type: ignore[arg-type]
    except pluggy.PluginValidationError as error:
        raise RoundkeeperError(" ".join(str(error).split())) from None
    return manager


def _check(hook: str, implementation: pluggy.HookImpl) -> None:
    """Refuse a misspelt hook or argument. By itself, pluggy would pass over some of these in silence."""
    code = inspect.unwrap(implementation.function).__code__

    complain: Complain = complaining_of(implementation)

    if hook not in SPECS:
        if implementation.optionalhook:
            return
        complain(unknown("hook", hook, SPECS))
    allowed = SPECS[hook].__code__.co_varnames
    if wrong := [name for name in (*implementation.argnames, *defaulted(implementation)) if name not in allowed]:
        complain(f"hook '{hook}': {unknown('argument', wrong[0], allowed)}")
    if code.co_kwonlyargcount:
        complain(f"hook '{hook}' has keyword-only arguments, which are never passed; remove the *")
    if implementation.hookwrapper:
        complain(f"hook '{hook}': write @hookimpl(wrapper=True) in place of hookwrapper=True, and return the answer")
    pauses = code.co_flags & inspect.CO_COROUTINE or (code.co_flags & inspect.CO_GENERATOR and hook not in PLANS)
    if pauses and not implementation.wrapper:
        complain(f"hook '{hook}' would never run; remove `async` or `yield`, or mark it @hookimpl(wrapper=True)")
