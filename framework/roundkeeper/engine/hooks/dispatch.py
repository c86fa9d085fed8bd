"""A hook as a plain function.

pluggy's own call costs about as much as a whole tally, so a hook is called directly; a test holds both ways equal.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

import pluggy

from roundkeeper.common.code import Code, function, lines, under
from roundkeeper.engine.hooks.add_ons import call_on_record
from roundkeeper.engine.hooks.blame import complaining_of
from roundkeeper.engine.hooks.marks import function_of
from roundkeeper.engine.hooks.result_checks import COLLECTING, PLANS, WANTED, answer_check, quick_test
from roundkeeper.engine.hooks.roll_purposes import is_for
from roundkeeper.engine.hooks.wrappers import Wrapper, wrapped

Caller: TypeAlias = Callable[..., Any] | None
# What built functions write for `engine_of(fight)`, since a call would cost as much as most rules do.
ENGINE_OF_FIGHT = "fight._engine"


def defaulted(implementation: pluggy.HookImpl) -> list[str]:
    """The names of an implementation's arguments that have a default.

    Private ones are left out, as no hook passes them.
    """
    return [name for name in implementation.kwargnames if not name.startswith("_")]


def bound(
    hook: pluggy.HookCaller, first_result: bool, direct: bool, add_ons: Container[str], purpose: str | None = None
) -> Caller:
    """One function that calls all of a hook's implementations, or None if it has none.

    `add_ons` are the names of the plugins whose words are watched for secrets. With a `purpose`, it leaves out those
    that are only for other rolls.
    """
    implementations = [each for each in hook.get_hookimpls()[::-1] if purpose is None or is_for(each, purpose)]
    if not implementations:
        return None
    assert hook.spec is not None
    names = hook.spec.argnames
    if not direct:
        return lambda *arguments: hook(**dict(zip(names, arguments, strict=True)))
    around = [each for each in implementations if each.wrapper]
    plain = [each for each in implementations if each not in around]
    collects = not first_result and bool(around or hook.name in COLLECTING)
    is_alone = len(plain) == 1 and plain[0].argnames == names and not defaulted(plain[0])
    is_watched = "subject" in names and hook.name not in PLANS and any(each.plugin_name in add_ons for each in plain)
    calls = {each: _call(each, names) for each in plain}
    for each in plain if is_watched else ():
        if each.plugin_name in add_ons:
            on_record = partial(call_on_record, function(hook.name, names, Code("return {}", calls[each])))
            either = f"({{}} if {ENGINE_OF_FIGHT}.log is None else {{}}({ENGINE_OF_FIGHT}.log, {', '.join(names)}))"
            calls[each] = Code(either, calls[each], on_record)
    if is_alone and not is_watched and not collects and hook.name not in WANTED:
        caller = function_of(plain[0])
    elif first_result or collects:
        caller = _caller(hook.name, names, calls, collects)
    else:
        caller = function(hook.name, names, lines(*calls.values()))
    wrappers = [
        Wrapper(hook.name, each, function(hook.name, names, Code("return {}", _call(each, names)))) for each in around
    ]
    return wrapped(caller, wrappers, first_result) if wrappers else caller


def _caller(
    hook: str, names: Sequence[str], calls: Mapping[pluggy.HookImpl, Code], collects: bool
) -> Callable[..., Any]:
    """A function that gives all the answers, or else the first. It checks each while it is known whose it is."""
    body, use = [], "answers.append({})" if collects else "return {}"
    for each, call in calls.items():
        usable = answer_check(hook, complaining_of(each))
        if usable is None:
            answer = Code("answer")
        elif hook in PLANS:
            answer = Code("{}(answer)", usable)
        else:
            # For a good answer, this saves a call.
            answer = Code("answer if {} else {}(answer)", quick_test(hook), usable)
        body.append(under(Code("if (answer := {}) is not None:", call), Code(use, answer)))
    if collects:
        return function(hook, names, lines(Code("answers = []"), *body, Code("return answers")))
    return function(hook, names, lines(*body, Code("return None")))


def _call(implementation: pluggy.HookImpl, names: Sequence[str]) -> Code:
    """The code that calls one implementation, with just the arguments that it takes."""
    arguments = [names[names.index(name)] for name in implementation.argnames]
    arguments += [f"{name}={name}" for name in names if name in implementation.kwargnames]
    return Code("{}(" + ", ".join(arguments) + ")", function_of(implementation))
