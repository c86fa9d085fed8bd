"""The facts and the tests of names in a formula, checked and compiled."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from roundkeeper.common.code import Code, function
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import TRUTHS, fold, nearest
from roundkeeper.dice.tree import FactPath, Leaf, NameTest
from roundkeeper.engine.combat.attacks import last_weapon
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.state.core import Engine
from roundkeeper.houserules.context import Absent, Context
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.keys import bare_key
from roundkeeper.houserules.formulas.lookup import CompiledFact, Reported, look_up, name_complaint, root_code
from roundkeeper.houserules.moments import IN_A_WEAPON
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ROLES, STATUSES, sheet_details, weapon_details

# Stands in for what was reported, so that the rest of the formula is still checked. It never runs.
UNREADABLE = CompiledFact("", Code("{}", 0), "flag")


class Operand(NamedTuple):
    """A compiled fact or test of a name. It `shows` the facts whose values explain why a test of it failed."""

    code: Code
    shows: tuple[tuple[Leaf, CompiledFact], ...] = ()
    has_dice: bool = False


def compile_fact(scope: Scope, entry: FileValue, fact: FactPath) -> CompiledFact:
    if scope.named and (named := scope.named.fact(fact, "each" in scope.given_roots)):
        return named
    if len(fact.path) == 1 and (word := scope.words.get(fold(fact.path[0]))):
        return word
    if len(fact.path) == 1 and (name := fold(fact.path[0])) in scope.lets:
        scope.unsettled.append(name)
        return CompiledFact(fact.path[0], Code("context.lets[{}]", name))
    if len(fact.path) == 1 and (meant := nearest(fact.path[0], sorted(scope.lets))) and name not in ("round", *TRUTHS):
        complain(entry, ("error", f"unknown name '{fact.path[0]}'; did you mean '{meant}'?"), fact.offsets[0])
        return UNREADABLE
    if IN_A_WEAPON in scope.moments:
        fact = _of_the_wielder(scope, fact)
    try:
        reading = look_up(scope.vocabulary, fact, path=scope.sure_path(fold(fact.path[0])))
    except FormulaError as error:
        entry.formula_error(error)
        return UNREADABLE
    except Reported:
        return UNREADABLE
    if reading.kind == "conditions":
        problem = f"only `expect` can read {reading.label}; in a formula write '{fact.path[0]} has NAME'"
        complain(entry, ("error", problem), fact.offsets[0])
        return UNREADABLE
    complain(entry, reading.doubt, fact.offsets[-1])
    return _in_scope(scope, entry, fact, reading)


def _of_the_wielder(scope: Scope, fact: FactPath) -> FactPath:
    """In a weapon's damage there is no doubt whose Strength is meant, so `STR` is enough."""
    name, *rest = fact.path
    if rest or fold(name) in (*ROOTS, *TRUTHS, "round") or not (found := bare_key(scope.vocabulary, name)):
        return fact
    return FactPath(("attacker", *found), fact.offsets * 3)


def name_test(scope: Scope, entry: FileValue, test: NameTest) -> Operand:
    if test.verb == "has":
        is_named = scope.named and fold(test.fact.path[0]) not in scope.given_roots
        return Operand(scope.named.has(test) if scope.named and is_named else _has(scope, entry, test))
    root = fold(test.fact.path[0])
    if len(test.fact.path) == 1 and root in (*COMBATANT_ROOTS, "weapon"):
        fix = f"write '{root}.name is' for a name, or '{root} has' for a tag or a condition"
        complain(entry, ("error", f"'{root} is' does not say what to test; {fix}"), test.fact.offsets[0])
        return Operand(UNREADABLE.code)
    reading, name = compile_fact(scope, entry, test.fact), fold(test.name)
    code, shows = reading.code, ((test.fact, reading),)
    if reading.kind == "name":
        complain(entry, name_complaint(scope.vocabulary, reading, test.name), test.offset)
        if reading.choices is ROLES or reading.choices is STATUSES:
            return Operand(Code("({} == {})", code, name), shows)
        return Operand(Code("({}({} or {}) == {})", fold, code, "none", name), shows)
    if reading.kind == "flag" and name in ("true", "false"):
        return Operand(Code("(not not {})" if name == "true" else "(not {})", code))
    if reading.kind == "dice" and name == "none":
        return Operand(Code("({} == {})", code, 0))
    if reading is not UNREADABLE:
        complain(entry, ("error", f"{reading.label} is not a name; compare it with ==, < or >"), test.offset)
    return Operand(UNREADABLE.code)


