"""The tactics `use` and `save_for`, by which a sheet holds back a weapon, an action or an optional rule."""

from __future__ import annotations

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import fold
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take
from roundkeeper.model.sheets import sheet_details


def why_held_back(engine: Engine, actor: Combatant, name: str) -> str | None:
    for restraint in sheet_details(actor.sheet).restraints.get(fold(name), ()):
        reason: str | None = restraint(engine.fight, actor)
        if reason:
            return f"its tactics hold {name} back: {reason}"
    return None


def is_rule_taken(engine: Engine, subject: Combatant, rule: str, is_advisable: bool) -> bool:
    """Whether tactics take an optional rule. `is_advisable` is what the rule itself says."""
    details = sheet_details(subject.sheet)
    if not details.restraints:
        return is_advisable
    return (is_advisable or fold(rule) in details.always_taken) and not why_held_back(engine, subject, rule)


def restrained(take: Take) -> Take:
    """A taker of steps that refuses what is held back, so that tactics go on to their next best."""

    def take_unless_held_back(engine: Engine, step: Step) -> object:
        for name in (step.name, step.weapon.name) if step.weapon else (step.name,):
            if reason := why_held_back(engine, step.by, name):
                raise Refused(reason, about=step.by, private=True)
        return take(engine, step)

    return take_unless_held_back
