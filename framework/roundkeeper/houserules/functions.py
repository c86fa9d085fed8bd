"""The `Code` of formulas and effects, as functions.

Such code has a variable for each part of the context, such as `me` and `attack`, and may use `context` itself.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from roundkeeper.common.code import Code, function, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.hooks.dispatch import ENGINE_OF_FIGHT
from roundkeeper.houserules.context import Absent, Context, Reader

# In the order of a context's arguments.
_OF_A_MOMENT = ("fight", "me", "attack", "tally", "damage", "healing", "step")
_KNOWN = {"Absent": Absent, "FormulaError": FormulaError, "Context": Context}
_CONTEXT_AT_NEED = f"(context or (context := Context({', '.join(_OF_A_MOMENT)})))"


def of_a_context(body: Code) -> Reader:
    parts = [Code(f"{name} = context.{name}") for name in (*_OF_A_MOMENT, "engine", "each", "check") if body.uses(name)]
    return function("of_a_context", ["context"], lines(*parts, body), **_KNOWN)


def reader_of(expression: Code) -> Reader:
    return of_a_context(Code("return {}", expression))


def of_arguments(parameters: Sequence[str], body: Code) -> Callable[..., Any]:
    """A function of some parts of a context, and of any other variables. It makes a context only if it needs one."""
    start = [Code(f"engine = {ENGINE_OF_FIGHT}")] if body.uses("engine") else []
    if body.uses("context") or any(body.uses(name) for name in _OF_A_MOMENT if name not in parameters):
        start.append(
            Code(" = ".join([*(name for name in (*_OF_A_MOMENT, "context") if name not in parameters), "None"]))
        )
    return function("of_arguments", parameters, lines(*start, body.replacing("context", _CONTEXT_AT_NEED)), **_KNOWN)


def of_a_moment(parameters: Mapping[str, str], start: Code, observed: Code, unobserved: Code) -> Callable[..., Any]:
    """A hook, whose `parameters` each give the variable that they map to. It makes a context only if it needs one.

    After `start` it runs `observed` where a log, a script or a table may want to know why a rule did not fire.
    """
    given = [Code(f"{variable} = {name}") for name, variable in parameters.items() if variable != name]
    absent = [name for name in (*_OF_A_MOMENT, "context") if name not in parameters.values()]
    body = lines(
        start,
        Code(f"engine = {ENGINE_OF_FIGHT}"),
        under("if engine.log is None and engine.step.inputs is None:", unobserved),
        under("else:", observed),
    )
    body = lines(*given, Code(" = ".join([*absent, "None"])), body.replacing("context", _CONTEXT_AT_NEED))
    return function("at_a_moment", [*parameters], body, **_KNOWN)
