"""A sheet's tactics over the ruleset's, and the steps of a plan as they are written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from roundkeeper.common.names import Names, fold, listing, unknown
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import Map, Seq, merged, plain
from roundkeeper.model.sheets import (
    BEST,
    HAZARD,
    STOCK_TARGETS,
    STOCK_WEAPONS,
    Sheet,
    Weapon,
    WrittenStep,
    carried,
    sheet_details,
)
from roundkeeper.model.zones import HOLD, STOCK_POSITIONS

# An opponent is the business of a script, and a plan's weapon is one of the sheet's.
_NOT_IN_A_PLAN = (("check", "resist"), ("attack", "with"))


def names_combatants(schema: Any) -> bool:
    parts = (schema.get(key) for key in ("items", "then", "else"))
    return schema.get("format") == "combatant" or any(
        isinstance(part, Mapping) and names_combatants(part) for part in parts
    )


class TacticsReader:
    """What a sheet inherits may be of no use to it, and is then left out. What it says itself must hold."""

    def __init__(self, rules: Definitions, shapes: Shapes) -> None:
        self._rules, self._shapes = rules, shapes
        schemas = shapes.definitions["sheet.tactics"]["properties"]
        self._usual = {key: schema["default"] for key, schema in schemas.items() if "default" in schema}
        self._defaults = rules.entry["tactics"]

    def check_defaults(self, sheet: Sheet) -> FileValue:
        """Gives the ruleset's tactics to a sheet that has every weapon, so that they are checked with no fight."""
        entry = self._defaults.holding(Map())
        entry.value.put("tactics", self._defaults.value, (self._defaults.key_place, self._defaults.place))
        entry.value.put("actions", Map())
        for _, creature in self._rules.entry["creatures"].items():
            entry.value["actions"] = merged(entry.value["actions"], self._own_actions(creature), 1)
        self._read(sheet, entry, "")
        return entry

    def read(self, name: str, sheet: Sheet, entry: FileValue, own: FileValue) -> FileValue:
        """`entry` is the sheet with its creature, and `own` without. Gives it with the ruleset's tactics too."""
        if entry["tactics"]["plan"] and not own["tactics"]["plan"]:
            entry.value["tactics"] = self._of_use(sheet, entry, entry.value["tactics"], "plan")
        if self._defaults:
            usual = self._of_use(sheet, entry, self._defaults.value, "plan", "weapon")
            places = entry.value.places.get("tactics", (self._defaults.key_place, self._defaults.place))
            entry = entry.holding(entry.value.without())
            entry.value.put("tactics", merged(usual, entry.get("tactics", Map())), places)
        self._read(sheet, entry, name)
        return entry

    def _of_use(self, sheet: Sheet, entry: FileValue, tactics: Map, *keys: str) -> Map:
        tactics, verbs = tactics.without(), self._verbs(entry)
        if "weapon" in keys and not _has(sheet, tactics.get("weapon")):
            del tactics["weapon"]
        if "plan" in tactics:
            steps = Seq()
            for step in entry.holding(tactics)["plan"]:
                if step.get("do") in verbs and (fold(step.get("do")) != "attack" or _has(sheet, step.get("with"))):
                    steps.put(step.value, step.place)
            tactics["plan"] = steps
        return tactics

    def _read(self, sheet: Sheet, entry: FileValue, name: str) -> None:
        tactics, details = entry["tactics"], sheet_details(sheet)
        sheet.tactics = self._usual | plain(entry.get("tactics", {}))
        if (weapon := tactics["weapon"]) and isinstance(weapon.value, str):
            details.favourite = self._weapon(name, sheet, entry, weapon)
            details.seeks_best = details.favourite is None and fold(weapon.value) == BEST
        if (position := tactics.get("position")) and not self._rules.hidden_names.hides("tactics key", "position"):
            details.position = fold(position) if fold(position) in STOCK_POSITIONS else position
        elif sheet.role == HAZARD and "speed" not in details.built_in:
            # A pit does not walk.
            details.position = HOLD
        if target := tactics["target"]:
            if fold(target.value) in STOCK_TARGETS:
                sheet.tactics["target"] = word = fold(target.value)
                if word not in self._rules.stock_targets:
                    target.warn(self._rules.game_lacks("health", f"nobody can tell who is the {word}").message)
            else:
                details.named_targets.append(target)
                if (other := fold(self._defaults.get("target", ""))) in STOCK_TARGETS:
                    details.other_target = other
        if tactics["plan"]:
            details.written_plan = [step for each in tactics["plan"] for step in self._step(name, sheet, entry, each)]
            sheet.tactics["plan"] = [plain(step.entry.value) for step in details.written_plan]

    def _weapon(self, name: str, sheet: Sheet, entry: FileValue, written: FileValue) -> Weapon | None:
        own = [weapon.name for weapon in sheet.weapons]
        if _has(sheet, written.value) or len(own) < len(entry.get("weapons", ())) or entry["weapons"].dropped:
            return carried(sheet, written.value)
        if not name:
            # A sheet may have a weapon that the ruleset does not know.
            written.warn(
                unknown("weapon", written.value, [*own, *STOCK_WEAPONS], "only a sheet that has it will use it")
            )
        elif written.value in self._rules.ruleset.weapons:
            written.error(f"{name} has no {written.value}; add it to `weapons`, or choose {listing([*own, BEST])}")
        else:
            written.report_unknown("weapon", written.value, [*own, *STOCK_WEAPONS])
        return None

    def _own_actions(self, sheet: FileValue) -> Map:
        actions: Map = self._rules.hidden_names.built_in("sheet key", sheet.value).get("actions", Map())
        return actions

    def _verbs(self, entry: FileValue) -> Names[bool]:
        """Whether each is written in YAML, and so has no fields."""
        verbs = Names(dict.fromkeys(self._rules.plugin_actions, False))
        verbs.update(dict.fromkeys([*self._rules.entry.get("actions", ()), *self._own_actions(entry)], True))
        return verbs

    def _step(self, name: str, sheet: Sheet, entry: FileValue, step: FileValue) -> Iterator[WrittenStep]:
        verbs, written = self._verbs(entry), step["do"]
        if not written:
            return
        verb = verbs.spelling(written.value)
        if verb is None:
            if fold(written.value) in GM_STEPS:
                written.error(f"`{written.value}` is a step of the GM's; a plan can take {listing(verbs)}")
            elif not any(table["actions"][written.value].dropped for table in (entry, self._rules.entry)):
                written.report_unknown("verb", written.value, verbs)
            return
        fields = {} if verbs[verb] else dict(self._rules.action_fields[verb])
        fields = {key: schema for key, schema in fields.items() if (verb, key) not in _NOT_IN_A_PLAN}
        common = dict(shipped_definitions()["sheet.step"]["properties"])
        if verb != "attack":
            del common["with"]
        schema = {
            "title": f"key for `{verb}` in a plan:",
            "type": "object",
            "properties": common | fields,
            "required": [] if verbs[verb] else list(self._rules.plugin_actions[verb].required),
            "additionalProperties": False,
        }
        step = self._shapes.read(step, schema)
        if step["with"] and verb == "attack":
            self._weapon(name, sheet, entry, step["with"])
        given = {key: plain(value) for key, value in step.value.items() if key in fields}
        naming = [key for key, value in given.items() if names_combatants(fields[key]) and not isinstance(value, int)]
        yield WrittenStep(verb, step, given | {key: [each.value for each in step[key]] for key in naming}, naming)


