"""The `Code` of formulas and effects, as functions.

Such code has a variable for each part of the scene, such as `me` and `attack`, and may use `scene` itself.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from roundkeeper.common.code import Code, function, lines
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.core import engine_of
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


def of_a_moment(parameters: Mapping[str, str], body: Code) -> Callable[..., Any]:
    """A hook, whose `parameters` each give the variable that they map to. It makes a scene only if it needs one."""
    given = [Code(f"{variable} = {name}") for name, variable in parameters.items() if variable != name]
    absent = [name for name in (*_OF_A_MOMENT, "scene") if name not in parameters.values()]
    start = Code(" = ".join([*absent, "None"])), Code("engine = {}(fight)", engine_of)
    return function(
        "at_a_moment", [*parameters], lines(*given, *start, body.replacing("scene", _SCENE_AT_NEED)), **_KNOWN
    )
