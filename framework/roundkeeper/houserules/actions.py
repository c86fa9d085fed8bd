"""The actions that a ruleset adds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout, names_behind, names_of
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.common.names import counted, fold, listing
from roundkeeper.engine.combat.reach import distance, foes_in_reach, range_of
from roundkeeper.engine.combat.timing.acting import check_it_is_its_turn
from roundkeeper.engine.combat.uses import limit_of, require_a_use, spend_a_use, uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import WrittenAction
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.log.origin import Origin
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.tactics.blasts import may_be_tried
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.effects.lists import EffectList
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.grammar import with_article
from roundkeeper.houserules.moments import IN_AN_ACTION
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.triggers.order import effects_in
from roundkeeper.houserules.triggers.trigger import advises
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import DEAD, UseLimit
from roundkeeper.model.zones import Zone


class HouseAction:
    """An action written in YAML, compiled. Its effects are the step's own, so it is not among their causes."""

    def __init__(self, vocabulary: Vocabulary, name: str, entry: FileValue) -> None:
        self._rule, self._entry = RuleIdentity(name, f"action '{name}'"), entry
        scope = Scope(vocabulary, self._rule, [IN_AN_ACTION])
        self._effects = EffectList(scope, entry["then"])
        self._needs_a_target, self._selectors = "target" in scope.roots, scope.selectors
        self._obstacles = scope.obstacles
        acts_on = set(scope.roots)
        self._test = compile_test(replace(scope, probes={}), entry["if"])
        self.use_if = compile_test(replace(scope, probes={}), entry["use_if"])
        self._quick_use_if = reader_of(self.use_if.unrolled) if self.use_if else None
        self._probes = tuple(scope.probes)
        self.aims = "target" in scope.roots
        self.heals = heals_its_target(entry.value)
        self.priority: int = entry.get("priority", 0)
        is_a_blast, reach = entry.get("blast", False), entry.get("range", "any")
        area = is_a_blast or entry.get("area", False)
        # Without `area` or `targets`, all but the first that a step names are passed over.
        self.most_targets: int | None = (
            limits.COMBATANTS if area is True else area or (1 if "targets" in acts_on else None)
        )
        if area and "targets" not in acts_on and not entry["then"].dropped:
            entry["blast" if is_a_blast else "area"].key().warn(
                "no effect says `who: targets`, so only the first target would count"
            )
        self._mark = f"used: {fold(name)}"
        self._once_per: str | None = entry.get("once_per", "round" if entry.get("free") else None)
        # What it takes in place of an action, such as a bonus action. Everyone has one of each in a turn.
        self._takes: str | None = free if isinstance(free := entry.get("free"), str) else None
        self._has_uses = type(entry.get("uses")) is int
        description = entry.get("description", "One of this ruleset's own actions.")
        self.action = WrittenAction(
            name,
            crediting_its_actor(self._perform),
            description,
            target="optional",
            timing="free" if entry.get("free") else "action",
            check=self._check,
            range=None if reach == "any" else reach,
            area=bool(area),
            blast=is_a_blast,
            is_weighed=(lambda sheet: False) if self.use_if else None,
            aims=self.aims,
            most_targets=self.most_targets or 1,
            is_once_in_a_fight=self._once_per == "fight",
            is_part_of_a_turn=self._takes is not None,
        )

    def may_be_advised(self, fight: Fight, actor: Combatant) -> bool:
        """A quick test that rolls nothing, and is false only where `plans` would give none."""
        assert self._quick_use_if is not None
        if self._has_uses and (limit := self._limit(actor)) and uses_left(actor, limit) < 1:
            return False
        try:
            return self.aims or bool(self._quick_use_if(_context(fight, Step(self.action.name, actor))))
        except Absent:
            return False
        except FormulaError:
            return True

    def plans(self, fight: Fight, actor: Combatant) -> Iterator[Step]:
        """One that has a use for a target tries the standing foes, then the living of its own side."""
        assert self.use_if is not None
        choices: list[tuple[Combatant, ...]] = [()]
        if self.aims:
            living = (who for who in fight.combatants if who.status != DEAD and (who.sheet.has_health or who is actor))
            own_side = (who for who in living if who.side == actor.side)
            sides: tuple[Iterable[Combatant], Iterable[Combatant]] = (
                engine_of(fight).lineup.targets(actor.side),
                own_side,
            )
            if self.action.range is not None and engine_of(fight).ground is not None:
                own_side = (who for who in sides[1] if distance(actor, who) <= range_of(self.action))
                sides = foes_in_reach(engine_of(fight), actor, self.action.range), own_side
            if (self.most_targets or 1) > 1:
                yield from self._area_plans(fight, actor, sides)
                return
            choices = [(who,) for side in sides for who in side]
        for targets in choices:
            if self._is_advised(fight, step := Step(self.action.name, actor, targets)):
                yield step

    def _area_plans(self, fight: Fight, actor: Combatant, sides: Iterable[Iterable[Combatant]]) -> Iterator[Step]:
        """It is aimed at as many of one side as `use_if` holds for, in the zone that has most of them."""
        name = self.action.name
        for side in sides:
            wanted = (who for who in side if self._is_advised(fight, Step(name, actor, (who,))))
            if not fight.zones:
                if targets := list(islice(wanted, self.most_targets)):
                    yield Step(name, actor, targets)
                continue
            by_zone: dict[Zone, list[Combatant]] = {}
            for who in wanted:
                by_zone.setdefault(who.zone, []).append(who)
            for those in sorted(by_zone.values(), key=lambda those: (-len(those), distance(actor, those[0]))):
                if may_be_tried(engine_of(fight), step := Step(name, actor, those[: self.most_targets])):
                    yield step

    def _is_advised(self, fight: Fight, step: Step) -> bool:
        assert self.use_if is not None
        return advises(self.use_if, _context(fight, step), self._rule)

    def _limit(self, actor: Combatant) -> UseLimit | None:
        return limit_of(actor, self._rule.name) if self._has_uses else None

    def _marks(self, actor: Combatant) -> dict[str, Any]:
        return actor.this_round if self._once_per == "round" else actor.state

    def _check(self, fight: Fight, step: Step) -> None:
        if self._takes and fight.in_round and not step.force:
            if f"taken: {fold(self._takes)}" in step.by.this_round:
                raise Refused(f"{step.by.name} has already used this turn's {self._takes}", about=step.by)
            check_it_is_its_turn(engine_of(fight), step.by)
        if self._once_per and self._mark in self._marks(step.by) and not step.force:
            raise Refused(f"{step.by.name} has already used {step.name} this {self._once_per}", about=step.by)
        if (limit := self._limit(step.by)) and not step.force:
            require_a_use(step.by, limit)
        context, test, most = _context(fight, step), self._test, self.most_targets
        if most and len(step.targets) > most:
            reach = counted(most, "target")
            excess = f"{step.name} takes {reach}, not {len(step.targets)}"
            raise Refused(f"{excess}; an action's `area` lets it take more", about=(), for_players=excess)
        if most and len(set(step.targets)) < len(step.targets):
            raise Refused("a target is named twice", about=())
        try:
            for probe in self._probes:
                probe(context)
            if self._needs_a_target and not step.targets:
                raise Absent("target")
            reason = (test and test.why_false(context)) or self._effects.shortfall(context, rolling=False)
            if not reason and self._selectors and not any(group is None or group(context) for group in self._selectors):
                reason = "there is nobody for it to act on"
            reason = reason or next(filter(None, (obstacle(context) for obstacle in self._obstacles)), None)
        except Absent as absent:
            reason = f"the step gives no {absent}"
        except FormulaError as error:
            raise self._rule.failure(error, self._entry["if"]) from None
        if reason:
            raise _refusal(step, reason)

    def _perform(self, fight: Fight, step: Step) -> None:
        engine, aimed_at = engine_of(fight), step.targets[: self.most_targets or 1]
        if not (self.action.blast and engine.ground and engine.log is not None):
            self._carry_out(fight, step, [target.name for target in aimed_at])
            return
        # The players must be told the same, whether or not a blast catches someone hidden.
        names = names_of([target for target in aimed_at if not fight.is_hidden(target)] or aimed_at)
        with engine.log.coming_from(Origin((step.by.name, *names), is_python=True)):
            self._carry_out(fight, step, names)

    def _carry_out(self, fight: Fight, step: Step, names: Sequence[str]) -> None:
        context = _context(fight, step)
        if lacking := self._effects.shortfall(context):
            raise _refusal(step, lacking)
        kind = "a free action" if self.action.timing == "free" else "an action"
        if self._takes:
            kind, step.by.this_round[f"taken: {fold(self._takes)}"] = with_article(self._takes), True
        if self._once_per:
            self._marks(step.by)[self._mark] = True
        aim = f" on {listing(names, 'and')}" if names else ""
        uses = f"{step.by.name} uses {kind}"
        brief = TextAbout(f"{uses}: {step.name}.", step.by) if names and engine_of(fight).log is not None else ""
        fight.note(f"{uses}{aim}: {step.name}.", [step.by.name, *names], brief=brief)
        if limit := self._limit(step.by):
            spend_a_use(context.engine, step.by, limit)
        self._effects.run(context)


def crediting_its_actor(perform: Callable[[Fight, Step], None]) -> Callable[[Fight, Step], None]:
    """The same action, with the damage that it does to foes counted as its actor's in the figures."""

    def credited(fight: Fight, step: Step) -> None:
        in_progress = engine_of(fight).step
        in_progress.actor = step.by
        try:
            perform(fight, step)
        finally:
            in_progress.actor = None

    return credited


def _refusal(step: Step, reason: str) -> Refused:
    """A reason's brief form leaves out the values that it read, which may be a foe's."""
    opening, brief = f"{step.by.name} cannot {step.name}", reason.brief if isinstance(reason, TextAbout) else ""
    about = [step.by.name, *(() if brief else names_behind(reason))]
    return Refused(f"{opening}: {reason}", about=about, private=True, for_players=brief and f"{opening}: {brief}")


def _context(fight: Fight, step: Step) -> Context:
    return Context(fight, step.by, step=step)


def heals_its_target(action: object) -> bool:
    return any("heal" in each and each.get("who") in ("target", "targets") for each in effects_in(action))
