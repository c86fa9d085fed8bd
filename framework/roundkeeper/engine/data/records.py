"""What hooks are told about: a step, an attack, and the effects that wait to land."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from roundkeeper.common.build import Copyable, Unchecked
from roundkeeper.dice.tree import Exact
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.streams import OwnStreams
from roundkeeper.engine.data.tally import Tally, rolled_armor
from roundkeeper.model.sheets import Weapon
from roundkeeper.model.zones import Zone

# The key of an attack's `state` that has its distance, in a fight with zones.
ZONES_APART: Final = "zones apart"

# In an attack's `fields`, by the name of each target for whom a rule has chosen one. No step can have this key.
DEFENSES_BY_RULE: Final = "defenses by rule"


@mypyc_attr(allow_interpreted_subclasses=True)
class Step(Copyable):
    """Something that a combatant does. `fields` holds the step's other keys, such as `skill` or `range`."""

    __slots__ = ("by", "fields", "force", "name", "targets", "weapon", "zone")

    def __init__(
        self,
        name: Unchecked[str],
        by: Unchecked[Combatant],
        targets: Sequence[Combatant] = (),
        weapon: Weapon | None = None,
        **fields: Any,
    ) -> None:
        self.name = name
        self.by = by
        self.targets = targets
        self.weapon = weapon
        self.fields: Unchecked[dict[str, Any]] = fields
        self.force: Unchecked[bool] = False
        # The zone that a blast is aimed at, where the step names that and no target.
        self.zone: Zone | None = None

    def __repr__(self) -> str:
        return f"<Step {self.name} by {self.by!r}>"

    @property
    def target(self) -> Combatant | None:
        return self.targets[0] if self.targets else None


@mypyc_attr(allow_interpreted_subclasses=True)
class Attack(Copyable):
    """An attack on one target. Each tally is None until its moment has come; an area attack shares one `roll`.

    `earlier` counts the attacks on the target before this one in the round. `fields` are the step's.
    A game may name the result's `degree`.
    Plugins keep plain data in `state`; each target of an area attack has a copy of what the roll left there.
    """

    __slots__ = (
        "_state",
        "attacker",
        "damage",
        "defense",
        "degree",
        "earlier",
        "fields",
        "hit",
        "roll",
        "target",
        "weapon",
    )

    def __init__(
        self, attacker: Combatant, target: Combatant, weapon: Weapon, roll: Tally, fields: Unchecked[dict[str, Any]]
    ) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.roll = roll
        self.fields = fields
        self.earlier = target.attacked
        self.defense: Tally | None = None
        self.damage: Damage | None = None
        self.hit: Unchecked[bool] = False
        self.degree: Unchecked[str | None] = None
        self._state: dict[str, Any] | None = None

    def __repr__(self) -> str:
        return f"<Attack by {self.attacker.name} on {self.target.name}, {'a' if self.hit else 'no'} hit>"

    @property
    def state(self) -> dict[str, Any]:
        """Plain data for plugins. It is made on first use, since most attacks have none."""
        if self._state is None:
            self._state = {}
        return self._state

    @property
    def total(self) -> Unchecked[int]:
        return self.roll.total

    @property
    def natural(self) -> int:
        return self.roll.natural

    @property
    def margin(self) -> Unchecked[int]:
        """By how much the attack's total passed the defense's, or where low is good, stayed below it."""
        margin = self.roll.total - (self.defense.total if self.defense else 0)
        return -margin if self.roll.under else margin

    @property
    def distance(self) -> int:
        """How many zones the target was from the attacker as the attack was made."""
        steps: int = 0 if self._state is None else self._state.get(ZONES_APART, 0)
        return steps

    @property
    def defend_with(self) -> str | None:
        """The skill that a rule has the target defend with, if any."""
        skills: dict[str, str] | None = self.fields.get(DEFENSES_BY_RULE)
        return skills.get(self.target.name) if skills else None

    @property
    def unaware(self) -> bool:
        unaware = self.fields.get("unaware", False)
        return unaware if type(unaware) is bool else self.target.name in unaware


