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
from roundkeeper.dice.tree import FactPath
from roundkeeper.engine.combat.attacks import last_weapon
from roundkeeper.engine.combat.effects import FIRED_IN_ITS_STEP
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Fact as DeclaredFact
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, tally_details
from roundkeeper.engine.state.core import Engine
from roundkeeper.houserules.context import Absent, Context, Reader
from roundkeeper.houserules.formulas.definitions import COUNTED, FactDefinition, Kind
from roundkeeper.houserules.formulas.faces import OfTheFaces
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS, left_of_weapon
from roundkeeper.houserules.formulas.keys import bare_key, full_key, usual_keys
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.grammar import spaced
from roundkeeper.houserules.moments import path_in_an_attack
from roundkeeper.houserules.vocabulary import Complaint, Vocabulary
from roundkeeper.model.sheets import sheet_details, weapon_details

# A step holds these keys apart from its fields.
_NOT_FIELDS = ("by", "target", "with")


@dataclass(frozen=True)
class CompiledFact:
    """The means of reading one fact in a formula.

    `probe` raises `Absent` where `read` would, without reading anything. `doubt` is about the key of the fact.
    """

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
    """The signal that the fault here has already been told."""


def look_up(vocabulary: Vocabulary, fact: FactPath, shown_root: str = "", path: str = "") -> CompiledFact:
    """Raises FormulaError for a path that leads nowhere. Messages call the root `shown_root`, if that is given.

    `path` is the attribute of the context that is sure to be the root, if there is one, which makes reading quicker.
    """
    root_name, *rest = fact.path
    name, shown = fold(root_name), shown_root or root_name
    if not rest and name == "round":
        return CompiledFact(name, Code("fight.round"))
    if not rest and name in TRUTHS:
        return CompiledFact(name, Code("{}", TRUTHS[name]), "flag")
    if name not in ROOTS:
        raise FormulaError(_unknown_root(vocabulary, fact), fact.offsets[0])
    facts = facts_of(vocabulary, name)
    if name == "fired":
        return _fired(vocabulary, fact, facts)
    if rest[1:] and fold(rest[0]) == "weapon" and "weapon.name" in facts:
        rest[:2] = [f"weapon.{rest[1]}"]
    if not rest:
        example = f"{shown}.{next(iter(ROOTS[name].facts))}"
        raise FormulaError(f"say which fact of {shown} is meant, as in {example}", fact.offsets[0])
    if rest[0] not in facts:
        if vocabulary.was_refused("value", rest[0]) or (
            name in COMBATANT_ROOTS and vocabulary.was_refused("counter", rest[0])
        ):
            raise Reported
        raise FormulaError(_unknown_fact(vocabulary, name, shown, rest[0], facts), fact.offsets[1])
    definition, label = facts[rest[0]], f"{shown}.{facts.spelling(rest[0])}"
    stage = definition.stage or ("" if name in ALWAYS_KNOWN else name)
    if definition.keyed and len(rest) == 1:
        raise FormulaError(f"say which of {label} is meant, as in {label}.NAME", fact.offsets[1])
    if len(rest) > 1 + definition.keyed:
        raise FormulaError(f"{label} has no '{rest[-1]}' in it; remove that", fact.offsets[-1])
    probe = None if path else ROOTS[name].find
    if definition.keyed:
        key = rest[1]
        if isinstance(definition.choices, str):
            doubt = vocabulary.complaint(definition.choices, key)
        else:
            table = facts.spelling(rest[0]) or rest[0]
            # A key that a sheet has as it is written needs no filling out.
            if definition.of_fight and vocabulary.key_complaint(table, key, definition.choices):
                key = full_key(vocabulary, table, key)
            doubt = vocabulary.key_complaint(table, key, definition.choices)
        if isinstance(definition.read, OfTheFaces) and not doubt:
            vocabulary.rules.rules_questions[definition.read.choice_for(key)] = None
        code = _of_the_root(definition, name, path, key)
        probe = reader_of(code) if name == "attack" else probe
        return CompiledFact(f"{label}.{key}", code, definition.kind, (), stage, probe, doubt)
    if isinstance(definition.read, OfTheFaces):
        vocabulary.rules.rules_questions[definition.read.choice_for()] = None
    code = _of_the_root(definition, name, path)
    is_field = name == "action" or (name == "attack" and fold(rest[0]) not in ROOTS[name].facts)
    return CompiledFact(label, code, definition.kind, definition.choices, stage, reader_of(code) if is_field else probe)


def _fired(vocabulary: Vocabulary, fact: FactPath, rules: Names[FactDefinition]) -> CompiledFact:
    if len(fact.path) != 2:
        raise FormulaError('say which rule is meant, as in fired["Head shot"]', fact.offsets[0])
    if vocabulary.rules.entry["house_rules"][fact.path[1]].dropped:
        raise Reported
    if (rule := fact.path[1]) not in rules:
        raise FormulaError(unknown("rule", rule, rules), fact.offsets[1])
    vocabulary.rules.counted_rules.add(fold(rule))
    return CompiledFact(f'fired["{rule}"]', Code("{}(engine, attack, {})", _times_fired, fold(rule)))


