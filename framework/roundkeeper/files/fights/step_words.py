"""A step in the words that a GM would type for it, such as `Ayla attacks Orc with Dagger` or `rest 2 days`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from roundkeeper.common.names import counted, fold
from roundkeeper.houserules.grammar import spaced
from roundkeeper.model.located import as_list

_Step: TypeAlias = Mapping[str, Any]

# What a step was rolled and answered with is no part of what was asked for.
_UNSAID = ("do", "by", "who", "target", "with", "modify", "dice", "use", "auto", "expect")
_RULE_TABLES = ("traits", "actions")


def third_person(word: str) -> str:
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh", "o")) else f"{word}s"


def spoken(verb: str) -> list[str]:
    """A verb as it may be typed, the usual form first. Which word takes the ending varies: takes cover, full dodges."""
    first, *rest = words = fold(verb).split("_")
    forms = [[third_person(first), *rest], words, [*words[:-1], third_person(words[-1])]]
    return list(dict.fromkeys(" ".join(form) for form in (forms[1::-1] + forms[2:] if rest else forms)))


def step_in_words(step: _Step) -> str:
    """The table reads such a line back as the same step, wherever a typed line can say that step at all."""
    verb = str(step["do"])
    # A ruleset may have an action called `hide` or `note`, and only an action has somebody who takes it.
    if verb not in _GM_STEPS or ("by" in step and verb not in ("rest", "leave")):
        return _action(step)
    return _GM_STEPS[verb](step)


def value_in_words(value: Any) -> str:
    """Any part of a step or a sheet, with no brace or underscore."""
    if isinstance(value, Mapping):
        return ", ".join(_pair(key, part) for key, part in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(value_in_words, value)) or "none"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _pair(key: str, value: Any) -> str:
    if key in ("give", "clear", "spend", "gain", "reset"):
        value = spaced(value_in_words(value))
    return spaced(key) if value is True else f"{spaced(key)} {value_in_words(value)}"


def _weapon(weapon: Any, with_skill: bool = False) -> str:
    if not isinstance(weapon, Mapping):
        return str(weapon)
    parts = ("name", "damage", "skill") if with_skill else ("name", "damage")
    return " ".join(str(weapon[part]) for part in parts if part in weapon)


def _action(step: _Step) -> str:
    words = [str(step.get("by", "")), spoken(step["do"])[0]]
    if "target" in step:
        words.append(value_in_words(step["target"]))
    if "with" in step:
        words.append(f"with {_weapon(step['with'], with_skill=True)}")
    clauses = [
        str(value) if key == "skill" else f"{key}=no" if value is False else _pair(key, value)
        for key, value in step.items()
        if key not in _UNSAID and value != []
    ]
    return " ".join(filter(None, [*words, ", ".join([*clauses, *_modifiers(step)])]))


def _modifiers(step: _Step) -> Iterator[str]:
    amounts = dict(step.get("modify", {}))
    why = amounts.pop("why", None)
    for at, (roll, amount) in enumerate(amounts.items(), 1):
        signed = re.sub(r"^(?![-+])", "+", str(amount).replace(" ", ""))
        yield f"{spaced(roll)}{signed}" + (f' "{why}"' if why and at == len(amounts) else "")


def _ruling(step: _Step) -> str:
    who, effects = value_in_words(step["who"]), step["then"]
    if isinstance(effects, list | tuple) and len(effects) == 1:
        effects = effects[0]
    match effects:
        case {"status": status, **others} if not others:
            return f"{who} {'are' if ',' in who else 'is'} {status}"
        case {"damage": amount, **others} | {"heal": amount, **others} if not others:
            return f"{next(iter(effects))} {who} {amount}"
        case {"damage": amount, "type": kind, **others} if not others:
            return f"damage {who} {amount} {spaced(kind)}"
        case {"check": skill, **others} if others.keys() <= {"against"}:
            return f"{who} must roll {skill}" + (f" against {others['against']}" if others else "")
        case {"give": name, "rounds": rounds, **others} if not others:
            return f"give {who} {spaced(name)} for {counted(rounds, 'round') if type(rounds) is int else rounds}"
        case Mapping() if len(kinds := set(effects) - {"amount"}) == 1 and kinds < _NAMING_EFFECTS:
            (kind,) = kinds
            return f"{kind} {who} {spaced(effects[kind])} {effects.get('amount', '')}".rstrip()
    return f"{who}: {value_in_words(effects)}"


def _sheet(sheet: _Step) -> str:
    parts = []
    for key, value in sheet.items():
        if key == "weapons" and value:
            parts.append("with " + " and ".join(map(_weapon, as_list(value))))
        elif key in _RULE_TABLES and isinstance(value, Mapping):
            parts.append(_pair(key, list(value)))
        elif key in ("skills", "counters", "attributes", "values"):
            parts.append(value_in_words(value))
        elif key not in ("like", "count"):
            parts.append(_pair(key, value))
    return ", ".join(filter(None, parts))


def _join(step: _Step) -> str:
    """Their sheets are left out: they may be long, and the log says who came."""
    sheets = step["sheets"]
    if not isinstance(sheets, Mapping):
        return f"join {step['side']} {value_in_words(sheets)}"
    newcomers = []
    for name, sheet in sheets.items():
        like, count = sheet.get("like", name), sheet.get("count", 1)
        words = [count if count != 1 else "", like, f"as {name}" * (like != name), "hidden" * bool(sheet.get("hidden"))]
        newcomers.append(" ".join(map(str, filter(None, words))))
    return f"join {step['side']} {', '.join(newcomers)}" + (f" at {step['at']}" if "at" in step else "")


def _zone(step: _Step) -> str:
    return " ".join(["zone", step["name"], *(_pair(key, step[key]) for key in ("joins", "tags") if key in step)])


def _rest(step: _Step) -> str:
    lengths = [counted(int(step[f"{unit}s"]), unit).replace(",", "") for unit in ("day", "hour") if f"{unit}s" in step]
    who = [value_in_words(step["by"])] if "by" in step else []
    return " ".join(["rest", *who, *lengths, *["with care"] * bool(step.get("care"))])


def _names_after_the_verb(step: _Step) -> str:
    return f"{step['do']} {value_in_words(step.get('who') or step.get('by') or step.get('order'))}"


_NAMING_EFFECTS = {"give", "clear", "spend", "gain", "reset"}
_GM_STEPS: dict[str, Callable[[_Step], str]] = {
    "start_round": lambda step: (
        "start" + (f" {_pair('surprised', step['surprised'])}" if step.get("surprised") else "")
    ),
    "end_round": lambda step: "end",
    "rest": _rest,
    "tend": lambda step: f"tend {step.get('side', '')}".strip(),
    "gm": _ruling,
    "join": _join,
    "set": lambda step: f"set {value_in_words(step['who'])} {_sheet(step['sheet'])}",
    "place": lambda step: f"place {value_in_words(step['who'])} in {step['to']}",
    "zone": _zone,
    "rename": lambda step: f"rename {step['who']} to {step['to']}",
    "note": lambda step: f"{'secret' if step.get('secret') else 'note'} {step['text']}",
    **dict.fromkeys(("leave", "hide", "reveal", "return", "order"), _names_after_the_verb),
}
