"""Getting Body back: Healing Surges and rest."""

from __future__ import annotations

from roundkeeper import Combatant, Fight, Refused, Sheet, Step, Tally, hookimpl
from roundkeeper_fastr.body import SPARE_DAYS
from roundkeeper_fastr.combat import skill_roll
from roundkeeper_fastr.settings import GAME

_SURGE = "Healing Surge"


def check_surge(fight: Fight, step: Step) -> None:
    _surge_skill(step)
    cost, held = fight.ruleset.options["surge_cost"], step.by.counters["fate_points"]
    if held < cost:
        raise Refused(
            f"a {_SURGE} costs {cost} Fate Point{'s' * (cost != 1)}, and {step.by.name} has {held}",
            about=step.by,
            private=True,
        )


def surge(fight: Fight, step: Step) -> None:
    fight.note(f"{step.by.name} calls on a {_SURGE}.", step.by)
    fight.spend(step.by, "fate_points", fight.ruleset.options["surge_cost"], _SURGE)
    tally = Tally("healing", step.by)
    tally.kind = "surge"
    tally.start(*skill_roll(fight, step.by, _surge_skill(step)))
    fight.roll(tally)
    fight.heal(step.by, tally, _SURGE)


def _surge_skill(step: Step) -> str:
    sheet, named = step.by.sheet, step.fields.get("skill")
    skill: str | None = sheet.skills.spelling(named) if named else sheet.derived[GAME].surge_skill
    if skill is None:
        raise Refused(
            f"a {_SURGE} needs a skill that {step.by.name} has: {', '.join(sheet.skills) or 'there is none'}",
            about=step.by,
            private=True,
        )
    return skill


def is_surge_weighed(sheet: Sheet) -> bool:
    return sheet.derived[GAME].surge_below is None


@hookimpl
def plan_turn(fight: Fight, subject: Combatant) -> list[Step] | None:
    below = subject.sheet.derived[GAME].surge_below
    if (
        below
        and subject.counters["fate_points"] >= fight.ruleset.options["surge_cost"]
        and subject.state["body"] < min(below, subject.state["max_body"])
    ):
        return [Step("surge", subject)]
    return None


@hookimpl
def rest(fight: Fight, subject: Combatant, days: int, care: bool) -> None:
    state, spare = subject.state, SPARE_DAYS[care]
    if state["body"] == state["max_body"] and subject.status == "active":
        return
    period = fight.ruleset.options["care_days" if care else "rest_days"]
    points, state[spare] = divmod(state.get(spare, 0) + days, period)
    if not points:
        return
    tally = Tally("healing", subject)
    tally.kind = "rest"
    tally.start(points, "Rest")
    fight.roll(tally)
    fight.heal(subject, tally, "Rest")