def value_text(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else amount_text(value)


def has_test(scope: Scope, name: str) -> Callable[[Combatant], bool]:
    """A combatant's `has`, with the name looked up once."""
    return function("has", ["who"], Code("return {}", _bears(scope, name, Code("who"))))


def _bears(scope: Scope, name: str, who: Code) -> Code:
    condition = scope.vocabulary.rules.conditions.spelling(name)
    own = Code("{} in {}.conditions or {} in {}({}.sheet).tags", condition, who, fold(name), sheet_details, who)
    return Code("({} or {} in {}.zone.tags)", own, fold(name), who)


def _has(scope: Scope, entry: FileValue, test: NameTest) -> Code:
    root = fold(test.fact.path[0])
    if root in COMBATANT_ROOTS and tuple(map(fold, test.fact.path[1:])) == ("weapon",) and not test.giver:
        complain(entry, scope.vocabulary.complaint("tag", test.name), test.offset)
        wielder = _found(scope, entry, test.fact)
        return Code("{}(engine, {}, {})", _weapon_has, wielder, test.name)
    if len(test.fact.path) > 1 or root not in (*COMBATANT_ROOTS, "weapon"):
        problem = f"'has' comes after self, attacker, target or weapon, not '{'.'.join(test.fact.path)}'"
        complain(entry, ("error", problem), test.fact.offsets[0])
        return UNREADABLE.code
    if test.giver:
        return _has_from(scope, entry, test)
    complain(
        entry, scope.vocabulary.complaint("tag" if root == "weapon" else "tag or condition", test.name), test.offset
    )
    found = _found(scope, entry, test.fact)
    if root == "weapon":
        return Code("({} in {}({}).tags)", fold(test.name), weapon_details, found)
    return _bears(scope, test.name, found)


def _weapon_has(engine: Engine, wielder: Combatant, tag: str) -> bool:
    weapon = last_weapon(engine, wielder)
    return weapon is not None and weapon.has(tag)


def _has_from(scope: Scope, entry: FileValue, test: NameTest) -> Code:
    rules = scope.vocabulary.rules
    if fold(test.fact.path[0]) == "weapon" or (test.name in rules.tags and test.name not in rules.conditions):
        complain(entry, ("error", "only a combatant's condition has a giver; remove `from`"), test.offset)
    else:
        complain(entry, scope.vocabulary.complaint("condition", test.name), test.offset)
    condition = rules.conditions.spelling(test.name) or ""
    rules.with_givers.add(condition)
    bearer, giver = (_found(scope, entry, each) for each in (test.fact, FactPath((test.giver,), (test.offset,))))
    return Code("({} in engine.gifts.get(({}, {}), ()))", giver, bearer, condition)


def _found(scope: Scope, entry: FileValue, fact: FactPath) -> Code:
    root = fold(fact.path[0])
    path, stage = scope.sure_path(root), "" if root in ALWAYS_KNOWN else root
    reading = CompiledFact(root, root_code(root, path), stage=stage, probe=None if path else ROOTS[root].find)
    return _in_scope(scope, entry, fact, reading).code


def _in_scope(scope: Scope, entry: FileValue, fact: FactPath, reading: CompiledFact) -> CompiledFact:
    if problem := scope.too_early(reading.label, reading.stage):
        complain(entry, ("error", problem), fact.offsets[0])
        return UNREADABLE
    scope.roots.add(fold(fact.path[0]))
    if reading.probe:
        scope.probes[reading.probe] = None
    if not (without := scope.rolls_without(reading.stage)):
        return reading

    def probe(context: Context) -> None:
        if context.tally is not None and context.tally.purpose in without:
            raise Absent(reading.label)

    scope.probes[probe] = None
    return replace(reading, code=Code("({}(context) or {})", probe, reading.code))
