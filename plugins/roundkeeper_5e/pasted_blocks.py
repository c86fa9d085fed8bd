"""Monsters from stat blocks in the 2014 or the 2024 layout, as they come out of a PDF or a web page."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from roundkeeper_5e.monster import SIZES, Feature, Monster, Section, plain_text
from roundkeeper_5e.pasted_numbers import ABILITY_ROW, LABEL, read_numbers, with_numbers_rejoined

_SIZE = re.compile(rf"(?:{'|'.join(SIZES)})\b.{{2,100}}(?<!\.)$", re.IGNORECASE)
_ARMOR = re.compile(r"(?:Armou?r Class|AC)\b:? ?(?:\d|$)", re.IGNORECASE)
_HIT_POINTS = re.compile(r"(?:Hit Points|HP)\b:? ?(?:\d|$)", re.IGNORECASE)
_SPEED = re.compile(r"Speed\b:? ?(?:\d|$)", re.IGNORECASE)
_CHALLENGE = re.compile(r"(?:Challenge|CR)\b", re.IGNORECASE)
_HEADINGS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonusactions": "bonus action",
    "reactions": "reaction",
    "legendaryactions": "legendary action",
    **dict.fromkeys(("lairactions", "mythicactions", "villainactions", "regionaleffects", "description"), "other"),
}
_FEATURE = re.compile(r"(?P<name>[^\W\d][\w' /,-]{0,50}?(?: ?\([^()]{1,90}\))?)(?P<mark>[.:!])(?: (?P<text>.*))?$")
_SMALL_WORDS = {"a", "an", "and", "for", "from", "in", "of", "on", "or", "the", "to", "with"}
_OPENS_A_SENTENCE = re.compile(r"(?:The|It|Its|If|An?|On|Each|Half|Hit|Miss|Success|Failure|This|While|Until)\b")
_AN_ATTACK = re.compile(r"(?:Melee|Ranged)\b[\w ]* Attack(?: Roll)?:|\w+ Saving Throw:", re.IGNORECASE)
_SPELL_LIST = re.compile(r"(?:at will|\d/day(?: each)?|slots?)\)?:[^.]*$", re.IGNORECASE)
# A limit that stands after the name's full stop, or in square brackets.
_STRAY_LIMIT = re.compile(
    r"(?i)^([^.(\[]{1,50}?)\.? ?[(\[]((?:Recharge|\d ?/)[^()\[\]]{0,40})[)\]]\.?(?= (?-i:[A-Z])|$)"
)
_CUT_NAME = re.compile(r"\((?:Recharge|\d/Day|Costs)[^)]{0,60}$")
_PAGE_FOOT = re.compile(r"(?:\d+ )?(?:System Reference Document [\d. ]+|Not for resale\. Permission granted.*)")


class _Line(NamedTuple):
    """A line that is not blank. `is_apart` says that a blank one comes before it."""

    number: int
    text: str
    is_apart: bool


def pasted_monsters(text: str, warn: Callable[[int, str], None]) -> Iterator[Monster]:
    lines = _lines(text)
    tops = [at for at in range(len(lines)) if _is_the_top(lines, at)]
    # The name is the line above, unless that is the end of a sentence.
    starts = [at - (at > 0 and not lines[at - 1].text.endswith(".")) for at in tops]
    if starts and starts[0]:
        warn(lines[0].number, f"the text before the first stat block is left out: {lines[0].text[:60]}")
    for start, top, end in zip(starts, tops, [*starts[1:], len(lines)], strict=False):
        name = lines[start].text if start < top else ""
        monster = Monster(name.title().replace("'S", "'s") if name.isupper() else name, lines[start].number)
        rest = lines[top:end]
        if rest and _SIZE.match(rest[0].text):
            monster.kind = rest.pop(0).text
        length = _length_of_the_numbers(rest)
        read_numbers(monster, [line.text for line in rest[:length]])
        _read_features(monster, rest[length:])
        yield monster


def _lines(text: str) -> list[_Line]:
    lines, is_apart = list[_Line](), False
    for number, written in enumerate(text.splitlines(), 1):
        # A soft hyphen at the end of a line is a word that goes on.
        line = plain_text(re.sub("\u00ad\\s*$", "-", written).replace("|", " "))
        line = with_numbers_rejoined(re.sub(r"^(?:[>#•] ?|- )+", "", line))
        if (stray := _STRAY_LIMIT.match(line)) and _is_a_title(stray[1]):
            line = f"{stray[1]} ({stray[2]}).{line[stray.end() :]}"
        if lines and _CUT_NAME.search(lines[-1].text) and ")" in line:
            lines[-1] = lines[-1]._replace(text=f"{lines[-1].text} {line}")
        elif any(map(str.isalnum, line)) and not _PAGE_FOOT.fullmatch(line):
            lines.append(_Line(number, line, is_apart))
        is_apart = not line
    return lines


def _is_the_top(lines: Sequence[_Line], at: int) -> bool:
    """The line of size and type, or the armor class of a block that has none."""
    text, below = lines[at].text, [line.text for line in lines[at + 1 : at + 4]]
    if _SIZE.match(text):
        return any(label.match(line) for line in below[:2] for label in (_ARMOR, _HIT_POINTS, _SPEED))
    if not _ARMOR.match(text) or any(_SIZE.match(line.text) for line in lines[max(0, at - 2) : at]):
        return False
    return any(label.match(line) for line in below for label in (_HIT_POINTS, _SPEED))


def _heading(text: str) -> Section | None:
    """Small capitals come out of a PDF with spaces among them."""
    word = text.lower().replace(" ", "").rstrip(":")
    return _HEADINGS.get(word) or (_HEADINGS.get(f"{word}s") if text[0].isupper() else None)


def _length_of_the_numbers(lines: Sequence[_Line]) -> int:
    """They end with the challenge rating, or at the first heading or named paragraph."""
    is_past_challenge = False
    for at, line in enumerate(lines):
        found = _FEATURE.match(line.text)
        is_a_feature = bool(found and found["mark"] == "." and found["text"] and _is_a_title(found["name"]))
        if _heading(line.text) or (is_a_feature and not ABILITY_ROW.match(line.text)):
            return at
        if is_past_challenge and line.text[0].isalpha() and not LABEL.match(line.text):
            return at
        is_past_challenge |= bool(_CHALLENGE.match(line.text))
    return len(lines)


def _read_features(monster: Monster, lines: Sequence[_Line]) -> None:
    section: Section = "trait"
    heading, features = "Other text", monster.features
    is_open = False
    for at, line in enumerate(lines):
        if next_section := _heading(line.text):
            section, heading, is_open = next_section, line.text.rstrip(":").capitalize(), False
        elif line.text.isdecimal() and len(line.text) < 4 and (not is_open or features[-1].text.endswith(".")):
            continue  # The number of a page.
        elif section != "other" and (found := _new_feature(lines, at, features[-1].text if is_open else ".")):
            features.append(Feature(section, found["name"], found["text"] or "", line.number))
            is_open = True
        elif is_open:
            features[-1] = features[-1]._replace(text=_joined(features[-1].text, line.text))
        else:
            features.append(Feature("other", heading, line.text, line.number))
            is_open = True
    for feature in [each for each in features if each.section == "other"]:
        if uses := re.search(r"(?i)can take (\d) legendary actions|Legendary Action Uses: (\d)", feature.text):
            monster.legendary_actions = int(uses[1] or uses[2])
            features.remove(feature)
        elif feature.name == "Description":
            monster.notes[feature.name] = feature.text
            features.remove(feature)


def _new_feature(lines: Sequence[_Line], at: int, text_so_far: str) -> re.Match[str] | None:
    """A wrapped line may also start with a capital and a full stop, so the line before counts too."""
    line = lines[at]
    found = _FEATURE.match(line.text)
    if not found or not found["name"][0].isupper() or not text_so_far:
        return None
    name, text = found["name"], found["text"] or "".join(each.text for each in lines[at + 1 : at + 2])
    if found["mark"] == ":":
        is_named = _AN_ATTACK.match(text) and not _AN_ATTACK.match(line.text)
        return found if is_named or name.lower() == "multiattack" else None
    if _is_a_title(name) and (re.search(r"\((?:Recharge|\d/Day|Costs)", name) or re.match("Melee|Ranged", text)):
        return found
    if not (text_so_far.endswith((".", "!", '."', ".)")) or line.is_apart or _SPELL_LIST.search(text_so_far[-300:])):
        return None
    is_short = len(name.partition("(")[0].split()) <= 3 and found["text"] and not _OPENS_A_SENTENCE.match(name)
    is_wrapped = not text_so_far.endswith(".") and not _is_a_title(name)
    return found if (_is_a_title(name) or is_short) and not is_wrapped and "damage" not in name else None


def _is_a_title(name: str) -> bool:
    return all(word[0].isupper() or word in _SMALL_WORDS for word in name.partition("(")[0].split())


def _joined(text: str, more: str) -> str:
    """A word that was broken at the end of a line loses its hyphen, and "15-foot" keeps it."""
    if not re.search(r"\w-$", text[-2:]):
        return f"{text} {more}".strip()
    is_broken = text[-2].isalpha() and more[0].islower() and not text.endswith(("foot-", "non-"))
    return text[: len(text) - is_broken] + more
