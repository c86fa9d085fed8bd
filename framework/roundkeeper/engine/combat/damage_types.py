"""A blow of several damage types, and what resistances make of each."""

from __future__ import annotations

from fractions import Fraction

from roundkeeper.common.audience import TextAbout
from roundkeeper.common.names import fold
from roundkeeper.engine.data.records import Damage
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.sheets import ALL_TYPES, IMMUNE, RESISTANT, VULNERABLE, Resistance, sheet_details


def changes_by_type(engine: Engine, damage: Damage, amount: int) -> list[tuple[int, str]]:
    """What to add to the `amount` that got past the armor, each with its reason. This sets the blow's `by_type`."""
    target, known = damage.target, engine.rules.conditions
    by_type = {fold(damage.main_type or ""): amount}
    changes: list[tuple[int, str]] = []
    for part in damage.parts:
        kind = fold(part.kind or "")
        by_type[kind] = by_type.get(kind, 0) + max(0, part.total)
        changes.append(
            (max(0, part.total), part.kind if part.kind and part.kind != damage.main_type else "extra damage")
        )
    held = [each for name in target.conditions if name in known for each in known[name].resistances]
    if resistances := [*sheet_details(target.sheet).resistances, *held]:
        for kind, dealt in by_type.items():
            # Two resistances to one type count as one.
            kinds = {each.kind for each in resistances if _meets(each, kind, damage)}
            left = 0 if IMMUNE in kinds else engine.round_off(Fraction(dealt, 2)) if RESISTANT in kinds else dealt
            by_type[kind] = left = 2 * left if VULNERABLE in kinds else left
            if left != dealt:
                why = IMMUNE if IMMUNE in kinds else " and ".join(sorted(kinds))
                changes.append((left - dealt, TextAbout(f"{why} to {kind.replace('_', ' ') or 'damage'}", target)))
    damage.by_type = by_type
    return changes


def _meets(resistance: Resistance, kind: str, damage: Damage) -> bool:
    if kind not in resistance.to and ALL_TYPES not in resistance.to:
        return False
    if not resistance.unless:
        return True
    return damage.attack is not None and not any(map(damage.attack.weapon.has, resistance.unless))


def amount_of_type(damage: Damage, kind: str) -> int:
    if damage.by_type is not None:
        return damage.by_type.get(fold(kind), 0)
    return int(damage.taken + damage.absorbed) if fold(damage.main_type or "") == fold(kind) else 0
