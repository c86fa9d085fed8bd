"""Damage, healing and conditions: when they land, and what follows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from roundkeeper.common import limits
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log import builders, events
from roundkeeper.engine.records import ConditionChange, Damage, Healing
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.model.sheets import ACTIVE, DEAD, STATUSES

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

Effect: TypeAlias = Damage | Healing | ConditionChange

_LANDING = ("the round's end",)


def deal(fight: Fight, damage: Damage, amount: int) -> None:
    """Pass what got through the armor to `damage_taken`, and let the result land."""
    target, log = damage.target, fight._log
    if log is not None or fight._adjusts_damage:
        taken = Tally("damage_taken", target)
        taken.damage = damage
        taken.start(amount, "damage less armor" if damage.armor else "damage")
        amount = fight.roll(taken, damage.attack)
        if log is not None:
            fight._trace.append((damage, fight._causes))
            fight._tell(partial(builders.damaged, damage, taken, fight._deferring))
    damage.taken = amount
    if amount:
        target._taken += amount
        if damage.attack:
            damage.attack.attacker._dealt += amount
        target.pending += amount
        _queue(fight, damage)
    elif log is None:
        _let_go(damage)


def _let_go(damage: Damage) -> None:
    """A blow and its attack refer to each other. Left to the garbage collector, they slow a simulation by a tenth."""
    damage.attack = None


def mend(fight: Fight, healing: Healing) -> None:
    if fight._log is not None:
        fight._trace.append((healing, fight._causes))
        fight._tell(partial(builders.healed, healing, fight._deferring))
    if healing.amount > 0:
        healing.target.pending -= healing.amount
        _queue(fight, healing)


def change_condition(fight: Fight, change: ConditionChange) -> None:
    if fight._log is not None and fight._deferring and not fight._landing and _matters(fight, change):
        fight._log.append(_condition_event(change, pending=True))
    _queue(fight, change)


def _matters(fight: Fight, change: ConditionChange) -> bool:
    return change.given or change.condition in change.target.conditions


def _condition_event(change: ConditionChange, pending: bool) -> events.Event:
    name = change.target.name
    return events.ConditionChanged(name, change.condition, change.given, change.rounds, change.source, pending)


def _queue(fight: Fight, effect: Effect) -> None:
    if fight._deferring:
        fight._pending.append(effect)
    else:
        _land(fight, [effect])


def land_pending(fight: Fight) -> None:
    """Land all that waits, then whatever that causes, until nothing is left."""
    fight._landing = True
    caused = 0
    while wave := fight._pending:
        fight._pending = []
        if fight._log is not None:
            # For `expect`, which may read what only the landing settles. The last blow has the overkill.
            fight._trace += [(each, _LANDING) for each in reversed(wave) if not isinstance(each, ConditionChange)]
        _land(fight, wave)
        caused += len(fight._pending)
        if caused > limits.TRIGGERS_IN_A_STEP:
            raise RoundkeeperError(
                f"effects keep causing more effects, past the limit of {limits.TRIGGERS_IN_A_STEP:,} in one step; "
                f"the latest came from '{fight._pending[-1].source}'"
            )
    fight._landing = False


def _land(fight: Fight, wave: Sequence[Effect]) -> None:
    """Everyone's health changes before any rule hears of it, since the effects are simultaneous."""
    by_target: dict[Combatant, tuple[list[Damage], list[Healing]]] = {}
    for effect in wave:
        target = effect.target
        if isinstance(effect, Damage):
            target.pending -= effect.taken
            by_target.setdefault(target, ([], []))[0].append(effect)
        elif isinstance(effect, Healing):
            target.pending += effect.amount
            by_target.setdefault(target, ([], []))[1].append(effect)
        else:
            _set_condition(fight, effect)
    landed = []
    for target, (damage, healing) in by_target.items():
        if target.status != DEAD and target._present:
            landed.append((target, target.status == ACTIVE, damage, healing))
            _change_health(fight, target, damage, healing)
    hooks, causes = fight._hooks, fight._causes
    for target, was_active, damage, healing in landed:
        if hooks.after_damage:
            for blow in damage:
                fight._causes = blow._causes
                hooks.after_damage(fight, target, blow.attack, blow)
        if hooks.after_healing:
            for cure in healing:
                fight._causes = cure._causes
                hooks.after_healing(fight, target, cure)
        if hooks.defeated and damage and was_active and target.status != ACTIVE:
            fight._causes = damage[-1]._causes
            outer, fight._defeated = fight._defeated, target
            hooks.defeated(fight, target, damage[-1].attack, damage[-1])
            fight._defeated = outer
        target._fell = target._fell or target.status != ACTIVE
    fight._causes = causes
    if fight._log is None:
        for damage, _ in by_target.values():
            for blow in damage:
                _let_go(blow)


def _change_health(fight: Fight, target: Combatant, damage: list[Damage], healing: list[Healing]) -> None:
    land, log = fight._hooks.land, fight._log
    before = fight.health(target)[1] if log is not None else ""
    status = land(fight, target, damage, healing) if land else None
    if status not in STATUSES:
        raise RoundkeeperError(
            f"the `land` hook of the game '{fight.ruleset.game}' or of a plugin must return active, unconscious or "
            f"dead, not {status!r}"
        )
    _note_health(fight, target, before)
    if status != target.status:
        _change_status(fight, target, status, None)


def decree(fight: Fight, target: Combatant, status: str, source: str) -> None:
    if status == target.status:
        return
    log = fight._log
    if log is not None and fight._defeated is target:
        # This replaces the game's own word, so the log does not tell of a death that never was.
        for at in reversed(range(len(log))):
            if isinstance(event := log[at], events.StatusChanged) and event.who == target.name:
                del log[at]
                break
    before = fight.health(target)[1] if log is not None else ""
    _change_status(fight, target, status, source)
    target._fell = target._fell or status != ACTIVE
    if fight._hooks.status_decreed:
        fight._hooks.status_decreed(fight, target)
        _note_health(fight, target, before)


def _note_health(fight: Fight, target: Combatant, before: str) -> None:
    fight._roster.health_changed(target)
    if fight._log is not None and (after := fight.health(target)[1]) != before:
        fight._log.append(events.HealthChanged(target.name, before, after))


def _change_status(fight: Fight, target: Combatant, status: str, source: str | None) -> None:
    target.status = status
    fight._roster.refresh(target)
    if fight._log is not None:
        fight._log.append(events.StatusChanged(target.name, status, source))


def _set_condition(fight: Fight, change: ConditionChange) -> None:
    target = change.target
    if not _matters(fight, change):
        return
    if change.given:
        target.conditions[change.condition] = None if change.rounds is None else fight.round + change.rounds
    else:
        del target.conditions[change.condition]
    fight._roster.refresh(target)
    if fight._log is not None:
        fight._log.append(_condition_event(change, pending=False))


def run_down_conditions(fight: Fight, target: Combatant, finished_round: int) -> None:
    for condition, last_round in list(target.conditions.items()):
        if last_round is not None and last_round <= finished_round:
            del target.conditions[condition]
            fight._roster.refresh(target)
            if fight._log is not None and target.status != DEAD:
                fight._log.append(events.ConditionChanged(target.name, condition, False, None, None, False))
