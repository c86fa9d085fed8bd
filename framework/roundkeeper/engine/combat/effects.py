"""Damage, healing and conditions: when they land, and what follows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Final

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import FormulaError, Refused, RoundkeeperError
from roundkeeper.engine.combat import conditions, rolling
from roundkeeper.engine.combat.damage_types import changes_by_type
from roundkeeper.engine.combat.sight import visible_health
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import ConditionChange, Damage, Healing, PendingEffect, causes_of
from roundkeeper.engine.data.tally import Tally, absorb
from roundkeeper.engine.log import builders, events
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ACTIVE, DEAD, armor_against, sheet_details

_LANDING = ("the round's end",)
# In the `state` of an attack whose damage waits: how often each rule fired in its step, of those that rules ask about.
FIRED_IN_ITS_STEP: Final = "rules fired"


def less_armor(engine: Engine, damage: Damage) -> Unchecked[int]:
    """What gets through, of damage that comes from no attack."""
    damage.armor = armor = Tally("armor", damage.target)
    armor.damage = damage
    armor.start(armor_against(damage.target.sheet, damage.roll.kind), "Armor")
    return max(0, damage.roll.total - rolling.roll(engine, armor))


def deal(engine: Engine, damage: Damage, amount: Unchecked[int], now: bool = False) -> None:
    """Pass what got through the armor to `damage_taken`, and let the result land: `now`, or when the game says."""
    target, log = damage.target, engine.log
    if not target.sheet.has_health:
        engine.fight.note(f"{target.name} is a hazard with no health, and takes no damage.", target)
        damage.attack = None
        return
    changes: list[tuple[int, str]] | None = None
    if damage.parts or sheet_details(target.sheet).resistances or (engine.with_resistances and target.conditions):
        changes = changes_by_type(engine, damage, amount)
    if log is not None or engine.hooks.may_change_damage or engine.step.inputs is not None:
        taken = Tally("damage_taken", target)
        taken.damage = damage
        taken.start(amount, "damage less armor" if damage.armor else "damage")
        for change, why in changes or ():
            taken.add(change, why)
        amount = rolling.roll(engine, taken, damage.attack)
        if engine.step.absorbing:
            before_absorbing: int = taken.total
            amount = _less_what_is_absorbed(engine, taken)
            damage.absorbed = before_absorbing - taken.total
        if log is not None:
            log.trace.append((damage, engine.step.causes))
            log.add_with_rolls(
                partial(builders.damaged, damage, taken, engine.pending.deferring and not now), bool(engine.step.causes)
            )
    elif changes:
        amount += sum([change for change, _ in changes])
    damage.taken = amount
    if amount:
        engine.scores[target].taken += amount
        if damage.attack:
            engine.scores[damage.attack.attacker].dealt += amount
        elif (actor := engine.step.actor) is not None and actor.side != target.side:
            engine.scores[actor].dealt += amount
        target.pending += amount
        _queue(engine, damage, now)
    elif log is None:
        # As `_land` does, and for the same reason.
        damage.attack = None


def _less_what_is_absorbed(engine: Engine, taken: Tally) -> Unchecked[int]:
    for holder, counter, source in engine.step.absorbing.pop(taken, ()):
        if amount := min(taken.total, holder.counters.get(counter, 0)):
            absorb(taken, amount, source)
            change_counter(engine, holder, counter, -amount, source, is_spent=True)
    return taken.total


def mend(engine: Engine, healing: Healing, now: bool = False) -> None:
    if engine.log is not None:
        engine.log.trace.append((healing, engine.step.causes))
        engine.log.add_with_rolls(
            partial(builders.healed, healing, engine.pending.deferring and not now), bool(engine.step.causes)
        )
    if healing.amount > 0:
        healing.target.pending -= healing.amount
        _queue(engine, healing, now)


def change_condition(engine: Engine, change: ConditionChange, now: bool = False) -> None:
    if change.given and (guard := conditions.immunity(engine, change)):
        name, text = change.target.name, f"cannot be {change.condition}"
        named, brief = [name, *names_behind(change.source)], TextAbout(f"{name} {text}.", name)
        engine.fight.note(f"{name} is {guard}, and so {text} ({change.source}).", named, private=True, brief=brief)
        return
    if engine.log is not None and (about := names_behind(change.source) or engine.log.origin.about_its_sources):
        # It is told again when it lands, which may be long after its rule has run.
        change = change._replace(source=TextAbout(change.source, [*engine.log.origin.about, *about]))
    is_waiting = engine.pending.deferring and not engine.pending.landing and not now
    if engine.log is not None and is_waiting and conditions.matters(engine, change):
        engine.log.add(conditions.event_of(change, pending=True))
    if not (change.given or engine.pending.deferring) and engine.pending.waiting and engine.step.causes:
        # A ruling has set off a rule that ends this at once. The same gift must not then land at the round's end.
        engine.pending.waiting = [each for each in engine.pending.waiting if not _undoes(change, each)]
    _queue(engine, change, now)


def _undoes(clearing: ConditionChange, effect: PendingEffect) -> bool:
    if not isinstance(effect, ConditionChange) or effect.target is not clearing.target:
        return False
    return effect.given and effect.condition == clearing.condition and clearing.giver in (None, effect.giver)


def change_counter(
    engine: Engine,
    holder: Combatant,
    name: str,
    amount: Unchecked[int],
    source: Unchecked[str],
    is_spent: Unchecked[bool],
) -> None:
    if amount > 0 and conditions.is_immune(holder, name):
        engine.fight.note(f"{holder.name} is immune to {name.replace('_', ' ')}.", holder, private=True)
        return
    value = holder.counters.get(name, 0) + amount
    if value < 0:
        held = f"{value - amount} {name.replace('_', ' ')}"
        raise Refused(
            f"{holder.name} has {held}, and {source} costs {-amount}",
            about=[holder, *names_behind(source)],
            private=True,
        )
    if value > limits.NUMBER:
        raise FormulaError(f"{holder.name}'s {name} would be past the limit of {limits.NUMBER:,} (10^12)")
    if value == amount:
        engine.lineup.bearers.clear()
    if name in engine.rules.health_counters:
        _change_health_directly(engine, holder, name, amount, source)
        return
    holder.counters[name] = value
    if name in engine.rules.side_counters:
        engine.lineup.share_counter(holder, name)
    if is_spent:
        spent = engine.scores[holder].spent
        spent[name] = spent.get(name, 0) - amount
    engine.step.has_changed_something = True
    if engine.log is not None and amount:
        engine.log.add(events.CounterChanged(holder.name, name, amount, value, source))


def _change_health_directly(
    engine: Engine, holder: Combatant, name: str, amount: Unchecked[int], source: Unchecked[str]
) -> None:
    """Health that is spent, gained or set meets no rule of damage or healing, but has the same end."""
    before, was_standing = health_words(engine, holder), holder.standing
    holder.counters[name] += amount
    engine.step.has_changed_something = True
    engine.scores[holder].taken += max(0, -amount)
    if engine.log is not None and amount:
        engine.log.add(events.CounterChanged(holder.name, name, amount, holder.counters[name], source))
    note_health(engine, holder, before)
    if holder.status == DEAD or name != engine.rules.health_counters[-1] or not amount or not engine.hooks.land:
        return
    status = ACTIVE if holder.counters[name] == amount else engine.hooks.land(engine.fight, holder, (), ())
    if status != holder.status:
        change_status(engine, holder, status, None)
        engine.scores[holder].fell |= status != ACTIVE
        if was_standing:
            _tell_if_down(engine, holder)


def _queue(engine: Engine, effect: PendingEffect, now: bool) -> None:
    engine.step.has_changed_something = True
    if engine.pending.deferring and not now:
        if engine.step.fired and isinstance(effect, Damage) and effect.attack is not None:
            effect.attack.state[FIRED_IN_ITS_STEP] = engine.step.fired
        engine.pending.waiting.append(effect)
    else:
        _land(engine, [effect])


def land_pending(engine: Engine) -> None:
    """Land all that waits, then whatever that causes, until nothing is left."""
    engine.pending.landing = True
    caused = 0
    while wave := engine.pending.waiting:
        engine.pending.waiting = []
        if engine.log is not None:
            # For `expect`, which may read what only the landing settles. The last blow has the overkill.
            engine.log.trace += [(each, _LANDING) for each in reversed(wave) if not isinstance(each, ConditionChange)]
        _land(engine, wave)
        caused += len(engine.pending.waiting)
        if caused > limits.TRIGGERS_IN_A_STEP:
            raise RoundkeeperError(
                f"effects keep causing more effects, past the limit of {limits.TRIGGERS_IN_A_STEP:,} in one step; "
                f"the latest came from '{engine.pending.waiting[-1].source}'"
            )
    engine.pending.landing = False


def _land(engine: Engine, wave: list[PendingEffect]) -> None:
    """Land these effects together. Everyone's health changes before any rule hears of it."""
    watchers = _Watchers(engine, wave) if engine.hooks.watch_landings else None
    by_target: dict[Combatant, tuple[list[Damage], list[Healing]]] = {}
    for effect in wave:
        if isinstance(effect, Damage):
            effect.target.pending -= effect.taken
            if effect.target in by_target:
                by_target[effect.target][0].append(effect)
            else:
                by_target[effect.target] = [effect], []
        elif isinstance(effect, Healing):
            effect.target.pending += effect.amount
            by_target.setdefault(effect.target, ([], []))[1].append(effect)
        else:
            conditions.apply(engine, effect)
    for target in by_target:
        if target.status != DEAD:
            damage, healing = by_target[target]
            was_active = target.status == ACTIVE
            _change_health(engine, target, damage, healing)
            if target in engine.lineup.absent:
                # Someone who has left still takes what was dealt before, but no rule hears of it.
                continue
            if watchers is not None:
                watchers.landed.append((target, was_active, damage, healing))
            elif target.status != ACTIVE:
                engine.scores[target].fell = True
    if watchers is not None:
        watchers.tell(engine)
    if engine.pending.untold:
        conditions.tell_of_changes(engine)
    if engine.log is None:
        # A blow and its attack refer to each other. Left to the garbage collector, they slow a simulation by a tenth.
        for effect in wave:
            if isinstance(effect, Damage):
                effect.attack = None


