"""The GM's modifiers as they are typed: `+2 high ground`, `defense-2`, `+1d6 to damage`, `with advantage`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.session.parser.names import RollNames
from roundkeeper.session.parser.words import Words

# The key of a modifier that names no roll, until the step's main roll is known.
MAIN_ROLL = ""

_MODIFIER = re.compile(r"([^\W\d][^+=]*?|.+\.[^\W\d][^+=.]*?)?([+-](?:\d[\w!+-]*|(?:d\d|(?:dis)?advantage\b)[\w!+-]*))")
_THROWN_TWICE = re.compile(r"(?:(with|at) (?:an? )?)?(dis)?adv(?:antage)?", re.IGNORECASE)
# What people call the rolls. Those for armor may as well be a reason, and count only after `to` or `on`.
_ROLL_WORDS = {
    **dict.fromkeys(("attack", "attack roll", "atk", "att", "to hit"), "attack"),
    **dict.fromkeys(("damage", "damage roll", "dmg", "dam"), "damage"),
    **dict.fromkeys(("defense", "defence", "def", "ac"), "defense"),
    **dict.fromkeys(("armor", "armour", "soak"), "armor"),
    **dict.fromkeys(("initiative", "init"), "initiative"),
}
_OWNERS = ("his", "her", "its", "their", "the")


def modifier_at(rolls: RollNames, words: Words, in_a_reason: bool = False) -> tuple[str, str, int] | None:
    """The roll, the amount and the number of words, for `+2`, `defense+2` or `defense +2`."""
    if not words or _is_quoted(words):
        return None
    for length in range(1, min(len(words.left), rolls.longest_key) + 1):
        text = " ".join(word.text for word in words.left[:length])
        # `+2 height advantage` is only a reason.
        if (found := _THROWN_TWICE.fullmatch(text)) and (found[1] or not in_a_reason):
            is_a_name = rolls.opens_a_name(Words(words.left[length - 1 :]))
            return None if is_a_name else (MAIN_ROLL, "+disadvantage" if found[2] else "+advantage", length)
        if found := _MODIFIER.fullmatch(text):
            roll = rolls.key(found[1].strip(), found[1].endswith(" ")) if found[1] else MAIN_ROLL
            if roll is None and length == 1:
                raise rolls.mistake(found[1])
            return None if roll is None else (roll, found[2], length)
    return None


def take_modifier(
    rolls: RollNames, words: Words, step: dict[str, Any], ends_reason: Callable[[Words, bool], bool]
) -> bool:
    """`ends_reason` is asked about each word of the free text, and told whether that would be its first."""
    if not (found := modifier_at(rolls, words)):
        return False
    roll, amount, length = found
    del words.left[:length]
    if words.skip("d"):
        amount += "D"
    defenses = rolls.defense_skills() if step["do"] == "attack" else {}
    if roll == MAIN_ROLL:
        roll = _roll_after_the_amount(rolls, words, defenses)
    reason: list[str] = []
    # A weapon may follow, as in `with advantage and the Mace`, so only an amount takes free text.
    takes_a_reason = not amount.endswith("advantage") or words.skip("from", "for", "because") or _is_quoted(words)
    while takes_a_reason and words and words.first != ",":
        if modifier_at(rolls, words, in_a_reason=True) or ends_reason(words, not reason):
            break
        _check_is_only_a_reason(words, roll, amount, defenses, not reason)
        reason.append(words.take())
    modify = step.setdefault("modify", {})
    modify[roll] = modify[roll] + amount if roll in modify else amount.removeprefix("+")
    if reason:
        modify["why"] = ", ".join([*filter(None, [modify.get("why")]), " ".join(reason)])
    return True


def _is_quoted(words: Words) -> bool:
    return bool(words) and words.left[0].quoted


def _roll_after_the_amount(rolls: RollNames, words: Words, defenses: Mapping[str, str]) -> str:
    """`dmg`, `to his parry`, `to the Orc's armor`."""
    ahead = words.copy()
    is_aimed = not ahead.starts_with(["to hit"]) and ahead.skip("to", "on")
    if not is_aimed:
        ahead.skip("for")
    ahead.skip(*_OWNERS)
    owner = next((at for at, word in enumerate(ahead.left[: rolls.longest_key]) if word.text.endswith("'s")), None)
    if is_aimed and owner is not None:
        del ahead.left[: owner + 1]
    if not ahead or ahead.left[0].quoted or modifier_at(rolls, ahead):
        return MAIN_ROLL
    roll = ahead.match({**defenses, **_ROLL_WORDS} if is_aimed else _ROLL_WORDS, exactly=True)
    if roll is None or (roll in ("armor", "initiative") and not is_aimed):
        return MAIN_ROLL
    words.go_to(ahead)
    return roll


def _check_is_only_a_reason(words: Words, roll: str, amount: str, defenses: Mapping[str, str], is_first: bool) -> None:
    if words.left[0].quoted:
        return
    named = words.copy().match({**defenses, **_ROLL_WORDS}, exactly=True) if roll == MAIN_ROLL else None
    if named in ("damage", "defense") or (is_first and named in ("armor", "initiative")):
        raise RoundkeeperError(f"if {amount} is for {named}, type {named}{amount}; if not, put the reason in quotes")
    if words.first.isdecimal() and is_first:
        raise RoundkeeperError(
            f"what is {words.first}? A roll is typed as attack={words.first}, and a reason can go in quotes"
        )
