"""The schemas of D6's options. Their values are in `d6.yaml`."""

from __future__ import annotations

from typing import Any, TypeAlias

from roundkeeper_d6.rules import ROLLS
from roundkeeper_d6.track import HURT, RESULTS, STATUS, option_key

Schema: TypeAlias = dict[str, Any]


def whole(description: str, minimum: int = 0) -> Schema:
    return {"type": "integer", "minimum": minimum, "description": description}


def dice(description: str) -> Schema:
    return {"type": ["string", "number"], "description": description}


def text(description: str) -> Schema:
    return {"type": "string", "description": description}


def by_name(description: str, values: Schema) -> Schema:
    return {"type": "object", "description": description, "additionalProperties": values}


def _table(description: str, rows: dict[str, Schema]) -> Schema:
    properties = {option_key(name): schema for name, schema in rows.items()}
    return {"type": "object", "description": description, "properties": properties, "additionalProperties": False}


_REST_PERIOD = {
    "days": whole("The days of rest for each roll.", 1),
    "worse": whole("A roll of this or less is one level worse."),
    "better": whole("A roll of this or more is one level better."),
}

OPTIONS = {
    "action_penalty": dice("What every skill roll loses for each action beyond the first."),
    "dodge_per": {
        "enum": ["attack_skill", "defense_skill"],
        "description": "Whether one dodge stands against one attacking skill, or against all that its own skill meets.",
    },
    "dodge_lasts": {"enum": ["combat", "round"], "description": "How long a reactive dodge stands."},
    "defended_by": text("The skill for a full dodge, and against a weapon that names none."),
    "parry_skill": text("A skill named for a weapon's skill and this, such as Melee Parry, defends against it.")
    | {"default": "Parry"},
    "wild_die": {
        "type": ["boolean", "array"],
        "description": "Whether the game's rolls have a wild die, or a list of those that do.",
        "items": {"enum": list(ROLLS), "description": "A roll."},
    },
    "no_wild_die": {
        "type": "array",
        "default": [],
        "description": "The rolls that never have a wild die, whatever `wild_die` says.",
        "items": {"enum": list(ROLLS), "description": "A roll."},
    },
    "wild_one": {
        "enum": ["cancels", "plain"],
        "default": "cancels",
        "description": "Whether a 1 on the wild die takes itself and the highest other die away, or counts as 1.",
    },
    "attributes": {"type": "array", "description": "The game's attributes.", "items": text("An attribute.")},
    "attribute_names": by_name("Other names for attributes, such as {Physique: Strength}.", text("An attribute."))
    | {"default": {}},
    "default_attribute": dice("An attribute that the sheet lacks."),
    "skills": by_name("The attribute that stands in for each skill that a sheet lacks.", text("An attribute.")),
    "other_skills": text("The attribute that stands in for a skill that is not under `skills`."),
    "initiative": text("The attribute or skill that is rolled for initiative."),
    "soak_attribute": text("The attribute that soaks damage, bears stuns and is rolled during rest."),
    "check_target": whole("What a plain check must reach, unless its step says `against`."),
    "ranges": by_name("The target number at each range, where there is no dodge.", whole("A target number.")),
    "default_range": text("The range of an attack whose step gives none."),
    "wound_table": _table(
        "The least damage beyond soak that gives each result.",
        {result: whole(f"The least excess for the result '{result}'.", 1) for result in RESULTS},
    ),
    "wound_penalties": _table(
        "What skill rolls and initiative lose at each level.",
        {level: dice(f"The penalty when {level}.") for level in HURT if STATUS[level] == "active"},
    ),
    "wound_costs_actions": {"type": "boolean", "description": "Whether a wound costs the round's remaining actions."},
    "stun_penalty": dice("What skill rolls and initiative lose for each fresh stun."),
    "stun_rounds": whole("For how many rounds after its own a stun costs dice."),
    "survival_roll": dice("The mortally wounded die if this is below the whole rounds that they have lain so."),
    "first_aid_skill": text("The skill that first aid rolls."),
    "first_aid": _table(
        "What first aid must reach.",
        {
            "stuns": whole("For a patient with only stuns."),
            **{level: whole(f"For a patient who is {level}.") for level in HURT},
            "retry": whole("Added for each earlier try on the patient since their last rest."),
        },
    ),
    "rest": _table(
        "How rest goes at each level.", {level: _table(f"Rest when {level}.", _REST_PERIOD) for level in HURT}
    ),
}
