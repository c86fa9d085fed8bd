"""The facts and the tests of names in a formula, checked and compiled."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from roundkeeper.common.code import Code, function
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import TRUTHS, fold, nearest
from roundkeeper.dice.tree import Fact, NameTest
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.houserules.formulas.facts import ALWAYS_KNOWN, COMBATANT_ROOTS, ROOTS
from roundkeeper.houserules.formulas.keys import bare_key
from roundkeeper.houserules.formulas.lookup import Reading, Reported, look_up, name_complaint, root_code
from roundkeeper.houserules.functions import reader_of
from roundkeeper.houserules.moments import IN_A_WEAPON
from roundkeeper.houserules.scene import Absent, Reader, Scene
from roundkeeper.houserules.scope import Scope, complain
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ROLES, STATUSES, sheet_details, weapon_details

# Stands in for what was reported, so that the rest of the formula is still checked. It never runs.
UNREADABLE = Reading("", Code("{}", 0), "flag")


def fact_reading(scope: Scope, entry: FileValue, fact: Fact) -> Reading:
    if len(fact.path) == 1 and (name := fold(fact.path[0])) in scope.lets:
        scope.unsettled.append(name)
        return Reading(fact.path[0], Code("scene.lets[{}]", name))
    if len(fact.path) == 1 and (meant := nearest(fact.path[0], sorted(scope.lets))) and name not in ("round", *TRUTHS):
        complain(entry, ("error", f"unknown name '{fact.path[0]}'; did you mean '{meant}'?"), fact.offsets[0])
        return UNREADABLE
    if IN_A_WEAPON in scope.moments:
        fact = _of_the_wielder(scope, fact)
    try:
        reading = look_up(scope.words, fact, path=scope.sure_path(fold(fact.path[0])))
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


def _of_the_wielder(scope: Scope, fact: Fact) -> Fact:
    """In a weapon's damage there is no doubt whose Strength is meant, so `STR` is enough."""
    name, *rest = fact.path
    if rest or fold(name) in (*ROOTS, *TRUTHS, "round") or not (found := bare_key(scope.words, name)):
        return fact
    return Fact(("attacker", *found), fact.offsets * 3)


def name_test(scope: Scope, entry: FileValue, test: NameTest) -> tuple[Code, Reader]:
    """The test, and a reader of the words that tell what it found."""
    if test.verb == "has":
        return _has(scope, entry, test)
    root = fold(test.fact.path[0])
    if len(test.fact.path) == 1 and root in (*COMBATANT_ROOTS, "weapon"):
        fix = f"write '{root}.name is' for a name, or '{root} has' for a tag or a condition"
        complain(entry, ("error", f"'{root} is' does not say what to test; {fix}"), test.fact.offsets[0])
        return UNREADABLE.code, UNREADABLE.read
    reading, name = fact_reading(scope, entry, test.fact), fold(test.name)
    code, told = reading.code, lambda scene: described(reading, reading.read(scene))
    if reading.kind == "name":
        complain(entry, name_complaint(scope.words, reading, test.name), test.offset)
        if reading.choices is ROLES or reading.choices is STATUSES:
            return Code("({} == {})", code, name), told
        return Code("({}({} or {}) == {})", fold, code, "none", name), told
    if reading.kind == "flag" and name in ("true", "false"):
        return Code("(not not {})" if name == "true" else "(not {})", code), told
    if reading.kind == "dice" and name == "none":
        return Code("({} == {})", code, 0), told
    if reading is not UNREADABLE:
        complain(entry, ("error", f"{reading.label} is not a name; compare it with ==, < or >"), test.offset)
    return UNREADABLE.code, told


def described(reading: Reading, value: Any) -> str:
    return f"{reading.label} is {value_text(value)}"


def value_text(value: Any) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else amount_text(value)


def has_test(scope: Scope, name: str) -> Callable[[Combatant], bool]:
    """A combatant's `has`, with the name looked up once."""
    return function("has", ["who"], Code("return {}", _bears(scope, name, Code("who"))))


def _bears(scope: Scope, name: str, who: Code) -> Code:
    condition = scope.words.rules.conditions.spelling(name)
    return Code("({} in {}.conditions or {} in {}({}.sheet).tags)", condition, who, fold(name), sheet_details, who)


def _has(scope: Scope, entry: FileValue, test: NameTest) -> tuple[Code, Reader]:
    root = fold(test.fact.path[0])
    if len(test.fact.path) > 1 or root not in (*COMBATANT_ROOTS, "weapon"):
        problem = f"'has' comes after self, attacker, target or weapon, not '{'.'.join(test.fact.path)}'"
        complain(entry, ("error", problem), test.fact.offsets[0])
        return UNREADABLE.code, UNREADABLE.read
    if test.giver:
        return _has_from(scope, entry, test)
    complain(entry, scope.words.complaint("tag" if root == "weapon" else "tag or condition", test.name), test.offset)
    found = _found(scope, entry, test.fact)
    if root == "weapon":
        code = Code("({} in {}({}).tags)", fold(test.name), weapon_details, found)
    else:
        code = _bears(scope, test.name, found)
    find, holds = reader_of(found), reader_of(code)
    return code, lambda scene: f"{find(scene).name} {'has' if holds(scene) else 'lacks'} {test.name}"


def _has_from(scope: Scope, entry: FileValue, test: NameTest) -> tuple[Code, Reader]:
    rules = scope.words.rules
    if fold(test.fact.path[0]) == "weapon" or (test.name in rules.tags and test.name not in rules.conditions):
        complain(entry, ("error", "only a combatant's condition has a giver; remove `from`"), test.offset)
    else:
        complain(entry, scope.words.complaint("condition", test.name), test.offset)
    condition = rules.conditions.spelling(test.name) or ""
    rules.with_givers.add(condition)
    bearer, giver = (reader_of(_found(scope, entry, each)) for each in (test.fact, Fact((test.giver,), (test.offset,))))

    def holds(scene: Scene) -> bool:
        return giver(scene) in scene.engine.holds.get((bearer(scene), condition), ())

    def told(scene: Scene) -> str:
        return f"{bearer(scene).name} {'has' if holds(scene) else 'lacks'} {test.name} from {giver(scene).name}"

    return Code("{}(scene)", holds), told


def _found(scope: Scope, entry: FileValue, fact: Fact) -> Code:
    root = fold(fact.path[0])
    path, stage = scope.sure_path(root), "" if root in ALWAYS_KNOWN else root
    reading = Reading(root, root_code(root, path), stage=stage, probe=None if path else ROOTS[root].find)
    return _in_scope(scope, entry, fact, reading).code


def _in_scope(scope: Scope, entry: FileValue, fact: Fact, reading: Reading) -> Reading:
    if problem := scope.too_early(reading.label, reading.stage):
        complain(entry, ("error", problem), fact.offsets[0])
        return UNREADABLE
    scope.roots.add(fold(fact.path[0]))
    if reading.probe:
        scope.probes[reading.probe] = None
    if not (without := scope.rolls_without(reading.stage)):
        return reading

    def probe(scene: Scene) -> None:
        if scene.tally is not None and scene.tally.purpose in without:
            raise Absent(reading.label)

    scope.probes[probe] = None
    return replace(reading, code=Code("({}(scene) or {})", probe, reading.code))
