"""The weapons and armor in a stat block's list of equipment."""

from __future__ import annotations

import re
from collections.abc import Callable
from string import capwords
from typing import Any

from roundkeeper import Names, Ruleset, Weapon
from roundkeeper_d6.stat_blocks.notation import (
    CODE,
    Piece,
    attribute_named,
    die_code,
    words_of,
)

_ITEM = re.compile(
    rf"([^(:]+?),? ?(?:\((.*)\)|: ?(.+)| ((?:(?:damage|dmg) )?(?:str\w* ?\+ ?)?\+?{CODE}.*))", re.IGNORECASE
)
_DAMAGE = re.compile(
    r"(?:(?:damage|dmg|dam)\b:? ?)?+"
    rf"(?:(?P<code>{CODE})|(?=[a-z+])(?P<base>[a-z]{{3,}})?(?: ?\+ ?(?P<plus>{CODE}|\d))?)"
    r"(?P<further>(?: ?/ ?\d+D(?:\+\d)?)*)(?: (?P<type>physical|energy))?(?: damage| dmg| dam)?",
    re.IGNORECASE,
)
_ARMOR_NAME = re.compile(r"armou?r|\bvest|helm|mail\b|jacket|suit\b|plate|shield|leather|\bhide", re.IGNORECASE)
_NUMBERS = {
    word: at
    for at, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1)
}
_COUNT = re.compile(rf"[x×]? ?(\d{{1,4}}|{'|'.join(_NUMBERS)}) ?[x×]?", re.IGNORECASE)
_TIMES = re.compile(r" [x×] ?\d{1,4}(?= ?[(:]|$)", re.IGNORECASE)
_THROWN_ONCE = re.compile(r"(?:grenade|detonator|bomb)s?$", re.IGNORECASE)
_HAND_TO_HAND = re.compile(
    r"sab(?:er|re)|sword|blade|axe?\b|baton|pike|staff|club|knife|whip|claw|spear|hammer|mace|dagger|stick|bite",
    re.IGNORECASE,
)
_ONE_ARMOR = "only the best armor counts"
_NOT_ON_THE_BODY = re.compile(r"helm|shield", re.IGNORECASE)
_SAYS_DAMAGE = re.compile(r"\b(?:damage|dmg|dam)\b", re.IGNORECASE)
_PROTECTION = re.compile(
    rf"(?:(?P<before>physical|energy):? |armou?r(?: value)?:? )?\+? ?(?P<code>{CODE}|\d)(?: pips?)?"
    r"(?: (?:to |vs\.? |against )?(?P<after>(?:physical|energy)(?:(?: and | ?[/&] ?)(?:physical|energy))?))?",
    re.IGNORECASE,
)


def looks_like_gear(text: str, skills: Names[None]) -> bool:
    """`vest 2D` and `rifle: 5D damage` are written as skills are. `armor repair 4D` is a skill."""
    match = _ITEM.fullmatch(text) if len(text) < 500 else None
    if not match or not match[1].strip() or match[1] in skills or re.search(CODE, match[1]):
        return False
    return bool(_ARMOR_NAME.search(match[1].split()[-1]) or _SAYS_DAMAGE.search(text, match.end(1)))


