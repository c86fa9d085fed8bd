"""The GM's modifiers as they are typed: `+2 high ground`, `defense-2`, `+1d6 to damage`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.session.parser.names import Rolls
from roundkeeper.session.parser.words import Words

# The key of a modifier that names no roll, until the step's main roll is known.
MAIN_ROLL = ""

_MODIFIER = re.compile(r"([^\W\d][^+=]*?)?([+-](?:\d[\w!+-]*|d\d[\w!+-]*))")
_LONGEST_ROLL = 6
# `-2 armor` may as well be a reason, so it is not among the rolls that can follow the amount.
_AFTER_THE_AMOUNT = {"attack": "attack", "damage": "damage", "defense": "defense", "defence": "defense"}


def modifier_at(rolls: Rolls, words: Words) -> tuple[str, str, int] | None:
    """The roll, the amount and the number of words, for `+2`, `defense+2` or `defense +2`."""
    if not words or words.left[0].quoted:
        return None
    for length in range(1, min(len(words.left), _LONGEST_ROLL) + 1):
        if found := _MODIFIER.fullmatch(" ".join(word.text for word in words.left[:length])):
            roll = rolls.key(found[1].strip(), found[1].endswith(" ")) if found[1] else MAIN_ROLL
            if roll is None and length == 1:
                raise rolls.mistake(found[1])
            return None if roll is None else (roll, found[2], length)
    return None


def take_modifier(rolls: Rolls, words: Words, step: dict[str, Any], ends_reason: Callable[[Words, bool], bool]) -> bool:
    """`ends_reason` is asked about each word of the free text, and told whether that would be its first."""
    if not (found := modifier_at(rolls, words)):
        return False
    roll, amount, length = found
    del words.left[:length]
    if words.skip("d"):
        amount += "D"
    ahead = words.copy()
    ahead.skip("to", "on", "for")
    if roll == MAIN_ROLL and not modifier_at(rolls, ahead) and (named := ahead.match(_AFTER_THE_AMOUNT, exactly=True)):
        roll, words.left = named, ahead.left
    reason: list[str] = []
    while words and words.first != "," and not modifier_at(rolls, words) and not ends_reason(words, not reason):
        _check_is_only_a_reason(words, roll, amount, not reason)
        reason.append(words.take())
    modify = step.setdefault("modify", {})
    modify[roll] = modify[roll] + amount if roll in modify else amount.removeprefix("+")
    if reason:
        modify["why"] = ", ".join([*filter(None, [modify.get("why")]), " ".join(reason)])
    return True


def _check_is_only_a_reason(words: Words, roll: str, amount: str, is_first: bool) -> None:
    word = "" if words.left[0].quoted else words.first.lower()
    if roll == MAIN_ROLL and (word in ("damage", "defense", "defence") or (is_first and word == "armor")):
        named = _AFTER_THE_AMOUNT.get(word, word)
        raise RoundkeeperError(f"if {amount} is for {named}, type {named}{amount}; if not, put the reason in quotes")
    if word.isdecimal() and is_first:
        raise RoundkeeperError(f"what is {word}? A roll is typed as attack={word}, and a reason can go in quotes")
