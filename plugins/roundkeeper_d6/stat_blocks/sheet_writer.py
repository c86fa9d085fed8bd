"""One stat block's attributes, skills and points, written as a sheet."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import capwords
from typing import Any

from roundkeeper import Names, Ruleset
from roundkeeper_d6.stat_blocks.gear import Gear, looks_like_gear
from roundkeeper_d6.stat_blocks.notation import (
    ALL_STATS,
    CODE,
    LABEL,
    LONGEST_NAME,
    STAT,
    Piece,
    attribute_named,
    blotted,
    die_code,
    parts_of,
    words_of,
)

_SPECIALIZATION = re.compile(r"([^:(]+?) ?(?:: ?(.+)|\((.+)\))|\(s\) ?(.+)", re.IGNORECASE)
# `10`, `10 meters`, or `10/12` for the least and the most of a species.
_MOVE = re.compile(r"(\d{1,4})(?: ?/ ?\d{1,4})?(?: ?(?:m|met(?:er|re)s?)\b)?(?![\w+])", re.IGNORECASE)
# A human's Move, which is one zone.
_USUAL_MOVE = 10
# A limit of the product, as on the zones of a map.
_FASTEST = 500


class SheetWriter:
    """A writer of one stat block's sheet."""

    def __init__(self, ruleset: Ruleset, counters: Names[None], name: str, warn: Callable[[int, str], None]) -> None:
        self._ruleset = ruleset
        self._known_counters = counters
        self._name = name
        self._warn = warn
        self._known_skills = Names(dict.fromkeys(ruleset.skills))
        self._attributes: dict[str, str] = {}
        self._usual_attribute = ""
        self._usual_skill = ""
        self._skills: Names[str] = Names()
        # Each skill that the rules do not know, with its line.
        self._unknown_skills: dict[str, int] = {}
        self._specializations: list[tuple[str, str, str, Piece]] = []
        # Each item, with the label that it stood under. A short stat block has none.
        self._items: list[tuple[Piece, str]] = []
        self._gear = Gear(ruleset, self._skills, self._leave_out)
        self._counters: dict[str, int] = {}
        self._speed = 1

    def sheet(self, block: Piece) -> dict[str, Any]:
        labels = list(LABEL.finditer(blotted(block.text)))
        starts = [*(label.start() for label in labels), len(block.text)]
        self._read_stats(block.cut(0, starts[0]))
        for label, end in zip(labels, starts[1:], strict=True):
            whole, content = block.cut(label.start(), end), block.cut(label.end(), end)
            if label["gear"]:
                self._items += [(item, label["gear"].lower()) for item in parts_of(content)]
            elif label["skills"]:
                self._read_stats(content)
            elif label["points"]:
                self._read_points(label["points"], whole, content)
            else:
                self._read_prose(whole)
        # Last, since a weapon's skill depends on the skills, and a specialization on the weapons.
        for item, under in self._items:
            self._gear.read_item(item, under)
        self._place_specializations()
        if self._usual_skill:
            used = (weapon["skill"] for weapon in self._gear.weapons.values() if "skill" in weapon)
            for skill in sorted({*self._known_skills, *used}):
                self._skills.setdefault(skill, self._usual_skill)
        self._name_unknown_skills()
        usual = self._ruleset.options["attributes"] if self._usual_attribute else ()
        sheet = {
            "attributes": dict.fromkeys(usual, self._usual_attribute) | self._attributes,
            "skills": dict(self._skills),
            "weapons": [each if len(each) > 1 else each["name"] for each in self._gear.weapons.values()],
            "armor": self._gear.armor,
            "fate_points": self._counters.pop("fate_points", None),
            "counters": self._counters,
        }
        return {key: value for key, value in sheet.items() if value} | (
            {} if self._speed == 1 else {"speed": self._speed}
        )

    def _name_unknown_skills(self) -> None:
        """Any words before a die code look like a skill, so the GM is shown those that nothing in the rules uses."""
        weapons = [*self._gear.weapons.values(), *({"name": name} for name in self._ruleset.weapons)]
        used = Names((weapon[key], None) for weapon in weapons for key in ("name", "skill") if key in weapon)
        if unknown := [name for name in self._unknown_skills if name not in used]:
            problem = f"{self._name} is given skills that these rules do not know: {', '.join(unknown)}"
            self._warn(self._unknown_skills[unknown[0]], f"{problem}; delete any that is not a skill")

    def _leave_out(self, piece: Piece, why: str = "") -> None:
        if text := piece.flat:
            shown = text if len(text) <= 80 else f"{text[:77]}..."
            self._warn(piece.line, f"left out of {self._name}: {shown}{why and f' ({why})'}")

    def _read_prose(self, section: Piece) -> None:
        """It ends at a line that starts with an attribute."""
        for line in re.finditer(rf"\n([^\W\d]+)\.?:? ?{CODE}", section.text):
            if (attribute := attribute_named(self._ruleset, line[1])) and attribute not in self._attributes:
                self._leave_out(section.cut(0, line.start()))
                self._read_stats(section.cut(line.start()))
                return
        self._leave_out(section)

    def _read_points(self, label: str, whole: Piece, content: Piece) -> None:
        number = re.match(r"\d{1,9}(?=$|\n|[.,;]\s)", content.text)
        name = {"cp": "character points"}.get(label.lower(), label)
        counter = self._known_counters.spelling(name) or self._known_counters.spelling(f"{name}s")
        end = number.end() if number else len(content.text.partition("\n")[0])
        if number and counter:
            self._counters[counter] = int(number[0])
        elif label.lower() == "move" and "speed" not in self._known_counters and (move := _MOVE.match(content.text)):
            metres, end = int(move[1]), move.end()
            self._speed = min(_FASTEST, max(1, (metres + _USUAL_MOVE // 2) // _USUAL_MOVE)) if metres else 0
        else:
            self._leave_out(whole.cut(0, len(whole.text) - len(content.text) + end))
        self._read_stats(content.cut(end))

    def _read_stats(self, section: Piece) -> None:
        start = 0
        for every in ALL_STATS.finditer(section.text):
            if "skills" in every["of"].lower():
                self._usual_skill = die_code(every["code"])
            if every["of"].lower() != "skills":
                self._usual_attribute = die_code(every["code"])
            self._read_parts(section.cut(start, every.start()))
            start = every.end()
        self._read_parts(section.cut(start))

    def _read_parts(self, section: Piece) -> None:
        for part in parts_of(section):
            if not STAT.search(blotted(part.text)) or looks_like_gear(part.flat, self._known_skills):
                self._read_unlabelled(part)
                continue
            start, last = 0, ""
            for code in STAT.finditer(blotted(part.text)):
                start += self._read_bracket(part.cut(start, code.start()), last, part.text[start:])
                last = self._read_stat(part.cut(start, code.start()), code[0], part.cut(start, code.end()))
                start = code.end()
            start += self._read_bracket(part.cut(start), last, part.text[start:])
            self._leave_out(part.cut(start))

    def _read_unlabelled(self, part: Piece) -> None:
        """`dodge (4D)` is a skill, and `blaster rifle (5D)` a weapon."""
        stat = re.fullmatch(rf"(.+?) ?\(({CODE})\)", part.flat)
        if stat and (
            attribute_named(self._ruleset, stat[1])
            or (stat[1] in self._known_skills and stat[1] not in self._skills and stat[1] not in self._ruleset.weapons)
        ):
            self._read_stat(Piece(part.line, stat[1]), stat[2], part)
        else:
            self._items.append((part, ""))

    def _read_bracket(self, piece: Piece, owner: str, rest: str) -> int:
        """Brackets after a die code hold an attribute's skills, or a skill's specializations. Returns their length."""
        bracket = re.match(r"\s?\(([^()]{2,})\)", rest)
        if not bracket or not owner:
            return 0
        for part in parts_of(Piece(piece.line, bracket[1])):
            if stat := re.fullmatch(rf"(.+?):? ({CODE})", part.flat):
                name = stat[1] if owner in self._attributes else f"{owner}: {stat[1]}"
                self._read_stat(Piece(part.line, name), stat[2], part)
            else:
                self._leave_out(part)
        return bracket.end()

    def _read_stat(self, written: Piece, code: str, whole: Piece) -> str:
        """Returns the name that it was read under."""
        name, code = re.sub(r"(?i)^(?:and|but|except(?: for)?):? ", "", written.flat).strip("- "), die_code(code)
        if not re.search(r"[^\W\d]{2}", name) or len(name.split()) > LONGEST_NAME:
            self._leave_out(whole)
            return ""
        if attribute := attribute_named(self._ruleset, name):
            if self._attributes.setdefault(attribute, code) != code:
                self._leave_out(whole, f"it has {attribute} already")
            return attribute
        if special := _SPECIALIZATION.fullmatch(name):
            self._specializations.append((special[1] or "", special[2] or special[3] or special[4], code, whole))
            return special[1] or ""
        return self._add_skill(self._known_skills.spelling(name) or capwords(name), code, whole)

    def _add_skill(self, name: str, code: str, whole: Piece) -> str:
        if self._skills.setdefault(name, code) != code:
            self._leave_out(whole, f"it has {name} already")
        # The books have a parry for each way of fighting, and the rules may have only one.
        last = self._known_skills.spelling(name.split()[-1])
        if last and last.lower() == "parry" and name not in self._known_skills:
            self._warn(whole.line, f"these rules defend with {last}; rename {self._name}'s {name} to have it used")
        elif name not in self._known_skills:
            self._unknown_skills.setdefault(name, whole.line)
        return name

    def _place_specializations(self) -> None:
        """A skill under a weapon's own name is used for that weapon, which is what a specialization does."""
        for skill, narrow, code, whole in self._specializations:
            spellings = (words_of(narrow), words_of(f"{skill} {narrow}"))
            weapons = [name for name in (*self._gear.weapons, *self._ruleset.weapons) if words_of(name) in spellings]
            self._add_skill(weapons[0] if weapons else capwords(f"{skill}: {narrow}" if skill else narrow), code, whole)
