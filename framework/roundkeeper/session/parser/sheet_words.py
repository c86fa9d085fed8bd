"""Parts of a sheet as they are typed: `armor 5`, `body 40 melee 6`, `wounded`, `with club 2d6`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from string import capwords
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, listing, nearest, plain_characters, unknown
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.rosters.headings import Headings, Meaning
from roundkeeper.files.schema.compose import composed_definitions
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.zones import STOCK_POSITIONS
from roundkeeper.session.parser.words import Word, Words, choosing
from roundkeeper.session.rulings import named_values, usual_skill

# The tables of a sheet whose entries are no ratings that could be rolled or set by name.
WITHOUT_RATINGS = ("armor", "notes", "not_played", "resets_to", "left", "conditions", "labels", "givers")
_A_VALUE = re.compile(r"[-+]?\d*[dD]?\d.*|\d+[dD].*")
_DICE = re.compile(r"\d*[dD]\d.*|\d+[dD].*")
_NOT_TYPED = ("like", "count", "skills", "counters", "resets_to", "left", "conditions", "labels", "givers", "tactics")
# Words that would pass for a new skill, and what the GM is told instead. A game that knows one of them keeps it.
_NO_SKILLS = Names(
    {
        **dict.fromkeys(("hp", "hit points", "health", "life", "max hp", "max health"), "it keeps {health}"),
        **dict.fromkeys(("ac", "armor class", "defense", "defence", "soak"), "it has armor and skills"),
        **dict.fromkeys(("attack", "to hit", "damage", "dmg"), "type a skill and a weapon: melee 6 with club 2d6"),
        **dict.fromkeys(("initiative", "init"), "`order` moves someone, and `amend` changes what was rolled"),
        "name": "`rename` changes it",
        "side": "to change sides, `leave` and then `join` as a newcomer",
    }
)


def sheet_headings(engine: Engine) -> Headings:
    return Headings(engine.rules, composed_definitions(engine.rules.declarations))


class SheetWords:
    """A reader of changes to a sheet. `over` has the fields of that sheet, and is empty for a new one."""

    def __init__(self, engine: Engine, over: Mapping[str, Any]) -> None:
        self._engine, self._over, self._headings = engine, over, sheet_headings(engine)
        keys: Names[Meaning] = Names(
            (word, meaning)
            for word, meaning in self._headings.known.items()
            if meaning.name or meaning.key not in _NOT_TYPED
        )
        for key, table in over.items():
            if isinstance(table, Mapping) and key not in WITHOUT_RATINGS:
                keys.update({name: Meaning(key, name) for name in table if key != "tactics"})
        keys.update(
            {word: Meaning("weapons") for word in ("with", "weapon")}
            | {"armour": Meaning("armor"), "tag": Meaning("tags")}
        )
        keys.update({f"{name} left": Meaning("left", name) for name in engine.rules.with_uses})
        keys.setdefault("present", Meaning("present"))
        keys.setdefault("target", Meaning("tactics", "target"))
        if engine.ground:
            keys.setdefault("position", Meaning("tactics", "position"))
        for kind in engine.rules.damage_types:
            keys.update(dict.fromkeys((f"armor {kind}", f"{kind} armor"), Meaning("armor", kind)))
        self._keys, self._values = dict(keys), named_values(engine)

    def begin(self, words: Words) -> bool:
        """Whether a key in full comes next."""
        ahead = Words(Word(part) for word in words.left for part in word.text.split("="))
        if words.copy().match(self._values, exactly=True):
            return True
        if meaning := ahead.match(self._keys, exactly=True):
            return bool(ahead) or "boolean" in self._headings.kinds(meaning)
        is_a_word = ahead.match(_NO_SKILLS, exactly=True) or (ahead and self._headings.meaning(ahead.take()))
        return bool(is_a_word and _A_VALUE.fullmatch(ahead.first))

    def take(self, words: Words) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        while words:
            if words.skip(",", "and", "to", "is"):
                continue
            if not words.copy().match(self._keys, exactly=True) and (named := words.match(self._values, exactly=True)):
                changes[named[0]] = named[1]
                continue
            meaning = self._key(words)
            words.skip("to")
            self._change(changes, meaning, words)
        return changes

    def from_a_form(self, parts: Mapping[str, str | int]) -> dict[str, Any]:
        """The same changes, where each part and each value was typed into a field of its own."""
        changes: dict[str, Any] = {}
        for part, text in parts.items():
            named, value = Words.of(plain_characters(part)), Words.of(plain_characters(str(text)))
            if not named or not value:
                raise RoundkeeperError("each part of a sheet needs its name and its value")
            named.left.append(Word(value.first, quoted=True))
            meaning = self._key(named)
            if len(named.left) > 1:
                raise RoundkeeperError(unknown("part of a sheet", part, self.labels()))
            self._change(changes, meaning, value)
            if value:
                raise RoundkeeperError(f"{part} takes one value, and '{text}' is more than that")
        return changes

    def labels(self) -> list[str]:
        """One name for each part that can be changed."""
        names = {meaning: word for word, meaning in reversed(self._keys.items())}
        return sorted(word.replace("_", " ").capitalize() for word in names.values())

    def _change(self, changes: dict[str, Any], meaning: Meaning, words: Words) -> None:
        self._refuse_a_difference(meaning, words)
        (key, name), value = meaning, self._value(meaning, words)
        if name:
            changes.setdefault(key, {})[name] = value
        else:
            changes[key] = [*changes.get(key, ()), *value] if isinstance(value, list) else value

    def _refuse_a_difference(self, meaning: Meaning, words: Words) -> None:
        """`armor +2` looks like two more, and would be read as 2. A skill that is new can only be +2."""
        is_new = meaning.name not in Names(self._over.get(meaning.key, {})) if meaning.key == "skills" else False
        if self._over and not is_new and words.first.startswith("+"):
            what = (meaning.name or meaning.key).replace("_", " ")
            raise RoundkeeperError(
                f"is {words.first} the new {what}, or so much more? Type the new value, with no sign"
            )

    def _key(self, words: Words) -> Meaning:
        if "=" in words.first:
            key, _, value = words.first.partition("=")
            words.left[:1] = [Word(key), Word(value)]
        if found := words.match(self._keys, exactly=True):
            return found
        if not words.left[0].quoted and (word := words.copy().match(choosing(_NO_SKILLS), exactly=True)):
            advice = (
                f"{_NO_SKILLS[word].format(health=health_words(self._engine))}. A skill of that name is typed in quotes"
            )
            raise RoundkeeperError(f"a sheet of this game has no '{word}'; {advice}")
        length = next((at for at, word in enumerate(words.left) if at and _A_VALUE.fullmatch(word.text)), 1)
        typed = Words(words.left[:length])
        text = typed.copy().rest()
        # `Str` is Strength, and not Streetwise.
        short = {word: meaning for word, meaning in self._keys.items() if meaning.key != "skills"}
        found = None if words.left[0].quoted else typed.match(short) or typed.match(self._keys)
        if found and not typed:
            del words.left[:length]
            return found
        if not words.left[0].quoted and (
            length == len(words.left) or not _A_VALUE.fullmatch(words.left[length].text) or nearest(text, self._keys)
        ):
            advice = "a skill that is new to the rules is typed with its value, and in quotes if it is much like a key"
            raise RoundkeeperError(unknown("part of a sheet", text, [*self._keys, *self._values], advice))
        del words.left[:length]
        words.guesses += length
        return Meaning("skills", capwords(text) if text.islower() else text)

    def _value(self, meaning: Meaning, words: Words) -> Any:
        if meaning.key == "weapons":
            return self._weapons(words)
        if "boolean" in self._headings.kinds(meaning) and (words.first in ("", ",", "and") or self.begin(words)):
            return True
        if not words:
            raise RoundkeeperError(f"a value must follow '{meaning.name or meaning.key}'")
        if named := words.match({word: value for word, (key, value) in self._values.items() if key == meaning.key}):
            return named
        if meaning == Meaning("armor") and (armor := words.match(choosing(self._engine.rules.armor), exactly=True)):
            return armor
        if meaning == Meaning("tactics", "position") and self._engine.ground:
            return words.name("position", [*STOCK_POSITIONS, *self._engine.ground.map.named])
        taken = [take_amount(words)]
        is_text = not {"integer", "number"} & self._headings.kinds(meaning)
        while is_text and words and words.first != "," and not self.begin(words):
            taken.append(words.take())
        text = " ".join(taken)
        return [*self._over.get("tags", ()), text] if meaning.key == "tags" else Unquoted(text)

    def _weapons(self, words: Words) -> list[Any]:
        known = choosing(self._engine.rules.ruleset.weapons)
        weapons: list[Any] = []
        while words and not (weapons and self.begin(words)):
            weapon = improvised(self._engine, words, stop=self.begin) or words.noun(known)
            if weapon is None:
                raise unknown_weapon(words, list(known))
            weapons.append(weapon)
            if not words.skip(",") | words.skip("and"):
                break
        if not weapons:
            raise words.mistake("weapon", known)
        return weapons


def health_words(engine: Engine) -> str:
    """The parts of a sheet that a fight changes, such as `body and max body`."""
    state = engine.lineup.everyone[0].sheet.state
    return listing((key.replace("_", " ") for key in state if key in sheet_headings(engine).known), "and")


def take_amount(words: Words) -> str:
    """One word, or a sum with a space on both sides of its sign: `1d6 + 2`."""
    text = words.take()
    while words.first in ("+", "-") and len(words.left) > 1 and _A_VALUE.fullmatch(words.left[1].text):
        text += words.take() + words.take()
    return text


def improvised(engine: Engine, words: Words, stop: Callable[[Words], bool]) -> dict[str, Any] | None:
    """`chair 1d6`: a name and then dice. `stop` says where something else begins."""
    ahead = words.copy()
    name: list[str] = []
    if len(ahead.left) > 2:
        ahead.skip("a", "an", "the", "his", "her", "its", "their")
    while ahead and not (name and _are_dice(engine, take_amount(ahead.copy()))):
        if ahead.first.startswith(("+", "-", ",")) or (name and stop(ahead)):
            return None
        name.append(ahead.take())
    if not ahead:
        return None
    text = " ".join(name)
    weapon = {"name": capwords(text) if text.islower() else text, "damage": Unquoted(take_amount(ahead))}
    # So that `give Orc 2 pipe 1d6` is for Orc 2.
    ahead.guesses += len(name)
    words.go_to(ahead)
    return weapon


def _are_dice(engine: Engine, text: str) -> bool:
    """`1d6`, `4D+1` or `STR+1D`, but not the modifier `damage+1D`."""
    first, _, rest = text.partition("+")
    if not (first.isalpha() and _DICE.fullmatch(rest)):
        return bool(_DICE.fullmatch(text))
    meaning = sheet_headings(engine).meaning(first)
    return bool(meaning and meaning.name and meaning.key not in ("skills", "counters"))


def unknown_weapon(words: Words, choices: list[str]) -> RoundkeeperError:
    advice = f"choose {listing(choices)}, or make" if choices else "make"
    advice += " one up by typing its dice after it, as in `with chair 1d6`"
    return RoundkeeperError(unknown("weapon", words.misspelt(choices), choices, advice))


def with_a_skill(engine: Engine, wielder: str, weapon: dict[str, Any], words: Words) -> dict[str, Any]:
    """A made-up weapon, with the skill that is typed next or else the usual one. One of the ruleset's keeps its own."""
    sheet = engine.fight[wielder].sheet
    is_known = weapon["name"] in engine.rules.ruleset.weapons
    usual = None if is_known else usual_skill(sheet.skills, sheet.weapons, engine.rules)
    skill = words.match(choosing([*engine.rules.known_skills, *sheet.skills]), exactly=True) or usual
    return weapon | ({"skill": skill} if skill else {})