@mypyc_attr(allow_interpreted_subclasses=True)
class Damage(Copyable):
    """One blow, from an attack or a rule. The game's `land` sets `overkill`, and what each counter `lost`.

    `parts` are the rolls of its extra damage, each with its type as its `kind`. Where it has some, or meets a
    resistance, `by_type` tells how much of each folded type came through.
    """

    __slots__ = (
        "_armor",
        "_causes",
        "_plain_armor",
        "absorbed",
        "attack",
        "by_type",
        "lost",
        "overkill",
        "parts",
        "roll",
        "source",
        "taken",
        "target",
    )

    def __init__(
        self, target: Combatant, source: Unchecked[str], roll: Tally, attack: Attack | None, causes: tuple[str, ...]
    ) -> None:
        self.target = target
        self.source = source
        self.roll = roll
        self.attack = attack
        self._armor: Tally | None = None
        self._plain_armor: tuple[Any, ...] | None = None
        self.taken: Unchecked[int] = 0
        self.absorbed: Unchecked[int] = 0
        self.overkill: Unchecked[int] = 0
        self.lost: Unchecked[dict[str, int] | None] = None
        self.parts: tuple[Tally, ...] = ()
        self.by_type: dict[str, int] | None = None
        self._causes = causes

    def __repr__(self) -> str:
        return f"<Damage to {self.target.name} from {self.source}, {self.taken} taken>"

    @property
    def main_type(self) -> Unchecked[str | None]:
        """The damage type of its main roll."""
        return self.roll.kind if self.attack is None else self.attack.weapon.type

    @property
    def armor(self) -> Tally | None:
        if self._armor is None and self._plain_armor is not None:
            self._armor = rolled_armor(self.target, *self._plain_armor)
        return self._armor

    @armor.setter
    def armor(self, tally: Tally | None) -> None:
        self._armor, self._plain_armor = tally, None


def note_plain_armor(damage: Damage, armor: int, streams: OwnStreams, rounding: Callable[[Exact], int]) -> None:
    """Remember armor that is a plain number. A tally is made of it only if somebody asks for one."""
    damage._plain_armor = armor, streams, rounding  # noqa: SLF001


@mypyc_attr(native_class=False)
class Healing:
    """One act of healing, of `amount` points or levels. The game's `land` hook sets `gained`."""

    def __init__(
        self, target: Combatant, source: Unchecked[str], roll: Tally, amount: Unchecked[int], causes: tuple[str, ...]
    ) -> None:
        self.target = target
        self.source = source
        self.roll = roll
        self.amount = amount
        self.gained: Unchecked[int] = 0
        self._causes = causes


class Save(NamedTuple):
    """A check that ends a condition. Its bearer makes it as each of their turns ends."""

    skill: str
    against: Unchecked[int | None]
    type: str | None


class ConditionChange(NamedTuple):
    """The giving or clearing of a condition, which may wait for the round's end."""

    target: Combatant
    source: Unchecked[str]
    condition: str
    given: bool
    rounds: Unchecked[int | None] = None
    # Who gives it, or whose alone is cleared.
    giver: Combatant | None = None
    until: str | None = None
    save: Save | None = None
    # The giver's condition that keeps it up, such as concentrating.
    kept_by: str | None = None


PendingEffect: TypeAlias = Damage | Healing | ConditionChange


def causes_of(effect: Damage | Healing) -> tuple[str, ...]:
    """The house rules that led to an effect. They still count as its causes when it lands later."""
    return effect._causes  # noqa: SLF001


class PendingEffects:
    """The effects that wait for the round's end, and how far their landing has got."""

    __slots__ = ("defeated", "deferring", "landing", "untold", "waiting")

    def __init__(self) -> None:
        self.waiting: list[PendingEffect] = []
        self.deferring = self.landing = False
        # The conditions that have just ended or begun, until rules have heard of it: bearer, name, and if it began.
        self.untold: list[tuple[Combatant, str, bool]] = []
        # The one about whom `defeated` rules are running.
        self.defeated: Combatant | None = None


class Gift(NamedTuple):
    """One giver's part in a condition. It `is_due` once the turn that it waits for has begun."""

    last_round: Unchecked[int | None]
    until: str | None = None
    is_due: bool = False
    save: Save | None = None
    kept_by: str | None = None


# The gifts that make up one bearer's condition, by giver.
Gifts: TypeAlias = dict[Combatant | None, Gift]