def _times_fired(engine: Engine, attack: Attack | None, rule: str) -> int:
    """Damage that has waited for the round's end remembers the step that dealt it."""
    now = engine.step.fired
    earlier: dict[str, int] = attack.state.get(FIRED_IN_ITS_STEP, now) if attack and engine.pending.landing else now
    return now.get(rule, 0) + (0 if earlier is now else earlier.get(rule, 0))


_FIRED = FactDefinition(
    "",
    "",
    "How often it has fired in this step.",
    words="the number of times that the rule {label} has applied in this step",
    says="the rule {label} has <|not >applied in this step",
)


def _of_its_weapon(vocabulary: Vocabulary, name: str, fact: FactDefinition) -> FactDefinition:
    """Someone with no weapon has no names there, and the ruleset's default of each value."""
    values, attribute = vocabulary.rules.values, fact.read

    def read(context: Context, who: Combatant) -> Any:
        weapon = last_weapon(context.engine, who)
        if name in values:
            return (weapon_details(weapon).values if weapon else values)[name]
        if name == "left":
            return left_of_weapon(who, weapon) if weapon else 0
        if callable(attribute):
            return attribute(context, weapon) if weapon else 0
        return getattr(weapon, str(attribute), None)

    return fact._replace(read=read, label=f"weapon's {fact.label}", words="", says="")


def root_code(root: str, path: str) -> Code:
    """`path` is as for `look_up`."""
    if path:
        return Code(path)
    if in_an_attack := path_in_an_attack(root):
        return Code(f"({in_an_attack} if attack is not None else {{}}(context))", ROOTS[root].find)
    return Code("{}(context)", ROOTS[root].find)


def _of_the_root(definition: FactDefinition, root: str, path: str, *key: str) -> Code:
    read, found = definition.read, root_code(root, path)
    if isinstance(read, str):
        return Code("{}." + read, found)
    if not isinstance(read, Code):
        given = "fight, {}" if definition.of_fight else "context, {}"
        return Code("{}(" + given + (", {})" if key else ")"), read, found, *key)
    return read.replacing("it", path) if path else Code("((it := {}), {})[-1]", found, read)


def facts_of(vocabulary: Vocabulary, root: str) -> Names[FactDefinition]:
    """The facts of a root in this ruleset. A user's counter hides a built-in fact of the same name."""
    group = "self" if root in COMBATANT_ROOTS else root
    if group not in vocabulary.facts:
        rules, facts = vocabulary.rules, Names(ROOTS[root].facts)
        if group == "self":
            facts.update((name, _declared(fact)) for name, fact in rules.facts.items())
            facts.update((name, _counter(name, name in rules.own_counters)) for name in rules.counters)
            facts.update((name, _value(name, usual, True)) for name, usual in rules.values.items())
            if facts["weapon"] is ROOTS[root].facts["weapon"]:
                of_a_weapon = facts_of(vocabulary, "weapon").items()
                facts.update((f"weapon.{name}", _of_its_weapon(vocabulary, name, fact)) for name, fact in of_a_weapon)
        elif group == "fired":
            facts.update((name, _FIRED._replace(label=name)) for name in vocabulary.rule_names())
        elif group == "weapon":
            facts.update((name, _value(name, usual, False)) for name, usual in rules.values.items())
        elif group == "attack":
            added = _ADDED._replace(
                choices=vocabulary.rule_names(),
                stage="attack begun",
                words=_ADDED.words.replace("this roll", "the attack roll"),
                says=_ADDED.says.replace("this roll", "the attack roll"),
            )
            facts = Names(rules.hidden_names.built_in("fact of an attack", ROOTS[root].facts | {"added": added}))
            facts.update((fact.name, _of_an_attack(fact)) for each in rules.declarations for fact in each.attack_facts)
        elif group == "roll":
            facts["added"] = _ADDED._replace(choices=vocabulary.rule_names())
        for verb, fields in rules.action_fields.items():
            if root == "action" or root == verb == "attack":
                for key, schema in fields.items():
                    if key not in _NOT_FIELDS:
                        facts.setdefault(key, _field(root, key, schema))
        vocabulary.facts[group] = facts
    return vocabulary.facts[group]


def name_complaint(vocabulary: Vocabulary, reading: CompiledFact, name: str) -> Complaint | None:
    """What is wrong with `name` as a value of this fact. `none` stands for a name that is missing."""
    if isinstance(reading.choices, str):
        return None if fold(name) == "none" else vocabulary.complaint(reading.choices, name)
    if reading.choices and fold(name) not in map(fold, reading.choices):
        return "error", unknown(reading.label.rpartition(".")[2], name, reading.choices)
    return None


def _declared(fact: DeclaredFact) -> FactDefinition:
    return FactDefinition(
        fact.read,
        fact.label or spaced(fact.name),
        fact.description,
        fact.kind,
        tuple(fact.choices),
        keyed=fact.keyed,
        of_fight=True,
    )


