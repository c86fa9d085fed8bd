"""One effect in its file, with the means of compiling its parts."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.houserules.effects.groups import Aim, Group, compile_groups
from roundkeeper.houserules.formulas.compiler import Formula, compile_amount, constant_formula
from roundkeeper.houserules.scene import Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue

Effect: TypeAlias = Callable[[Scene], None]

_OPPOSITES = {"spend": "gain", "gain": "spend", "damage": "heal", "heal": "damage"}


class Site(NamedTuple):
    """`entry` is the value of `verb` in the `mapping`."""

    scope: Scope
    verb: str
    entry: FileValue
    mapping: FileValue
    aim: Aim
    # Whether the effects beside it are only costs and notes.
    is_alone: bool = False

    @property
    def source(self) -> str:
        return self.scope.owner.name

    def group(self) -> Group:
        picks, may_pick = compile_groups(self.scope, self.aim)
        if self.verb != "spend":
            self.scope.groups.append(may_pick)
        elif may_pick is not picks:
            self.scope.obstacles.append(lambda scene: None if may_pick(scene) else "there is nobody to pay")
        return picks

    def own_roll(self, entry: FileValue) -> Formula:
        formula = compile_amount(self.scope, entry)
        self.scope.owner.rolls |= formula.has_dice
        if not isinstance(formula.constant, Dice | None) and formula.constant < 0 and self.verb != "roll":
            opposite = _OPPOSITES.get(self.verb)
            entry.error("this cannot be negative" + (f"; use `{opposite}` for that" if opposite else ""))
        return formula

    def amount(self, usual: int = 1) -> Formula:
        return self.own_roll(self.mapping["amount"]) if self.mapping["amount"] else constant_formula(usual)

    def name(self, sort: str) -> str:
        complain(self.entry, self.scope.words.complaint(sort, self.entry.value))
        return self.scope.words.known(sort).spelling(self.entry.value) or ""

    def counter(self) -> str:
        complain(self.entry, self.scope.words.complaint("counter", self.entry.value))
        return self.scope.words.rules.counters.spelling(self.entry.value) or ""

    def roll(self) -> Callable[[Scene], Tally]:
        value, source, entry = self.own_roll(self.entry).value, self.source, self.entry

        def roll(scene: Scene) -> Tally:
            try:
                return scene.roll(value(scene), source)
            except RoundkeeperError as error:
                # The engine knows where rules stand, but not actions and rulings.
                error.place = error.place or entry.place
                raise

        return roll
