"""From a typed line to a step of a script."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.engine.fight import Fight
from roundkeeper.files.yaml_reader import Unquoted
from roundkeeper.model.sheets import STATUSES
from roundkeeper.table.clauses import Clauses, present_names, spoken, take_names
from roundkeeper.table.words import Words

Step = dict[str, Any]


def _amount(effect: str) -> Callable[[Fight, Words], Step]:
    def read(fight: Fight, words: Words) -> Step:
        words.skip("for", "by")
        parts = [word for word in words.rest().split() if word.lower() not in ("damage", "points", "point")]
        if not parts:
            raise RoundkeeperError(f"say how much, as in `{effect} {fight.combatants[0].name} 5`")
        return {effect: Unquoted(" ".join(parts))}

    return read


def _give(fight: Fight, words: Words) -> Step:
    effect: Step = {"give": words.name("condition", fight.ruleset._conditions)}
    words.skip("for")
    if (rounds := words.number()) is not None:
        effect["rounds"] = rounds
        words.skip("round", "rounds")
    return effect


def _clear(fight: Fight, words: Words) -> Step:
    return {"clear": words.name("condition", fight.ruleset._conditions)}


def _counter(effect: str) -> Callable[[Fight, Words], Step]:
    def read(fight: Fight, words: Words) -> Step:
        amount = words.number()
        ruling: Step = {effect: words.name("counter", fight.ruleset._counters)}
        amount = words.number() if amount is None else amount
        return ruling if amount is None else ruling | {"amount": amount}

    return read


def _is(fight: Fight, words: Words) -> Step:
    if words.skip("not") or (words.skip("no") and words.skip("longer")):
        return _clear(fight, words)
    named = words.copy().name("status or condition", [*fight.ruleset._conditions, *STATUSES])
    return _give(fight, words) if named in fight.ruleset._conditions else {"status": words.name("status", STATUSES)}


def _status(status: str) -> Callable[[Fight, Words], Step]:
    return lambda fight, words: {"status": status}


# The GM's rulings, each with how its effect is read from what follows the names.
RULINGS: dict[str, Callable[[Fight, Words], Step]] = {
    "damage": _amount("damage"),
    "heal": _amount("heal"),
    "give": _give,
    "clear": _clear,
    "spend": _counter("spend"),
    "gain": _counter("gain"),
    "reset": _counter("reset"),
    **{status: _status(status) for status in STATUSES},
    "is": _is,
}
# What may open a line, and the verb or ruling that each is.
OPENERS = {
    **{name: name for name in RULINGS if name != "is"},
    "kill": "dead",
    "revive": "active",
    "gm": "gm",
    "join": "join",
    "leave": "leave",
    "rest": "rest",
    "start": "start_round",
    "start round": "start_round",
    "end": "end_round",
    "end round": "end_round",
}
# After a name, `Orc damages 5` and `Ayla gives prone` would read the wrong way round.
_AFTER_A_NAME = {
    **{form: verb for verb in ("heal", "spend", "gain", "reset", "leave", "rest") for form in spoken(verb)},
    "takes": "damage",
    "dies": "dead",
    "is": "is",
    "are": "is",
}


def verbs_after_a_name(fight: Fight) -> dict[str, str]:
    """The ruleset's own verbs win over the GM's."""
    return _AFTER_A_NAME | {form: verb for verb in fight.ruleset._actions for form in spoken(verb)}


def after_names(fight: Fight, names: list[str], words: Words) -> Step:
    """`Ayla attacks Orc`, `Orc is prone`."""
    actions = fight.ruleset._actions
    # A prefix is first tried on the actions, so that `Ayla a Orc` attacks.
    own = {form: verb for verb in actions for form in spoken(verb)}
    verbs = verbs_after_a_name(fight)
    verb = words.match(verbs, exactly=True) or words.match(own) or words.match(verbs)
    if verb is None:
        raise words.mistake(
            "verb",
            [form for form in verbs if form.endswith("s") and not form.endswith(("ees", "sss"))] if words else actions,
        )
    if verb not in actions:
        return _gm_step(fight, verb, names, words)
    if len(names) > 1:
        raise RoundkeeperError("an action is taken by one combatant; type a line for each")
    step: Step = {"do": verb, "by": names[0]}
    clauses = Clauses(fight, step)
    clauses.take_assignments(words)
    if actions[verb].target != "none":
        if not words.copy().match(present_names(fight), exactly=True):
            words.skip("on", "at", "to", "for")
        if targets := take_names(fight, words, clauses.keywords):
            step["target"] = targets
        elif actions[verb].target == "required":
            raise words.mistake("combatant" if words else "target", present_names(fight))
    clauses.take_the_rest(words)
    if len(step.get("target", ())) == 1:
        step["target"] = step["target"][0]
    return step


def after_opener(fight: Fight, verb: str, words: Words) -> Step:
    """`end`, `damage Orc 5`, `join raiders 2 Goblin`."""
    if verb == "join":
        return _join(fight, words)
    if verb in ("start_round", "end_round", "rest"):
        return _gm_step(fight, verb, [], words)
    names = take_names(fight, words)
    if not names:
        raise words.mistake("combatant", present_names(fight))
    if verb == "gm":
        verb = words.name("ruling", RULINGS)
    return _gm_step(fight, verb, names, words)


def _gm_step(fight: Fight, verb: str, names: list[str], words: Words) -> Step:
    step: Step = {"do": "gm" if verb in RULINGS else verb}
    clauses = Clauses(fight, step)
    clauses.take_assignments(words)
    if verb == "rest" and not names:
        names = take_names(fight, words, clauses.keywords)
    if names:
        step["by" if verb == "rest" else "who"] = names
    if verb in RULINGS:
        step["then"] = RULINGS[verb](fight, words)
        words.finish()
    clauses.take_the_rest(words)
    return step


def _join(fight: Fight, words: Words) -> Step:
    """`join SIDE [COUNT] CREATURE [as NAME]`. A side that is not there yet is written in quotes."""
    creatures = list(fight.ruleset._entry.get("creatures", ()))
    sheets = {name: sheet for side in fight._encounter._entry.get("sides").values() for name, sheet in side.items()}
    side = words.take() if words and words.left[0].quoted else words.name("side", fight._roster.side_size)
    count = words.number()
    kinds = {form: name for name in (*sheets, *creatures) for form in (f"{name}s", f"{name}es", name)}
    kind = words.match(kinds)
    if kind is None:
        raise words.mistake("creature", dict.fromkeys([*creatures, *sheets]))
    count = words.number() if count is None else count
    name = words.rest() if words.skip("as", "named") else kind
    words.finish()
    if not name:
        raise RoundkeeperError("a name must follow 'as'")
    sheet: Step = (
        {"like": kind} if kind in creatures else {key: part for key, part in sheets[kind].items() if key != "count"}
    )
    taken = Names(present_names(fight))
    if count is not None or (name == kind and (name in taken or f"{name} 1" in taken)):
        sheet["count"] = 1 if count is None else count
    return {"do": "join", "side": side, "sheets": {name: sheet}}
