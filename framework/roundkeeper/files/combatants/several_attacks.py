"""A sheet's `attacks`: those that it makes as one action."""

from __future__ import annotations

from collections.abc import Sequence

from roundkeeper.common.names import Names, fold
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ANY_WEAPON, Sheet


def read_attacks(sheet: Sheet, entry: FileValue) -> Sequence[Sequence[str]]:
    """Each set of attacks that it can choose, with its weapons as they are spelt on the sheet."""
    if type(entry.value) is int:
        return [[ANY_WEAPON] * entry.value] if entry.value > 1 else []
    written = list(entry)
    lists = [each for each in written if isinstance(each.value, list)]
    if lists and len(lists) < len(written):
        entry.error("write one list of weapons, or a list of such lists, as in [[Sword, Sword], [Bow]]")
        return []
    weapons = Names({weapon.name: None for weapon in sheet.weapons})
    sets = []
    for names in map(list, lists) if lists else [written]:
        for name in names:
            if name.value not in weapons and fold(name.value) != ANY_WEAPON:
                if weapons.similar(name.value):
                    name.report_unknown("weapon", name.value, weapons)
                else:
                    # A sheet that is `like` a creature may have other weapons than the creature's.
                    name.warn(f"there is no {name.value} among the sheet's `weapons`, so that attack is left out")
        kept = [each.value for each in names if each.value in weapons or fold(each.value) == ANY_WEAPON]
        sets.append([weapons.spelling(name) or ANY_WEAPON for name in kept])
    return [each for each in sets if len(each) > 1]
