"""The names that a ruleset's formulas and effects may use, and what to say of one that they may not."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, TypeAlias

from roundkeeper.common.names import Names, fold, one_letter_apart, unknown
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.formulas.definitions import FactDefinition
from roundkeeper.houserules.moments import MOMENTS, plugins_moment
from roundkeeper.model.sheets import Member, Weapon, sheet_details, weapon_details

Complaint: TypeAlias = tuple[Literal["error", "warning"], str]

# The tables of a ruleset in which each sort of name is declared.
_TABLES = {
    "tag": ("tags",),
    "tag or condition": ("tags", "conditions"),
    "condition": ("conditions",),
    "counter": ("counters", "side_counters"),
    "value": ("values",),
    "creature": ("creatures",),
    "weapon": ("weapons",),
    "damage class": ("damage_classes",),
    "action": ("actions",),
}


class Vocabulary:
    """The names that rules may use under one ruleset.

    `members` are the sheets in sight. They are `complete` in an encounter, where nobody else will turn up.
    """

    def __init__(self, rules: Definitions, members: Sequence[Member] = (), complete: bool = False) -> None:
        self.rules = rules
        self._members = members
        self._complete = complete
        self._known: dict[str, Names[None]] = {}
        # How many triggers each moment has. Settled once all are compiled.
        self.listening: Counter[str] = Counter()
        own_moments = (pair for each in rules.declarations for pair in each.moments.items())
        self.moments = MOMENTS | {name: plugins_moment(name, description) for name, description in own_moments}
        # The creatures that the effects compiled so far summon.
        self.summons: list[str] = []
        # The facts of each root, as `lookup` has gathered them.
        self.facts: dict[str, Names[FactDefinition]] = {}

    def known(self, sort: str) -> Names[None]:
        if sort not in self._known:
            self._known[sort] = Names((name, None) for name in self._gather(sort) if name)
        return self._known[sort]

    def complaint(self, sort: str, name: str) -> Complaint | None:
        known = self.known(sort)
        if name in known or self.was_refused(sort, name):
            return None
        if sort == "face":
            is_a_face = re.fullmatch("-?[0-9]{1,13}", name)
            return None if is_a_face else ("error", "say which face with a number, as in roll.showing[6]")
        if sort == "zone":
            # A ruleset may serve many maps, so only a likely slip is an error.
            slip = _near_miss(sort, name, known) if self._complete else None
            return slip or (("warning", unknown(sort, name, known)) if self._complete and known else None)
        if sort in ("combatant", "side"):
            return ("warning", unknown(sort, name, known)) if self._complete else None
        if sort in ("skill", "rule or action"):
            # Anyone may try a skill that no sheet lists, and a rule may be a trait of someone who is yet to come.
            return _near_miss(sort, name, known)
        tables = " or ".join(f"`{table}`" for table in _TABLES.get(sort, ()) if table != "side_counters")
        return "error", unknown(sort, name, known, tables and f"declare it under {tables} in the ruleset")

    def key_complaint(self, fact: str, key: str, usual: Sequence[str]) -> Complaint | None:
        """About the key of a game's own fact, which an option of the fact's name may list, and sheets add to."""
        if isinstance(listed := self.rules.ruleset.options.get(fact), list):
            usual = [str(each) for each in listed]
        tables = (member.sheet.fields.get(fact) for member in self._members)
        known = Names(dict.fromkeys([*usual, *(k for table in tables if isinstance(table, Mapping) for k in table)]))
        if key in known or not usual:
            return None
        return _near_miss(f"key of {fact}", key, known) or ("warning", unknown(f"key of {fact}", key, known))

    def is_in_the_fight(self, name: str) -> bool:
        """By its own name, or the one that it shares with others."""
        return any(member.side and is_called(name, member.name, "") for member in self._members)

    def rule_names(self) -> tuple[str, ...]:
        traits = (name for member in self._members for name in sheet_details(member.sheet).built_in.get("traits", ()))
        return (*self.rules.entry.get("house_rules", ()), *traits)

    def was_refused(self, sort: str, name: str) -> bool:
        """Whether it is declared, but with a fault that has been reported."""
        return any(self.rules.entry[table][name].dropped for table in _TABLES.get(sort, ()))

    def _gather(self, sort: str) -> Iterator[str | None]:
        rules, sheets = self.rules, dict.fromkeys(member.sheet for member in self._members)
        # A weapon's damage is compiled before the ruleset is whole, so the tables as written count too.
        for table in _TABLES.get(sort, ()):
            written = rules.entry[table].value
            yield from map(str, written if isinstance(written, dict | list) else filter(None, [written]))
        weapons = [*rules.ruleset.weapons.values(), *(weapon for sheet in sheets for weapon in sheet.weapons)]
        match sort:
            case "face":
                yield from map(str, range(1, 21))
            case "combatant":
                yield from (member.name for member in self._members)
            case "zone":
                yield from rules.zone_names
            case "side":
                yield from (member.side for member in self._members)
            case "tag":
                yield from (*rules.tags, *_tags_of(weapons))
            case "tag or condition":
                yield from (*rules.tags, *(tag for sheet in sheets for tag in sorted(sheet_details(sheet).tags)))
                yield from rules.conditions
            case "counter":
                yield from rules.counters
            case "condition":
                yield from rules.conditions
            case "counter or use":
                yield from (*self.known("counter"), *rules.with_uses, "weapon" if rules.with_uses else None)
            case "weapon or action":
                yield from (*rules.with_uses, *self.known("weapon"), *self.known("action"))
            case "weapon":
                yield from (weapon.name for weapon in weapons)
            case "damage type":
                yield from (*(weapon.type for weapon in weapons), *rules.tags)
                yield from (kind for weapon in weapons for kind, _ in weapon_details(weapon).plus)
            case "skill" | "weapon skill":
                yield from (*sorted(rules.ruleset.skills), *(weapon.skill for weapon in weapons))
                yield from (skill for sheet in sheets for skill in sheet.skills)
            case "action":
                yield from (*rules.plugin_actions, *rules.action_fields)
                yield from (name for sheet in sheets for name in sheet_details(sheet).built_in.get("actions", ()))
            case "rule or action":
                yield from (*self.rule_names(), *self.known("action"), "GM")
            case "degree":
                yield from rules.degrees
            case "health counter":
                yield from rules.health_counters
            case "kind of healing":
                # A plugin's healing goes by the name of the action that gives it.
                yield from ("rest", "rule", *(act.name for each in rules.declarations for act in each.actions))


def _tags_of(weapons: Iterable[Weapon]) -> Iterator[str]:
    return (tag for weapon in weapons for tag in sorted(weapon_details(weapon).tags))


def _near_miss(sort: str, name: str, known: Iterable[str]) -> Complaint | None:
    slips = [other for other in known if one_letter_apart(fold(name), other)]
    return ("error", unknown(sort, name, slips)) if slips else None
