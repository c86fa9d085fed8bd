"""What coaching has found, in plain words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from roundkeeper.analysis.coaching.changes import Change
from roundkeeper.analysis.coaching.sheets import coached_sheets
from roundkeeper.analysis.estimates import Estimate
from roundkeeper.common.names import listing
from roundkeeper.engine.encounter import Setup
from roundkeeper.houserules.grammar import sentence


def change_in_words(setup: Setup, change: Change) -> str:
    """As in "they all go for the weakest", or "Cora never surges"."""
    sheets = coached_sheets(setup)
    told = [sheets[key] for key, _ in change.options]
    if len(told) == sum(each.side == change.side for each in sheets.values()) and len(told) + told[0].copies > 2:
        return f"they all {change.phrase}"
    who = listing([each.label if each.copies == 1 else f"each {each.label}" for each in told], "and")
    return f"{who} {change.phrase if len(told) > 1 else _of_one(change.phrase)}"


def _of_one(phrase: str) -> str:
    words = phrase.split(" ")
    verb = 1 if words[0] in ("never", "always") else 0
    words[verb] += "es" if words[verb].endswith(("o", "s", "x", "sh", "ch")) else "s"
    return " ".join(words)


def _named(side: str) -> str:
    return f"the {side}" if side.islower() and not side.startswith("the ") else side


def _wins(setup: Setup, side: str) -> str:
    verb = "get through" if setup.adventure and side == setup.players_side else "win"
    return f"{_named(side)} {verb if side.endswith('s') and not side.endswith('ss') else _of_one(verb)}"


def _percent(chance: Estimate) -> str:
    return f"{chance.value:.{0 if 0.01 <= chance.value <= 0.99 or chance.value in (0, 1) else 1}%}"


def change_found(setup: Setup, side: str, does: str, before: Estimate, after: Estimate, is_first: bool) -> str:
    if is_first:
        return sentence(f"{_wins(setup, side)} {_percent(after)} in place of {_percent(before)} if {does}")
    return sentence(f"if {does} as well, {_wins(setup, side)} {_percent(after)}")


def nothing_found(setup: Setup, side: str, wins: Estimate, has_a_choice: bool, is_final: bool) -> str:
    reason = "no change of tactics was found that clearly does better" if is_final else "nothing better is known so far"
    reason = reason if has_a_choice else "there is nothing to choose"
    return sentence(f"{_wins(setup, side)} {_percent(wins)} as written, and {reason}")


def answers_found(
    setup: Setup, answers: Sequence[Mapping[str, Any]], wins: Mapping[str, Estimate], is_settled: bool
) -> list[str]:
    told = [sentence(f"{_named(each['side'])} can answer the others' best: {each['does']}") for each in answers]
    shares = listing([f"{_wins(setup, side)} {_percent(chance)}" for side, chance in wins.items()], "and")
    if is_settled:
        return [*told, f"When every side plays its best, {shares}."]
    return [*told, f"This does not settle: each answer has called for another. Where the search stopped, {shares}."]
