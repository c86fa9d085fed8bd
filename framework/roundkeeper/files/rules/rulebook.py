"""A ruleset's entries, each with the layers that set it, and in words that a player can read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from roundkeeper.common.places import Source
from roundkeeper.engine.data.ruleset import layers_of
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.rules.layers import TABLES, short_name
from roundkeeper.files.schema.coerce import under_key
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.gameblock.wording import game_in_words
from roundkeeper.houserules.grammar import sentence, spaced
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.houserules.wording import formula_in_words, plan_step_in_words, rule_in_words
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import as_list, plain
from roundkeeper.model.sheets import OWN_RULES, weapon_details

# The keys that hold only names.
LISTS = ("tags", "ranged_skills")


def rulebook(rules: Rules) -> dict[str, Any]:
    """What `show --json` prints. A `set_by` is empty where a plugin's default stands."""
    ruleset, written = rules.ruleset, rules.entry
    layers = list(zip(layers_of(ruleset), _short_names([layer.name for layer in layers_of(ruleset)]), strict=True))
    names = {layer.place.source: name for layer, name in layers if layer.place}

    def row(entry: FileValue, value: Any, description: str = "") -> dict[str, Any]:
        sources = set(_sources(entry))
        set_by = [name for source, name in names.items() if source in sources]
        return {"value": plain(value), "description": description, "set_by": set_by}

    schemas = rules.option_schemas
    ours = shipped_definitions()["ruleset.options"]["properties"]
    book: dict[str, Any] = {
        "name": ruleset.name,
        "game": ruleset.game,
        "plugins": [plugin.name for plugin in rules.plugin_hooks.plugins],
        "layers": [
            {"name": name, "description": _description(FileValue(layer.content, Findings(), layer.place))}
            for layer, name in layers
        ],
        "options": {
            key: row(written["options"][key], value, schemas[key].get("description", ""))
            for key, value in ruleset.options.items()
        },
        **{key: {each.value: row(each, each.value) for each in written[key]} for key in LISTS},
    }
    for key, value in (("rounding", rules.rounding), ("max_rounds", rules.max_rounds)):
        book["options"][key] = row(written[key], value, ours[key]["description"])
    if written["game"]:
        book["game_block"] = {key: row(entry, entry.value) for key, entry in written["game"].items()}
    for table in TABLES:
        book[table] = {name: row(entry, entry.value, _description(entry)) for name, entry in written[table].items()}
    for declaration in rules.declarations:
        for action in declaration.actions:
            book["actions"].setdefault(action.name, {"value": None, "description": action.description, "set_by": []})
        for counter, description in declaration.counters.items():
            book["counters"].setdefault(counter, {"value": 0, "set_by": []})["description"] = description
    return book


def handout(rules: Rules) -> list[dict[str, str]]:
    """A game in YAML, the house rules, the ruleset's actions and its conditions. It tells of no creature."""
    book = rulebook(rules)
    game = [
        {"kind": "Game", "name": name, "description": "", "words": words}
        for name, words in game_in_words(rules).items()
    ]
    return game + [
        {
            "kind": kind,
            "name": name,
            "description": row["description"],
            "words": in_words(table, row["value"], rules, name),
        }
        for table, kind in (("house_rules", "House rule"), ("actions", "Action"), ("conditions", "Condition"))
        for name, row in book[table].items()
        if row["value"] is not None
    ]


def _short_names(names: list[str]) -> list[str]:
    """A file's folder stays only where it tells two layers apart."""
    short = list(map(short_name, names))
    return short if len(set(short)) == len(short) else names


def _sources(entry: FileValue) -> Iterator[Source]:
    """Mappings merge by key, so several layers may have a hand in one."""
    if isinstance(entry.value, dict) and entry.value:
        for _, inner in entry.items():
            yield from _sources(inner)
    elif entry and entry.place:
        yield entry.place.source


def _description(entry: FileValue) -> str:
    parts = (under_key(part, "description").value for part in entry if isinstance(part.value, dict))
    return " ".join(" ".join(str(part) for part in parts if part).split())


def in_words(table: str, value: Any, rules: Rules, name: str) -> str:
    if table in ("house_rules", "actions"):
        return rule_in_words(Vocabulary(rules), value)
    if table == "conditions":
        return "Out of the fight." if value.get("out") else "" if value.get("can_act", True) else "Cannot act."
    if table in ("counters", "side_counters"):
        return f"Starts at {_amount_in_words(rules, name, value)}."
    if table == "values" and name in rules.sheet_formulas:
        return sentence(_amount_in_words(rules, name, value))
    if table == "weapons":
        weapon = rules.ruleset.weapons[name]
        damage = str(value.get("damage", weapon_details(weapon).damage))
        others = {key: part for key, part in value.items() if key not in ("skill", "class", "damage", "name")}
        damage += f" ({weapon.damage_class})" if weapon.damage_class else ""
        return "; ".join(filter(None, (f"{weapon.skill}, {damage}", _data(others))))
    if table == "creatures":
        own = {key: value[key] for key in OWN_RULES if _holds_rules(value.get(key))}
        named = [(name, rule) for each in own.values() for name, rule in each.items() if rule != "off"]
        lines = [
            f"{spaced(name)}: {' '.join(rule_in_words(Vocabulary(rules), rule).splitlines())}" for name, rule in named
        ]
        rest = {key: part for key, part in value.items() if key not in own}
        if isinstance(plan := rest.get("tactics", {}).get("plan"), list) and all(
            isinstance(step, dict) for step in plan
        ):
            steps = "; or else ".join(plan_step_in_words(step, Vocabulary(rules)) for step in plan)
            rest["tactics"] = rest["tactics"] | {"plan": f"to {steps}"}
        return "\n".join([_data(rest), *lines])
    return _data(value)


def _amount_in_words(rules: Rules, name: str, value: Any) -> str:
    return formula_in_words(Vocabulary(rules), value) if name in rules.sheet_formulas else str(value)


def _data(value: Any, inside: bool = False) -> str:
    if isinstance(value, dict):
        keys = [key for key in value if key != "description"]
        return (", " if inside else "; ").join(
            f"{key}{'' if inside else ':'} {_data(value[key], True)}" for key in keys
        )
    if isinstance(value, list):
        return ", ".join(_data(item, True) for item in value) or "none"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else "not set" if value is None else str(value)


def _holds_rules(table: Any) -> bool:
    """A plugin may have a sheet key of the same name, for other things."""
    parts = [part for rule in table.values() for part in as_list(rule)] if isinstance(table, dict) else [None]
    return all(part == "off" or (isinstance(part, dict) and "then" in part) for part in parts)
