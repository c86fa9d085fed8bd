"""From the steps of a script to commands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from roundkeeper.common import limits
from roundkeeper.common.names import Names, fold, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.inputs.choices import DEFENDS
from roundkeeper.engine.inputs.command import COMMON_KEYS, Command, GivenDice, StepKey, WrittenName, splits
from roundkeeper.engine.state.ground import NO_ZONES
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.combatants.sheets import SheetReader, refuse_side_name, warn_if_misspelt_skill
from roundkeeper.files.combatants.tactics import names_combatants as names_combatants
from roundkeeper.files.fights.gear import gear_change
from roundkeeper.files.fights.rulings import label_change, sheet_and_findings, sheet_change, with_changes
from roundkeeper.files.schema.coerce import typed, under_key
from roundkeeper.files.schema.steps import step_schema, verbs_of
from roundkeeper.houserules.expect.expectations import FLAGS, compile_expect
from roundkeeper.houserules.plugin import GM, compile_ruling
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, places_in, plain
from roundkeeper.model.sheets import Member, Sheet, Weapon, carried, sheet_details
from roundkeeper.model.zones import ONLY_ZONE

_NOT_FIELDS = (*COMMON_KEYS, "by", "target", "with", "who", "then", "sheets")
# In a modifier, as in `advantage + 2`.
_THROWN_TWICE = re.compile(r"\+?\s*\b((?:dis)?advantage)\b", re.IGNORECASE)


class GivenReader:
    """The reader of the steps, sheets and weapons that a program or the table gives during a fight."""

    def __init__(self, rules: Rules, sheets: SheetReader) -> None:
        self._rules = rules
        self.sheets = sheets

    def step(self, written: Mapping[str, Any], combatants: Names[Any]) -> Command:
        findings = Findings()
        reader = StepReader(self._rules, self.sheets, combatants, in_a_file=False)
        command = reader.read(FileValue(located(written), findings, None))
        findings.raise_errors()
        assert command is not None
        return command

    def sheet(self, name: str, entry: FileValue) -> Sheet:
        tidy = self.sheets.shapes.read(entry, "sheet.sheet")
        return self.sheets.sheet(name, tidy if tidy else entry.holding(Map()))

    def script(self, entry: FileValue, members: Sequence[Member]) -> Sequence[Command]:
        cast = Names((member.name, member) for member in members)
        return StepReader(self._rules, self.sheets, cast, zones=self._rules.zone_names).read_all(entry)

    def weapon(self, written: Mapping[str, Any]) -> Weapon:
        findings = Findings()
        entry = self.sheets.shapes.read(FileValue(located(written), findings, None), "sheet.weapon")
        weapon = self.sheets.weapon(entry) if entry else None
        findings.raise_errors()
        assert weapon is not None
        return weapon


def sheet_reader_of(setup: Setup) -> SheetReader:
    assert isinstance(setup.reader, GivenReader)
    return setup.reader.sheets


class StepReader:
    """The reader that turns written steps into commands.

    Those who join are added to `combatants`. Outside a file, wrong names are left for the fight to refuse.

    Once those are not `whole`, whatever may name a combatant is passed over, or every step would be reported too.
    `zones` is None where a zone's name could not be read.
    """

    def __init__(
        self,
        rules: Rules,
        sheets: SheetReader,
        combatants: Names[Any],
        in_a_file: bool = True,
        whole: bool = True,
        zones: Names[None] | None = None,
    ) -> None:
        self._sheets = sheets
        self._rules = rules
        self._combatants = combatants
        self._in_a_file = in_a_file
        self._whole = whole
        self._zones = None if zones is None else Names(zones)
        self._labels: list[str] = []

    def read_all(self, script: FileValue) -> list[Command]:
        return [command for step in script if (command := self.read(step))]

    def read(self, step: FileValue) -> Command | None:
        if not isinstance(step.value, Map) or not (step.value or step.value.dropped):
            step.error("a step is a mapping, such as {do: end_round}")
            return None
        # A newcomer may have brought verbs of its own.
        verbs, written = Names(dict.fromkeys(verbs_of(self._rules))), under_key(step, "do")
        verb = verbs.spelling(written.value) if isinstance(written.value, str) else None
        if verb is None and (written or any(fold(key) != "expect" for key in step.value)):
            if not written:
                written.error("this step needs a verb, as in `do: attack`; without one it may only `expect`")
            elif not self._rules.entry["actions"][str(written.value)].dropped:
                written.report_unknown("verb", str(written.value), verbs)
            self._whole &= not under_key(step, "sheets")
            return None
        schema = step_schema(self._rules, verb)
        refusal = typed(under_key(under_key(step, "expect"), "refused").value)
        expects_refusal = FLAGS.get(str(refusal).lower(), False)
        flaws: list[str] = []
        entry = self._sheets.shapes.read(step, schema, flaws if expects_refusal else None)
        command = Command(verb, {}, entry.place, expects_refusal=expects_refusal, flaw=next(iter(flaws), None))
        self._expect_the_summoned(entry)
        self._read_fields(command, entry, schema["properties"])
        # A ruling may be the first to summon them.
        self._expect_the_summoned(entry)
        command.written = {"do": verb} | plain(entry.value.without("do", "expect", "dice", "use", "auto"))
        if self._whole:
            self._read_inputs(command, entry)
            command.verify = (
                compile_expect(self._rules, entry, self._combatants, self._known_labels()) if entry["expect"] else None
            )
        return command

    def _expect_the_summoned(self, step: FileValue) -> None:
        """How many there will be is known only in the fight, so any number after such a name is let through."""
        for creature in self._rules.summoned:
            numbers = re.findall(rf"(?<![^\W_]){re.escape(fold(creature))}_([0-9]{{1,4}})\b", fold(str(step.value)))
            sheet = self._rules.creatures[creature]
            for name in (f"{creature} {number}" for number in numbers):
                if sheet and name not in self._combatants:
                    self._combatants = self._combatants if self._in_a_file else Names(self._combatants)
                    self._combatants[name] = Member(name, "", sheet)

    def _read_fields(self, command: Command, entry: FileValue, schemas: Mapping[str, Any]) -> None:
        command.by, command.who, command.targets = (_named(entry[key]) for key in ("by", "who", "target"))
        if command.verb == "attack" and isinstance(entry.get("with"), Map):
            command.improvised = self._sheets.weapon(entry["with"])
        else:
            command.weapon = next(iter(_named(entry["with"])), None)
        command.force, auto = entry.get("force", False), entry.get("auto", False)
        command.auto = auto if isinstance(auto, bool) else Names(dict.fromkeys(auto))
        naming = [
            key for key, value in entry.items() if names_combatants(schemas[key]) and not isinstance(value.value, int)
        ]
        command.fields = {key: plain(value) for key, value in entry.value.items() if key not in _NOT_FIELDS}
        command.naming_fields = {key: _named(entry[key]) for key in naming if key in command.fields}
        if self._in_a_file and self._whole:
            self._check_names(command, entry, (name for key in naming for name in entry[key]))
        if self._zones is not None and not command.expects_refusal:
            self._check_zones(command, entry, schemas, self._zones)
        for key in command.fields:
            if schemas[key].get("format") == "skill" and not self._on_a_sheet(entry.get(key)):
                warn_if_misspelt_skill(self._rules, entry.get(key), entry[key])
        if command.verb == "check":
            _read_opponent(command, entry)
        elif command.verb not in self._rules.actions:
            self._read_gm_step(command, entry)

    def _check_zones(self, command: Command, entry: FileValue, schemas: Mapping[str, Any], zones: Names[None]) -> None:
        """Without zones, a move may go to any place that the GM describes."""
        is_the_gms = command.verb not in self._rules.actions
        if command.verb == "zone" and is_the_gms and not zones:
            zones[ONLY_ZONE.name] = None
        for key in command.fields if zones or command.verb != "move" else ():
            if schemas[key].get("items", schemas[key]).get("format") == "zone":
                for name in (name for name in entry[key] if name.value not in zones):
                    name.report_unknown("zone", name.value, zones, "" if zones else NO_ZONES)
        if command.verb == "zone" and is_the_gms and entry["name"]:
            zones[entry.get("name")] = None

    def _read_gm_step(self, command: Command, entry: FileValue) -> None:
        if command.verb == "gm" and entry["then"] and entry.get("label"):
            command.ruling, label = label_change(self._rules, entry["then"])
            self._labels.append(label)
        elif command.verb == "gm" and entry["then"]:
            command.ruling = gear_change(self._sheets, entry["then"]) or compile_ruling(self._rules, entry["then"])
        elif command.verb == "leave" and not (entry["who"] or entry["by"] or entry.value.dropped):
            entry.error("say who leaves, as in {do: leave, who: Ayla}")
        elif command.verb == "join" and not command.flaw:
            self._read_arrivals(command, entry)
        elif command.verb == "rest" and not (entry["days"] or entry["hours"] or entry.value.dropped):
            example = "as in {do: rest, days: 2} or {do: rest, hours: 8}" if self._in_a_file else "in days or hours"
            entry.error(f"say for how long, {example}")
        elif command.verb == "tend" and entry["side"] and self._in_a_file and self._whole:
            sides = Names(dict.fromkeys(member.side for member in self._combatants.values()))
            if entry.get("side") not in sides and not command.expects_refusal:
                entry["side"].report_unknown("side", entry.get("side"), sides)
        elif command.verb == "set" and entry["sheet"]:
            command.ruling = sheet_change(self._sheets, entry["sheet"])
            self._follow_sheet_change(command, entry["sheet"])
        elif command.verb == "rename" and entry["to"] and not command.expects_refusal:
            self._follow_renaming(entry.get("who"), entry["to"])
        elif command.verb == "start_round" and self._in_a_file and self._whole and not command.expects_refusal:
            known = Names(dict.fromkeys([*(member.side for member in self._combatants.values()), *self._combatants]))
            for name in (name for name in entry["surprised"] if name.value not in known):
                name.report_unknown("side or combatant", name.value, known)

    def _follow_sheet_change(self, command: Command, changes: FileValue) -> None:
        """Later steps are checked against the new sheet. What is wrong in the changes themselves is told now."""
        if not self._in_a_file or command.expects_refusal:
            return
        for name in (named.name for named in command.who if named.name in self._combatants):
            member = self._combatants[name]
            written = with_changes(self._sheets, located(member.sheet.fields), changes.value)
            sheet, found = sheet_and_findings(self._sheets, name, written)
            self._combatants[name] = member._replace(sheet=sheet)
            own = places_in(changes.value)
            changes.findings.extend(each for each in found if each.severity == "error" and each.place in own)

    def _follow_renaming(self, old: str, new: FileValue) -> None:
        if old not in self._combatants:
            return
        if self._in_a_file and fold(new.value) != fold(old) and new.value in self._combatants:
            new.error(f"the name {new.value} is taken; choose another")
        self._combatants = self._combatants if self._in_a_file else Names(self._combatants)
        self._combatants[new.value] = self._combatants.pop(old)

    def _known_labels(self) -> Iterator[str]:
        yield from self._labels
        for member in self._combatants.values():
            yield from member.conditions if isinstance(member, Combatant) else sheet_details(member.sheet).conditions

    def _on_a_sheet(self, skill: Any) -> bool:
        return not self._in_a_file or any(skill in member.sheet.skills for member in self._combatants.values())

    def _check_names(self, command: Command, entry: FileValue, names: Iterable[FileValue]) -> None:
        """A step that expects a refusal may be wrong on purpose."""
        for name in names:
            # A blast may be aimed at a zone.
            is_aimed_at = any(name.value == target.name for target in command.targets)
            if name.value in self._combatants or (is_aimed_at and (self._zones is None or name.value in self._zones)):
                continue
            if command.expects_refusal:
                name.warn(unknown("combatant", name.value, self._combatants))
            else:
                zones = self._zones if is_aimed_at and self._zones else ()
                name.report_unknown(
                    "combatant or zone" if zones else "combatant", name.value, [*self._combatants, *zones]
                )
        weapon, actor = entry["with"], entry.get("by")
        if not command.weapon or not isinstance(actor, str) or actor not in self._combatants:
            return
        sheet, exists = self._combatants[actor].sheet, weapon.value in self._rules.ruleset.weapons
        own = [each.name for each in sheet.weapons]
        if carried(sheet, weapon.value) or sheet.fields.dropped or len(own) < len(sheet.fields.get("weapons", ())):
            return
        if not exists:
            (weapon.warn if command.expects_refusal else weapon.error)(unknown("weapon", weapon.value, own))
        elif not (command.expects_refusal or entry.get("force") or entry.value.dropped):
            weapon.error(f"{actor} has no {weapon.value}; add it to the sheet's `weapons`, or add `force: true` here")

    def _read_arrivals(self, command: Command, entry: FileValue) -> None:
        refuse_side_name(entry.get("side", ""), entry["side"])
        sheets = self._sheets.files.resolved(entry["sheets"])
        if not sheets or sheets.value.dropped:
            self._whole = False
        if not sheets:
            return
        entry.value["sheets"] = sheets.value
        command.arrivals = [group for group, _ in self._sheets.groups(sheets)]
        self._combatants = self._combatants if self._in_a_file else Names(self._combatants)
        for group in command.arrivals if not command.expects_refusal else ():
            if len(self._combatants) <= limits.COMBATANTS:
                for name in list(group.names(self._combatants)):
                    self._combatants[name] = Member(name, entry.get("side", ""), group.sheet)

    def _read_inputs(self, command: Command, entry: FileValue) -> None:
        purposes = self._rules.purposes
        command.why, command.use_place = entry["modify"].get("why", command.why), entry["use"].place
        for written, given in entry["dice"].items():
            if key := self._key(written, given.key(), purposes, "roll"):
                throws = [plain(throw.value) for throw in given]
                if command.verb == "gm" and _is_the_rulings_own(key, entry["then"]):
                    key = StepKey(key.who, GM)
                if key in command.dice:
                    given.key().error(f"the dice for {key} are given twice; keep one")
                command.dice[key] = GivenDice(throws, isinstance(given.value, Map), given.place)
        for written, amount in entry["modify"].items():
            if written != "why" and (key := self._key(written, amount.key(), purposes, "roll")):
                text = str(amount.value)
                if words := _THROWN_TWICE.findall(text):
                    command.thrown_twice[key] = [word.lower() for word in words]
                if rest := _THROWN_TWICE.sub("", text).strip():
                    command.modify[key] = (amount.holding(rest) if words else amount).amount()
        if entry["use"]:
            command.use = {}
            for written_use in entry["use"]:
                choice, is_an_answer, answer = (part.strip() for part in written_use.value.partition("="))
                if not (is_an_answer and answer) or self._lookup(written_use.value, self._rules.optional):
                    self._read_use(command.use, written_use)
                elif key := self._key(choice, written_use, self._choices(), "choice"):
                    command.answers.setdefault(key, []).append(answer)

    def _choices(self) -> Names[None]:
        rules = self._rules
        return Names(
            {**({DEFENDS: None} if rules.hooks.defense_choices else {}), **rules.optional, **rules.rules_questions}
        )

    def _read_use(self, use: dict[StepKey, set[int]], entry: FileValue) -> None:
        """`NAME.RULE.2` takes only the second offer of a rule within the step."""
        optional = self._rules.optional
        rule, _, offer = entry.value.rpartition(".")
        numbered = offer.isdecimal() and len(offer) < 7 and self._lookup(entry.value, optional) is None
        if key := self._key(rule if numbered else entry.value, entry, optional, "optional rule"):
            use.setdefault(key, set()).update([int(offer)] if numbered else [])

    def _lookup(self, written: str, known: Names[None]) -> StepKey | None:
        for name, rest in splits(written, self._combatants):
            if rest in known:
                return StepKey(self._combatants.spelling(name), known.spelling(rest) or rest)
        return StepKey(None, known.spelling(written) or written) if written in known else None

    def _key(self, written: str, entry: FileValue, known: Names[None], kind: str) -> StepKey | None:
        if key := self._lookup(written, known):
            return key
        if written in self._combatants:
            entry.error(f"say which {kind} of {written}'s, as in {written}.{next(iter(known), 'RULE')}")
            return None
        name, rest = next(splits(written, self._combatants), written.rpartition(".")[::2])
        if name and name not in self._combatants:
            entry.report_unknown("combatant", name, self._combatants)
        elif not any(self._rules.entry[table][rest].dropped for table in ("house_rules", "actions")):
            entry.report_unknown(kind, rest, known, "" if known else "these rules have none")
        return None


def _read_opponent(command: Command, entry: FileValue) -> None:
    if "against" in command.naming_fields:
        command.targets = command.naming_fields.pop("against")
        del command.fields["against"]
    elif entry["resist"] and not entry["against"].dropped:
        entry["resist"].key().error(
            "`resist` is the skill of whoever rolls against the check; name them with `against`"
        )


def _named(entry: FileValue) -> list[WrittenName]:
    return [WrittenName(name.value, name.place) for name in entry]


def _is_the_rulings_own(key: StepKey, effects: FileValue) -> bool:
    """`dice: {damage: 4}` beside `then: {damage: 1d6}` can mean nothing else."""
    kinds = {kind for effect in effects for kind, _ in effect.items()}
    return key.who is None and "attack" not in kinds and {"damage": "damage", "healing": "heal"}.get(key.what) in kinds
