"""What each heading of a roster means in one game."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from string import capwords
from typing import Any, NamedTuple

from roundkeeper.common.names import SHORT_NAMES, Names, fold, nearest
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.files.rosters.cells import TITLE_ROWS, Row
from roundkeeper.files.rosters.named_skills import skills_named_in
from roundkeeper.files.schema.coerce import Schema, kinds_of
from roundkeeper.files.schema.compose import LOOSE_KEYS
from roundkeeper.model.sheets import OWN_RULES

NOTES = "notes"
SPEED = "speed"
# The best heading comes first, since a roster may have both a Name and a Character.
_NAME_HEADINGS = ("name", "character_name", "character", "combatant")
# Columns with these headings hold free text, and so are notes.
_OF_THE_CAMPAIGN = ("gear", "present", "player_notes")
_SHORTEST = 3
_NUMBERED = re.compile(r"(.*\D)\d{1,2}")


class Meaning(NamedTuple):
    """What a column holds: a key of the sheet, and the `name` under it if it is one skill, counter or the like."""

    key: str
    name: str = ""


def name_column(row: Row) -> int | None:
    columns = {fold(_bare(cell.text)): column for column, cell in reversed(row.cells.items())}
    return next((columns[heading] for heading in _NAME_HEADINGS if heading in columns), None)


def note_name(heading: str) -> str:
    """A note gets one spelling, so that GOLD and Gold give the same sheet. XP stays XP."""
    return heading.upper() if len(heading) <= 2 else capwords(heading)


def _bare(heading: str) -> str:
    return " ".join(heading.replace("\ufeff", "").split()).rstrip(": ")


class Headings:
    """The headings that one ruleset knows. `other_sides` are sheets as written, whose traits may name skills too."""

    def __init__(self, rules: Definitions, definitions: Mapping[str, Any], other_sides: object = None) -> None:
        self._definitions = definitions
        self.speed_counts_zones = not rules.hidden_names.hides("sheet key", SPEED)
        # A cell cannot hold a rule, so a column of Traits is somebody's notes.
        self._schemas: Mapping[str, Schema] = {
            key: schema
            for key, schema in definitions["sheet.sheet"]["properties"].items()
            if key not in OWN_RULES or rules.hidden_names.hides("sheet key", key)
        }
        notes = [key for key in _OF_THE_CAMPAIGN if not rules.hidden_names.hides("sheet key", key)]
        self.known: Names[Meaning] = Names(
            {
                key: Meaning(key)
                for key, schema in self._schemas.items()
                if schema.get("format") not in LOOSE_KEYS and key != SPEED and key not in notes
            }
        )
        for key, names in self._names_under_keys(rules):
            for name in names:
                self.known.setdefault(name, (name.isupper() and self._short_for(name)) or Meaning(key, name))
        for name in skills_named_in([rules.entry.value, other_sides]):
            # `check: Dex` names an attribute.
            self.known.setdefault(
                name, (len(name) <= _SHORTEST + 1 and self._short_for(name)) or Meaning("skills", name)
            )
        # The rules may have a skill or an attribute of this name.
        self.known.setdefault(SPEED, Meaning(SPEED))
        for name, short in SHORT_NAMES.items():
            for ending, known in (("", short), (" save", f"{short} save"), (" saving throw", f"{short} save")):
                if known in self.known:
                    self.known.setdefault(name + ending, self.known[known])
        self.armor_class = None if rules.armor else self.known.get("ac")
        self._spellings: dict[str, Names[Any]] = {
            "tags": rules.tags,
            "conditions": rules.conditions,
            "armor": rules.damage_types,
        }
        self._spellings["left"] = rules.with_uses
        self._groups: Names[str] = Names()
        for key in self._schemas:
            if key == NOTES or (key not in notes and self.kinds(Meaning(key)) & {"object", "array"}):
                self._groups.update({key: key, key.removesuffix("s"): key})

    def _names_under_keys(self, rules: Definitions) -> Iterator[tuple[str, Iterable[str]]]:
        """A game lists the names under a key of its own in an option, or a keyed fact, that is called the same."""
        yield "counters", rules.counters
        yield "values", rules.values
        for key in (key for declaration in rules.declarations for key in declaration.sheet):
            if "object" in self.kinds(Meaning(key)):
                if isinstance(listed := rules.ruleset.options.get(key), list | dict):
                    yield key, map(str, listed)
                if key in rules.facts and rules.facts[key].keyed:
                    yield key, rules.facts[key].choices
        yield "skills", rules.known_skills

    def meaning(self, heading: str) -> Meaning | None:
        heading = _bare(heading)
        if heading in self.known:
            return self.known[heading]
        group, _, name = (part.strip() for part in heading.partition(":"))
        if group in self._groups:
            return self._under(self._groups[group], name)
        thing, _, last = heading.rpartition(" ")
        spelt = self._spellings["left"].spelling
        if fold(last) == "left" and (limited := spelt(thing) or spelt(fold(thing).removesuffix("s"))):
            return Meaning("left", limited)
        # Weapon 1, Weapon 2
        if (numbered := _NUMBERED.fullmatch(heading)) and (key := self._groups.get(numbered[1])):
            return Meaning(key) if "array" in self.kinds(Meaning(key)) else None
        return self._short_for(heading)

    def _short_for(self, text: str) -> Meaning | None:
        """STR is Strength. Skills and counters are too many, and too much like other words, to be cut short."""
        begun = {
            meaning
            for meaning in self.known.values()
            if meaning.name and meaning.key not in ("skills", "counters") and fold(meaning.name).startswith(fold(text))
        }
        return begun.pop() if len(begun) == 1 and len(text) >= _SHORTEST else None

    def _under(self, key: str, name: str) -> Meaning:
        known = self.known.get(name)
        if known and known.key == key and known.name:
            return Meaning(key, known.name)
        if key == NOTES:
            return Meaning(key, note_name(name))
        declared = self._spellings.get(key, Names()).spelling(name)
        return Meaning(key, declared or (capwords(name) if name.isupper() or name.islower() else name))

    def probably(self, heading: str) -> str | None:
        """The known heading that this one is a slip for, or is short for."""
        longer = [known for known in self.known if len(heading) > 2 and fold(known).startswith(fold(heading))]
        meant = longer[0] if len(longer) == 1 else self.known.similar(heading)
        meant = meant or (nearest(heading, self.known) if len(heading) > 6 else None)
        return meant and capwords(meant.replace("_", " "))

    def heading_row(self, rows: Iterable[Row]) -> Row | None:
        """Of the first rows, the one with a Name and the most known headings."""
        return max(filter(name_column, islice(rows, TITLE_ROWS)), key=self.known_in, default=None)

    def known_in(self, row: Row) -> int:
        return sum(self.meaning(cell.text) is not None for cell in row.cells.values())

    def kinds(self, meaning: Meaning) -> set[str]:
        """The JSON types that the value may have."""
        forms = list(self._forms(self._schemas[meaning.key]))
        if meaning.name:
            parts = (
                Names(form.get("properties", {})).get(meaning.name) or form.get("additionalProperties")
                for form in forms
            )
            forms = [form for part in parts for form in self._forms(part)]
        return {kind for form in forms for kind in kinds_of(form)}

    def _forms(self, schema: Any) -> Iterator[Schema]:
        """The schema and each of its alternatives."""
        if isinstance(schema, Mapping):
            yield schema
            if "$ref" in schema:
                yield from self._forms(self._definitions[schema["$ref"].rpartition("/")[2]])
            for part in (*map(schema.get, ("if", "then", "else")), *schema.get("anyOf", ()), *schema.get("oneOf", ())):
                yield from self._forms(part)
