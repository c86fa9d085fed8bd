"""Rules, actions and plans as a player would say them. A rule speaks to its owner as "you"."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.common.names import counted, fold
from roundkeeper.houserules.effects.catalog import EFFECTS
from roundkeeper.houserules.effects.selection import NARROWINGS
from roundkeeper.houserules.effects.sentences import effects_in_words, selection_in_words
from roundkeeper.houserules.formulas.wording import Wording, parsed
from roundkeeper.houserules.grammar import YOU, Person, sentence, series, spaced, with_article
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.located import as_list
from roundkeeper.model.sheets import Weapon, weapon_details
from roundkeeper.model.zones import ANY_RANGE

# Whom a reaction watches: as it is first mentioned, and later.
_WATCHED = {
    "allies": ("an ally", "that ally"),
    "foes": ("a foe", "that foe"),
    "others": ("anyone else", "that one"),
}


def rule_in_words(vocabulary: Vocabulary, rule: Any) -> str:
    """A house rule, a trait or an action as it is written, with a line for each of its triggers."""
    return "\n".join(_trigger_in_words(vocabulary, trigger) for trigger in as_list(rule))


def _trigger_in_words(vocabulary: Vocabulary, trigger: Mapping[str, Any]) -> str:
    first, later = map(Person, _WATCHED[trigger["watch"]]) if "watch" in trigger else (YOU, YOU)
    wording = Wording(vocabulary, {"self": YOU, "subject": later})
    moments = [vocabulary.moments[name].words for name in as_list(trigger.get("when"))]
    clauses = [
        series([first.fills(words) for words in moments], "or") if moments else _action_in_words(trigger),
        f"for each of your {trigger['watch']}" if "watch" in trigger and "{who" not in moments[0] else "",
        "once the dice are seen" if trigger.get("after_roll") else "",
        f"once in a {trigger['once_per']}" if "once_per" in trigger else "",
        uses_in_words(vocabulary, trigger),
        f"if {wording.test(parsed(trigger['if']))}" if "if" in trigger else "",
        "you may choose this" if trigger.get("optional") else "",
    ]
    return sentence(
        f"{', '.join(filter(None, clauses))}: {effects_in_words(EFFECTS, wording, trigger['then'], is_whole=True)}"
    )


def uses_in_words(vocabulary: Vocabulary, written: Mapping[str, Any]) -> str:
    """The limit of a weapon or an action, as in "twice between rests". It is empty if there is none."""
    if type(uses := written.get("uses")) is not int:
        return ""
    times, refresh = {1: "once", 2: "twice"}.get(uses, f"{uses} times"), str(written.get("refresh", "never"))
    if span := {"never": "in all", "fight": "in each fight", "rest": "between rests", "day": "in a day"}.get(
        fold(refresh)
    ):
        return f"{times} {span}"
    test = Wording(vocabulary, {"self": YOU}).test(parsed(refresh))
    return f"{times} (it comes back as your turn starts if {test})"


def weapon_in_words(vocabulary: Vocabulary, weapon: Weapon) -> str:
    """Its skill, dice, reach and limit."""
    details = weapon_details(weapon)
    limit = uses_in_words(vocabulary, weapon.fields) if details.limit else ""
    has_a_range = "range" in weapon.fields and not vocabulary.rules.hidden_names.hides("weapon key", "range")
    reach = ["a blast" * details.blast, range_in_words(details.range) if has_a_range else ""]
    damage = formula_in_words(vocabulary, weapon.fields["damage"]) if callable(details.damage) else str(details.damage)
    plus = [f"plus {'' if callable(dice) else f'{dice} '}{kind}" for kind, dice in details.plus]
    return ", ".join(filter(None, (weapon.skill, f"{damage} {weapon.type or ''}".strip(), *plus, *reach, limit)))


def formula_in_words(vocabulary: Vocabulary, formula: str) -> str:
    return Wording(vocabulary, {"self": YOU}).amount(parsed(formula))


def _action_in_words(action: Mapping[str, Any]) -> str:
    area = action.get("area", False)
    reach = ", on any number of targets" if area is True else f", on up to {area} targets" if area > 1 else ""
    reach = ", on everyone else in one zone" if action.get("blast") else reach
    reach += f", {range_in_words(action['range'])}" if action.get("range", "any") != "any" else ""
    if isinstance(free := action.get("free"), str):
        return f"as {with_article(free)}{reach}"
    often = "" if "once_per" in action or action.get("uses") == 1 else "once in a round, "
    return (f"{often}without using an action" if free else "as an action") + reach


def range_in_words(zones: int) -> str:
    if zones == ANY_RANGE:
        return "at any range"
    return f"up to {counted(zones, 'zone')} away" if zones else "within the same zone"


def plan_step_in_words(step: Mapping[str, Any], vocabulary: Vocabulary | None = None) -> str:
    """As in "attack a foe (only if they have the tag caster) with Bow, if the round number is more than 1"."""
    wording, text = Wording(vocabulary, {"self": Person("it", "its", as_object="itself")}), spaced(step.get("do"))
    if (narrowings := {key: step[key] for key in NARROWINGS if key in step}) or "target" in step:
        person, remark = selection_in_words(wording, str(step.get("target", "foes")), narrowings, any_one=True)
        text += f"{' ' if fold(text) == 'attack' else ' on '}{person.fills('{whom}')}{remark}"
    text += f" with {step['with']}" if "with" in step else ""
    for key in (key for key in step if key not in ("do", "target", "with", "if", *NARROWINGS)):
        values = [str(each).lower() if isinstance(each, bool) else spaced(each) for each in as_list(step[key])]
        text += f", {spaced(key)}" + ("" if step[key] is True else f" {series(values or ['none'], 'and')}")
    return text + (f", if {wording.test(parsed(step['if']))}" if "if" in step else "")
