"""The forms of a typed line that is a step: `Ayla attacks Orc`, `damage Orc 5`, `end`."""

from __future__ import annotations

import re

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combat.core_actions import DASH
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.snapshots.snapshot import labels_in_use
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import NO_ZONES
from roundkeeper.files.fights.step_words import spoken
from roundkeeper.files.schema.steps import gm_verbs_of
from roundkeeper.session.parser.clauses import Clauses
from roundkeeper.session.parser.joining import read_join
from roundkeeper.session.parser.names import known_names, take_names, take_one_name
from roundkeeper.session.parser.ruling_words import RULINGS
from roundkeeper.session.parser.sheet_words import SheetWords
from roundkeeper.session.parser.words import Word, Words, choosing
from roundkeeper.session.parser.zone_words import names_a_place, read_zone, take_zone_aimed_at
from roundkeeper.session.rulings import renaming, setting

# What may open a line, and the verb or ruling that each is.
OPENERS = {
    **{name: name for name in RULINGS if name not in ("is", "must roll")},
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
    **dict.fromkeys(("goes", "walks"), "move"),
    "rolls": "check",
    "must roll": "must roll",
    "waits": "pass",
    "loses": "spend",
    "dies": "dead",
}
# These must be typed in full. A name or a ruleset's action that is spelt the same wins over them.
OPENERS_IN_FULL = ("set", "rename", "hide", "reveal", "return", "delay", "order", "zone", "place", "tend")
_GM_VERBS = {form: verb for verb in ("delay", "return", "hide") for form in spoken(verb)}
_WIELDING = ("casts", "throws", "fires", "swings")
_HOW_LONG = "say for how long in whole days or hours, as in `rest 2 days` or `rest 8 hours`"
_OTHER_TIME = re.compile(r"(?:second|minute|min|night|week|month)s?", re.IGNORECASE)


def verbs_after_a_name(engine: Engine) -> dict[str, str]:
    """The ruleset's own verbs win over the GM's."""
    ours = gm_verbs_of(engine.rules)
    gm_verbs = {form: verb for form, verb in _GM_VERBS.items() if verb in ours}
    return gm_verbs | _ONLY_IN_FULL | _AFTER_A_NAME | _own_verbs(engine)


def usual_verbs(engine: Engine) -> list[str]:
    return [
        *(spoken(verb)[0] for verb, action in engine.rules.actions.items() if engine.ground or action is not DASH),
        "is",
        "takes",
        "heals",
        "spends",
        "gains",
        "leaves",
        *(spoken(verb)[0] for verb in ("delay", "return") if verb not in engine.rules.actions),
    ]


def _own_verbs(engine: Engine) -> dict[str, str]:
    return {form: verb for verb in engine.rules.actions for form in spoken(verb)}


def after_names(engine: Engine, names: list[str], words: Words) -> StepData:
    """`Ayla attacks Orc`, `Orc is prone`."""
    actions = engine.rules.actions
    _drop_casts_before_an_action(engine, names, words)
    # A prefix is first tried on the actions, so that `Ayla a Orc` attacks.
    useful = {form: verb for form, verb in _own_verbs(engine).items() if engine.ground or actions[verb] is not DASH}
    verb = words.match(verbs_after_a_name(engine), True) or words.match(useful) or words.match(_AFTER_A_NAME)
    if verb is None and "attack" in actions and _put_the_weapon_last(words):
        verb = "attack"
    if verb is None:
        raise words.mistake("verb", usual_verbs(engine))
    if verb == "heal" and verb not in actions and words.starts_with(known_names(engine)):
        names = take_names(engine, words)
    if verb == "is" and "place" not in actions and names_a_place(engine, words):
        verb = "place"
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
        if zone := take_zone_aimed_at(engine, words, exactly=True):
            step["target"] = [zone]
        elif targets := take_names(engine, words, clauses.keywords):
            step["target"] = targets
        elif not words.starts_with(clauses.keywords) and (zone := take_zone_aimed_at(engine, words, exactly=False)):
            step["target"] = [zone]
        elif actions[verb].target == "required":
            raise words.mistake("combatant" if words else "target", known_names(engine))
    clauses.take_the_rest(words)
    if len(step.get("target", ())) == 1:
        step["target"] = step["target"][0]
    return step


