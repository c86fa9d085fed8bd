"""From a path such as `target.body` to the means of reading it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from roundkeeper.common.code import Code
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import TRUTHS, Names, fold, listing, nearest, unknown
from roundkeeper.dice.dice import Amount, Dice, amount_of
from roundkeeper.dice.tree import Fact
from roundkeeper.engine.declaration import Fact as DeclaredFact
from roundkeeper.engine.rolls.tally import Tally, makings_of
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS, Aspect, Kind
from roundkeeper.houserules.formulas.keys import bare_key, full_key, usual_keys
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.moments import path_in_an_attack
from roundkeeper.houserules.scene import Absent, Reader, Scene
from roundkeeper.houserules.vocabulary import Complaint, Vocabulary
from roundkeeper.model.sheets import sheet_details, weapon_details

# A step holds these keys apart from its fields.
_NOT_FIELDS = ("by", "target", "with")


@dataclass(frozen=True)
class Reading:
    """`probe` raises `Absent` where `read` would, without reading anything. `doubt` is about the key of the fact."""

    label: str
    code: Code
    kind: Kind = "number"
    choices: Sequence[str] = ()
    stage: str = ""
    probe: Reader | None = None
    doubt: Complaint | None = None

    @cached_property
    def read(self) -> Reader:
        return reader_of(self.code)


class Reported(Exception):
    """The fault here has already been told."""


def look_up(words: Vocabulary, fact: Fact, shown_root: str = "", path: str = "") -> Reading:
    """Raises FormulaError for a path that leads nowhere. Messages call the root `shown_root`, if that is given.

    `path` is the attribute of the scene that is sure to be the root, if there is one, which makes reading quicker.
    """
    root_name, *rest = fact.path
    name, shown = fold(root_name), shown_root or root_name
    if not rest and name == "round":
        return Reading(name, Code("fight.round"))
    if not rest and name in TRUTHS:
        return Reading(name, Code("{}", TRUTHS[name]), "flag")
    if name not in ROOTS:
        raise FormulaError(_unknown_root(words, fact), fact.offsets[0])
    aspects = aspects_of(words, name)
    if not rest:
        example = f"{shown}.{next(iter(ROOTS[name].aspects))}"
        raise FormulaError(f"say which fact of {shown} is meant, as in {example}", fact.offsets[0])
    if rest[0] not in aspects:
        if words.was_refused("value", rest[0]) or (name in COMBATANT_ROOTS and words.was_refused("counter", rest[0])):
            raise Reported
        raise FormulaError(_unknown_aspect(words, name, shown, rest[0], aspects), fact.offsets[1])
    aspect, label = aspects[rest[0]], f"{shown}.{aspects.spelling(rest[0])}"
    stage = aspect.stage or ("" if name in ALWAYS_KNOWN else name)
    if aspect.keyed and len(rest) == 1:
        raise FormulaError(f"say which of {label} is meant, as in {label}.NAME", fact.offsets[1])
    if len(rest) > 1 + aspect.keyed:
        raise FormulaError(f"{label} has no '{rest[-1]}' in it; remove that", fact.offsets[-1])
    probe = None if path else ROOTS[name].find
    if aspect.keyed:
        key = rest[1]
        if isinstance(aspect.choices, str):
            doubt = words.complaint(aspect.choices, key)
        else:
            table = aspects.spelling(rest[0]) or rest[0]
            # A key that a sheet has as it is written needs no filling out.
            if aspect.of_fight and words.key_complaint(table, key, aspect.choices):
                key = full_key(words, table, key)
            doubt = words.key_complaint(table, key, aspect.choices)
        code = _of_the_root(aspect, name, path, key)
        probe = reader_of(code) if name == "attack" else probe
        return Reading(f"{label}.{key}", code, aspect.kind, (), stage, probe, doubt)
    code = _of_the_root(aspect, name, path)
    is_field = name == "action" or (name == "attack" and fold(rest[0]) not in ROOTS[name].aspects)
    return Reading(label, code, aspect.kind, aspect.choices, stage, reader_of(code) if is_field else probe)


def root_code(root: str, path: str) -> Code:
    """`path` is as for `look_up`."""
    if path:
        return Code(path)
    if in_an_attack := path_in_an_attack(root):
        return Code(f"({in_an_attack} if attack is not None else {{}}(scene))", ROOTS[root].find)
    return Code("{}(scene)", ROOTS[root].find)


def _of_the_root(aspect: Aspect, root: str, path: str, *key: str) -> Code:
    read, found = aspect.read, root_code(root, path)
    if isinstance(read, str):
        return Code("{}." + read, found)
    if not isinstance(read, Code):
        given = "fight, {}" if aspect.of_fight else "scene, {}"
        return Code("{}(" + given + (", {})" if key else ")"), read, found, *key)
    return read.replacing("it", path) if path else Code("((it := {}), {})[-1]", found, read)


def aspects_of(words: Vocabulary, root: str) -> Names[Aspect]:
    """The facts of a root in this ruleset. A user's counter hides a built-in fact of the same name."""
    group = "self" if root in COMBATANT_ROOTS else root
    if group not in words.aspects:
        rules, aspects = words.rules, Names(ROOTS[root].aspects)
        if group == "self":
            aspects.update((name, _declared(fact)) for name, fact in rules.facts.items())
            aspects.update((name, _counter(name)) for name in rules.counters)
            aspects.update((name, _value(name, usual, True)) for name, usual in rules.values.items())
        elif group == "weapon":
            aspects.update((name, _value(name, usual, False)) for name, usual in rules.values.items())
        elif group == "attack":
            aspects.update(
                (fact.name, _of_an_attack(fact)) for each in rules.declarations for fact in each.attack_facts
            )
        elif group == "roll":
            aspects["added"] = Aspect(_added, choices=words.rule_names(), keyed=True)
        for verb, fields in rules.action_fields.items():
            if root == "action" or root == verb == "attack":
                for key, schema in fields.items():
                    if key not in _NOT_FIELDS:
                        aspects.setdefault(key, _field(root, key, schema))
        words.aspects[group] = aspects
    return words.aspects[group]


