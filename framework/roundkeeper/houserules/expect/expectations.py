"""A step's `expect`: checked when the script is read, and held against the fight once the step is taken."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.code import Code
from roundkeeper.common.errors import Finding, FormulaError, InvalidFile, Refused
from roundkeeper.common.names import YES_OR_NO, Names, fold, nearest, plain_characters
from roundkeeper.dice.dice import amount_of
from roundkeeper.dice.tree import FactPath
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.inputs.command import splits
from roundkeeper.engine.log.events import OrderSet
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.log.text import narrate
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.rules import Definitions
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.expect.step_results import context_for, workings
from roundkeeper.houserules.formulas.facts import COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.lookup import CompiledFact, Reported, look_up, name_complaint
from roundkeeper.houserules.formulas.operands import value_text
from roundkeeper.houserules.scope import complain
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue

# Gives a value, and the means of telling how it came about.
Observer: TypeAlias = Callable[["Fight", Refused | None], tuple[Any, Callable[[], Sequence[str]]]]

# In a formula true is 1, so an expectation may say that too.
FLAGS = YES_OR_NO | {"1": True, "0": False}
_PART = re.compile(r"""\[\s*"([^"]*)"\s*\]|\[\s*'([^']*)'\s*\]|([^.\[]+)""")
_ROLLS = ("attack", "defense", "damage", "armor", "healing", "check", "initiative")
_ONLY_IN_RULES = ("roll", "condition", "subject", "each", "rest")
_OF_THE_FIGHT = ("refused", "order", "next", "winner", "round")
# These are 0 where nothing happened, as on a miss.
_NOTHING_IS_ZERO = ("taken", "absorbed", "overkill", "gained", "lost")
_NOT_THE_STORY = ("attacked", "rule_considered", "tactic_considered")
_MOST_LINES = 12


class _Expectation(NamedTuple):
    """One line of an `expect`."""

    path: str
    entry: FileValue
    observe: Observer
    matches: Callable[[Any], bool]


def compile_expect(
    rules: Definitions, step: FileValue, names: Names[Any], labels: Iterable[str]
) -> Callable[[Fight, Refused | None], None]:
    """`step` is the whole step, and `names` and `labels` are the combatants and plain labels known by then."""
    reader, expectations = _Reader(rules, step, names, labels), []
    for path, entry in step["expect"].items():
        try:
            expectations.append(_Expectation(path, entry, *reader.read(path, entry)))
        except FormulaError as error:
            entry.key().error(error.message)
        except Reported:
            continue

    def verify(fight: Fight, refusal: Refused | None) -> None:
        findings = []
        for path, entry, observe, matches in expectations:
            found, how = observe(fight, refusal)
            if not matches(found):
                lines = [f"expected {path} to be {_shown(entry.value)}, but it is {_shown(found)}", *how()]
                findings.append(Finding("error", "\n  ".join(lines), entry.key_place))
        if findings:
            raise InvalidFile(findings)

    return verify