def _drop_casts_before_an_action(engine: Engine, names: list[str], words: Words) -> None:
    """`casts fireball at Orc` becomes `fireball at Orc`, unless a weapon of theirs has that name."""
    ahead = words.copy()
    verb = ahead.copy().match(_own_verbs(engine), exactly=True)
    if verb or not ahead.skip(*_WIELDING, "uses"):
        return
    weapons = choosing(weapon.name for name in names for weapon in engine.fight[name].sheet.weapons)
    weapon, verb = ahead.copy().match(weapons, exactly=True), ahead.copy().match(_own_verbs(engine), exactly=True)
    if verb and not weapon:
        words.go_to(ahead)


def _put_the_weapon_last(words: Words) -> bool:
    """`casts Bolt at Orc` becomes `Orc, with Bolt`."""
    at = next((at for at, word in enumerate(words.left) if at > 1 and word.text.lower() in ("at", "on")), None)
    if at is None or words.first.lower() not in _WIELDING:
        return False
    words.left = [*words.left[at + 1 :], Word(","), Word("with"), *words.left[1:at]]
    return True


def after_opener(engine: Engine, verb: str, words: Words) -> StepData:
    """`end`, `damage Orc 5`, `join raiders 2 Goblin`."""
    if verb == "join":
        return read_join(engine, words)
    if verb == "tend":
        step = {"do": verb} | ({"side": words.name("side", list(engine.lineup.side_size))} if words else {})
        words.finish()
        return step
    if verb == "zone":
        return read_zone(engine, words)
    if verb == "start_round" and len(words.left) > 1 and words.left[-1].text.lower() == "surprised":
        words.left.insert(0, words.left.pop())
    if verb in ("start_round", "end_round", "rest"):
        return _gm_step(engine, verb, [], words)
    if verb in ("rename", "set"):
        return _rename(engine, words) if verb == "rename" else _set(engine, words)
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
    if verb == "rest" and any(_OTHER_TIME.fullmatch(word.text) for word in words.left[1:]):
        raise RoundkeeperError(_HOW_LONG)
    if verb == "order":
        while words.skip(",") | words.skip("then") and (more := take_names(engine, words)):
            names += more
    if verb == "rest" and not names:
        names = take_names(engine, words, clauses.keywords)
    if verb == "delay":
        if len(names) > 1:
            raise RoundkeeperError("one combatant delays at a time; type a line for each")
        step["by"] = names[0]
    elif names:
        step[{"rest": "by", "order": "order"}.get(verb, "who")] = names
    if verb in RULINGS:
        step |= RULINGS[verb](engine, names, words)
        if verb != "must roll":
            words.finish()
    if verb == "place" and not (engine.ground and words):
        raise RoundkeeperError(
            f"say which zone, as in `place {names[0]} in {engine.fight.zones[0].name}`" if engine.ground else NO_ZONES
        )
    clauses.take_the_rest(words)
    if verb == "rest" and not step.keys() & {"days", "hours"}:
        raise RoundkeeperError(_HOW_LONG)
    return step


def _rename(engine: Engine, words: Words) -> StepData:
    who = take_one_name(engine, words)
    words.skip("to", "as")
    if not words:
        raise RoundkeeperError(f"say what {who} is called from now on, as in `rename {who} Snik`")
    words.guesses += len(words.left)
    return renaming(engine, who, words.rest())


def _set(engine: Engine, words: Words) -> StepData:
    owner = words.match({f"{name}'s": name for name in known_names(engine)}, exactly=True)
    names = [owner] if owner else take_names(engine, words)
    if not names:
        raise words.mistake("combatant", known_names(engine))
    parts = SheetWords(engine, engine.fight[names[0]].sheet.fields)
    if not parts.begin(words) and words.starts_with([*engine.rules.conditions, *labels_in_use(engine)]):
        return _gm_step(engine, "give", names, words)
    changes = parts.take(words)
    if not changes:
        raise RoundkeeperError(f"say what changes, as in `set {names[0]} armor 5`")
    return setting(engine, names, changes)
