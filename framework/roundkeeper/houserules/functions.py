"""The `Code` of formulas and effects, as functions.

Such code has a variable for each part of the scene, such as `me` and `attack`, and may use `scene` itself.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from roundkeeper.common.code import Code, function, lines, under
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.core import ENGINE_OF_FIGHT
from roundkeeper.houserules.scene import Absent, Reader, Scene

# In the order of a scene's arguments.
_OF_A_MOMENT = ("fight", "me", "attack", "tally", "damage", "healing", "step")
_KNOWN = {"Absent": Absent, "FormulaError": FormulaError, "Scene": Scene}
_SCENE_AT_NEED = f"(scene or (scene := Scene({', '.join(_OF_A_MOMENT)})))"


def of_a_scene(body: Code) -> Reader:
    parts = [Code(f"{name} = scene.{name}") for name in (*_OF_A_MOMENT, "engine", "each", "check") if body.uses(name)]
    return function("of_a_scene", ["scene"], lines(*parts, body), **_KNOWN)


def reader_of(expression: Code) -> Reader:
    return of_a_scene(Code("return {}", expression))


def of_a_moment(parameters: Mapping[str, str], start: Code, observed: Code, unobserved: Code) -> Callable[..., Any]:
    """A hook, whose `parameters` each give the variable that they map to. It makes a scene only if it needs one.

    After `start` it runs `observed` where a log, a script or a table may want to know why a rule did not fire.
    """
    given = [Code(f"{variable} = {name}") for name, variable in parameters.items() if variable != name]
    absent = [name for name in (*_OF_A_MOMENT, "scene") if name not in parameters.values()]
    body = lines(
        start,
        Code(f"engine = {ENGINE_OF_FIGHT}"),
        under("if engine.log is None and engine.step.inputs is None:", unobserved),
        under("else:", observed),
    )
    body = lines(*given, Code(" = ".join([*absent, "None"])), body.replacing("scene", _SCENE_AT_NEED))
    return function("at_a_moment", [*parameters], body, **_KNOWN)