class _Watchers:
    """The rules that hear of a landing, once it has changed everyone's health."""

    __slots__ = ("_were_standing", "landed")

    def __init__(self, engine: Engine, wave: list[PendingEffect]) -> None:
        is_asked = engine.hooks.goes_down is not None
        self._were_standing = {each.target: each for each in wave if each.target.standing} if is_asked else {}
        # Each target, whether it was active before, and what has landed on it.
        self.landed: list[tuple[Combatant, bool, list[Damage], list[Healing]]] = []

    def tell(self, engine: Engine) -> None:
        hooks, causes = engine.hooks, engine.step.causes
        # Whoever goes down later, through the rules below, is told of by what puts them down.
        felling = [effect for target, effect in self._were_standing.items() if not target.standing]
        for target, was_active, damage, healing in self.landed:
            if hooks.after_damage:
                for blow in damage:
                    engine.step.causes = causes_of(blow)
                    hooks.after_damage(engine.fight, target, blow.attack, blow)
            if hooks.after_healing:
                for cure in healing:
                    engine.step.causes = causes_of(cure)
                    hooks.after_healing(engine.fight, target, cure)
            if hooks.defeated and damage and was_active and target.status != ACTIVE:
                engine.step.causes = causes_of(damage[-1])
                outer, engine.pending.defeated = engine.pending.defeated, target
                hooks.defeated(engine.fight, target, damage[-1].attack, damage[-1])
                engine.pending.defeated = outer
            engine.scores[target].fell |= target.status != ACTIVE
        for effect in felling:
            engine.step.causes = causes if isinstance(effect, ConditionChange) else causes_of(effect)
            _tell_if_down(engine, effect.target)
        engine.step.causes = causes


