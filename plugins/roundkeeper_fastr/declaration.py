"""The options, sheet keys, steps and facts that FAST-R adds."""

from __future__ import annotations

from typing import Any

from roundkeeper import Action, Declaration, Fact, hookimpl
from roundkeeper_fastr.recovery import check_surge, is_surge_weighed, surge


def _whole_number(description: str, minimum: int | None = None) -> dict[str, Any]:
    return {"type": "integer", "description": description} | ({} if minimum is None else {"minimum": minimum})


def _skill(description: str) -> dict[str, Any]:
    return {"type": "string", "format": "skill", "description": description}


def _formula(description: str) -> dict[str, Any]:
    return {"type": ["string", "number"], "description": description}


_SURGE_BELOW = (
    "An automatic combatant uses a Healing Surge when its Body is below this: points (8), or a share of its full Body "
    "(1/3, 0.5 or 50%). 0 is never, and `best` is whenever it is worth more than an attack."
)
_SURGES = {
    "best": "surge when that is worth more than attacking",
    "0": "never surge",
    "25%": "surge below a quarter of full Body",
    "50%": "surge below half of full Body",
    "75%": "surge below three quarters of full Body",
}

_OPTIONS = {
    "skill_die": _formula("The dice that every skill is added to."),
    "ranks": {
        "type": "object",
        "description": "Names that a sheet may give in place of a skill's bonus.",
        "additionalProperties": _whole_number("The bonus of this rank."),
    },
    "untrained": _whole_number("The bonus of a skill that the sheet lacks."),
    "check_target": _whole_number("What a plain check must reach, unless its step says `against`."),
    "ties": {"enum": ["defender", "attacker"], "description": "Who wins when attack and defense are equal."},
    "defense_skills": {
        "type": "array",
        "description": "A target defends with its best of these, unless its sheet or the step names a skill.",
        "items": {"type": "string", "description": "A skill."},
        "minItems": 1,
    },
    "defense_penalty": _whole_number("Added to a defense once for each earlier attack on the target in the round."),
    "unaware_target": _whole_number("What an attack on an unaware target must reach."),
    "exploding_damage": {
        "type": "boolean",
        "description": "Whether a damage die that shows its top face is rolled again and added.",
    },
    "body_from_height": _formula("The Body of a sheet that gives only its height, as a formula of `inches`."),
    "rest_days": _whole_number("The days of rest that heal one point of Body.", 1),
    "care_days": _whole_number("The days of rest with medical care that heal one point of Body.", 1),
    "surge_cost": _whole_number("The Fate Points that a Healing Surge costs.", 0),
    "surge_below": _formula(f"{_SURGE_BELOW} A sheet's tactics may say otherwise."),
}

_SHEET = {
    "body": _whole_number("Present Body. It is full Body too, unless `max_body` is given.", 0),
    "max_body": _whole_number("Full Body.", 1),
    "height": {
        "type": "string",
        "description": "Gives Body where the sheet does not: 5 ft, 5'10\", 5 ft 10 in, 70 in, 178 cm or 1.78 m.",
    },
    "defends_with": _skill("The skill to defend with, in place of the best of `defense_skills`."),
    "adventure_points": _whole_number("Another name for `fate_points`.", 0),
    "spare_days": _whole_number("Days of rest that have not yet added up to a point of Body.", 0),
    "spare_care_days": _whole_number("Days of rest with care that have not yet added up to a point of Body.", 0),
}


@hookimpl
def declare() -> Declaration:
    return Declaration(
        game="fast-r",
        options=_OPTIONS,
        sheet=_SHEET,
        attack={
            "kill": {"type": "boolean", "description": "The attacker means to kill, even a hero or a major foe."},
            "defend_with": _skill("The skill that the target defends with, for the whole round."),
        },
        tactics={
            "surge_below": _formula(_SURGE_BELOW)
            | {"examples": list(_SURGES), "phrases": _SURGES | {"*": "surge below * Body"}, "action": "surge"}
        },
        counters={"fate_points": "Fate Points, which pay for Healing Surges."},
        actions=[
            Action(
                "surge",
                surge,
                "Spend Fate Points on a Healing Surge, which heals the total of a skill roll.",
                fields={"skill": _skill("A skill on the sheet; by default its best.")},
                timing="any_time",
                check=check_surge,
                is_weighed=is_surge_weighed,
            )
        ],
        facts=[
            Fact(
                "body",
                lambda fight, subject: subject.state["body"],
                "Present Body, without what is pending.",
                label="Body",
            ),
            Fact("max_body", lambda fight, subject: subject.state["max_body"], "Full Body.", label="full Body"),
            Fact(
                "pending",
                lambda fight, subject: subject.pending,
                "Damage less healing, due at the round's end.",
                label="pending damage",
            ),
        ],
    )
