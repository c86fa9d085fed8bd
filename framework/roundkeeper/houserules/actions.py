"""The actions that a ruleset adds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import engine_of
from roundkeeper.engine.declaration import Action
from roundkeeper.engine.records import Step
from roundkeeper.houserules.effects.blocks import Block
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.moments import IN_AN_ACTION
from roundkeeper.houserules.scene import Absent, Scene, scene_of
from roundkeeper.houserules.scope import Owner, Scope
from roundkeeper.houserules.triggers import advises, why_false
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import DEAD

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight


class HouseAction:
    """Its effects are the step's own, so it is not among their causes."""

    def __init__(self, words: Vocabulary, name: str, entry: FileValue) -> None:
        self._owner, self._entry = Owner(name, f"action '{name}'"), entry
        scope = Scope(words, self._owner, [IN_AN_ACTION])
        self._block = Block(scope, entry["then"])
        self._needs_a_target, self._groups = "target" in scope.roots, scope.groups
        self._test = compile_test(replace(scope, probes={}), entry["if"])
        self.use_if = compile_test(replace(scope, probes={}), entry["use_if"])
        self._probes = tuple(scope.probes)
        self._aims = "target" in scope.roots
        description = entry.get("description", "One of this ruleset's own actions.")
        self.action = Action(name, self._perform, description, target="optional", check=self._check)

    def may_be_advised(self, fight: Fight, actor: Combatant) -> bool:
        """A quick test that rolls nothing, and is false only where `plans` would give none."""
        assert self.use_if is not None
        try:
            return self._aims or bool(self.use_if.unrolled(_scene(fight, Step(self.action.name, actor))))
        except Absent:
            return False
        except FormulaError:
            return True

    def plans(self, fight: Fight, actor: Combatant) -> Iterator[Step]:
        """One that has a use for a target tries the standing foes, then the living of its own side."""
        assert self.use_if is not None
        choices: list[tuple[Combatant, ...]] = [()]
        if self._aims:
            own_side = (who for who in fight.combatants if who.side == actor.side and who.status != DEAD)
            choices = [(who,) for who in (*engine_of(fight).roster.targets(actor.side), *own_side)]
        for targets in choices:
            step = Step(self.action.name, actor, targets)
            if advises(self.use_if, _scene(fight, step), self._owner):
                yield step

    def _check(self, fight: Fight, step: Step) -> None:
        scene, test = _scene(fight, step), self._test
        try:
            for probe in self._probes:
                probe(scene)
            if self._needs_a_target and not step.targets:
                raise Absent("target")
            reason = (test and why_false(test, scene)) or self._block.shortfall(scene, rolling=False)
            if not reason and self._groups and not any(group is None or group(scene) for group in self._groups):
                reason = "there is nobody for it to act on"
        except Absent as absent:
            reason = f"the step gives no {absent}"
        except FormulaError as error:
            raise self._owner.failure(error, self._entry["if"]) from None
        if reason:
            raise Refused(f"{step.by.name} cannot {step.name}: {reason}")

    def _perform(self, fight: Fight, step: Step) -> None:
        scene = _scene(fight, step)
        if lacking := self._block.shortfall(scene):
            raise Refused(f"{step.by.name} cannot {step.name}: {lacking}")
        aim = f" on {step.target.name}" if step.target else ""
        fight.note(f"{step.by.name} uses an action{aim}: {step.name}.")
        self._block.run(scene)


def _scene(fight: Fight, step: Step) -> Scene:
    scene = scene_of(fight, step.by)
    scene.step = step
    return scene
