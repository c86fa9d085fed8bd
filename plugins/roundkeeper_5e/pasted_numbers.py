"""The upper part of a pasted stat block, from its armor class to its challenge rating."""

from __future__ import annotations

import re
from collections.abc import Sequence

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


def read_numbers(monster: Monster, lines: Sequence[str]) -> None:
    text = "\n".join(lines)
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
