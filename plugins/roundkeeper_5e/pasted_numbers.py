"""The upper part of a pasted stat block, from its armor class to its challenge rating."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import get_close_matches

from roundkeeper_5e.monster import ABILITIES, ABILITY_NAMES, Feature, Monster

_LABELS = (
    "Armou?r Class|AC|Initiative|Hit Points|HP|Speed|Saving Throws|Saves|Skills|Senses|Languages|Gear|Challenge Rating|"
    "Challenge|CR|Proficiency Bonus|Habitat|Treasure|(?:Damage |Condition )?(?:Resistances?|Immunities|Vulnerabilities)"
)
# Small capitals come out of a PDF as "S tr".
_AN_ABILITY = "|".join(f"{name[0]} ?{name[1:]}" for name in ABILITIES)

LABEL = re.compile(rf"(?m)(?:^(?i:{_LABELS})|(?<= )(?:{_LABELS}))\b:?")
ABILITY_ROW = re.compile(r"(?im)^(?=s ?tr\b(?! ?[+-])|(?:ability )?(?:score )?mod\b|ability\b)")

_WITH_A_SAVE = re.compile(rf"(?i)\b({_AN_ABILITY})\s*(\d{{1,2}})\s*[+-]? ?\d{{1,2}}\s*([+-] ?\d{{1,2}}|0)\b")
_OF_THE_TABLE = {*ABILITIES, *ABILITY_NAMES, "mod", "modifier", "save", "score", "ability"}
_A_BONUS = re.compile(r"([A-Za-z][A-Za-z ]{0,30}?) ?([+-] ?\d{1,3})")
_DEFENSES = {"resistan": "resistant", "immunit": "immune", "vulnerab": "vulnerable"}
_WORDS_OF_LABELS = """Armor Class Initiative Points Speed Saving Throws Skills Senses Languages Challenge Damage
Condition Resistances Immunities Vulnerabilities"""
# The places where only one number can stand, so that a space between its digits must have come from a PDF.
_SPLIT_NUMBER = re.compile(
    rf"""\b(?:DC|AC|Armou?r\ Class|CR|Challenge):?\ [123]\ \d\b(?![/,]\d)
    | \b(?:HP|Hit\ Points):?\ (?:\d\ \d\ ?\d|\d\d?\ \d)(?=\ ?\(|$|\ Speed)
    | \b(?:{_AN_ABILITY})\ [123]\ \d(?=\ [+-]) | (?<![\w+-])[123]\ \d(?=\ ?\([+-])  # A score, in either layout.
    | \+\ ?[12]\ \d(?=\ to\ hit|,|\ \(|$)  # A bonus.
    | \b(?:\d\d?\ [05]|\d\ \d0(?!-))(?=[ -]?(?:f(?:ee|oo)?t\b|/\d\d))  # A distance.
    | (?:\b\d\d?\ \d\d?\ ?)?\([\d ]{{1,4}}d[\dd +-]{{1,20}}\)  # Dice, after their average.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def with_numbers_rejoined(line: str) -> str:
    """`HP 6 8` is `HP 68`, and `DC 1 3` is `DC 13`."""
    return _SPLIT_NUMBER.sub(lambda found: re.sub(r"(?<=\d) (?=\d)", "", found[0]), line)


def _with_its_label_mended(line: str) -> str:
    """A misspelt label, such as `Resistences`, would make its line the end of the one before."""
    words = line.split(" ", 2)
    for at, word in enumerate(words[:2]):
        if word[:1].isupper() and not LABEL.match(" ".join(words)):
            words[at] = next(iter(get_close_matches(word.title()[:30], _WORDS_OF_LABELS.split(), 1, 0.8)), word)
    return " ".join(words) if LABEL.match(" ".join(words)) else line


def read_numbers(monster: Monster, lines: Sequence[str]) -> None:
    text = "\n".join(map(_with_its_label_mended, lines))
    if row := ABILITY_ROW.search(text):
        after = LABEL.search(text, row.start())
        end = after.start() if after else len(text)
        _read_abilities(monster, text[row.start() : end])
        text = text[: row.start()] + text[end:]
    labels = list(LABEL.finditer(text))
    if above := text[: labels[0].start() if labels else None].split():
        monster.kind = " ".join([monster.kind, *above]).strip()
    for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(text)], strict=False):
        value = " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text[label.end() : end]).split())
        _read(monster, label[0].lower().rstrip(":"), value)


def _read_abilities(monster: Monster, text: str) -> None:
    if len(rows := _WITH_A_SAVE.findall(text)) == len(ABILITIES):
        for written, score, save in rows:
            name = written.lower().replace(" ", "")
            monster.abilities[name], monster.saves[name] = int(score), _number(save)
    elif len(scores := re.findall(r"(?<![\d+-])\d{1,2}\b", re.sub(r"\([^()]*\)", " ", text))) == len(ABILITIES):
        monster.abilities = dict(zip(ABILITIES, map(int, scores), strict=True))
    else:
        monster.features.append(Feature("other", "Ability scores", " ".join(text.split()), monster.line))
        return
    # A line whose label is misspelt, or unknown, runs on from the table.
    for line in text.splitlines():
        if not _OF_THE_TABLE.issuperset(re.findall("[a-z]{4,}", line.lower())):
            monster.features.append(Feature("other", "Line that was not understood", line, monster.line))


def _read(monster: Monster, label: str, value: str) -> None:
    first = re.match(r"[+-]? ?\d{1,3}(?:,\d{3}|\d{1,6})?", value)
    number, rest = (_number(first[0]), value[first.end() :].strip(" ,")) if first else (None, value)
    # The start of "6B" or of "6 8 5" is not the number.
    if first and re.match(r"\w| [\d ]+(?:\(|$)", value[first.end() :]):
        number = None
    is_a_save = label in ("saving throws", "saves")
    is_of_no_ability = is_a_save and any(name[:3].lower() not in ABILITIES for name, _ in _A_BONUS.findall(value))
    if is_of_no_ability or ((is_a_save or label == "skills") and _A_BONUS.sub("", value).strip(" ,.;-")):
        monster.features.append(Feature("other", label.capitalize(), value, monster.line))
    if label in ("ac", "armor class", "armour class"):
        monster.armor_class = number
        if re.search(r"\d", rest):
            monster.features.append(Feature("other", "Other armor class", value, monster.line))
    elif label in ("hp", "hit points"):
        is_dice = re.match(r"[dD]\d", rest)
        monster.hit_points = None if is_dice else number
        if dice := re.fullmatch(r"\((\d+d[\dd +-]+)\)", rest.lower()):
            monster.notes["Hit dice"] = dice[1].replace(" ", "")
        elif rest:
            monster.features.append(Feature("other", "Hit points", value, monster.line))
    elif label == "initiative":
        monster.initiative = number
    elif label == "speed":
        monster.speed = value.lower()
    elif is_a_save:
        monster.saves |= {name[:3].lower(): _number(bonus) for name, bonus in _A_BONUS.findall(value)}
    elif label == "skills":
        monster.skills |= {name.strip(): _number(bonus) for name, bonus in _A_BONUS.findall(value)}
    elif label.startswith(("challenge", "cr")):
        monster.challenge = value.partition("(")[0].strip()
        if experience := re.search(r"(\d[\d,]*) ?XP|XP (\d[\d,]*)", value):
            monster.notes["XP"] = (experience[1] or experience[2]).replace(",", "")
    elif defense := next((key for start, key in _DEFENSES.items() if start in label), None):
        monster.defenses.setdefault(defense, []).extend(value.split(";"))
    elif label != "proficiency bonus" and value.strip("- "):
        monster.notes[label.capitalize()] = value


def _number(text: str) -> int:
    return int(text.replace(" ", "").replace(",", ""))
