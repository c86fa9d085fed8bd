"""First aid and rest."""

from __future__ import annotations

from roundkeeper import Combatant, Fight, Refused, Step, Tally, TextAbout, hookimpl
from roundkeeper_d6.pools import attribute, start_skill_roll, stuns_text
from roundkeeper_d6.settings import GAME, MOST_DAYS, RestPeriod
from roundkeeper_d6.wound_levels import HEALTHY, MORTALLY_WOUNDED, STATUS, level_moved_by, option_key
from roundkeeper_d6.wounds import clear_stuns, roll_to_survive, set_wounds

# With the usual 2D nobody outlasts 12 rounds. Under other dice, whoever outlasts this many has pulled through.
_MOST_SURVIVAL_ROLLS = 100


def check_first_aid(fight: Fight, step: Step) -> None:
    if len(step.targets) != 1:
        raise Refused(f"first aid treats one patient at a time, not {len(step.targets)}", about=())
    patient = step.targets[0]
    if patient.status == "dead":
        raise Refused(f"{patient.name} is dead, and beyond first aid", about=patient)
    if patient.state["wounds"] == HEALTHY and not patient.state["stuns"]:
        raise Refused(f"{patient.name} has no wound or stun to treat", about=patient)


def first_aid(fight: Fight, step: Step) -> None:
    patient, options = step.targets[0], fight.ruleset.options
    state, numbers = patient.state, options["first_aid"]
    complaint = "stuns" if state["wounds"] == HEALTHY else option_key(state["wounds"])
    tally = Tally("healing", patient)
    tally.kind, tally.roller = "first_aid", step.by
    tally.against = needed = numbers[complaint] + numbers["retry"] * state["first_aid_tries"]
    start_skill_roll(fight, step.by, options["first_aid_skill"], tally)
    succeeds = fight.roll(tally) >= needed
    state["first_aid_tries"] += 1
    source, outcome = TextAbout(f"first aid for {patient.name}", patient), "passes" if succeeds else "fails"
    fight.report(tally, source, TextAbout(f"{outcome} against {needed}", brief=outcome))
    fight.heal(patient, tally, TextAbout("First aid", step.by), points=int(succeeds))


def too_many_spare_days(days: int, period: RestPeriod | None) -> bool:
    """Tell whether the spare days are past the limit. They may be, while they are still short of a very long period."""
    return days > MOST_DAYS and (period is None or days >= period.days)


@hookimpl
def rest(fight: Fight, subject: Combatant, days: int, care: bool) -> None:
    state, periods = subject.state, fight.ruleset.derived[GAME].rest
    if too_many_spare_days(spare := state["spare_days"], periods.get(state["wounds"])):
        raise Refused(f"{subject.name}'s {spare:,} `spare_days` are past the limit of {MOST_DAYS:,} days; lower them")
    if state["wounds"] == MORTALLY_WOUNDED and not state.get("stabilized") and not _pulls_through(fight, subject, care):
        return
    if state["stuns"]:
        fight.note(f"{subject.name} sleeps off {stuns_text(state['stuns'])}.", subject, private=True)
        clear_stuns(subject)
    state.pop("standing_dodges", None)
    state["first_aid_tries"] = 0
    days += spare
    while (period := periods.get(state["wounds"])) and days >= period.days:
        days -= period.days
        _roll_for_period(fight, subject, period)
    state["spare_days"] = days if period else 0
    if state["wounds"] == MORTALLY_WOUNDED:
        # This includes a wound that has turned mortal in the sickbed. The next period's roll decides it.
        state["stabilized"] = True


def _pulls_through(fight: Fight, subject: Combatant, care: bool) -> bool:
    """The dying cannot wait for a rest to end. Care keeps them alive, and without it their rolls to survive go on."""
    first = fight.round - subject.state["dying_since"] + 1
    for rounds in () if care else range(first, first + _MOST_SURVIVAL_ROLLS):
        roll_to_survive(fight, subject, rounds)
        if subject.status == "dead":
            return False
    fight.note(f"{subject.name} is no longer dying.", subject, private=True)
    return True


def _roll_for_period(fight: Fight, subject: Combatant, period: RestPeriod) -> None:
    name = fight.ruleset.options["soak_attribute"]
    tally = Tally("healing", subject)
    tally.kind, tally.against = "rest", period.better
    tally.start(attribute(fight, subject, name), name)
    total, source = fight.roll(tally), f"{name} after {period.days} days"
    if total > period.worse:
        fight.report(tally, source, "better" if total >= period.better else "no change")
        fight.heal(subject, tally, "Rest", points=int(total >= period.better))
        return
    level = level_moved_by(subject.state["wounds"], 1)
    fight.report(tally, source, f"worse: now {level}")
    fight.heal(subject, tally, "Rest", points=0)
    set_wounds(fight, subject, level)
    fight.set_status(subject, STATUS[level], "worsening wounds")
