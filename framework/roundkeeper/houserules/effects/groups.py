"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.errors import FormulaError
from roundkeeper.engine.combatant import Combatant
from roundkeeper.houserules.formulas.facts import COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.leaves import has_test
from roundkeeper.houserules.scene import Absent, Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue

Group: TypeAlias = Callable[[Scene], Sequence[Combatant]]


def only_self(scene: Scene) -> Sequence[Combatant]:
    return (scene.me,)


def compile_group(scope: Scope, who: FileValue, having: FileValue | None) -> Group:
    """`who` is one of the schema's words, or missing for `self`."""
    word = who.value or "self"
    if word == "self" and not having:
        return only_self
    if word in ("attacker", "target"):
        scope.roots.add(word)
        if problem := scope.too_early(f"the {word}", word):
            who.error(problem)
    candidates, bears = _candidates(word), None
    if having:
        complain(having, scope.words.complaint("tag or condition", having.value))
        bears = has_test(scope, having.value, lambda who: who)
    most = 1 if word in ("ally", "foe") else None

    return lambda scene: list(islice(filter(bears, candidates(scene)), most))


def charged(scope: Scope, group: Group, wakes: Sequence[str]) -> Group:
    """The group of an effect that sets off the moments in `wakes`.

    Within a chain of rules, each trigger that it wakes counts toward the limit, and at once. Counting them as they
    fire would let a runaway chain pile up work for many seconds, where effects wait for the round's end.
    """
    listening = scope.words.listening

    def counted(scene: Scene) -> Sequence[Combatant]:
        found = group(scene)
        if len(scene.engine.step.causes) > 1:
            scene.engine.step.triggers_left -= len(found) * sum([listening[moment] for moment in wakes])
            if scene.engine.step.triggers_left < 0:
                chain = " -> ".join(scene.engine.step.causes)
                raise FormulaError(
                    f"it is past the limit of {limits.TRIGGERS_IN_A_STEP:,} triggers in one step: {chain}"
                )
        return found

    return counted


def _candidates(word: str) -> Callable[[Scene], Iterable[Combatant]]:
    if word in ("foe", "foes"):
        return lambda scene: scene.fight.foes(scene.me)
    if word not in COMBATANT_ROOTS:
        return lambda scene: scene.fight.allies(scene.me)
    find = ROOTS[word].find

    def one(scene: Scene) -> Iterable[Combatant]:
        try:
            return (find(scene),)
        except Absent:
            return ()

    return one
