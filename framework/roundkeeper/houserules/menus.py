"""All that a rule may say under one ruleset, and where, as plain data for menus."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeAlias

from roundkeeper.engine.state.rules import Rules
from roundkeeper.houserules.effects.catalog import DETAILS, EFFECTS
from roundkeeper.houserules.effects.definitions import Detail, EffectDefinition
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.keys import usual_keys
from roundkeeper.houserules.formulas.lookup import facts_of
from roundkeeper.houserules.formulas.whom import WHO_WORDS
from roundkeeper.houserules.moments import IN_A_PLAN, IN_AN_ACTION, Moment
from roundkeeper.houserules.vocabulary import Vocabulary

Data: TypeAlias = dict[str, Any]

_SORTS = (
    "tag",
    "condition",
    "tag or condition",
    "counter",
    "counter or use",
    "creature",
    "weapon",
    "skill",
    "damage type",
    "degree",
)


def menus_of(rules: Rules) -> Data:
    """A fact or a choice that `needs` something is legal only in the places that `know` it.

    A place is a moment, the same with a + once its dice are seen, an action or a plan.
    """
    vocabulary = Vocabulary(rules)
    moments, facts = vocabulary.moments.values(), {root: list(_facts(vocabulary, root)) for root in ROOTS}
    stages = {fact["needs"] for each in facts.values() for fact in each} | {*ROOTS} - {*ALWAYS_KNOWN}
    places = {moment.name: (moment, False) for moment in (*moments, IN_AN_ACTION, IN_A_PLAN)}
    places |= {f"{moment.name}+": (moment, True) for moment in moments if moment.builds}
    return {
        "moments": [{key: getattr(moment, key) for key in ("name", "label", "owner", "help")} for moment in moments],
        "places": {name: _place(moment, after_roll, stages) for name, (moment, after_roll) in places.items()},
        "roots": [
            {
                "name": name,
                "label": root.label,
                "has": name in (*COMBATANT_ROOTS, "weapon"),
                "facts": facts[name],
                "needs": _needs(name),
            }
            for name, root in ROOTS.items()
        ],
        "effects": {
            name: _key(each)
            | {
                "details": [detail.name for detail in each.details],
                "starts_with": each.starts_with,
                "makes_known": each.makes_known,
            }
            for name, each in EFFECTS.items()
        },
        "details": {name: _key(detail) for name, detail in DETAILS.items()},
        # Each with the keys that it cannot do without.
        "plan_verbs": {name: list(action.required) for name, action in rules.plugin_actions.items()}
        | {name: [] for name in rules.entry.get("actions", ())},
        "optional_rules": list(rules.optional),
        "names": {sort: list(vocabulary.known(sort)) for sort in _SORTS},
    }


def _needs(word: str) -> str:
    """For a root, or a word of `who`."""
    if word in ALWAYS_KNOWN:
        return "watched" if word == "subject" else ""
    return WHO_WORDS[word].needs if word in WHO_WORDS else word


def _place(moment: Moment, after_roll: bool, stages: set[str]) -> Data:
    return {
        "knows": sorted(stage for stage in stages if stage and moment.has(stage, after_roll)),
        "effects": [name for name, each in EFFECTS.items() if not each.out_of_place(moment, after_roll)],
        "asks_whom": moment.name == "attack_result",
        "counts": moment.name != "action",
    }


def _facts(vocabulary: Vocabulary, root: str) -> Iterator[Data]:
    # The game's own facts are those that rules most often read.
    for name, fact in sorted(facts_of(vocabulary, root).items(), key=lambda pair: not pair[1].of_fight):
        choices = vocabulary.known(fact.choices) if isinstance(fact.choices, str) else fact.choices
        if fact.kind != "conditions":
            yield {
                "name": name,
                **{key: getattr(fact, key) for key in ("label", "help", "kind", "keyed")},
                "choices": list(usual_keys(vocabulary, name) if fact.keyed and fact.of_fight else choices),
                "closed": bool(fact.choices) and not isinstance(fact.choices, str),
                "needs": fact.stage,
            }


def _key(about: EffectDefinition | Detail) -> Data:
    takes = about.takes
    choices = [
        {"value": word, "label": label, "needs": _needs(word) if takes.form == "whom" else ""}
        for word, label in takes.choices.items()
    ]
    texts = {"label": about.label, "help": about.help.replace("`", '"'), "example": about.example}
    return texts | {"form": takes.form, "names": takes.names, "choices": choices}
