"""The options, sheet keys, steps and facts that D6 adds."""

from __future__ import annotations

from roundkeeper import Action, Declaration, Fact, hookimpl
from roundkeeper_d6.dodging import check_full_dodge, full_dodge
from roundkeeper_d6.option_schemas import OPTIONS, Schema, by_name, dice, text, whole_number
from roundkeeper_d6.pools import attribute, declared
from roundkeeper_d6.recovery import check_first_aid, first_aid
from roundkeeper_d6.turns import check_declaration, declare_actions
from roundkeeper_d6.wound_levels import LEVELS

# A limit of the product, not a rule of the game.
_MOST_ACTIONS = 100
_DECLARING = {"1": "declare one action a round", "*": "declare * actions a round"}


def _actions(description: str) -> Schema:
    return whole_number(description, 1) | {"maximum": _MOST_ACTIONS}


def _targets(description: str) -> Schema:
    name = text("A target of the attack.") | {"format": "combatant"}
    return {"description": description, "if": {"type": "array"}, "then": {"type": "array", "items": name}, "else": name}


@hookimpl
def declare() -> Declaration:
    return Declaration(
        game="d6",
        options=OPTIONS,
        sheet={
            "attributes": by_name("Attributes, such as {Strength: 3D+1}.", dice("A die code.")),
            "wounds": {"enum": list(LEVELS), "description": "The level of wounds at the start."},
            "stuns": whole_number(
                "Stuns from earlier fights. They cost no dice and do not count toward incapacitation."
            ),
            "first_aid_tries": whole_number("Tries of first aid on this patient since their last rest."),
            "spare_days": whole_number("Days of rest that have not yet added up to a roll."),
            "stabilized": {"type": "boolean", "description": "Whether someone mortally wounded has stopped dying."},
            "dying_rounds": whole_number("For how many whole rounds someone mortally wounded has been dying."),
        },
        weapon={"defended_by": text("The skill that dodges or parries this weapon.") | {"format": "skill"}},
        attack={
            "range": text("It gives the target number where there is no dodge.") | {"format": "option:ranges"},
            "decline": _targets("The targets who choose not to dodge."),
            "spend_action": _targets("The targets whose dodge uses up a declared action, and so adds no penalty."),
        },
        tactics={
            "actions": _actions("How many actions to declare, as far as a die is left to attack with.")
            | {"default": 1, "examples": [1, 2, 3, 4], "phrases": _DECLARING},
            "dodge": {
                "enum": ["always", "never", "smart"],
                "default": "smart",
                "phrases": {
                    "always": "always dodge",
                    "never": "never dodge",
                    "smart": "dodge when that is likely to help",
                },
                "description": "When to dodge. `smart` is when the dodge's average is above the range's number.",
            },
        },
        counters={"fate_points": "Fate Points, for house rules to spend."},
        actions=[
            Action(
                "declare",
                declare_actions,
                "Say how many actions to take this round, before anyone acts.",
                fields={"actions": _actions("The number of actions.")},
                required=["actions"],
                timing="free",
                check=check_declaration,
            ),
            Action(
                "full_dodge",
                full_dodge,
                "Spend the round's only action on a dodge that is added to every range.",
                check=check_full_dodge,
            ),
            Action(
                "first_aid",
                first_aid,
                "Try to heal the target by one level.",
                target="required",
                timing="any_time",
                check=check_first_aid,
                range=0,
            ),
        ],
        facts=[
            Fact("attributes", attribute, "An attribute's die code.", "dice", keyed=True),
            Fact(
                "wounds",
                lambda fight, subject: subject.state["wounds"],
                "The level of wounds.",
                "name",
                LEVELS,
                label="level of wounds",
            ),
            Fact(
                "stuns",
                lambda fight, subject: subject.state["stuns"],
                "Stuns since the last rest.",
                label="number of stuns",
            ),
            Fact(
                "declared",
                lambda fight, subject: declared(subject),
                "The actions declared for this round.",
                label="number of declared actions",
            ),
        ],
        purposes=["survival"],
    )
