"""Working a formula out once, under a name."""

from __future__ import annotations

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import TRUTHS, fold
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import Fact
from roundkeeper.houserules.effects.site import Effect, Site
from roundkeeper.houserules.formulas.compiler import compile_amount
from roundkeeper.houserules.formulas.facts import ROOTS
from roundkeeper.houserules.scene import Scene
from roundkeeper.model.file_value import FileValue


def compile_let(site: Site) -> Effect:
    scope, source, formulas = site.scope, site.source, {}
    for name, entry in site.entry.items():
        formula = formulas[fold(name)] = compile_amount(scope, entry)
        scope.owner.rolls |= formula.has_dice
        _check_name(name, entry, scope.lets)
        scope.lets |= {fold(name)}

    def let(scene: Scene) -> None:
        scene.lets = getattr(scene, "lets", {})
        for name, formula in formulas.items():
            scene.lets[name] = scene.settled(formula.value(scene), source)

    return let


def _check_name(name: str, entry: FileValue, taken: frozenset[str]) -> None:
    try:
        is_a_name = parse(fold(name)) == Fact((fold(name),), ())
    except FormulaError:
        is_a_name = False
    if not is_a_name:
        entry.key().error(f"a formula could not read '{name}' as a name; use a plain word, such as blast")
    elif fold(name) in (*ROOTS, *TRUTHS, "round", *taken):
        entry.key().error(f"'{name}' already means something in this rule's formulas; choose another name")