def _of_an_attack(fact: DeclaredFact) -> FactDefinition:
    def read(context: Context, _: object, *key: str) -> Any:
        if (value := fact.read(context.fight, context.attack, *key)) is None:
            raise Absent(f"attack.{fact.name}")
        return value

    return _declared(fact)._replace(read=read, of_fight=False)


def _value(name: str, usual: Amount, of_a_sheet: bool) -> FactDefinition:
    kind: Kind = "dice" if isinstance(usual, Dice) else "number"
    details = Code("{}(it.sheet)", sheet_details) if of_a_sheet else Code("{}(it)", weapon_details)
    return FactDefinition(Code("{}.values[{}]", details, name), spaced(name), "A value.", kind)


def _counter(name: str, may_be_lacking: bool) -> FactDefinition:
    code = Code("it.counters.get({}, {})", name, 0) if may_be_lacking else Code("it.counters[{}]", name)
    return FactDefinition(code, spaced(name), "A counter.", says=COUNTED)


def _added(context: Context, tally: Tally, rule: str) -> int:
    """How often one of this ruleset's house rules has added to the tally."""
    return sum(how == "add" and fold(source) == fold(rule) for how, _, source in tally_details(tally).terms)


_ADDED = FactDefinition(
    _added,
    "additions by the rule",
    "How often that rule has added to this roll so far.",
    keyed=True,
    words="the number of times that the rule {key} has added to this roll",
    says="the rule {key} has <|not >added to this roll",
)


def _field(root: str, key: str, schema: Mapping[str, Any]) -> FactDefinition:
    """A key of a step. One that lists combatants reads as whether anyone is listed."""

    def fields(context: Context) -> Mapping[str, Any]:
        record = context.step if root == "action" else context.attack
        if record is None:
            raise Absent(root)
        return record.fields

    def value(context: Context, _: object) -> Any:
        if (given := fields(context).get(key, schema.get("default"))) is None:
            raise Absent(f"{root}.{key}")
        return given

    field = FactDefinition(value, spaced(key), schema.get("description", ""))
    if schema.get("type") in ("integer", "number"):
        return field._replace(
            read=lambda context, step: amount_of(value(context, step)),
            words="{whose} number of {label}" if key.endswith("s") else "",
        )
    if schema.get("format") != "combatant" and (schema.get("type") == "string" or "enum" in schema):
        return field._replace(
            kind="name", choices="skill" if schema.get("format") == "skill" else tuple(schema.get("enum", ()))
        )
    return field._replace(read=lambda context, _: bool(fields(context).get(key, schema.get("default"))), kind="flag")


def _unknown_root(vocabulary: Vocabulary, fact: FactPath) -> str:
    name, path = fact.path[0], ".".join(fact.path)
    if name in facts_of(vocabulary, "self"):
        return f"unknown fact '{path}'; say whose, as in self.{path}"
    if name in vocabulary.known("tag or condition"):
        return f"'{name}' is a tag or a condition; test it with has, as in 'self has {name}'"
    if found := bare_key(vocabulary, name):
        return f"unknown fact '{path}'; say whose, as in self.{'.'.join(found)}"
    if name in facts_of(vocabulary, "attack") and fold(name) != "skill":
        return f"unknown fact '{path}'; say of which roll, as in attack.{path}"
    if name in Names(vocabulary.rules.degrees):
        return f"'{name}' is a degree; write the whole test, as in 'attack.degree is {name}'"
    roots = ["round", *ROOTS]
    if match := nearest(name, roots):
        return f"unknown fact '{path}'; did you mean '{'.'.join((match, *fact.path[1:]))}'?"
    for table in vocabulary.rules.facts:
        if match := nearest(name, usual_keys(vocabulary, table)):
            return f"unknown fact '{path}'; did you mean 'self.{table}.{match}'?"
    return f"unknown fact '{path}'; a fact starts with round, self, attacker, target, weapon or the name of a roll"


def _unknown_fact(vocabulary: Vocabulary, root: str, shown: str, name: str, facts: Names[FactDefinition]) -> str:
    message = f"unknown fact '{shown}.{name}'"
    if match := nearest(name, facts):
        return f"{message}; did you mean '{shown}.{match}'?"
    if root not in COMBATANT_ROOTS:
        more = ", and whatever the ruleset declares under `values`" if root == "weapon" else ""
        return f"{message}; {shown} has {listing(facts, 'and')}{more}"
    if name in vocabulary.known("tag or condition"):
        return f"{message}; test a tag or a condition with has, as in '{root} has {name}'"
    if name in vocabulary.known("skill"):
        return f"{message}; did you mean '{shown}.skills.{name}'?"
    if found := bare_key(vocabulary, name):
        return f"{message}; did you mean '{shown}.{'.'.join(found)}'?"
    own = listing([*vocabulary.rules.facts, *vocabulary.rules.counters], "and")
    game = vocabulary.rules.ruleset.game
    return f"{message}; the game '{game}' has no such fact, and the ruleset no such counter" + (
        f" (there are {own})" if own else ""
    )