class _Reader:
    """The compiler of one step's expectations."""

    def __init__(self, rules: Definitions, step: FileValue, names: Names[Any], labels: Iterable[str]) -> None:
        self._labels = list(labels)
        self._vocabulary, self._step, self._names = Vocabulary(rules), step, names

    def read(self, path: str, entry: FileValue) -> tuple[Observer, Callable[[Any], bool]]:
        if fold(path) in _OF_THE_FIGHT:
            return self._of_the_fight(fold(path), entry)
        name, rest = next(splits(path, self._names), (None, path))
        parts = ["".join(found).strip() for found in _PART.findall(plain_characters(rest))] or [""]
        is_part_in_a_roll = fold(parts[0]) in _ROLLS and (len(parts) > 1 or fold(parts[0]) != "armor")
        if name is not None and not is_part_in_a_roll:
            parts.insert(0, "self")
        root, aspect = fold(parts[0]), fold(parts[1]) if len(parts) > 1 else ""
        if root not in ROOTS or root in _ONLY_IN_RULES:
            raise FormulaError(self._unknown(path))
        if root == "self" and name is None and not (self._step["by"] or self._step["who"]):
            raise FormulaError("this step has no `by`, so there is no self; name the combatant")
        shown = name if name and root == "self" else f"{name}.{root}" if name else ""
        # The sheets are not in sight here, so `doubt` about a skill's name would be unfounded.
        reading = look_up(self._vocabulary, FactPath(tuple(parts), (0,) * len(parts)), shown)
        return self._observer(name, root, aspect, reading), self._matcher(entry, reading)

    def _unknown(self, path: str) -> str:
        first, dot, rest = path.partition(".")
        if path in self._names:
            return f"say which fact of {path} is meant, as in {path}.status"
        known = [*self._names, *(root for root in ROOTS if root not in _ONLY_IN_RULES)] if dot else _OF_THE_FIGHT
        if match := nearest(first, known):
            return f"unknown fact '{path}'; did you mean '{match}{dot}{rest}'?"
        return (
            f"unknown fact '{path}'; expect a fact of the step such as attack.total, of a combatant such as "
            f"NAME.status, or refused, order, next, winner or round"
        )

    def _observer(self, name: str | None, root: str, aspect: str, reading: CompiledFact) -> Observer:
        def observe(fight: Fight, refusal: Refused | None) -> tuple[Any, Callable[[], Sequence[str]]]:
            # A newcomer whose step was refused is not in the fight.
            who = engine_of(fight).lineup.names.get(name) if name else None
            if (name and who is None) or not engine_of(fight).lineup.everyone:
                return None, lambda: [f"{name or 'nobody'} is not in the fight"]
            context = context_for(fight, root, self._taken(fight), who)
            try:
                found = reading.read(context)
            except Absent as absent:
                lines = [f"this step has no {absent}"]
                return 0 if aspect in _NOTHING_IS_ZERO else None, lambda: lines + workings(context, root, aspect)
            if root in COMBATANT_ROOTS:
                return found, lambda: _story(context, root)
            return None if aspect == "dice" and not found else found, lambda: workings(context, root, aspect)

        return observe

    def _taken(self, fight: Fight) -> Step | None:
        names, step = engine_of(fight).lineup.names, self._step
        actors, targets = (
            [names[name.value] for key in keys for name in step[key] if name.value in names]
            for keys in (("by", "who"), ("target",))
        )
        if not actors:
            return None
        taken = Step(str(step.get("do")), actors[0], targets)
        taken.fields = step.value
        return taken

    def _of_the_fight(self, key: str, entry: FileValue) -> tuple[Observer, Callable[[Any], bool]]:
        def observe(fight: Fight, refusal: Refused | None) -> tuple[Any, Callable[[], Sequence[str]]]:
            if key == "refused":
                return refusal is not None, lambda: [refusal.message if refusal else "the step was allowed"]
            if key == "order":
                return [who.name for who in fight.order], lambda: _initiative(fight)
            if key == "next":
                return fight.next and fight.next.name, list
            return getattr(fight, key), lambda: _standing(fight) if key == "winner" else []

        if key == "order":
            return observe, _same_names(entry, "combatant", self._names, ordered=True)
        if key == "next" and not _is_none(entry.value) and str(entry.value) not in self._names:
            entry.report_unknown("combatant", str(entry.value), self._names)
        reading = CompiledFact(
            key, Code("None"), "flag" if key == "refused" else "number" if key == "round" else "name"
        )
        return observe, self._matcher(entry, reading)

    def _matcher(self, entry: FileValue, reading: CompiledFact) -> Callable[[Any], bool]:
        value = entry.value
        if reading.kind == "conditions":
            return _same_names(
                entry,
                "condition",
                Names(dict.fromkeys([*self._vocabulary.known("condition"), *self._labels])),
                ordered=False,
            )
        if isinstance(value, list | dict):
            entry.error(f"{reading.label} is a single value, not a {'list' if isinstance(value, list) else 'mapping'}")
        elif _is_none(value):
            return _is_none
        elif reading.kind == "name":
            # Names from the sheets are not known here, and one that is wrong will not match.
            if not isinstance(reading.choices, str) or reading.choices == "degree":
                complain(entry, name_complaint(self._vocabulary, reading, str(value)))
            return lambda found: fold(found or "") == fold(str(value))
        elif reading.kind == "flag":
            if (wanted := FLAGS.get(str(value).casefold())) is None:
                entry.error(f"{reading.label} is true or false, not '{value}'")
            return lambda found: found is not None and bool(found) is wanted
        else:
            return _same_amount(entry, reading)
        return _is_none


def _same_amount(entry: FileValue, reading: CompiledFact) -> Callable[[Any], bool]:
    """The marks of wild and exploding dice may be left out."""
    try:
        wanted = None if isinstance(entry.value, bool) else amount_text(amount_of(entry.value))
    except FormulaError:
        wanted = None
    if wanted is None or (reading.kind == "number" and "d" in wanted.lower()):
        example = "a number" if reading.kind == "number" else "a number or dice, such as 4D+2"
        entry.error(f"{reading.label} is {example}, not '{_shown(entry.value)}'")

    def matches(found: Any) -> bool:
        text = "" if found is None else amount_text(found)
        return wanted in (text, re.sub(r"(?<=D)w|!+o?", "", text))

    return matches


def _same_names(entry: FileValue, sort: str, known: Names[Any], ordered: bool) -> Callable[[Any], bool]:
    """A lone name stands for a list of one."""
    listed = [] if _is_none(entry.value) and str(entry.value) not in known else list(entry)
    for name in listed:
        if str(name.value) not in known:
            name.report_unknown(sort, str(name.value), known)
    arrange: Callable[..., Any] = list if ordered else set
    wanted = arrange(fold(str(name.value)) for name in listed)
    return lambda found: found is not None and arrange(map(fold, found)) == wanted


def _is_none(value: Any) -> bool:
    return value is None or (isinstance(value, str) and fold(value) in ("none", "null"))


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return str(value) if isinstance(value, float | dict) else value_text(value)


def _story(context: Context, root: str) -> list[str]:
    """What the log has lately told of a combatant."""
    name = ROOTS[root].find(context).name
    told = [
        event
        for event in context.fight.events
        if getattr(event, "who", None) == name and event.type not in _NOT_THE_STORY
    ]
    return [line.text for line in narrate(told[-_MOST_LINES:], explain=True)][-_MOST_LINES:]


def _initiative(fight: Fight) -> list[str]:
    order = next((event for event in reversed(fight.events) if isinstance(event, OrderSet)), None)
    return [f"{roll.who}: {roll.text}" for roll in order.rolls[:_MOST_LINES]] if order else ["no round has started"]


def _standing(fight: Fight) -> list[str]:
    return [f"{side}: {number} standing" for side, number in engine_of(fight).lineup.side_standing.items()][
        :_MOST_LINES
    ]
