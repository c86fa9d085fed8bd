"""Monsters from JSON in the shape of the 5e-bits database, for the rules of 2014 or of 2024.

What a monster does is read from its text, as for a pasted block: the JSON's own fields leave out durations and riders.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from roundkeeper import RoundkeeperError
from roundkeeper_5e.monster import ABILITIES, ABILITY_NAMES, Feature, Monster, Section, UnusableMonster, plain_text

_SECTIONS: dict[str, Section] = {
    "special_abilities": "trait",
    "actions": "action",
    "bonus_actions": "bonus action",
    "reactions": "reaction",
    "legendary_actions": "legendary action",
}
_DEFENSES = {
    "damage_resistances": "resistant",
    "damage_immunities": "immune",
    "condition_immunities": "immune",
    "damage_vulnerabilities": "vulnerable",
}
_OTHER_KEYS = """name size type subtype alignment armor_class hit_points hit_dice hit_points_roll speed proficiencies
senses languages challenge_rating xp desc index url image updated_at proficiency_bonus"""
_KNOWN_KEYS = {*_SECTIONS, *_DEFENSES, *ABILITY_NAMES, *_OTHER_KEYS.split()}
_NAMED = re.compile(r'"name"\s*:\s*("(?:[^"\\]|\\.)*")')


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"\d])', text))


def monsters_in_json(text: str, skip: Callable[[int, str, str], None]) -> Iterator[Monster]:
    """`skip` is given the line, the name and the fault of each that cannot be read."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise RoundkeeperError(f"this JSON is broken at line {error.lineno}: {error.msg}; save it again") from None
    except (RecursionError, ValueError):
        raise RoundkeeperError("this JSON is nested too deeply, or has a number that is too long") from None
    if isinstance(data, dict):
        data = next((data[key] for key in ("results", "monsters") if isinstance(data.get(key), list)), [data])
    if not any(isinstance(each, dict) and not {"hit_points", "armor_class"}.isdisjoint(each) for each in data):
        raise RoundkeeperError(
            "this JSON has no monsters that can be read: each needs `name`, `armor_class` and `hit_points`, as in the "
            "5e-bits database; from any other source, paste the stat blocks into a text file"
        )
    at, line = 0, 1
    for number, each in enumerate(data, 1):
        name = each.get("name") if isinstance(each, dict) else None
        if not isinstance(name, str) or not plain_text(name):
            skip(line, f"entry {number}", "it has no `name`")
            continue
        if found := next((one for one in _NAMED.finditer(text, at) if json.loads(one[1]) == name), None):
            at, line = found.end(), line + text.count("\n", at, found.end())
        try:
            yield _monster(each, line)
        except UnusableMonster as fault:
            skip(line, plain_text(name), str(fault))


def _monster(data: dict[str, Any], line: int) -> Monster:
    monster = Monster(plain_text(data["name"]), line)
    for key, value in data.items():
        try:
            if value not in (None, "", [], {}):
                _read(monster, key, value)
        except UnusableMonster as fault:
            raise UnusableMonster(f"its `{key}` {fault}") from None
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError):
            raise UnusableMonster(f"its `{key}` is not in the shape that the 5e-bits database has") from None
    size, kind, subtype, alignment = (_words(data.get(key)) for key in ("size", "type", "subtype", "alignment"))
    monster.kind = f"{size} {kind}{f' ({subtype})' * bool(subtype)}, {alignment}".strip(", ")
    return monster


def _read(monster: Monster, key: str, value: Any) -> None:
    if key in ABILITY_NAMES:
        monster.abilities[ABILITIES[ABILITY_NAMES.index(key)]] = _whole(value)
    elif key in _SECTIONS:
        monster.features += [_feature(_SECTIONS[key], each, monster.line) for each in value]
    elif key in _DEFENSES:
        phrases = _words(value).split(";") if isinstance(value, str) else map(_words, value)
        monster.defenses.setdefault(_DEFENSES[key], []).extend(phrases)
    elif key == "hit_points":
        monster.hit_points = _whole(value)
    elif key == "armor_class":
        first, *others = value if isinstance(value, list) else [{"value": value}]
        monster.armor_class = _whole(first["value"])
        for other in others:
            cause = _words(other.get(other.get("type", "")) or other.get("desc") or other.get("type"))
            monster.features.append(Feature("other", "Other armor class", f"{other['value']}: {cause}", monster.line))
    elif key == "proficiencies":
        for each in value:
            kind, _, name = _words(each["proficiency"]).rpartition(": ")
            table, name = (monster.saves, name.lower()) if kind == "Saving Throw" else (monster.skills, name)
            table[name] = _whole(each["value"])
    elif key == "speed":
        monster.speed = _words(value).removeprefix("walk ")
    elif key == "challenge_rating":
        monster.challenge = str(Fraction(str(value)[:8]).limit_denominator(8))
    elif key == "hit_points_roll" or (key == "hit_dice" and "Hit dice" not in monster.notes):
        monster.notes["Hit dice"] = _words(value)
    elif key in ("senses", "languages", "xp", "desc") or key not in _KNOWN_KEYS:
        label = {"xp": "XP", "desc": "Description"}.get(key, plain_text(key.replace("_", " ")).capitalize())
        if key.endswith("actions"):
            monster.features.append(Feature("other", label, _words(value), monster.line))
        elif label:
            monster.notes[label] = _words(value)


def _feature(section: Section, data: dict[str, Any], line: int) -> Feature:
    name, text = plain_text(data["name"]).rstrip("."), plain_text(data.get("desc") or "")
    if usage := data.get("usage"):
        name += f" ({_usage(usage)})"
    spells = (data.get("spellcasting") or {}).get("spells", ())
    if unlisted := [each for each in spells if text.endswith(":") and each["name"].lower() not in text.lower()]:
        text += " " + ", ".join(
            _words(each) + (f" ({_usage(each['usage'])})" if "usage" in each else "") for each in unlisted
        )
    return Feature(section, name or "Unnamed", text, line)


def _usage(usage: dict[str, Any]) -> str:
    """As a printed block has it."""
    match usage["type"]:
        case "recharge on roll":
            return f"Recharge {_whole(usage['min_value'])}" + "-6" * (_whole(usage["min_value"]) < 6)
        case "per day":
            in_lair = f", or {_whole(usage['times_in_lair'])}/Day in Lair" if "times_in_lair" in usage else ""
            return f"{_whole(usage['times'])}/Day{in_lair}"
        case "recharge after rest":
            return f"Recharges after a {'Short or ' * ('short' in usage.get('rest_types', ['short']))}Long Rest"
    return _words(usage["type"])


def _whole(value: Any) -> int:
    if isinstance(value, bool) or (isinstance(value, float) and not value.is_integer()):
        raise UnusableMonster(f"has {json.dumps(value)} where a whole number belongs")
    return int(value)


def _words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    if isinstance(value, dict):
        if "name" in value:
            return ": ".join(_words(value[key]) for key in ("name", "desc") if key in value)
        return ", ".join(f"{_words(key.replace('_', ' '))} {_words(part)}".strip() for key, part in value.items())
    return "" if value is None or value is True else plain_text(str(value))
