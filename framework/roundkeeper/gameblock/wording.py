"""A game in YAML, in words that a player can read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.dice.tree import Number
from roundkeeper.engine.data.declaration import HIT
from roundkeeper.engine.state.rules import Rules
from roundkeeper.gameblock.degrees import USUAL_TEST
from roundkeeper.gameblock.formulas import roots_in
from roundkeeper.gameblock.rolls import ALWAYS_HIT, PLAYERS_ONLY
from roundkeeper.houserules.formulas.wording import Wording, parsed
from roundkeeper.houserules.grammar import YOU, Person, spaced
from roundkeeper.houserules.vocabulary import Vocabulary


def game_in_words(rules: Rules) -> dict[str, str]:
    """Each part of the `game` block under its heading. A game in Python has none."""
    if not (block := rules.entry.get("game")):
        return {}
    wording = Wording(Vocabulary(rules)).calling("self", YOU)
    parts = {
        "Rolls": _rolls(block, wording),
        "Attacks": _attacks(block, wording),
        "Degrees": _degrees(block, rules, wording),
        "Health": _health(rules),
        "Turns": _turns(block, rules, wording),
    }
    return {heading: text for heading, part in parts.items() if (text := "\n".join(part))}


def _amount(wording: Wording, written: object) -> str:
    return wording.amount(parsed(written)).replace("the skill", "your skill")


def _rolls(block: Mapping[str, Any], wording: Wording) -> Iterator[str]:
    if "roll" not in block:
        return
    aim = "You must stay at or under" if block.get("under") else "You must reach"
    yield f"Roll {_amount(wording, block['roll'])}."
    if "against" in block:
        yield f"{aim} {_amount(wording, block['against'])}, unless the GM names another number."
    if any("bonus" in roots_in(parsed(block[key])) for key in ("roll", "against", "defense") if key in block):
        yield "The bonus is all that the rules and the GM add, less what they take away."
    else:
        yield f"Bonuses and penalties change {'that number' if block.get('under') else 'your total'}."
    if ranks := block.get("ranks"):
        yield "Skills go by rank: " + ", ".join(f"{name} {value}" for name, value in ranks.items()) + "."


def _attacks(block: Mapping[str, Any], wording: Wording) -> Iterator[str]:
    if block.get("attacks") == ALWAYS_HIT:
        yield "Every attack hits, so roll only its damage."
    elif "defense" in block:
        number = wording.calling("self", Person("the target")).amount(parsed(block["defense"]))
        yield f"An attack is rolled against {number}."
    if block.get("attacks") == PLAYERS_ONLY:
        yield "Only the players roll. The others have no turn, and hit whenever a rule lets them attack."
    yield "Any armor points on the target's sheet are taken off a hit's damage."


def _degrees(block: Mapping[str, Any], rules: Rules, wording: Wording) -> Iterator[str]:
    if "roll" not in block:
        return
    tables = {"": block.get("degrees") or {HIT: USUAL_TEST}}
    if "check_degrees" in block:
        tables = {" (attacks)": tables[""], " (checks)": block["check_degrees"]}
    margin = "the number less your total" if block.get("under") else "your total less the number"
    yield f"The margin is {margin}. Your result is the last of these that is true. If none is, you miss."
    for whose, table in tables.items():
        for name, test in table.items():
            said = wording.test(parsed(test)).replace("the against", "the number").replace("the natural", "the die")
            fails = "" if Names(rules.degrees)[name] else " This is a failure."
            yield f"{spaced(name).capitalize()}{whose}: {said}.{fails}"


def _health(rules: Rules) -> Iterator[str]:
    names = list(map(spaced, rules.health_counters))
    yield f"Damage comes off your {', and then your '.join(names)}."
    if len(names) > 1:
        yield f"Healing fills your {names[-1]} first."
    yield f"With no {names[-1]} left you fall unconscious, though a minor foe dies."


def _turns(block: Mapping[str, Any], rules: Rules, wording: Wording) -> Iterator[str]:
    if "initiative" in block and not isinstance(parsed(block["initiative"]), Number):
        when = "once for the fight" if block.get("initiative_each") == "fight" else "each round"
        shared = {"side": ", for each side as a whole", "group": ", for each group as a whole"}
        number = _amount(wording, block["initiative"])
        yield f"Initiative is {number}, settled {when}{shared.get(rules.initiative_by, '')}. The highest goes first."
    if (actions := block.get("actions", 1)) != 1:
        yield f"The number of actions in your turn is {_amount(wording, actions)}."
    if block.get("simultaneous"):
        yield "Damage, healing and conditions wait for the round's end."
