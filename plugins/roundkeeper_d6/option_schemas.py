"""The schemas of D6's options. Their values are in `d6.yaml`."""

from __future__ import annotations

from typing import Any, TypeAlias

from roundkeeper_d6.settings import ROLLS
from roundkeeper_d6.wound_levels import RESULTS, STATUS, WOUNDED_LEVELS, option_key

Schema: TypeAlias = dict[str, Any]


def whole_number(description: str, minimum: int = 0) -> Schema:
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
    "days": whole_number("The days of rest for each roll.", 1),
    "worse": whole_number("A roll of this or less is one level worse."),
    "better": whole_number("A roll of this or more is one level better."),
}

OPTIONS = {
    "action_penalty": dice("What every skill roll loses for each action beyond the first."),
    "dodge_per": {
        "enum": ["attack_skill", "defense_skill"],
        "description": "Whether each attacking skill needs a new dodge, or one Dodge and one Parry meet them all.",
    },
    "dodge_lasts": {"enum": ["combat", "round"], "description": "How long a reactive dodge stands."},
    "defended_by": text("The skill for a full dodge, and against a weapon that names none."),
    "parry_skill": text("The last word in the name of a parry. With Parry, Melee Parry defends against Melee.")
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
    "soak_attribute": text("The attribute that soaks damage, sets the limit on stuns, and is rolled at a rest."),
    "check_target": whole_number("What a plain check must reach, unless its step says `against`."),
    "ranges": by_name("The target number at each range, where there is no dodge.", whole_number("A target number.")),
    "default_range": text("The range of an attack whose step gives none, in a fight without zones."),
    "range_bands": {
        "type": "array",
        "description": "With zones, the range at a distance of 0, 1, 2 and so on. The last is for anything farther.",
        "items": text("One of the `ranges`."),
        "minItems": 1,
        "default": ["point-blank", "short", "medium", "long"],
    },
    "wound_table": _table(
        "By how much the damage must beat the soak roll for each result.",
        {result: whole_number(f"By how much the damage must beat the soak for '{result}'.", 1) for result in RESULTS},
    ),
    "wound_penalties": _table(
        "What skill rolls and initiative lose at each level.",
        {level: dice(f"The penalty when {level}.") for level in WOUNDED_LEVELS if STATUS[level] == "active"},
    ),
    "wound_costs_actions": {"type": "boolean", "description": "Whether a wound costs the round's remaining actions."},
    "stun_penalty": dice("What skill rolls and initiative lose for each fresh stun."),
    "stun_rounds": whole_number("For how many more rounds a stun costs dice, after the round of the hit."),
    "survival_roll": dice("The mortally wounded roll this each round, and die on less than their rounds of dying."),
    "first_aid_skill": text("The skill that first aid rolls."),
    "first_aid": _table(
        "What first aid must reach.",
        {
            "stuns": whole_number("For a patient with only stuns."),
            **{level: whole_number(f"For a patient who is {level}.") for level in WOUNDED_LEVELS},
            "retry": whole_number("Added for each earlier try on the patient since their last rest."),
        },
    ),
    "rest": _table(
        "How rest goes at each level.", {level: _table(f"Rest when {level}.", _REST_PERIOD) for level in WOUNDED_LEVELS}
    ),
}
