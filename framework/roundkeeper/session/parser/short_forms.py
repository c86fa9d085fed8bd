"""From a typed line to a step of a script."""

from __future__ import annotations

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.engine.core import Engine
from roundkeeper.engine.steps.command import StepData
from roundkeeper.session.parser.clauses import Clauses
from roundkeeper.session.parser.names import known_names, spoken, take_names, third_person
from roundkeeper.session.parser.rulings import RULINGS
from roundkeeper.session.parser.words import Words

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
    **{form: verb for verb in ("heal", "spend", "gain", "reset", "rest") for form in spoken(verb)},
    "takes": "damage",
    "is": "is",
    "are": "is",
}
# Other words for a verb, and those too drastic for a prefix.
_ONLY_IN_FULL = {
    **dict.fromkeys(("hits", "strikes", "shoots"), "attack"),
    **dict.fromkeys(("leaves", "leave", "flees"), "leave"),
    "rolls": "check",
    "waits": "pass",
    "loses": "spend",
    "dies": "dead",
}


def verbs_after_a_name(engine: Engine) -> dict[str, str]:
    """The ruleset's own verbs win over the GM's."""
    return _ONLY_IN_FULL | _AFTER_A_NAME | _own_verbs(engine)


def usual_verbs(engine: Engine) -> list[str]:
    return [*(spoken(verb)[0] for verb in engine.rules.actions), "is", "takes", "heals", "spends", "gains", "leaves"]


def _own_verbs(engine: Engine) -> dict[str, str]:
    return {form: verb for verb in engine.rules.actions for form in spoken(verb)}


def after_names(engine: Engine, names: list[str], words: Words) -> StepData:
    """`Ayla attacks Orc`, `Orc is prone`."""
    actions = engine.rules.actions
    # A prefix is first tried on the actions, so that `Ayla a Orc` attacks.
    verb = (
        words.match(verbs_after_a_name(engine), True) or words.match(_own_verbs(engine)) or words.match(_AFTER_A_NAME)
    )
    if verb is None:
        raise words.mistake("verb", usual_verbs(engine))
    if verb == "heal" and verb not in actions and words.starts_with(known_names(engine)):
        names = take_names(engine, words)
    if verb not in actions:
        return _gm_step(engine, verb, names, words)
    if len(names) > 1:
        raise RoundkeeperError("an action is taken by one combatant; type a line for each")
    step: StepData = {"do": verb, "by": names[0]}
    clauses = Clauses(engine, step)
    clauses.take_assignments(words)
    if actions[verb].target != "none":
        if not words.copy().match(known_names(engine), exactly=True):
            words.skip("on", "at", "to", "for")
        if targets := take_names(engine, words, clauses.keywords):
            step["target"] = targets
        elif actions[verb].target == "required":
            raise words.mistake("combatant" if words else "target", known_names(engine))
    clauses.take_the_rest(words)
    if len(step.get("target", ())) == 1:
        step["target"] = step["target"][0]
    return step


def after_opener(engine: Engine, verb: str, words: Words) -> StepData:
    """`end`, `damage Orc 5`, `join raiders 2 Goblin`."""
    if verb == "join":
        return _join(engine, words)
    if verb in ("start_round", "end_round", "rest"):
        return _gm_step(engine, verb, [], words)
    names = take_names(engine, words)
    if not names:
        raise words.mistake("combatant", known_names(engine))
    if verb == "gm":
        verb = words.name("ruling", RULINGS)
    return _gm_step(engine, verb, names, words)


def _gm_step(engine: Engine, verb: str, names: list[str], words: Words) -> StepData:
    step: StepData = {"do": "gm" if verb in RULINGS else verb}
    clauses = Clauses(engine, step)
    clauses.take_assignments(words)
    if verb == "rest" and not names:
        names = take_names(engine, words, clauses.keywords)
    if names:
        step["by" if verb == "rest" else "who"] = names
    if verb in RULINGS:
        step["then"] = RULINGS[verb](engine, words)
        words.finish()
    clauses.take_the_rest(words)
    return step


def _join(engine: Engine, words: Words) -> StepData:
    """`join SIDE [COUNT] CREATURE [as NAME]`. A side that is not there yet is written in quotes."""
    creatures = list(engine.rules.entry.get("creatures", ()))
    sheets = {name: sheet for side in engine.setup.entry.get("sides").values() for name, sheet in side.items()}
    step: StepData = {"do": "join"}
    Clauses(engine, step).take_assignments(words)
    side = words.take() if words and words.left[0].quoted else words.name("side", engine.roster.side_size)
    count = words.number()
    kinds = {form: name for name in (*sheets, *creatures) for form in (third_person(name), name)}
    kind = words.match(kinds)
    if kind is None:
        raise words.mistake("creature", dict.fromkeys([*creatures, *sheets]))
    if words.first.isdecimal():
        raise RoundkeeperError(f"a count goes first, as in `join {side} {words.first} {kind}`; a name goes after `as`")
    name = words.rest() if words.skip("as", "named") else kind
    words.finish()
    if not name or "=" in name or " with " in name:
        raise RoundkeeperError("only a name can follow `as`; for another sheet, type the step as a script has it")
    sheet: StepData = (
        {"like": kind} if kind in creatures else {key: part for key, part in sheets[kind].items() if key != "count"}
    )
    taken = Names(known_names(engine))
    if count is not None or (name == kind and (name in taken or f"{name} 1" in taken)):
        sheet["count"] = 1 if count is None else count
    return step | {"side": side, "sheets": {name: sheet}}