def _tell_if_down(engine: Engine, was_standing: Combatant) -> None:
    # While `defeated` rules run the verdict may still change, and the landing tells of it afterwards.
    if engine.hooks.goes_down and not was_standing.standing and was_standing is not engine.pending.defeated:
        engine.hooks.goes_down(engine.fight, was_standing)


@contextmanager
def by_ruling(engine: Engine) -> Iterator[None]:
    """What the GM decides lands at once, with all that it causes, even in a game whose effects wait."""
    deferring, engine.pending.deferring = engine.pending.deferring, False
    yield
    engine.pending.deferring = deferring


def tell_of_those_down(engine: Engine, were_standing: Sequence[Combatant]) -> None:
    """Call this after the GM has changed combatants directly, without an effect."""
    with by_ruling(engine):
        for combatant in were_standing:
            _tell_if_down(engine, combatant)


def _change_health(engine: Engine, target: Combatant, damage: list[Damage], healing: list[Healing]) -> None:
    land = engine.hooks.land
    before = None if engine.log is None else health_words(engine, target)
    status = land(engine.fight, target, damage, healing) if land else None
    if status is None:
        raise RoundkeeperError(
            f"the `land` hook of the game '{engine.fight.ruleset.game}' or of a plugin must return active, "
            "unconscious or dead, not None"
        )
    if before is None:
        engine.lineup.health_changed(target)
    else:
        note_health(engine, target, before)
    if status != target.status:
        change_status(engine, target, status, None)


def decree(engine: Engine, target: Combatant, status: str, source: Unchecked[str]) -> None:
    if status == target.status:
        return
    engine.step.has_changed_something = True
    log = engine.log
    if log is not None and engine.pending.defeated is target:
        # This replaces the game's own word, so the log does not tell of a death that never was.
        log.withdraw_status(target.name)
    before = health_words(engine, target)
    was_standing = target.standing
    change_status(engine, target, status, source)
    engine.scores[target].fell |= status != ACTIVE
    if engine.hooks.status_decreed:
        engine.hooks.status_decreed(engine.fight, target)
        note_health(engine, target, before)
    if was_standing:
        _tell_if_down(engine, target)


def health_words(engine: Engine, target: Combatant) -> tuple[str, str]:
    """Its health in the GM's words, and in those for onlookers. Without a log nobody needs them."""
    return ("", "") if engine.log is None else (engine.fight.health(target)[1], visible_health(engine, target))


def note_health(engine: Engine, target: Combatant, before: tuple[str, str]) -> None:
    engine.lineup.health_changed(target)
    if engine.log is not None and (after := health_words(engine, target))[0] != before[0]:
        engine.log.add(events.HealthChanged(target.name, before[0], after[0], looked=before[1], looks=after[1]))


def change_status(engine: Engine, target: Combatant, status: str, source: Unchecked[str]) -> None:
    target.status = status
    engine.lineup.refresh(target)
    if engine.log is not None:
        engine.log.add(events.StatusChanged(target.name, status, source))


def set_hidden(engine: Engine, combatant: Combatant, hidden: bool) -> None:
    if hidden != (combatant in engine.lineup.hidden):
        engine.lineup.set_hidden(combatant, hidden)
        if engine.log is not None:
            engine.log.add(events.VisibilityChanged(combatant.name, hidden))
