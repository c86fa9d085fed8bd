"""What the compiler of an effect is given."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.data.tally import Tally
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.effects.selection import Selection, compile_selectors
from roundkeeper.houserules.formulas.compiler import Formula, compile_amount, constant_formula
from roundkeeper.houserules.formulas.whom import Selector
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue

if TYPE_CHECKING:
    from roundkeeper.houserules.effects.lists import EffectList

_OPPOSITES = {"spend": "gain", "gain": "spend", "damage": "heal", "heal": "damage"}


class WrittenEffect(NamedTuple):
    """One effect in its file, with the means of compiling its parts. `entry` is the value of `verb` in `mapping`."""

    scope: Scope
    verb: str
    entry: FileValue
    mapping: FileValue
    selection: Selection
    # Compiles a list of effects that stands within it.
    nested: type[EffectList]
    # The keys of all the effects in its mapping.
    verbs: Collection[str]
    # Whether the effects beside it are only costs and notes.
    is_alone: bool = False

    @property
    def source(self) -> str:
        return self.scope.rule.name

    def selector(self) -> Selector:
        picks, may_pick = compile_selectors(self.scope, self.selection)
        if self.verb != "spend":
            self.scope.selectors.append(may_pick)
        elif may_pick is not picks:
            self.scope.obstacles.append(lambda context: None if may_pick(context) else "there is nobody to pay")
        return picks

    def signed_roll(self, entry: FileValue) -> Formula:
        """An amount that the rule rolls for itself, and that may be negative."""
        formula = compile_amount(self.scope, entry)
        self.scope.rule.rolls |= formula.has_dice
        return formula

    def own_roll(self, entry: FileValue) -> Formula:
        formula = self.signed_roll(entry)
        if not isinstance(formula.constant, Dice | None) and formula.constant < 0 and self.verb != "roll":
            opposite = _OPPOSITES.get(self.verb)
            entry.error("this cannot be negative" + (f"; use `{opposite}` for that" if opposite else ""))
        return formula

    def roll_under(self, key: str) -> Formula | None:
        return self.own_roll(self.mapping[key]) if self.mapping[key] else None

    def amount(self, usual: int = 1) -> Formula:
        return self.roll_under("amount") or constant_formula(usual)

    def name(self, sort: str, key: str = "") -> str:
        """Its value, or that of a key beside it, checked and as the rules spell it. It is empty if there is none."""
        entry = self.mapping[key] if key else self.entry
        if not entry:
            return ""
        complain(entry, self.scope.vocabulary.complaint(sort, entry.value))
        return self.scope.vocabulary.known(sort).spelling(entry.value) or ""

    def type(self) -> str | None:
        """The `type` beside it, as it is written, if there is one."""
        self.name("damage type", "type")
        kind: str | None = self.mapping.get("type")
        return kind

    def counter(self) -> str:
        complain(self.entry, self.scope.vocabulary.complaint("counter", self.entry.value))
        return self.scope.vocabulary.rules.counters.spelling(self.entry.value) or ""

    def roll(self) -> Callable[[Context], Tally]:
        value, source, entry = self.own_roll(self.entry).value, self.source, self.entry

        def roll(context: Context) -> Tally:
            try:
                return context.roll(value(context), source)
            except RoundkeeperError as error:
                # The engine knows where rules stand, but not actions and rulings.
                error.place = error.place or entry.place
                raise

        return roll
