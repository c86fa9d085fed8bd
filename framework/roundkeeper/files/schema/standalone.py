"""One schema that needs no other, for an editor."""

from __future__ import annotations

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from roundkeeper.engine.combat.core_actions import CORE_ACTIONS
from roundkeeper.engine.state.rules import Rules
from roundkeeper.engine.steps.gm_steps import GM_STEPS
from roundkeeper.files.schema.compose import composed_definitions, with_loose_keys
from roundkeeper.files.schema.for_editors import for_editors
from roundkeeper.files.schema.steps import step_schema, verbs_of
from roundkeeper.files.sources import BESIDE_SHEETS


def composed_schema(rules: Rules, kind: str) -> dict[str, Any]:
    """One self-contained Draft 7 schema for a `kind` of file, such as ruleset or party, under this ruleset."""
    definitions = with_loose_keys(
        composed_definitions(rules.declarations), rules.counters, rules.values, rules.declarations
    )
    unused = ("saved-game.",) if kind == "adventure" else ("saved-game.", "adventure.")
    definitions = {
        name: part
        for name, part in definitions.items()
        if name.removeprefix("script.") not in (*GM_STEPS, *(action.name for action in CORE_ACTIONS))
        and not name.startswith(unused)
    }
    # A verb stays open, since the file that this schema checks may add actions of its own.
    step = deepcopy(definitions["script.step"])
    step["properties"]["do"]["examples"] = verbs_of(rules)
    step["allOf"] = [
        {"if": {"properties": {"do": {"const": verb}}, "required": ["do"]}, "then": step_schema(rules, verb)}
        for verb in verbs_of(rules)
    ]
    definitions["script.step"] = step
    root = definitions["encounter.sheets" if kind == "party" else f"{kind}.{kind}"]
    if kind == "party":
        root = root | {
            "properties": {key: definitions["encounter.encounter"]["properties"][key] for key in BESIDE_SHEETS}
        }
    root, definitions = json.loads(json.dumps([root, definitions], default=dict))
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        **for_editors(root),
        "definitions": {name: for_editors(part) | _title(name, part) for name, part in definitions.items()},
        "title": f"Roundkeeper {kind}: {rules.ruleset.name}",
    }


def _title(name: str, definition: Mapping[str, Any]) -> dict[str, str]:
    """What an editor says that it expected, in place of the definition's whole name."""
    return {"title": name.rpartition(".")[2]} if definition.get("type") == "object" else {}
