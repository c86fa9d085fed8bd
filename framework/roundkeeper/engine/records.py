"""What hooks are told about: a step, an attack, and the effects that wait to land."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.model.sheets import Weapon


class Step:
    """Something that a combatant does. `fields` holds the step's other keys, such as `skill` or `range`."""

    __slots__ = ("by", "fields", "force", "name", "targets", "weapon")

    def __init__(
        self, name: str, by: Combatant, targets: Sequence[Combatant] = (), weapon: Weapon | None = None, **fields: Any
    ) -> None:
        self.name = name
        self.by = by
        self.targets = targets
        self.weapon = weapon
        self.fields = fields
        self.force = False

    @property
    def target(self) -> Combatant | None:
        return self.targets[0] if self.targets else None


class Attack:
    """An attack on one target. Each tally is None until its moment has come; an area attack shares one `roll`.

    `earlier` counts the attacks on the target before this one in the round. `fields` are the step's.
    Plugins keep plain data in `state`; each target of an area attack has a copy of what the roll left there.
    """

    __slots__ = ("_state", "attacker", "damage", "defense", "earlier", "fields", "hit", "roll", "target", "weapon")

    def __init__(self, attacker: Combatant, target: Combatant, weapon: Weapon, roll: Tally, fields: dict[str, Any]):
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.roll = roll
        self.fields = fields
        self.earlier = target.attacked
        self.defense: Tally | None = None
        self.damage: Damage | None = None
        self.hit = False

    @property
    def state(self) -> dict[str, Any]:
        """Made on first use, since most attacks have none."""
        if not hasattr(self, "_state"):
            self._state: dict[str, Any] = {}
        return self._state

    @property
    def total(self) -> int:
        return self.roll.total

    @property
    def natural(self) -> int:
        return self.roll.natural

    @property
    def margin(self) -> int:
        """By how much the attack's total passed the defense's."""
        return self.roll.total - (self.defense.total if self.defense else 0)

    @property
    def unaware(self) -> bool:
        unaware = self.fields.get("unaware", False)
        return unaware if type(unaware) is bool else self.target.name in unaware


class Damage:
    """One blow, from an attack or a rule. The game's `land` sets `overkill`."""

    __slots__ = ("_causes", "armor", "attack", "overkill", "roll", "source", "taken", "target")

    def __init__(self, target: Combatant, source: str, roll: Tally, attack: Attack | None, causes: tuple[str, ...]):
        self.target = target
        self.source = source
        self.roll = roll
        self.attack = attack
        self.armor: Tally | None = None
        self.taken = self.overkill = 0
        self._causes = causes


class Healing:
    """`amount` points or levels of healing. The game's `land` sets `gained`."""

    gained = 0

    def __init__(self, target: Combatant, source: str, roll: Tally, amount: int, causes: tuple[str, ...]) -> None:
        self.target = target
        self.source = source
        self.roll = roll
        self.amount = amount
        self._causes = causes


class ConditionChange(NamedTuple):
    target: Combatant
    source: str
    condition: str
    given: bool
    rounds: int | None = None
    # Who gives it, or whose alone is cleared.
    giver: Combatant | None = None
    until: str | None = None


Effect: TypeAlias = Damage | Healing | ConditionChange


def causes_of(effect: Damage | Healing) -> tuple[str, ...]:
    """The house rules that led to it, which still count when it lands later."""
    return effect._causes  # noqa: SLF001


class PendingEffects:
    """What waits for the round's end, and how far landing has got."""

    __slots__ = ("defeated", "deferring", "landing", "waiting")

    def __init__(self) -> None:
        self.waiting: list[Effect] = []
        self.deferring = self.landing = False
        # The one about whom `defeated` rules are running.
        self.defeated: Combatant | None = None