def _has(sheet: Sheet, weapon: object) -> bool:
    return not isinstance(weapon, str) or fold(weapon) in STOCK_WEAPONS or carried(sheet, weapon) is not None


def without_unknown_verbs(written: dict[str, Any], rules: Definitions) -> dict[str, Any]:
    """A sheet that is carried over to other rules keeps the steps of its plan that it can still take."""
    plan = written.get("tactics", {}).get("plan")
    if not plan:
        return written
    verbs = Names(dict.fromkeys([*rules.plugin_actions, *rules.entry.get("actions", ()), *written.get("actions", ())]))
    return written | {"tactics": written["tactics"] | {"plan": [step for step in plan if step["do"] in verbs]}}


def check_named_targets(setup: Setup) -> None:
    """A sheet from another file may be meant for other encounters too, so a stranger there is only a warning."""
    names_and_sides = [(member.name, member.side) for member in setup.members]
    sheets = dict.fromkeys(member.sheet for member in setup.members)
    names_and_sides += [(creature, "") for creature in setup.rules.summoned] + those_away(setup)
    for command in setup.script:
        names_and_sides += [(name, command.fields["side"]) for group in command.arrivals for name in group.names(())]
        names_and_sides += [(command.fields["to"], "")] if command.verb == "rename" and "to" in command.fields else []
        sheets.update(dict.fromkeys(group.sheet for group in command.arrivals))
    known = [*(name for name, _ in names_and_sides), *dict.fromkeys(side for _, side in names_and_sides if side)]
    # A party that has come from an earlier fight has no lines here, and stands at the place of its side.
    of_arrivals = [side.place for _, side in setup.entry["sides"].items()] if setup.is_a_later_fight else []
    home = setup.entry.place and setup.entry.place.source
    for named in (named for sheet in sheets for named in sheet_details(sheet).named_targets):
        is_carried_over = (home and not named.place) or named.place in of_arrivals
        if not is_carried_over and not any(is_called(named.value, name, side) for name, side in names_and_sides):
            advice = f"name someone in this encounter: {listing(known)}"
            written = FileValue(named.value, setup.entry.findings, named.place)
            is_from_here = named.place is None or named.place.source is home
            (written.error if is_from_here else written.warn)(unknown("target", named.value, known, advice))
    for sheet, side in setup.first_alike:
        own = FileValue(sheet.fields, setup.entry.findings, None)["tactics"]["target"]
        is_a_name = any(named.value == own.value for named in sheet_details(sheet).named_targets)
        meant = [each.sheet.role for each in setup.members if is_a_name and is_called(own.value, each.name, each.side)]
        if set(meant) == {HAZARD}:
            own.warn(f"{own.value} is a hazard, and tactics never attack one; name a foe")
        elif is_a_name and {other for name, other in names_and_sides if is_called(own.value, name, other)} == {side}:
            own.warn(f"{own.value} is on the same side, and so is never attacked; name a foe")
