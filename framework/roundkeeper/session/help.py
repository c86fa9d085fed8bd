"""`help`: the forms of a line, with the verbs that this ruleset has."""

from __future__ import annotations

import re
from collections.abc import Iterator

from roundkeeper.engine.state.core import Engine
from roundkeeper.files.fights.scripts import names_combatants
from roundkeeper.files.schema.coerce import kinds_of
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.session.parser.clauses import Clauses

_WIDTH = 34
_SECTIONS = {
    "After an action": {
        "+2 high ground": "A modifier and its reason. For another roll: defense+2, damage+1d6.",
        "attack=15 damage=7,8,8,7": "Faces of real dice. Where several roll: Ayla.defense=3.",
        "attack=t21": "A total that was called out, with every bonus in it.",
        "use RULE": "Take an optional rule without being asked; `use none` declines them all.",
        "with chair 1d6": "A weapon made up on the spot.",
        "against NAME [SKILL]": "After a check: the other rolls too, and wins a tie.",
        "free": "After a check: it takes no action, and opens no round.",
        "force": "Out of turn, a second time, or too far.",
    },
    "The round": {
        "start, end": "Open a round and roll initiative; end it, so that what is pending lands.",
        "start surprised SIDE": "Open a round in which a side, or some names, cannot act and are unaware.",
        "NAME delay [until NAME]": "Keep the action, and move down the order for this round.",
        "order NAME, NAME": "These go first, for this round.",
        "auto [NAME or SIDE or all]": "Let tactics play. By itself: whoever is next.",
        "rest [NAMES] 3 days [with care]": "Rest, between rounds. Also: rest 8 hours.",
        "tend [SIDE]": "The party, or that side, patches itself up with what it has, between rounds.",
        "next [FILE]": "Go on to that encounter, or to an adventure's next, with the party as it is now.",
        "keep [NEW FILE], keep undo": "Write what has become of the party into its file; take that back.",
        "bring NAME [at ZONE]": "Bring in a hero of the party's file who is not in this fight.",
    },
    "The GM's word, which lands at once": {
        "damage NAME 5, heal NAME 2d4": "Also: Orc takes 5, Ayla heals 5.",
        "NAME must roll SKILL against 15": "A check or a save that takes no action.",
        "give NAME CONDITION [ROUNDS]": "Also: Orc is prone for 2 rounds. Any other word is a plain label.",
        "give NAME WEAPON": "Add a weapon to the sheet: the ruleset's, or one such as chair 1d6.",
        "set NAME armor 5, melee 6": "Change any part of a sheet.",
        "rename NAME NEW NAME": "What is pending follows the name.",
        "hide NAME, reveal NAME": "Keep someone from the players and from tactics. An attack reveals.",
        "clear NAME CONDITION": "Also: Orc is not prone.",
        "dead, unconscious, active NAME": "Also: Orc is dead.",
        "kill, revive NAME": "The same as dead and active.",
        "spend, gain, reset NAME COUNTER": "With an amount, or 1. Also: Ayla spends 2 fate points.",
        "gain, spend NAME THING 50": "The same for gear, such as Credits or Rope, which needs no declaring.",
        "join SIDE [3] CREATURE [as NAME]": "Reinforcements, from the ruleset's creatures or like someone here.",
        "join SIDE NAME armor 2 melee 6": "A newcomer made up on the spot, from parts of a sheet.",
        "leave NAME, return NAME": "Take someone out of the fight, and bring them back as they left.",
        "note TEXT, secret TEXT": "A line in the log. The players do not see a secret one.",
    },
    "Zones": {
        "NAME moves to ZONE": "Once a round, with no action. `NAME dashes to ZONE` goes again, as an action.",
        "NAME attacks ZONE with WEAPON": "A blast catches everyone else in the zone.",
        "place NAME in ZONE": "Put anyone anywhere, with no move.",
        "zone NAME [joins ZONES] [tags TAGS]": "Add a zone to the map, or change one.",
        "join SIDE CREATURE at ZONE": "Without `at`, newcomers come in where their side began.",
    },
    "The table": {
        "status, log": "Show the status table, or the fight so far.",
        "sheet NAME": "Show a combatant's sheet.",
        "why": "Explain the last result, term by term.",
        "odds [FIGHTS]": "Simulate the fight from here.",
        "roll DICE": "Roll dice that are not part of the fight.",
        "undo [N], redo [N]": "Take lines back, or bring them again.",
        "history": "The lines that changed the fight, with their numbers.",
        "amend NUMBER LINE, drop NUMBER": "Change or take out an old line. The later ones keep their dice.",
        "export SIDE FILE": "Write a side as it is now, for the next encounter.",
        "export log FILE [players]": "Write the log as Markdown: all of it, or as the players saw it.",
        "export example FILE": "Write the fight as a worked example.",
        "save [FILE]": "Every step is saved anyway. With a name: save there from now on.",
        "help [VERB], quit": "",
    },
}


def overview(engine: Engine) -> Iterator[tuple[str, str]]:
    """Lines with their tones."""
    actions = {_usage(engine, verb): action.description for verb, action in engine.rules.actions.items()}
    for title, forms in {"Actions": actions, **_SECTIONS}.items():
        yield title, "heading"
        for form, meaning in forms.items():
            yield _row(form, meaning), "plain"
    yield "The start of a name or verb is enough (`ay at g2`), and Tab completes. `help attack` shows more.", "quiet"


def about(engine: Engine, topic: str) -> Iterator[tuple[str, str]]:
    if topic not in engine.rules.actions:
        for forms in _SECTIONS.values():
            yield from ((_row(*row), "plain") for row in forms.items() if topic in re.findall(r"\w+", row[0]))
        return
    yield f"{_usage(engine, topic)}: {engine.rules.actions[topic].description}", "heading"
    for key, schema in Clauses(engine, {"do": topic}).fields.items():
        value = " [NAMES]" if names_combatants(schema) else "" if "boolean" in kinds_of(schema) else " ..."
        value = f" {'|'.join(map(str, schema['enum']))}" if "enum" in schema else value
        yield _row(key.replace("_", " ") + value, schema.get("description", "")), "plain"
    for row in _SECTIONS["After an action"].items():
        yield _row(*row), "plain"


def _usage(engine: Engine, verb: str) -> str:
    target = {"none": "", "optional": " [TARGET]", "required": " TARGET"}[engine.rules.actions[verb].target]
    required = [key.upper() for key in step_schema(engine.rules, verb)["required"] if key not in ("by", "target")]
    return " ".join([f"NAME {verb.replace('_', ' ')}{target}", *required, *["[with WEAPON]"] * (verb == "attack")])


def _row(form: str, meaning: str) -> str:
    return f"  {form:{_WIDTH}} {meaning}".rstrip()
