"""Working out the values and counters of one sheet that are formulas of its others."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.snapshots.present_sheet import usual_counters
from roundkeeper.engine.state.rules import Definitions, Rules
from roundkeeper.houserules.formulas.of_sheets import are_too_many, compile_sheet_formula, in_working_order, reads_facts
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.sheets import Member, Sheet, SheetFormula, sheet_details


class DerivedValues:
    """The formulas of one sheet: its own, and the ruleset's for whatever it does not give.

    A game reads a sheet's counters and values, and a formula may read the game's facts. So those that can be are
    worked out before the game reads the sheet, and the rest afterwards.
    """

    def __init__(self, rules: Definitions, name: str, sheet: Sheet, entry: FileValue) -> None:
        """`entry` has the sheet's built-in keys."""
        self._rules, self._name, self._sheet, self._entry = rules, name, sheet, entry
        self._errors = entry.findings.error_count
        given = Names(
            (spelling, written)
            for table, known in (("values", rules.values), ("counters", rules.counters))
            for key, written in entry[table].items()
            if (spelling := known.spelling(key))
        )
        given.update((key, entry.holding(sheet.fields[key])) for key in rules.declared_counters if key in sheet.fields)
        formulas = Names({key: formula for key, formula in rules.sheet_formulas.items() if key not in given})
        reading = {key: written for key, written in given.items() if reads_facts(written)}
        own = {} if are_too_many(reading) else {key: compile_sheet_formula(rules, key, reading[key]) for key in reading}
        # The sheet's own come first, so that a circle which they close is reported there.
        formulas = Names({key: formula for key, formula in own.items() if formula} | dict(formulas))
        self._waiting = [formulas[key] for key in in_working_order({key: one.entry for key, one in formulas.items()})]
        self._given = given
        sheet_details(sheet).formulas = [each for each in self._waiting if each.name in rules.values]

    def work_out_early(self) -> None:
        late: dict[str, SheetFormula] = {}
        for formula in self._waiting:
            if formula.asks_the_game or not formula.reads.isdisjoint(late):
                late[fold(formula.name)] = formula
        self._work_out([each for each in self._waiting if fold(each.name) not in late])
        self._waiting = list(late.values())

    def finish(self) -> dict[str, int]:
        """Gives the ruleset's default of each counter, as it comes out for this sheet."""
        usual = dict(self._rules.counters)
        has_defaults = any(name in usual for name in self._rules.sheet_formulas)
        # A game that found fault with the sheet may have no facts to tell.
        is_whole = self._entry.findings.error_count == self._errors and "like" not in self._entry.value.dropped
        if is_whole and (self._waiting or has_defaults):
            self._work_out(self._waiting)
            fight = self._alone()
            usual = usual_counters(self._rules, fight, fight[self._name])
        return usual

    def _work_out(self, formulas: list[SheetFormula]) -> None:
        if not formulas:
            return
        fight, values = self._alone(), dict(sheet_details(self._sheet).values)
        who = fight[self._name]
        who.counters, sheet_details(self._sheet).values = self._sheet.counters, values
        for formula in formulas:
            name = formula.name
            try:
                with self._rules.plugin_hooks.blaming():
                    amount: Any = formula.work_out(fight, who)
            except FormulaError as error:
                problem = f"{self._name}'s {name} cannot be worked out from `{formula.entry.value}`: {error.message}"
                self._given.get(name, self._entry.key()).error(f"{problem}; or give this sheet a number for `{name}`")
                continue
            if name not in values:
                self._sheet.counters[name] = amount
            elif isinstance(amount, Dice) and not isinstance(self._rules.values[name], Dice):
                formula.entry.error(
                    f"'{name}' is a plain number; to allow dice, give it dice such as 0d6 in the ruleset"
                )
            else:
                values[name] = amount

    def _alone(self) -> Fight:
        """A game's facts are read in a fight, so this is one with nobody else in it, and no house rules."""
        defined = self._rules
        rules = Rules(
            **{field.name: getattr(defined, field.name) for field in fields(Definitions)},
            hooks=defined.plugin_hooks,
        )
        nothing: Any = None
        members = [Member(self._name, "", self._sheet)]
        return Fight(Setup(self._name, rules, self._entry, members, 0, nothing, nothing), 0, logged=False)
