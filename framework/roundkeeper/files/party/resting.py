"""The party fully rested, for figures that should not depend on how the last fight went."""

from __future__ import annotations

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names, listing
from roundkeeper.engine.encounter import Setup, follow_or_pass_over
from roundkeeper.engine.inputs.command import Command
from roundkeeper.engine.snapshots.present_sheet import sheet_for_the_next_fight
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.fights.encounters import with_each_sheet
from roundkeeper.files.loading import with_changes
from roundkeeper.files.party.merging import differences, put
from roundkeeper.files.party.record import SheetData
from roundkeeper.files.party.sheet_forms import SheetForms
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, plain
from roundkeeper.model.sheets import DEAD

_A_LONG_REST = {"days": 7, "care": True}


def rested(setup: Setup) -> Setup:
    """The same encounter or adventure, with the players' side healed and rested. The dead stay dead."""
    if setup.position is not None:
        raise Refused("a fight that is under way has its party as it is; give its encounter, to have them rested")

    def rest(number: int, encounter: Setup, findings: Findings) -> Setup:
        forms, party = SheetForms(encounter), encounter.players_side

        def change(side: str, name: str, sheet: Map) -> Map:
            changed: Map = located(_rested(forms, plain(sheet))) if side == party else sheet
            return sheet if changed == sheet else changed

        return encounter if number else with_each_sheet(encounter, change, findings)

    return with_changes(setup, rest)


def _healed(forms: SheetForms, written: SheetData) -> SheetData:
    """The full sheet with no wounds, and without what was given for a while. Lasting conditions stay."""
    sheet = forms.full("Hero", written)
    if sheet.get("status") == DEAD:
        return sheet
    maxima = Names({**sheet.get("values", {}), **sheet.get("counters", {}), **sheet})
    for key in forms.health_keys("Hero", written):
        if not key.startswith("max_"):
            put(sheet, (key,), maxima.get(f"max_{key}"))
    sheet.pop("status", None)
    return forms.full("Hero", sheet)


def _rested(forms: SheetForms, written: SheetData) -> SheetData:
    """A rest is taken too, for the uses and the counters that the rules give back."""
    engine = forms.alone("Hero", _healed(forms, written))
    follow_or_pass_over(engine, Command("rest", {"do": "rest", **_A_LONG_REST}, fields=dict(_A_LONG_REST)))
    sheet = _healed(forms, sheet_for_the_next_fight(engine, engine.lineup.everyone[0]))
    if not any(differences(forms.full("Hero", written), sheet)):
        return written
    return sheet | {key: written[key] for key in ("count",) if key in written}


def condition_of_the_party(setup: Setup) -> str:
    """Such as "Kes is not fully rested, and Bo is dead". It is empty if all are there and at their best."""
    if setup.position is not None:
        return ""
    forms, party = SheetForms(setup), setup.players_side
    heroes = [each for each in setup.members if each.side == party and each.sheet.role == "pc"]
    dead = [each.name for each in heroes if each.sheet.status == DEAD]
    sheets = {each.sheet: plain(each.sheet.fields) for each in heroes if each.name not in dead}
    worn = {sheet for sheet, written in sheets.items() if _rested(forms, written) is not written}
    groups = {
        "not fully rested": [each.name for each in heroes if each.sheet in worn],
        "dead": dead,
        "away": [name for name, side in those_away(setup) if side == party],
    }
    told = [
        f"{listing(names, 'and')} {'are' if names[1:] else 'is'} {state}" for state, names in groups.items() if names
    ]
    return "; ".join(told)
