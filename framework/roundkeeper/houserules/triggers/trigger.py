"""One trigger of a rule: whether it fires, and why not."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout, names_of
from roundkeeper.common.code import Code, joined, under
from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import fold, listing
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.tally import attribute_terms
from roundkeeper.engine.inputs.asker import Offer
from roundkeeper.engine.log.events import RuleConsidered
from roundkeeper.engine.log.origin import Origin
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.holding_back import is_rule_taken
from roundkeeper.houserules.context import Absent, Context, subject_of
from roundkeeper.houserules.effects.lists import EffectList
from roundkeeper.houserules.formulas.compiler import Test, compile_test
from roundkeeper.houserules.functions import of_a_context
from roundkeeper.houserules.moments import MOMENTS
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.triggers.never_fires import warn_if_it_never_fires
from roundkeeper.houserules.triggers.order import FiringOrder, firing_order
from roundkeeper.houserules.triggers.watchers import prerequisite_of
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue


class Trigger:
    """One compiled `when`, `if` and `then` of a rule."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        rule: RuleIdentity,
        entry: FileValue,
        number: int,
        is_a_trait: bool,
        earlier: Sequence[Trigger],
    ) -> None:
        self.moments = [vocabulary.moments[name] for name in dict.fromkeys(moment.value for moment in entry["when"])]
        self.after_roll: bool = entry.get("after_roll", False)
        self.optional: bool = entry.get("optional", False)
        self.watch: str | None = entry.get("watch")
        written = entry.value if isinstance(entry.value, dict) else {}
        names = frozenset(moment.name for moment in self.moments)
        self.order: FiringOrder = firing_order(rule.name, written, names, [trigger.order for trigger in earlier])
        # Where `after_roll` was refused, a total that the rule reads is not a second fault.
        scope = Scope(vocabulary, rule, () if entry["after_roll"].dropped else self.moments, self.after_roll)
        scope.has_one_self = is_a_trait or bool(self.watch)
        self._rule, self.name, self.place, self._entry = rule, rule.name, rule.place, entry
        self._test = compile_test(replace(scope, probes={}), entry["if"])
        self._use_if = compile_test(replace(scope, probes={}), entry["use_if"])
        self._effects = EffectList(scope, entry["then"])
        self._probes, self._obstacles = tuple(scope.probes), tuple(scope.obstacles)
        self._counted, self._folded_name = vocabulary.rules.counted_rules, fold(rule.name)
        self._once_per: str | None = entry.get("once_per")
        self._mark = f"{'trait ' if is_a_trait else ''}fired: {rule.name} ({number})"
        self._is_guarded = bool(self._probes or self._obstacles or self._effects.costs_something or self.optional)
        self.need = prerequisite_of(scope, self._test.parts if self._test else (), self._effects.first_cost())
        firing = self._firing()
        self._fire = of_a_context(firing)
        # Most triggers do not fire. Where nobody will ask why, `gate` is tried first: it changes nothing.
        gates = [
            each
            for each in (self._test.unrolled if self._test else None, self._effects.may_afford())
            if each is not None
        ]
        self.gate = joined(" and ", gates) if gates else None
        is_plain = not (self._is_guarded or self._once_per or MOMENTS["targeted"] in self.moments)
        self.past_gate = firing if is_plain else Code("{}(context, moment, True)", self.consider)
        self._check_keys()
        if self._test:
            warn_if_it_never_fires(vocabulary, self._test, self.moments, bool(self.watch))

    def consider(self, context: Context, moment: str, tested: bool = False) -> None:
        engine, test = context.engine, None if tested else self._test
        if moment == "targeted" and context.attack and context.attack.target is not subject_of(context):
            # It has been redirected.
            return
        reason: str | None = None
        try:
            if self.name in engine.step.causes:
                reason = "it caused this itself"
            elif self._once_per and self._mark in self._marks(context.me):
                reason = f"it has already fired this {self._once_per}"
            elif test is not None:
                if engine.log is not None:
                    reason = test.why_false(context)
                elif not test.holds(context):
                    return
            if reason is None and self._is_guarded:
                reason = self._obstacle(context)
        except Absent as absent:
            reason = f"there is no {absent} here"
        except FormulaError as error:
            raise self._rule.failure(error, test.entry if test else self._entry) from None
        if engine.log is not None:
            engine.log.add(RuleConsidered(context.me.name, self.name, moment, reason is None, reason and str(reason)))
            if reason is None:
                self._fire_on_record(context)
        elif reason is None:
            self._fire(context)

    def _fire_on_record(self, context: Context) -> None:
        """All that it logs, adds or forbids is marked as its owner's, so that a hidden one is not given away."""
        about = names_of([context.me, subject_of(context)])
        with context.engine.kept_log.coming_from(Origin(about)):
            self._fire(context)
        if (tally := context.tally or (context.attack.roll if context.attack else None)) is not None:
            attribute_terms(tally, lambda source: source == self.name, about)

    def _marks(self, me: Combatant) -> dict[str, Any]:
        return me.this_round if self._once_per == "round" else me.state

    def _obstacle(self, context: Context) -> str | None:
        """Nobody is offered what they cannot pay for, and a cost in dice is rolled only once it is wanted."""
        effects = self._effects
        for probe in self._probes:
            probe(context)
        for obstacle in self._obstacles:
            if reason := obstacle(context):
                return str(reason)
        if effects.costs_something and (lacking := effects.shortfall(context, rolling=False)):
            return lacking
        if self.optional and not self._is_taken(context):
            return "it is optional, and was not used"
        return effects.shortfall(context) if effects.rolls_its_cost else None

    def _is_taken(self, context: Context) -> bool:
        step, is_advisable = context.engine.step, self._is_advisable(context)
        if step.inputs is None:
            return is_rule_taken(context.engine, context.me, self.name, is_advisable)
        step.question_context = self._occasion(context)
        step.offer = Offer(self._entry.value["then"], self._entry.get("description", ""), context.tally, context.attack)
        try:
            return context.fight.offer(context.me, self.name, is_advisable)
        finally:
            step.question_context, step.offer = "", None

    def _occasion(self, context: Context) -> str:
        """Whoever is asked to react must be told to what."""
        if (attack := context.attack) and (self.watch or attack.defense is None) and attack.attacker is not context.me:
            verb = "hits" if attack.hit else "attacks"
            text = f"{attack.attacker.name} {verb} {attack.target.name} with {attack.weapon.name}. "
            brief = f"Someone {verb} {context.me.name}. " if attack.target is context.me else ""
            return TextAbout(text, [attack.attacker, attack.target], brief=brief)
        if self.watch:
            moments = listing(each.name for each in self.moments).replace("_", " ")
            return TextAbout(f"At {subject_of(context).name}'s {moments}: ", subject_of(context))
        return ""

    def count(self, context: Context) -> None:
        step = context.engine.step
        step.triggers_left -= 1
        if step.triggers_left < 0:
            raise self._too_many(step.causes)

    def _is_advisable(self, context: Context) -> bool:
        use_if, inputs = self._use_if, context.engine.step.inputs
        # A script has made its choice, so it need not give the dice that only the advice would read.
        is_scripted = inputs is not None and inputs.is_scripted
        return use_if is None or (is_scripted and not use_if.has_dice) or advises(use_if, context, self._rule)

    def _firing(self) -> Code:
        return under(
            Code("if (causes := {}(engine, me)) is not None:", self._begin),
            under("try:", self._effects.code),
            under(Code("except {}:", RecursionError), Code("raise {}(causes) from None", self._too_deep)),
            under("finally:", Code("engine.step.causes = causes")),
        )

    def _begin(self, engine: Engine, me: Combatant) -> tuple[str, ...] | None:
        """Gives the causes to go back to once it has fired, or None if it is among them, and so must not fire."""
        step, name = engine.step, self.name
        causes = step.causes
        if name in causes:
            return None
        step.triggers_left -= 1
        if step.triggers_left < 0:
            raise self._too_many(causes)
        if len(causes) >= limits.RULE_DEPTH:
            raise self._past_limit(f"rules {limits.RULE_DEPTH} deep", causes)
        engine.fired[name] += 1
        if self._counted and self._folded_name in self._counted:
            step.fired[self._folded_name] = step.fired.get(self._folded_name, 0) + 1
        if self._once_per:
            self._marks(me)[self._mark] = True
        step.causes = causes + (name,)  # noqa: RUF005 - unpacking goes by way of a list
        return causes

    def _too_deep(self, causes: tuple[str, ...]) -> RoundkeeperError:
        return self._past_limit("nested rules and tables", causes)

    def _too_many(self, causes: tuple[str, ...]) -> RoundkeeperError:
        return self._past_limit(f"{limits.TRIGGERS_IN_A_STEP:,} triggers in one step", causes)

    def _past_limit(self, limit: str, causes: tuple[str, ...]) -> RoundkeeperError:
        chain = " -> ".join((*causes, self.name))
        return RoundkeeperError(f"{self._rule.title} is past the limit of {limit}: {chain}", self._entry.place)

    def _check_keys(self) -> None:
        entry = self._entry
        if entry["use_if"] and not self.optional and not entry["optional"].dropped:
            entry["use_if"].key().error(
                "`use_if` says when to take an optional rule; add `optional: true`, or use `if`"
            )
        if self.after_roll and (rollless := [moment.name for moment in self.moments if not moment.builds]):
            entry["after_roll"].key().error(f"nothing is rolled at {rollless[0]}, so remove `after_roll`")
        if self._once_per and MOMENTS["action"] in self.moments:
            entry["once_per"].key().error(
                "a refused step changes nothing, so `once_per` cannot count it; keep the count in a counter"
            )


def advises(use_if: Test, context: Context, rule: RuleIdentity) -> bool:
    try:
        return bool(use_if.holds(context))
    except Absent:
        return False
    except FormulaError as error:
        raise rule.failure(error, use_if.entry) from None
