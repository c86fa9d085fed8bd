"""All that a rule may say under one ruleset, and where, as plain data for menus."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from roundkeeper.engine.rules import Rules
from roundkeeper.houserules import descriptions
from roundkeeper.houserules.descriptions import About, AboutEffect
from roundkeeper.houserules.effects.blocks import QUALIFIERS, out_of_place
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.keys import usual_keys
from roundkeeper.houserules.formulas.lookup import aspects_of
from roundkeeper.houserules.moments import IN_A_PLAN, IN_AN_ACTION, Moment
from roundkeeper.houserules.vocabulary import Vocabulary

Data: TypeAlias = dict[str, Any]

_SORTS = ("tag", "condition", "tag or condition", "counter", "creature", "weapon", "skill", "damage type")
# Each of these words for whom means something only once there is such a one.
_NEEDS = {"attacker": "attacker", "target": "target", "targets": "target", "subject": "watched"}


def menus_of(rules: Rules, effect_schemas: Mapping[str, Any]) -> Data:
    """A fact or a choice that `needs` something is legal only in the places that `know` it.

    A place is a moment, the same with a + once its dice are seen, an action or a plan.
    """
    words = Vocabulary(rules)
    roots = [
        {"name": root, "label": label, "has": root in (*COMBATANT_ROOTS, "weapon"), "facts": list(_facts(words, root))}
        for root, label in descriptions.ROOTS.items()
    ]
    for root in roots:
        root["needs"] = _NEEDS.get(str(root["name"]), "" if root["name"] in ALWAYS_KNOWN else root["name"])
    stages = {fact["needs"] for root in ROOTS for fact in _facts(words, root)} | {*ROOTS} - {*ALWAYS_KNOWN}
    places = {moment.name: (moment, False) for moment in (*words.moments.values(), IN_AN_ACTION, IN_A_PLAN)}
    places |= {f"{moment.name}+": (moment, True) for moment in words.moments.values() if moment.builds}
    return {
        "moments": list(_moments(rules)),
        "places": {name: _place(moment, after_roll, stages) for name, (moment, after_roll) in places.items()},
        "roots": roots,
        "effects": {
            verb: _effect(about, effect_schemas[verb])
            | {"details": [key for key in descriptions.DETAILS if verb in QUALIFIERS[key]]}
            for verb, about in descriptions.EFFECTS.items()
        },
        "details": {key: _effect(about, effect_schemas[key]) for key, about in descriptions.DETAILS.items()},
        # Each with the keys that it cannot do without.
        "plan_verbs": {name: list(action.required) for name, action in rules.plugin_actions.items()}
        | {name: [] for name in rules.entry.get("actions", ())},
        "names": {sort: list(words.known(sort)) for sort in _SORTS},
    }


def _moments(rules: Rules) -> Iterator[Data]:
    yield from ({"name": name, **about._asdict()} for name, about in descriptions.MOMENTS.items())
    for name, help_ in (pair for each in rules.declarations for pair in each.moments.items()):
        yield {"name": name, "label": f"on {name.replace('_', ' ')}", "owner": "the one who rolls", "help": help_}


def _place(moment: Moment, after_roll: bool, stages: set[str]) -> Data:
    return {
        "knows": sorted(stage for stage in stages if stage and moment.has(stage, after_roll)),
        "effects": [verb for verb in descriptions.EFFECTS if not out_of_place(verb, moment, after_roll)],
        "asks_whom": moment.name == "attack_result",
        "counts": moment.name != "action",
    }


def _facts(words: Vocabulary, root: str) -> Iterator[Data]:
    rules = words.rules
    if root in COMBATANT_ROOTS:
        own = dict.fromkeys(rules.counters, "A counter.") | {
            each.name: each.description for each in rules.facts.values()
        }
    elif root in ("attack", "action"):
        fields = rules.action_fields.values()
        own = {key: schema.get("description", "") for each in fields for key, schema in each.items()}
        own = {key: text for key, text in own.items() if key not in ROOTS[root].aspects}
        own |= {fact.name: fact.description for each in rules.declarations for fact in each.attack_facts}
    else:
        own = {}
    # The game's own facts are those that rules most often read.
    aspects = sorted(aspects_of(words, root).items(), key=lambda pair: not pair[1].of_fight)
    for name, aspect in (pair for pair in aspects if pair[1].kind != "conditions"):
        ours = None if name in own else descriptions.FACTS.get(f"{root}.{name}") or descriptions.FACTS.get(name)
        about = ours or About(name.replace("_", " "), own.get(name, ""))
        choices = words.known(aspect.choices) if isinstance(aspect.choices, str) else aspect.choices
        yield {
            "name": name,
            **about._asdict(),
            "kind": aspect.kind,
            "keyed": aspect.keyed,
            "choices": list(usual_keys(words, name) if aspect.keyed and aspect.of_fight else choices),
            "closed": bool(aspect.choices) and not isinstance(aspect.choices, str),
            "needs": aspect.stage,
        }


def _effect(about: AboutEffect, schema: Mapping[str, Any]) -> Data:
    labels = {word: descriptions.CHOICES.get(word, word) for word in schema.get("enum", ())}
    labels = {"true": "yes", "false": "no"} if schema.get("type") == "boolean" else labels
    choices = [{"value": word, "label": label, "needs": _NEEDS.get(word, "")} for word, label in labels.items()]
    return about._asdict() | {"choices": choices}
