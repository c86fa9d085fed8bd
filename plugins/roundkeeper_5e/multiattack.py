"""A Multiattack paragraph, as the lists of attacks that a monster may make in one action."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from roundkeeper_5e.prose import MONSTER, singular

_NUMBERS = {"a": 1, "an": 1, "once": 1, "twice": 2} | {
    word: number
    for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}
_COUNT = rf"\b({'|'.join(_NUMBERS)}|[1-9])\b"
_MOST_CHOICES = 12
_MOST_PARTS = 6


class Multiattack(NamedTuple):
    """The `choices` of weapons, and the `powers` that are used in the same action."""

    choices: list[list[str]]
    powers: list[str]
    is_all_read: bool


class MultiattackReader:
    """The reader of one monster's Multiattack. `weapons` says of each whether it is ranged."""

    def __init__(self, weapons: Mapping[str, bool], powers: Sequence[str]) -> None:
        self._weapons = weapons
        self._powers = {singular(name): name for name in powers}
        self._names = {singular(name): name for name in weapons}
        self._used: list[str] = []
        self._is_all_read = True

    def read(self, text: str) -> Multiattack:
        choices: list[list[str]] = []
        for sentence in filter(None, re.split(r"\.(?: |$)", text.lower().replace("--", ": ", 1).replace("--", " "))):
            plain = re.sub(r" ?\([^()]*\)|^in \w+(?: or \w+)? form, ", "", sentence)
            self._is_all_read &= plain == sentence
            if not choices or re.match("or |alternatively|in ", sentence):
                choices += self._sentence(plain)
            elif swapped := self._swapped(plain, choices):
                choices += swapped
            else:
                self._is_all_read = False
        unique = [list(each) for each in dict.fromkeys(map(tuple, choices)) if each]
        return Multiattack(unique[:_MOST_CHOICES], self._used, self._is_all_read and 0 < len(unique) <= _MOST_CHOICES)

    def _sentence(self, sentence: str) -> list[list[str]]:
        found = re.match(rf"(?:or |alternatively, )?{MONSTER} (?:can |then )?(?=makes? |uses? )", sentence)
        if not found:
            self._is_all_read = False
            return []
        rest = sentence[found.end() :].replace("and, if it can,", "and")
        if rest == "makes two melee attacks, each one with a different weapon":
            return [list(pair) for pair in combinations((name for name, far in self._weapons.items() if not far), 2)]
        uses = (
            rf"(?:,? and |, )?(?:can )?\buses? (?:its )?([\w' ]+?)(?: {_COUNT})?(?: if (?:it can|available))?(?=,| "
            r"and |$)"
        )
        rest = re.sub(uses, self._use, rest)
        rest = re.sub(r"^(?:,? ?and )?(?:makes? )?(?:either )?", "", rest.strip().replace(" or  and ", " or "))
        if combination := re.fullmatch(
            rf"{_COUNT} (?:\w+ )?attacks, (?:using|either with) (.+?)(?: in any combination)?", rest
        ):
            names = [self._named(each) for each in re.split(r",? (?:or|and) |, ", combination[2])]
            self._is_all_read &= all(names)
            count = _number(combination[1])
            if len(names) > 1 and "any" in rest and {each[0] for each in names if each} >= set(self._weapons):
                return [["any"] * count]
            return [[each[0]] * count for each in names if each]
        ways = re.split(rf",? or (?:it )?(?:makes )?(?={_COUNT.replace('(', '(?:')} )", rest) if rest else []
        return [choice for way in ways for choice in self._way(way)]

    def _use(self, found: re.Match[str]) -> str:
        name = singular(found[1])
        if name in self._names:
            return f" and {found[2] or 'one'} with {name}"
        if name in self._powers:
            self._used.append(self._powers[name])
        else:
            self._is_all_read = False
        return ""

    def _way(self, text: str) -> list[list[str]]:
        """Such as "three attacks: one with its bite and two with its claws"."""
        total, colon, detail = text.partition(": ")
        if not colon and (
            only := re.match(rf"{_COUNT} attacks, only one of which can be (?:an? |with its )(.+)", text)
        ):
            once = self._named(only[2].removesuffix(" attack"))[:1]
            others = [name for name in self._weapons if name not in once]
            return [[first, *[other] * (_number(only[1]) - 1)] for other in others for first in (other, *once)]
        parts = []
        for part in filter(
            None, re.split(r",? and (?:makes )?|, (?:makes )?", (detail if colon else total).strip(" ,"))
        ):
            if slot := self._part(part.removeprefix("and "), "ranged" in total):
                parts.append(slot)
            else:
                self._is_all_read = False
        self._is_all_read &= len(parts) <= _MOST_PARTS
        return [[name for each in choice for name in each] for choice in product(*parts[:_MOST_PARTS])] if parts else []

    def _part(self, text: str, is_ranged: bool) -> list[list[str]]:
        """The ways to make "two claw attacks", or "one with its claws or spear"."""
        found = re.fullmatch(rf"{_COUNT} (?:(.*?) ?attacks?)? ?(?:(?:with|to) (.+))?", text)
        if not found:
            return []
        count, words = _number(found[1]), found[3] or found[2] or ""
        if words in ("", "weapon"):
            return [["any"] * count]
        if words in ("melee", "ranged", "melee weapon"):
            names = [name for name, ranged in self._weapons.items() if ranged == (words == "ranged")]
        else:
            named = [self._named(each, is_ranged or found[2] == "ranged") for each in words.split(" or ")]
            self._is_all_read &= all(named)
            names = [name for each in named for name in each]
        return [[name] * count for name in names]

    def _named(self, words: str, is_ranged: bool = False) -> list[str]:
        name = singular(re.sub(r"^(?:with )?(?:its|his|her|their|an?) ", "", words))
        found = (self._names.get(f"{name} at range") if is_ranged else None) or self._names.get(name)
        # A "stinger" may be listed as "Tail Stinger".
        found = found or next((each for key, each in self._names.items() if key.endswith(f" {name}")), None)
        return [found] if found else []

    def _swapped(self, sentence: str, choices: Sequence[list[str]]) -> list[list[str]]:
        """The further choices that "It can replace one attack with a bite attack" gives."""
        if found := re.fullmatch(
            r"it can replace one (?:of those )?attacks? with (?:a use of )?(.+?)(?: attack)?", sentence
        ):
            return [[*choice[:-1], name] for name in self._named(found[1]) for choice in choices]
        if found := re.fullmatch(r"if [^,]+, [\w ]+ can (?:also )?make (?:an?|one) (.+?) attack\b.*", sentence):
            # The further attack is made whether or not the test holds, so this is played only in part.
            self._is_all_read = False
            return [[*choice, name] for name in self._named(found[1]) for choice in choices]
        if found := re.fullmatch(r"it can use (.+?) (?:in place|instead) of (?:one )?(.+?)(?: attack)?", sentence):
            return [
                [*choice[: choice.index(old)], new, *choice[choice.index(old) + 1 :]]
                for new, old, choice in product(self._named(found[1]), self._named(found[2]), choices)
                if old in choice
            ]
        return []


def _number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)
