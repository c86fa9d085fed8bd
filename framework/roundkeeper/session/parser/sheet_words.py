"""Parts of a sheet as they are typed: `armor 5`, `body 40 melee 6`, `wounded`, `with club 2d6`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from string import capwords
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names, nearest, unknown
from roundkeeper.engine.core import Engine
from roundkeeper.engine.rules import Definitions
from roundkeeper.files.rosters.headings import Headings, Meaning
from roundkeeper.files.schema.compose import composed_definitions
from roundkeeper.files.yaml.reader import Unquoted
from roundkeeper.model.sheets import Weapon
from roundkeeper.session.parser.words import Word, Words, choosing

_A_VALUE = re.compile(r"[-+]?\d*[dD]?\d.*|\d+[dD].*")
_DICE = re.compile(r"\d*[dD]\d.*|\d+[dD].*")
_NOT_TYPED = ("like", "count", "skills", "counters", "resets_to", "conditions", "labels", "tactics")


def sheet_headings(engine: Engine) -> Headings:
    return Headings(engine.rules, composed_definitions(engine.rules.declarations))


def named_values(engine: Engine) -> dict[str, tuple[str, str]]:
    """The words that need no key, such as `wounded` or `major`, each with the key that it is a value of."""
    schemas = composed_definitions(engine.rules.declarations)["sheet.sheet"]["properties"]
    return {str(value): (key, value) for key, schema in schemas.items() for value in schema.get("enum", ())}


class SheetWords:
    """`over` are the fields of the sheet that the changes will be merged over, if there is one."""

    def __init__(self, engine: Engine, over: Mapping[str, Any]) -> None:
        self._engine, self._over, self._headings = engine, over, sheet_headings(engine)
        keys: Names[Meaning] = Names(
            (word, meaning)
            for word, meaning in self._headings.known.items()
            if meaning.name or meaning.key not in _NOT_TYPED
        )
        for key, table in over.items():
            if isinstance(table, Mapping) and key not in ("armor", "notes", "resets_to", "conditions", "labels"):
                keys.update({name: Meaning(key, name) for name in table if key != "tactics"})
        keys.update(
            {word: Meaning("weapons") for word in ("with", "weapon")}
            | {"armour": Meaning("armor"), "tag": Meaning("tags")}
        )
        keys.setdefault("target", Meaning("tactics", "target"))
        self._keys, self._values = dict(keys), named_values(engine)

    def begin(self, words: Words) -> bool:
        """Whether a key in full comes next."""
        ahead = Words(Word(part) for word in words.left for part in word.text.split("="))
        return bool(ahead.match(self._keys, exactly=True) and ahead) or bool(
            words.copy().match(self._values, exactly=True)
        )

    def take(self, words: Words) -> dict[str, Any]:
        changes: dict[str, Any] = {}
        while words:
            if words.skip(",", "and", "to", "is"):
                continue
            if not words.copy().match(self._keys, exactly=True) and (named := words.match(self._values, exactly=True)):
                changes[named[0]] = named[1]
                continue
            key, name = meaning = self._key(words)
            words.skip("to")
            value = self._value(meaning, words)
            if name:
                changes.setdefault(key, {})[name] = value
            else:
                changes[key] = [*changes.get(key, ()), *value] if isinstance(value, list) else value
        return changes

    def _key(self, words: Words) -> Meaning:
        if "=" in words.first:
            key, _, value = words.first.partition("=")
            words.left[:1] = [Word(key), Word(value)]
        if found := words.match(self._keys, exactly=True):
            return found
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
        if not words:
            if "boolean" in self._headings.kinds(meaning):
                return True
            raise RoundkeeperError(f"a value must follow '{meaning.name or meaning.key}'")
        if named := words.match({word: value for word, (key, value) in self._values.items() if key == meaning.key}):
            return named
        if meaning.key == "armor" and (armor := words.match(choosing(self._engine.rules.armor), exactly=True)):
            return armor
        taken = [words.take()]
        is_text = not {"integer", "number"} & self._headings.kinds(meaning)
        while is_text and words and words.first != "," and not self.begin(words):
            taken.append(words.take())
        text = " ".join(taken)
        return [*self._over.get("tags", ()), text] if meaning.key == "tags" else Unquoted(text)

    def _weapons(self, words: Words) -> list[Any]:
        known = choosing(self._engine.rules.ruleset.weapons)
        weapons: list[Any] = []
        while words and not (weapons and self.begin(words)):
            weapon = improvised(words, stop=self.begin) or words.noun(known)
            if weapon is None:
                raise words.mistake("weapon", known)
            weapons.append(weapon)
            if not words.skip(",") | words.skip("and"):
                break
        if not weapons:
            raise words.mistake("weapon", known)
        return weapons


def improvised(words: Words, stop: Callable[[Words], bool]) -> dict[str, Any] | None:
    """`chair 1d6`: a name and then dice. `stop` says where something else begins."""
    ahead = words.copy()
    name: list[str] = []
    if len(ahead.left) > 2:
        ahead.skip("a", "an", "the")
    while ahead and not (name and _DICE.fullmatch(ahead.first)):
        if ahead.first.startswith(("+", "-", ",")) or (name and stop(ahead)):
            return None
        name.append(ahead.take())
    if not ahead:
        return None
    text = " ".join(name)
    weapon = {"name": capwords(text) if text.islower() else text, "damage": Unquoted(ahead.take())}
    words.go_to(ahead)
    return weapon


def usual_skill(skills: Mapping[str, Any], weapons: Sequence[Weapon], rules: Definitions) -> str | None:
    """What an improvised weapon is used with: the first weapon's skill, or else one of the sheet's that weapons use."""
    own = Names(skills)
    if weapons:
        return own.spelling(weapons[0].name) or weapons[0].skill
    used = Names((weapon.skill, None) for weapon in rules.ruleset.weapons.values())
    return next((skill for skill in own if skill in used), None)
