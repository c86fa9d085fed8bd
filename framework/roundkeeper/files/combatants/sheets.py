"""Sheets: creatures, counts, and sides from files."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.errors import Finding
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.state.rules import Definitions, refuse_reserved
from roundkeeper.files.combatants.absence import is_away
from roundkeeper.files.combatants.derived_values import DerivedValues
from roundkeeper.files.combatants.equipment import read_armor, read_count, read_values, read_weapon, report_undeclared
from roundkeeper.files.combatants.misread_sheets import refuse_misreadings
from roundkeeper.files.combatants.own_names import declare_own_names, is_in_own_rules
from roundkeeper.files.combatants.resistances import read_resistances
from roundkeeper.files.combatants.several_attacks import read_attacks
from roundkeeper.files.combatants.side_files import SideFiles, refuse_crowd
from roundkeeper.files.combatants.tactics import TacticsReader
from roundkeeper.files.combatants.uses import read_limits
from roundkeeper.files.rules.layers import merged_sheets, report_missing, under_weapon, without_rules_turned_off
from roundkeeper.files.rules.unread_creatures import creature_names, read_creature
from roundkeeper.files.schema.compose import LOOSE_KEYS
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.model.entry import Entry
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, merged, texts_under
from roundkeeper.model.sheets import (
    ACTIVE,
    HAZARD,
    IMMUNE,
    OWN_RULES,
    RESISTANT,
    STATUSES,
    VULNERABLE,
    Member,
    Sheet,
    SheetDetails,
    SheetGroup,
    Weapon,
    sheet_details,
)

_A_WORD = re.compile(r"[^\W\d]{2,}[\w ]*")
_A_SAVE = re.compile(r"(?i)(\w{3})\w* sav(?:e|ing throw)s?")


def refuse_side_name(name: str, entry: FileValue) -> None:
    if fold(name) == "none":
        entry.error("`winner: none` means that no side has won; give this side another name")


def warn_if_misspelt_skill(rules: Definitions, name: str, entry: FileValue) -> None:
    known = rules.known_skills
    save = None if name in known else _A_SAVE.fullmatch(name)
    if meant := (save and known.spelling(f"{save[1]} save")) or known.similar(name):
        entry.warn(f"no rule or weapon uses the skill '{name}'; did you mean '{meant}'?")


class SheetReader:
    """The reader of combatants' sheets under one set of rules.

    `take_in` is given each sheet that has traits, actions or tactics of its own, with its entry, to compile them.
    """

    def __init__(self, rules: Definitions, shapes: Shapes, take_in: Callable[[Sheet, FileValue], None]) -> None:
        self._take_in = take_in
        self.rules = rules
        self.shapes = shapes
        self._creatures: Names[Map] = Names(rules.entry.get("creatures", {}))
        self.files = SideFiles(rules, shapes)
        self._in_circles: set[str] = set()
        self._tactics = TacticsReader(rules, shapes)
        # The creatures that have been read as sheets.
        self.creatures: list[Member] = []
        if rules.unread_creatures:
            rules.creature_readers.append(self._read_on_demand)

    def read_creatures(self) -> None:
        for name, entry in list(self.rules.entry["creatures"].items()):
            self._read_creature(name, entry)
        self.rules.read_creatures_named_in(self.rules.entry)
        if self.rules.entry["tactics"]:
            weapons = [*self.rules.ruleset.weapons.values()]
            weapons += [each for one in self.creatures for each in one.sheet.weapons]
            anyone = Sheet("minor", Names(), weapons, {}, {}, {}, SheetDetails(0, frozenset(), {}, {}, {}))
            self._take_in(anyone, self._tactics.check_defaults(anyone))

    def _read_creature(self, name: str, entry: FileValue) -> None:
        """A creature may leave something to the sheets that are `like` it, so what it lacks is only a warning."""
        found = Findings()
        self.rules.creatures[name] = None
        self.creatures.append(Member(name, "", self.sheet(name, FileValue(entry.value, found, entry.key_place))))
        self.rules.creatures[name] = None if found.error_count else self.creatures[-1].sheet
        entry.findings.extend(
            Finding("warning", finding.message, finding.place) if finding.place == entry.key_place else finding
            for finding in found.in_order()
        )

    def _read_on_demand(self, entry: FileValue) -> None:
        """Only a creature that may be summoned needs a sheet of its own."""
        for name in texts_under(["like"], entry.value):
            self._take_up(name, entry.findings)
        for name in texts_under(["summon"], entry.value):
            self._take_up(name, entry.findings)
            if name not in self.rules.creatures and (spelling := self._creatures.spelling(name)):
                table = FileValue(self.rules.entry.get("creatures"), entry.findings, None)
                self._read_creature(spelling, table[spelling])

    def _take_up(self, name: str, findings: Findings) -> None:
        """Put an unread creature among the ruleset's. One with a fault stays out, and is reported at each use."""
        if name in self._creatures or name not in self.rules.unread_creatures:
            return
        errors, table = findings.error_count, self.rules.entry.get("creatures")
        read = self.shapes.read(read_creature(self.rules.unread_creatures[name], findings), "encounter.sheets")
        if findings.error_count > errors:
            table.dropped.add(fold(name))
            return
        for spelling, creature in read.items():
            table.take(read.value, spelling)
            self._creatures[spelling] = creature.value
            self._read_on_demand(creature)

    def members(self, sides: FileValue) -> list[Member]:
        """The sheets of a side that is a file take its place in `sides`."""
        members: Names[Member] = Names()
        self.files.look_ahead(sides)
        resolved = {side: self.files.resolved(written) for side, written in sides.items()}
        # One sheet may name what a later one declares.
        for _, sheet in (pair for sheets in resolved.values() for pair in sheets.items()):
            declare_own_names(self.rules, sheet)
        for side, sheets in resolved.items():
            refuse_side_name(side, sides[side].key())
            sides.value[side] = sheets.value
            groups = list(self.groups(sheets))
            here = [(group, entry) for group, entry in groups if not is_away(self.rules, group.sheet.fields)]
            if groups and not here:
                sides[side].key().error(f"everyone of {side} has `present: false`; at least one must be there")
            for group, entry in here:
                refuse_crowd(len(members) + (group.copies or 1), entry.key())
                for name in group.names(()):
                    if name in members:
                        entry.key().error(f"the name {name} is already taken, in {members[name].side}; rename one")
                        break
                    members[name] = Member(name, side, group.sheet)
        return list(members.values())

    def groups(self, sheets: FileValue) -> Iterator[tuple[SheetGroup, FileValue]]:
        for name, entry in sheets.items():
            refuse_reserved("combatant", name, entry)
            sheet = self.sheet(name, entry)
            yield SheetGroup(name, sheet, sheet.fields.get("count")), entry

    def sheet(self, name: str, entry: FileValue) -> Sheet:
        rules = self.rules
        rules.read_creatures_named_in(entry)
        for counter, value in entry["counters"].items():
            if entry[fold(counter)] and fold(counter) in self.rules.declared_counters:
                value.key().error(f"'{counter}' is given twice, here and outside `counters`; keep one")
        if name not in self._creatures or entry.value is not self._creatures[name]:
            declare_own_names(rules, entry)
        own, entry = entry, entry.holding(without_rules_turned_off(self._with_creature(entry)))
        built_in = entry.holding(rules.hidden_names.built_in("sheet key", entry.value))
        sheet = Sheet(
            role=entry.get("role", "minor"),
            skills=Names({skill: self._skill(value) for skill, value in entry["skills"].items()}),
            weapons=[weapon for written in entry["weapons"] if (weapon := self.weapon(written))],
            tactics={},
            counters=self._counters(entry),
            fields=entry.value,
            status=entry.get("status", ACTIVE),
            has_health=entry.get("role") != HAZARD,
            _details=SheetDetails(
                armor=read_armor(rules, entry["armor"]),
                tags=frozenset(map(fold, entry.get("tags", ()))),
                conditions=self._conditions(entry["conditions"]),
                resets_to=self._counts(entry["resets_to"]),
                values=read_values(rules, built_in["values"], of_a_sheet=True),
                built_in=built_in.value,
                immune=frozenset(fold(each.value) for each in built_in[IMMUNE] if isinstance(each.value, str)),
                speed=built_in.get("speed", 1),
                hidden=built_in.get("hidden", False),
                spare_hours=built_in.get("spare_hours", 0),
                arrives=_arrival(built_in["arrives"]),
            ),
        )
        sheet.counters |= {counter: entry.get(counter) for counter in self.rules.declared_counters if entry[counter]}
        details = sheet_details(sheet)
        self._read_labels_and_givers(details, built_in)
        read_limits(rules, name, sheet, built_in)
        details.resistances = read_resistances(rules, built_in, (RESISTANT, IMMUNE, VULNERABLE))
        details.attacks = read_attacks(sheet, built_in["attacks"])
        derived = DerivedValues(rules, name, sheet, built_in)
        derived.work_out_early()
        entry = self._tactics.read(name, sheet, entry, own)
        self._check_names(name, sheet, entry)
        refuse_misreadings(rules, sheet, built_in)
        if rules.plugin_hooks.read_sheet and "like" not in entry.value.dropped:
            with rules.plugin_hooks.blaming():
                rules.plugin_hooks.read_sheet(rules.ruleset, sheet, Entry(entry))
        usual = derived.finish()
        # Someone who starts with a spent counter gets the ruleset's full value back.
        full = {counter: max(start, usual.get(counter, 0)) for counter, start in sheet.counters.items()}
        details.resets_to = full | details.resets_to
        has_own_rules = any(built_in[key] for key in OWN_RULES)
        holds_back = "use" in sheet.tactics or "save_for" in sheet.tactics
        if has_own_rules or holds_back or details.written_plan or details.named_targets or details.tested_limits:
            self._take_in(sheet, entry)
        return sheet

    def _read_labels_and_givers(self, details: SheetDetails, entry: FileValue) -> None:
        for name, _, left in _lasting(entry["labels"]):
            if left is not False:
                details.conditions[self.rules.conditions.spelling(name) or name] = None if left is True else left
        for condition, givers in entry["givers"].items():
            if held := Names(details.conditions).spelling(condition):
                details.givers[held] = {
                    name: details.conditions[held] if left is True else left
                    for name, _, left in _lasting(givers)
                    if left is not False
                }

    def _with_creature(self, entry: FileValue) -> Map:
        sheet = self.with_loose_keys_gathered(entry)
        chain: Names[None] = Names()
        while like := entry.holding(sheet)["like"]:
            sheet = sheet.without("like")
            if like.value in chain:
                if self._in_circles.isdisjoint(map(fold, chain)):
                    like.error(
                        f"`like` runs in a circle: {' -> '.join([*chain, like.value])}; remove one of these links"
                    )
                self._in_circles.update(map(fold, chain))
            elif len(chain) >= limits.DEPTH:
                like.error(f"this is past the limit of {limits.DEPTH} levels of `like`")
            elif like.value in self._creatures:
                chain[like.value] = None
                creature = self.with_loose_keys_gathered(entry.holding(self._creatures[like.value]))
                sheet = merged_sheets(self._without_counters_of(sheet, creature), sheet)
                continue
            else:
                known = creature_names(self.rules)
                otherwise = "" if known else "the ruleset has no `creatures`"
                report_missing(self.rules, "creatures", "creature", like, known, otherwise)
            sheet.dropped.add("like")
        return sheet

    def with_loose_keys_gathered(self, entry: FileValue) -> Map:
        """`character points: 5` is put under `counters`, and `ac: 15` under `values`."""
        schemas = self.shapes.definitions["sheet.sheet"]["properties"]
        sheet: Map = entry.value
        for key, loose in entry.items():
            table = LOOSE_KEYS.get(schemas.get(key, {}).get("format"))
            # Where it is a built-in key too, its schema tells the two apart by whether it is a number or text.
            if table is None or ("else" in schemas[key] and type(loose.value) not in (int, float, str)):
                continue
            gathered = sheet.get(table, Map()).without()
            if key in Names(gathered):
                loose.key().error(f"'{key}' is given twice, here and under `{table}`; keep one")
            gathered.take(sheet, key)
            places, sheet = sheet.places.get(table, sheet.places[key]), sheet.without(key)
            sheet.put(table, gathered, places)
        return sheet

    def _without_counters_of(self, sheet: Map, creature: Map) -> Map:
        """A counter can be written in two places, and the sheet's must win whichever each of them chose."""
        given = Names(sheet.get("counters", {}))
        return creature.without(*(counter for counter in self.rules.declared_counters if counter in given))

    def _skill(self, entry: FileValue) -> Amount:
        ranks = self.rules.ruleset.ranks
        if isinstance(entry.value, str) and entry.value in ranks:
            return ranks[entry.value]
        if ranks and isinstance(entry.value, str) and _A_WORD.fullmatch(entry.value):
            entry.report_unknown("rank", entry.value, ranks)
            return 0
        return entry.amount()

    def weapon(self, entry: FileValue) -> Weapon | None:
        known = self.rules.ruleset.weapons
        if isinstance(entry.value, str):
            if entry.value not in known:
                otherwise = f"add it to the ruleset, or write it as {{name: {entry.value}, class: ..., skill: ...}}"
                report_missing(self.rules, "weapons", "weapon", entry, known, otherwise)
            weapon: Weapon | None = known.get(entry.value)
            return weapon
        if not entry["name"]:
            if not entry.value.dropped:
                entry.error("a weapon written in place needs a `name`")
            return None
        name = entry.get("name")
        if name in known:
            entry = entry.holding(merged(under_weapon(known[name].fields, entry.value), entry.value))  # type: ignore[arg-type]
        return read_weapon(self.rules, name, entry)

    def _counters(self, entry: FileValue) -> dict[str, int]:
        """It has a creature's counter only where it has some of it, or a rule of its own that needs it."""
        own = self.rules.own_counters
        given = {
            name: count
            for name, count in self._counts(entry["counters"]).items()
            if count or name not in own or is_in_own_rules(entry, name) or name in Names(entry.get("resets_to", {}))
        }
        return {name: start for name, start in self.rules.counters.items() if name not in own} | given

    def _counts(self, entry: FileValue) -> dict[str, int]:
        counts = {}
        for name, count in entry.items():
            if spelling := self.rules.counters.spelling(name):
                counts[spelling] = read_count(count)
            elif not self.rules.entry["counters"][name].dropped:
                report_undeclared("counter", name, self.rules.counters, count.key())
        return counts

    def _conditions(self, entry: FileValue) -> dict[str, int | None]:
        known = self.rules.conditions
        written = [each for each in _lasting(entry) if not isinstance(each[2], Map)]
        for name, where, _ in written:
            if name not in known and not self.rules.entry["conditions"][name].dropped:
                fix = "declare it under the ruleset's `conditions`"
                if fold(name) in STATUSES:
                    fix = f"it is a status, so write `status: {fold(name)}`"
                elif name in self.rules.counters:
                    fix = f"it is a counter, so write `{name}: 1`"
                where.report_unknown("condition", name, known, fix)
        return {
            known[name].name: None if left is True else left
            for name, _, left in written
            if name in known and left is not False
        }

    def _check_names(self, name: str, sheet: Sheet, entry: FileValue) -> None:
        for tag in entry["tags"]:
            if tag.value not in self.rules.tags and "tags" not in self.rules.entry.value.dropped:
                report_undeclared("tag", tag.value, self.rules.tags, tag)
        used = Names({skill: None for weapon in sheet.weapons for skill in (weapon.name, weapon.skill)})
        for skill, value in entry["skills"].items():
            if skill in self.shapes.definitions["sheet.sheet"]["properties"] and skill not in used and skill != "speed":
                value.key().warn(f"this makes '{skill}' a skill; if the sheet's own `{skill}` is meant, indent it less")
            elif skill not in self.rules.known_skills and (meant := used.similar(skill)):
                value.key().warn(f"no rule or weapon uses the skill '{skill}'; did you mean '{meant}'?")
            elif skill not in used:
                warn_if_misspelt_skill(self.rules, skill, value.key())
        self._check_weapons(name, sheet, entry)

    def _check_weapons(self, name: str, sheet: Sheet, entry: FileValue) -> None:
        if entry["skills"].dropped or entry.get("skills", Map()).dropped or "like" in entry.value.dropped:
            return
        weapons = Names({weapon.name: weapon for weapon in sheet.weapons})
        first: Names[FileValue] = Names()
        for written in entry["weapons"]:
            weapon = weapons.get(written.value if isinstance(written.value, str) else written.get("name", ""))
            if weapon and first.setdefault(weapon.name, written).value != written.value:
                written.error(f"{name} has two different weapons called {weapon.name}; rename one")
            if weapon and weapon.name not in sheet.skills and weapon.skill not in sheet.skills:
                if (needs := self.rules.plugin_hooks.needs_skill) and needs(sheet, weapon.skill) is False:
                    continue
                fix = "add it to `skills`" + ("" if "skill" in weapon.fields else ", or give the weapon a `skill`")
                written.warn(f"{name} is untrained in {weapon.skill}, the skill of {weapon.name}; {fix}")


def _arrival(entry: FileValue) -> int | str | None:
    """A number in quotes, or after the word "round", is a round too."""
    if isinstance(entry.value, str) and (
        found := re.fullmatch(r"(?i)\s*(?:(?:in )?round\s*)?([0-9]{1,5})\s*", entry.value)
    ):
        return max(1, int(found[1]))
    return entry.value if entry else None


def _lasting(entry: FileValue) -> list[tuple[str, FileValue, Any]]:
    """Each condition or label, where it is written, and its rounds or whether it is given at all."""
    if isinstance(entry.value, Map):
        return [(name, left.key(), left.value) for name, left in entry.items()]
    return [(item.value, item, True) for item in entry]
