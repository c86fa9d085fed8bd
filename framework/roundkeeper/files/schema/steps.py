"""The schema of each verb's step under one ruleset."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from roundkeeper.common.names import Names
from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.data.declaration import Action, Declaration
from roundkeeper.engine.state.rules import Rules
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.schema.compose import shipped_definitions


def own_fields(verb: str, action: Action | None, declarations: Sequence[Declaration]) -> dict[str, Any]:
    """The keys of a verb beyond those that any step has, as hooks and rules are given them."""
    if action is not None and action not in CORE_ACTIONS:
        return dict(action.fields)
    fields = dict(shipped_definitions()[f"script.{verb}"]["properties"])
    if verb == "check":
        # An opponent that it names becomes the step's target.
        fields["against"] = {"description": fields["against"]["description"], **fields["against"]["then"]}
    for declaration in declarations if verb == "attack" else ():
        fields |= declaration.attack
    return fields


def gm_verbs_of(rules: Rules) -> list[str]:
    actions = Names(rules.actions)
    return [verb for verb in GM_STEPS if verb not in actions]


def verbs_of(rules: Rules) -> list[str]:
    return [*rules.actions, *gm_verbs_of(rules)]


def step_schema(rules: Rules, verb: str | None) -> dict[str, Any]:
    shipped = shipped_definitions()
    properties = dict(shipped["script.step"]["properties"])
    if verb is None:
        return {"type": "object", "properties": {"expect": properties["expect"]}, "additionalProperties": False}
    action = rules.actions.get(verb)
    fields: Mapping[str, Any]
    if action is None or rules.common_actions.get(verb) in CORE_ACTIONS:
        built_in = shipped[f"script.{verb}"]
        # Where a sheet has an action of its own by this name, that one needs none of these keys.
        description, required = (
            built_in["description"],
            built_in.get("required", []) if action in (None, *CORE_ACTIONS) else [],
        )
        fields = rules.action_fields[verb] if verb == "attack" else built_in["properties"]
    else:
        description, required = action.description, list(action.required)
        fields = {key: rules.action_fields[verb][key] for key in action.fields}
    if action is not None:
        properties["by"] = shipped["script.by"]
        if action.target != "none":
            properties["target"] = shipped["script.target"]
        required = ["by", *(["target"] if action.target == "required" else []), *required]
    return {
        "description": description,
        "title": f"key for `{verb}`:",
        "type": "object",
        "properties": {**properties, **fields},
        "required": required,
        "additionalProperties": False,
    }