class Gear:
    """The weapons and the armor of one stat block."""

    def __init__(self, ruleset: Ruleset, skills: Names[str], leave_out: Callable[[Piece], None]) -> None:
        self.weapons: Names[dict[str, Any]] = Names()
        self.armor: dict[str, str] | str = {}
        self._worn: tuple[tuple[int, bool], Piece] | None = None
        self._ruleset = ruleset
        self._skills = skills
        self._leave_out = leave_out

    def read_item(self, item: Piece, label: str) -> None:
        is_armor = label.startswith("armo")
        text = re.sub(r"(?i)^(?:and )?(?:an? )?", "", item.flat).replace("[", "(").replace("]", ")")
        quantity = re.match(rf"(?i)(?:\d+ ?[x×]?|{'|'.join(_NUMBERS)}) (?=[^\W\d])", text)
        text = text[quantity.end() :] if quantity else text
        if after := None if quantity else _TIMES.search(text):
            text = text[: after.start()] + text[after.end() :]
        match = _ITEM.fullmatch(text) if len(text) < 500 else None
        name, inside = (match[1], match[2] or match[3] or match[4] or "") if match else (text, "")
        if is_armor and _PROTECTION.fullmatch(text):
            name, inside = "armor", text
        details = [each.strip(" .") for each in re.split(r"[,;]| and (?=\+)", inside) if each.strip()]
        unused = self._read_armor(item, name, details, is_armor)
        if unused is None and (unused := self._read_weapon(name, details, bool(label))) is not None:
            written = (
                quantity[0] if quantity else "1" if re.match(r"(?i)(?:and )?an? ", item.flat) else after and after[0]
            )
            quantity = None if self._count_grenades(written, unused) else quantity or after
        if unused is None:
            self._leave_out(item)
        elif unused := [*([f"that there are {quantity[0].strip()}"] if quantity else []), *unused]:
            self._leave_out(Piece(item.line, f"{name}: {'; '.join(unused)}"))

    def _count_grenades(self, written: str | None, unused: list[str]) -> bool:
        """Give the weapon that was read last its `uses`, if it is a grenade. The number may be among its details."""
        weapon = list(self.weapons.values())[-1]
        if not _THROWN_ONCE.search(weapon["name"]):
            return False
        if detail := next((each for each in unused if _COUNT.fullmatch(each)), None):
            unused.remove(written := detail)
        if not (count := _COUNT.fullmatch((written or "").strip())):
            return False
        weapon["uses"] = _NUMBERS.get(count[1].lower()) or max(1, int(count[1]))
        return True

    def _read_armor(self, item: Piece, name: str, details: list[str], is_armor: bool) -> list[str] | None:
        """The details that were not used, or None if this is no armor. Only the best is worn."""
        by_type: dict[str, str] = {}
        unused = []
        is_armor = is_armor or bool(_ARMOR_NAME.search(name))
        for detail in details:
            match = _PROTECTION.fullmatch(detail)
            types = re.findall(r"physical|energy", detail.lower())
            # `4D energy` may be a weapon's damage, and `+1D` a tool's bonus; a bare 2 could be dice or pips.
            is_a_bonus = bool(match and "+" in detail[: match.start("code")])
            if match and ((is_a_bonus and types) or (is_armor and (is_a_bonus or "D" in match["code"].upper()))):
                by_type |= dict.fromkeys(types or [""], die_code(match["code"]))
            else:
                unused.append(detail)
        if not by_type:
            return None
        usual = by_type.pop("", "")
        both = dict.fromkeys(("physical", "energy") if usual else (), usual) | by_type
        worth = sum(map(_pips, both.values())), not _NOT_ON_THE_BODY.search(name)
        if self._worn and worth <= self._worn[0]:
            return [*details, _ONE_ARMOR]
        if self._worn:
            self._leave_out(Piece(self._worn[1].line, f"{self._worn[1].flat}; {_ONE_ARMOR}"))
        self._worn, self.armor = (worth, item), both if by_type else usual
        return unused

    def _read_weapon(self, name: str, details: list[str], is_gear: bool) -> list[str] | None:
        """The details that were not used, or None if this is no weapon."""
        known = next((each for each in self._ruleset.weapons.values() if words_of(each.name) == words_of(name)), None)
        weapon: dict[str, Any] = {"name": known.name if known else capwords(name)}
        unused, base = [], None
        for detail in details:
            match = None if "damage" in weapon else _DAMAGE.fullmatch(detail)
            if match and (match["code"] or (base := self._attribute_added_to(match, known))):
                plus = match["plus"] and f" + {die_code(match['plus']).removeprefix('0D+')}"
                weapon["damage"] = f"attacker.attributes.{base}{plus or ''}" if base else die_code(match["code"])
                weapon |= {"type": match["type"].lower()} if match["type"] else {}
                unused += [f"{match['further'].strip(' /')} further off"] if match["further"] else []
            else:
                unused.append(detail)
        # With dice that were not understood, such as a stun setting's, the ruleset's damage would be a guess.
        if "damage" not in weapon and (not known or re.search(CODE, " ".join(details))):
            return None
        model = known or self._similar_weapon(name, uses_strength=bool(base))
        if weapon["name"] in self.weapons or not (model or is_gear):
            return None
        if model and not known:
            for key in (
                key for key in ("type", "defended_by", "area", "blast", "uses", "range") if key in model.fields
            ):
                weapon.setdefault(key, model.fields[key])
        if (skill := self._skill_for(name, model)) and not (known and known.skill == skill):
            weapon["skill"] = skill
        if not model and _THROWN_ONCE.search(name):
            weapon["blast"] = True
        # The rules cannot tell the range of a skill that they do not know.
        if not (base or _HAND_TO_HAND.search(name) or (model and (skill == model.skill or _uses_strength(model)))):
            weapon.setdefault("range", "any")
        self.weapons[weapon["name"]] = weapon
        return unused

    def _attribute_added_to(self, damage: re.Match[str], known: Weapon | None) -> str | None:
        """`damage +1D` adds to Strength, or to what the rules have in its place. A bare `+1D` may be a tool's bonus."""
        if damage["base"]:
            return attribute_named(self._ruleset, damage["base"])
        if damage["plus"] and (_uses_strength(known) if known else _SAYS_DAMAGE.search(damage[0])):
            return attribute_named(self._ruleset, "Strength") or str(self._ruleset.options["soak_attribute"])
        return None

    def _similar_weapon(self, name: str, uses_strength: bool) -> Weapon | None:
        """A heavy blaster pistol is used as a Blaster Pistol is, and a cargo hook as a Knife."""
        words, weapons = set(words_of(name)), self._ruleset.weapons.values()
        by_strength = [each for each in weapons if _uses_strength(each)]
        pool = by_strength if uses_strength else [each for each in weapons if each not in by_strength]
        alike = [each for each in pool if words >= set(words_of(each.name))]
        alike += [each for each in pool if words >= set(words_of(each.skill))]
        return next(iter(alike or (pool if uses_strength else ())), None)

    def _skill_for(self, name: str, model: Weapon | None) -> str | None:
        """The sheet's own name for it: the books have Melee Combat where the rules have Melee."""
        if model and model.skill in self._skills:
            return model.skill
        attacks = [skill for skill in self._skills if "parry" not in words_of(skill)]
        named = [skill for skill in attacks if set(words_of(skill)) <= set(words_of(name))]
        longer = [skill for skill in attacks if model and words_of(skill)[:1] == words_of(model.skill)]
        return next(iter(named or longer), model.skill if model else None)


def _uses_strength(weapon: Weapon) -> bool:
    return "attributes" in str(weapon.fields.get("damage"))


def _pips(code: str) -> int:
    """A die is worth three pips."""
    dice, _, pips = code.partition("D")
    return 3 * int(dice) + int(pips or 0)