def name_complaint(words: Vocabulary, reading: Reading, name: str) -> Complaint | None:
    """What is wrong with `name` as a value of this fact. `none` stands for a name that is missing."""
    if isinstance(reading.choices, str):
        return None if fold(name) == "none" else words.complaint(reading.choices, name)
    if reading.choices and fold(name) not in map(fold, reading.choices):
        return "error", unknown(reading.label.rpartition(".")[2], name, reading.choices)
    return None


def _declared(fact: DeclaredFact) -> Aspect:
    return Aspect(fact.read, fact.kind, tuple(fact.choices), keyed=fact.keyed, of_fight=True)


def _of_an_attack(fact: DeclaredFact) -> Aspect:
    def read(scene: Scene, _: object, *key: str) -> Any:
        if (value := fact.read(scene.fight, scene.attack, *key)) is None:
            raise Absent(f"attack.{fact.name}")
        return value

    return Aspect(read, fact.kind, tuple(fact.choices), keyed=fact.keyed)


def _value(name: str, usual: Amount, of_a_sheet: bool) -> Aspect:
    kind: Kind = "dice" if isinstance(usual, Dice) else "number"
    if of_a_sheet:
        return Aspect(Code("{}(it.sheet).values[{}]", sheet_details, name), kind)
    return Aspect(Code("{}(it).values[{}]", weapon_details, name), kind)


def _counter(name: str) -> Aspect:
    return Aspect(Code("it.counters[{}]", name))


def _added(scene: Scene, tally: Tally, rule: str) -> int:
    """How often one of this ruleset's house rules has added to the tally."""
    return sum(how == "add" and fold(source) == fold(rule) for how, _, source in makings_of(tally).terms)


def _field(root: str, key: str, schema: Mapping[str, Any]) -> Aspect:
    """A key of a step. One that lists combatants reads as whether anyone is listed."""

    def fields(scene: Scene) -> Mapping[str, Any]:
        record = scene.step if root == "action" else scene.attack
        if record is None:
            raise Absent(root)
        return record.fields

    def value(scene: Scene, _: object) -> Any:
        if (given := fields(scene).get(key, schema.get("default"))) is None:
            raise Absent(f"{root}.{key}")
        return given

    if schema.get("type") == "integer":
        return Aspect(value)
    if schema.get("type") == "number":
        return Aspect(lambda scene, step: amount_of(value(scene, step)))
    if schema.get("format") != "combatant" and (schema.get("type") == "string" or "enum" in schema):
        return Aspect(value, "name", "skill" if schema.get("format") == "skill" else tuple(schema.get("enum", ())))
    return Aspect(lambda scene, _: bool(fields(scene).get(key, schema.get("default"))), "flag")


def _unknown_root(words: Vocabulary, fact: Fact) -> str:
    name, path = fact.path[0], ".".join(fact.path)
    if name in aspects_of(words, "self"):
        return f"unknown fact '{path}'; say whose, as in self.{path}"
    if name in words.known("tag or condition"):
        return f"'{name}' is a tag or a condition; test it with has, as in 'self has {name}'"
    if found := bare_key(words, name):
        return f"unknown fact '{path}'; say whose, as in self.{'.'.join(found)}"
    roots = ["round", *ROOTS]
    if match := nearest(name, roots):
        return f"unknown fact '{path}'; did you mean '{'.'.join((match, *fact.path[1:]))}'?"
    for table in words.rules.facts:
        if match := nearest(name, usual_keys(words, table)):
            return f"unknown fact '{path}'; did you mean 'self.{table}.{match}'?"
    return f"unknown fact '{path}'; a fact starts with round, self, attacker, target, weapon or the name of a roll"


def _unknown_aspect(words: Vocabulary, root: str, shown: str, name: str, aspects: Names[Aspect]) -> str:
    message = f"unknown fact '{shown}.{name}'"
    if match := nearest(name, aspects):
        return f"{message}; did you mean '{shown}.{match}'?"
    if root not in COMBATANT_ROOTS:
        more = ", and whatever the ruleset declares under `values`" if root == "weapon" else ""
        return f"{message}; {shown} has {listing(aspects, 'and')}{more}"
    if name in words.known("tag or condition"):
        return f"{message}; test a tag or a condition with has, as in '{root} has {name}'"
    if name in words.known("skill"):
        return f"{message}; did you mean '{shown}.skills.{name}'?"
    if found := bare_key(words, name):
        return f"{message}; did you mean '{shown}.{'.'.join(found)}'?"
    own = listing([*words.rules.facts, *words.rules.counters], "and")
    game = words.rules.ruleset.game
    return f"{message}; the game '{game}' has no such fact, and the ruleset no such counter" + (
        f" (there are {own})" if own else ""
    )
