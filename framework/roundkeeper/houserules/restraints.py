"""Compiling the tactics `use` and `save_for`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from roundkeeper.common.names import Names, fold, listing, unknown
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.state.core import engine_of
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.formulas.compiler import compile_test
from roundkeeper.houserules.moments import IN_A_PLAN
from roundkeeper.houserules.scope import RuleIdentity, Scope
from roundkeeper.houserules.vocabulary import Vocabulary
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import ALWAYS, NEVER, Sheet, sheet_details

# Gives the reason why something is held back just now, if it is.
_Restraint: TypeAlias = Callable[[Fight, Combatant], str | None]


def compile_restraints(vocabulary: Vocabulary, sheet: Sheet, entry: FileValue) -> None:
    rules, details = vocabulary.rules, sheet_details(sheet)
    tactics = entry.holding(rules.hidden_names.built_in("tactics key", entry.get("tactics") or {}))
    if not (tactics["use"] or tactics["save_for"]):
        return
    written = [*rules.entry["house_rules"].items(), *entry["traits"].items()]
    optional = [name for name, rule in written if any(trigger.get("optional") for trigger in rule)]
    optional += [choice for each in rules.declarations for choice in each.choices]
    weapons = [*(weapon.name for weapon in sheet.weapons), *rules.ruleset.weapons]
    verbs = [*rules.plugin_actions, *rules.entry.get("actions", ()), *details.built_in.get("actions", ())]
    known = Names(dict.fromkeys([*optional, *verbs, *weapons]))
    for name, value in (*tactics["use"].items(), *tactics["save_for"].items()):
        details.restraints[fold(name)] = []
        if name not in known:
            # A sheet may be meant for other rules too.
            value.key().warn(unknown("weapon, action or optional rule", name, known, "so this tactic does nothing"))
    for name, when in tactics["use"].items():
        word = {"true": ALWAYS, "false": NEVER}.get(fold(str(when.value)), fold(str(when.value)))
        if word != ALWAYS:
            details.restraints[fold(name)].append(_never if word == NEVER else _unless(vocabulary, when))
        elif name in known and fold(name) not in map(fold, optional):
            when.error(f"`always` is for an optional rule; to use {name} whenever it can be, put it in `plan`")
        else:
            details.always_taken |= {fold(name)}
    for name, foes in tactics["save_for"].items():
        details.restraints[fold(name)].append(_saved_for([str(each.value) for each in foes]))


def _never(fight: Fight, actor: Combatant) -> str:
    return "it is never to be used"


def _unless(vocabulary: Vocabulary, written: FileValue) -> _Restraint:
    scope = Scope(vocabulary, RuleIdentity("tactics", "the tactic `use`"), [IN_A_PLAN])
    test = compile_test(scope, written)
    if test is None:
        return _never
    if test.has_dice or "target" in scope.roots:
        written.error("this test cannot roll dice or read a target; test self or the round, or write a `plan`")
    return lambda fight, actor: test.why_not(Context(fight, actor))


def _saved_for(names: Sequence[str]) -> _Restraint:
    def is_absent(fight: Fight, actor: Combatant) -> str | None:
        for each in engine_of(fight).lineup.everyone:
            if not fight.is_hidden(each) and any(is_called(name, each.name, each.side) for name in names):
                return None
        return f"it is saved for {listing(names)}"

    return is_absent
