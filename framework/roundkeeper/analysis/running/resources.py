"""What a combatant has at its disposal, and the line that would have its tactics use it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.combatant import Score
from roundkeeper.engine.state.rules import Rules
from roundkeeper.files.yaml.editing import on_one_line
from roundkeeper.houserules.actions import heals_its_target
from roundkeeper.houserules.triggers.order import effects_in
from roundkeeper.model.sheets import Sheet, sheet_details


class Resource(NamedTuple):
    """A weapon, an action or a counter that a combatant could use.

    `line` is YAML for the sheet. It is empty where no line would help, or the plan has that step already.
    """

    kind: Literal["weapon", "action", "counter"]
    name: str
    line: str

    def is_used(self, score: Score) -> bool:
        return self.name in (
            score.used if self.kind == "weapon" else score.did if self.kind == "action" else score.spent
        )


def resources_of(rules: Rules, sheet: Sheet) -> list[Resource]:
    """Its weapons, the actions in YAML that it can come to pay for, and the counters that it holds and can spend."""
    actions: Names[Mapping[str, Any]] = Names(rules.entry.get("actions", {}))
    actions.update(sheet_details(sheet).built_in.get("actions", {}))
    traits = sheet_details(sheet).built_in.get("traits", {})
    everything = [list(actions.values()), rules.entry.get("house_rules", {}), traits]
    held = Names({name: None for name, start in sheet.counters.items() if start})
    limits = sheet_details(sheet).limits
    gained, verbs = Names({**_counters(everything, "gain"), **_counters(everything, "assign")}), Names(rules.actions)
    resources = [
        Resource("weapon", each.name, _line(sheet, {"do": "attack", "with": each.name})) for each in sheet.weapons
    ]
    lines: Names[str] = Names()
    for name, action in actions.items():
        costs = _counters(action, "spend")
        if all(cost in held or cost in gained or cost in limits for cost in costs):
            resources.append(Resource("action", verbs.spelling(name) or name, _line(sheet, _step_for(name, action))))
            lines.update({cost: resources[-1].line for cost in costs if cost not in lines})
    spendable = _counters(everything, "spend")
    return resources + [Resource("counter", name, lines.get(name, "")) for name in held if name in spendable]


def is_spent_by_a_rule(rules: Rules, sheet: Sheet, counter: str) -> bool:
    """Whether a house rule, or one of the sheet's traits, can spend it."""
    written = [rules.entry.get("house_rules", {}), sheet_details(sheet).built_in.get("traits", {})]
    return counter in _counters(written, "spend")


def _counters(written: object, verb: str) -> Names[None]:
    return Names({each[verb]: None for each in effects_in(written) if isinstance(each.get(verb), str)})


def _step_for(name: str, action: Mapping[str, Any]) -> dict[str, str]:
    return {"do": name, "target": "side"} if heals_its_target(action) else {"do": name}


def _line(sheet: Sheet, step: dict[str, str]) -> str:
    """A plan is replaced whole, so the line has the steps that are there already."""
    plan = list(_plan_of(sheet))
    if any(all(fold(str(each.get(key))) == fold(step[key]) for key in step.keys() - {"target"}) for each in plan):
        return ""
    return f"tactics: {on_one_line({'plan': [step, *plan]})}"


def _plan_of(sheet: Sheet) -> Iterator[Mapping[str, Any]]:
    plan = sheet.tactics.get("plan")
    return (step for step in (plan if isinstance(plan, list) else ()) if isinstance(step, dict))
