"""Carrying out a command, whole or not at all."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext

from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
from roundkeeper.common.names import listing, nearest, unknown
from roundkeeper.engine.combat.outcome import outcome_in_sight
from roundkeeper.engine.combat.reach import caught_in
from roundkeeper.engine.combat.timing import acting
from roundkeeper.engine.combat.uses import refresh_those_due
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.command import Command, WrittenName
from roundkeeper.engine.inputs.inputs import Inputs
from roundkeeper.engine.snapshots import snapshot
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.engine.steps.lookup import find_combatant, find_for_an_action
from roundkeeper.model.sheets import Weapon, carried, weapon_details
from roundkeeper.model.zones import Zone


def follow(engine: Engine, command: Command, checking: bool = True, asker: Asker | None = None) -> Inputs | None:
    """Take a step of a script, and hold it to what it expects. Gives its inputs, if the step was taken.

    A caller that goes on after an error does this within a `Savepoint`.
    """
    refusal = inputs = None
    if engine.log is not None:
        engine.log.trace = []
    if command.verb is not None:
        try:
            with Savepoint(engine) if command.expects_refusal else nullcontext():
                inputs = perform(engine, command, asker)
        except Refused as error:
            if not command.expects_refusal:
                raise
            refusal = error
        snapshot.check_plain(engine, command.place)
        engine.lineup.reconsider_turn()
    if checking and command.verify:
        with engine.hooks.blaming():
            command.verify(engine.fight, refusal)
    return inputs


def perform(engine: Engine, command: Command, asker: Asker | None = None) -> Inputs:
    """Carry out a command, and give its inputs. If it raises, the caller must put the fight back as it was."""
    fight, log, waiting = engine.fight, engine.log, engine.pending.waiting
    settled = len(waiting)
    # Lots go by a step's number, so a step that is played again keeps its own.
    engine.steps_taken = max(engine.steps_taken, command.kept.number if command.kept else 0)
    inputs = engine.step.inputs = Inputs(command, asker, engine.steps_taken)
    if log is not None:
        log.trace = []
    engine.step.renew_budgets()
    engine.open_streams()
    fight.automatic = bool(command.auto)
    try:
        with engine.hooks.blaming():
            _carry_out(engine, command)
            unused = inputs.close()
    except RoundkeeperError as error:
        if asker:
            # An optional rule that has yet to be asked about may be what makes the step possible.
            asker.check_answered()
        error.place = error.place or command.place
        raise
    finally:
        engine.step.inputs, fight.automatic = None, False
    for note in unused:
        fight.note(note)
    if log is not None:
        log.unused += [Finding("warning", note, command.place) for note in unused]
    engine.steps_taken += 1
    snapshot.settle_pending(engine, settled if engine.pending.waiting is waiting else 0)
    return inputs


def _carry_out(engine: Engine, command: Command) -> None:
    if command.flaw:
        raise Refused(command.flaw)
    if command.planned:
        acting.take_step(engine, command.planned)
    elif command.verb == "check" and (command.fields.get("free") or is_over(engine)):
        acting.take_free_step(engine, _step_of(engine, command, is_free=True))
    elif command.verb in engine.rules.actions:
        acting.take_step(engine, _step_of(engine, command))
    else:
        assert command.verb is not None
        GM_STEPS[command.verb](engine, command)
        if engine.with_refresh_tests:
            refresh_those_due(engine)


def is_over(engine: Engine) -> bool:
    """A side that never had a foe is not at the end of a fight, and still takes its turns.

    The hidden do not count, or a refusal would give them away.
    """
    outcome = outcome_in_sight(engine)
    return outcome.is_decided and bool(outcome.causes)


def _step_of(engine: Engine, command: Command, is_free: bool = False) -> Step:
    """The `Step` for an action, with the combatants and the weapon that it names looked up."""
    assert command.verb is not None
    opens_a_round = not is_free and engine.rules.actions[command.verb].timing != "any_time"
    find = find_for_an_action if opens_a_round else find_combatant
    actor = find(engine, command.by[0])
    fields = dict(command.fields)
    for key, names in command.naming_fields.items():
        fields[key] = [find(engine, name).name for name in names]
    zone = _zone_aimed_at(engine, command.targets)
    step = Step(command.verb, actor, [] if zone else [find(engine, name) for name in command.targets])
    step.zone = zone
    step.fields, step.force = fields, command.force
    step.weapon = _weapon(engine, actor, command.weapon, step.force) if command.weapon else command.improvised
    if command.verb == "attack" and "unaware" in command.naming_fields:
        _check_the_unaware(engine, step)
    return step


def _zone_aimed_at(engine: Engine, targets: Sequence[WrittenName]) -> Zone | None:
    """The zone that a step names as its one target. A name means a combatant if anyone has it."""
    if engine.ground is None or len(targets) != 1 or (name := targets[0].name) in engine.lineup.names:
        return None
    zone: Zone | None = engine.ground.map.named.get(name)
    if zone is None and nearest(name, engine.ground.map.named) and not nearest(name, engine.lineup.names):
        return engine.ground.zone(name, targets[0].place)
    return zone


def _check_the_unaware(engine: Engine, step: Step) -> None:
    weapon, targets = step.weapon or next(iter(step.by.sheet.weapons), None), step.targets
    if engine.ground is not None and weapon and weapon_details(weapon).blast:
        targets = caught_in(engine, step.by, step.zone or targets[0].zone)
    for name in step.fields["unaware"]:
        if engine.fight[name] not in targets:
            raise Refused(f"{name} is listed as unaware, but is not a target of this attack")


def _weapon(engine: Engine, actor: Combatant, named: WrittenName, force: bool) -> Weapon:
    """The weapon of that name. With `force` it may be any of the ruleset's, such as one just picked up."""
    own, known = [weapon.name for weapon in actor.sheet.weapons], engine.rules.ruleset.weapons
    if weapon := carried(actor.sheet, named.name):
        return weapon
    if named.name not in known:
        raise Refused(unknown("weapon", named.name, own), named.place)
    if not force:
        raise Refused(
            f"{actor.name} has no {named.name}, but {listing(own, 'and') or 'no weapon'}",
            named.place,
            about=actor,
            private=True,
        )
    return known[named.name]
