"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from roundkeeper.engine.combatant import Combatant
from roundkeeper.houserules.facts import COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.leaves import has_test
from roundkeeper.houserules.scene import Absent, Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.entry import Entry

Group: TypeAlias = Callable[[Scene], Sequence[Combatant]]


def only_self(scene: Scene) -> Sequence[Combatant]:
    return (scene.me,)


def compile_group(scope: Scope, who: Entry, having: Entry | None) -> Group:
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

    def group(scene: Scene) -> Sequence[Combatant]:
        found = list(islice(filter(bears, candidates(scene)), most))
        # Within a chain of rules each further member counts as a trigger, or a crowd would put the limit out of reach.
        if len(scene.fight._causes) > 1 and found:
            scene.fight._triggers_left -= len(found) - 1
        return found

    return group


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
