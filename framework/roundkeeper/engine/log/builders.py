"""The events that have rolls in them, made from the engine's own records."""

from __future__ import annotations

from dataclasses import replace

from roundkeeper.common.audience import TextAbout
from roundkeeper.engine.data.declaration import HIT, MISS
from roundkeeper.engine.data.records import Attack, Damage, Healing
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.log import events
from roundkeeper.engine.log.roll_records import record_of


def attacked(attack: Attack, defense: Tally, degree: str) -> events.Event:
    names = attack.attacker.name, defense.subject.name, attack.weapon.name
    named = None if degree in (HIT, MISS) else degree
    return events.Attacked(*names, attack.hit, record_of(attack.roll), record_of(defense), named)


def damaged(damage: Damage, taken: Tally, pending: bool) -> events.Event:
    rolls = record_of(damage.roll), record_of(damage.armor) if damage.armor else None, record_of(taken)
    return events.Damaged(damage.target.name, damage.source, *rolls, pending)


def healed(healing: Healing, pending: bool) -> events.Event:
    return events.Healed(healing.target.name, healing.source, record_of(healing.roll), healing.amount, pending)


def rolled(tally: Tally, source: str, outcome: str) -> events.Event:
    event = events.Rolled(tally.roller.name, source, record_of(tally), str(outcome))
    if isinstance(outcome, TextAbout):
        return replace(event, about=outcome.about, private=outcome.private, brief=outcome.brief)
    return event
