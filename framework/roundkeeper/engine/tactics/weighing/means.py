"""A weapon or an action, in the one form in which tactics weigh both."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from roundkeeper.common import limits
from roundkeeper.engine.combat.reach import range_of
from roundkeeper.engine.combat.uses import uses_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action, WrittenAction
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.rules import Rules
from roundkeeper.model.sheets import Sheet, UseLimit, Weapon, carried, sheet_details, weapon_details


@dataclass(frozen=True, slots=True)
class Means:
    """Something that a combatant can do: an attack with one weapon, or another action.

    Two are equal if they have the same name and verb, so that a wounded sheet shares the trials of its stand-in.
    """

    name: str
    verb: str
    action: Action = field(compare=False)
    weapon: Weapon | None = field(compare=False)
    # Whether its step names a target.
    aims: bool = field(compare=False)
    most_targets: int = field(compare=False)
    range: int = field(compare=False)
    blast: bool = field(compare=False)
    limit: UseLimit | None = field(compare=False)
    # Whether it has `uses`, or can be taken once in a fight. What it costs in counters, only a trial tells.
    is_limited: bool = field(compare=False)

    def step(self, actor: Combatant, targets: Sequence[Combatant]) -> Step:
        return Step(self.verb, actor, targets if self.aims else (), self.weapon)

    def trial_step(self, actor: Combatant, target: Combatant) -> Step:
        step = self.step(actor, (target,))
        # Looking for it by name in every trial would be slow on a sheet with many weapons.
        if self.weapon is not None and self.weapon not in actor.sheet.weapons:
            step.weapon = carried(actor.sheet, self.name) or self.weapon
        return step

    def can_be_paid_for(self, actor: Combatant, costs: Mapping[str, int]) -> bool:
        for name, amount in costs.items():
            if actor.counters.get(name, amount) < amount:
                return False
        return self.limit is None or uses_left(actor, self.limit) > 0


def means_of_weapon(rules: Rules, weapon: Weapon) -> Means:
    details = weapon_details(weapon)
    return Means(
        weapon.name,
        "attack",
        rules.actions["attack"],
        weapon,
        aims=True,
        most_targets=details.most_targets,
        range=details.range,
        blast=details.blast,
        limit=details.limit,
        is_limited=details.limit is not None,
    )


def means_of_action(sheet: Sheet, action: Action) -> Means:
    limit = sheet_details(sheet).limits.get(action.name)
    if isinstance(action, WrittenAction):
        aims, most, is_once = action.aims, action.most_targets, action.is_once_in_a_fight
    else:
        aims, most, is_once = action.target != "none", limits.COMBATANTS if action.area or action.blast else 1, False
    return Means(
        action.name.replace("_", " "),
        action.name,
        action,
        None,
        aims=aims,
        most_targets=most,
        range=range_of(action),
        blast=action.blast,
        limit=limit,
        is_limited=is_once or limit is not None,
    )
