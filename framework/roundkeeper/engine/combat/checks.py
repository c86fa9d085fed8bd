"""Skill checks, against a number or an opponent."""

from __future__ import annotations

from roundkeeper.common.audience import TextAbout
from roundkeeper.common.build import Unchecked
from roundkeeper.common.errors import FormulaError, Refused
from roundkeeper.engine.combat import rolling
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import HIT, MISS
from roundkeeper.engine.data.tally import Tally, oppose, tally_details, was_never_started
from roundkeeper.engine.state.core import Engine, engine_of
from roundkeeper.engine.state.fight_state import FightState

# The `kind` of a check that somebody resists, and of that one's own roll.
OPPOSED = "opposed"
RESISTING = "resisting"


def make_check(
    fight: FightState, roller: Combatant, skill: str, against: Unchecked[Combatant | int | None], resist: str | None
) -> Tally:
    """Roll a skill against a number or an opponent. `resist` is the opponent's skill, if it is another one."""
    engine, tally = engine_of(fight), _check_of(roller, skill)
    spelt = str(tally.skill)
    opponent: Combatant | None = against if isinstance(against, Combatant) else None
    if isinstance(against, Combatant):
        # The opponent rolls first, so that a rule which adds to a roll once it is seen knows what there is to beat.
        resistance = _check_of(against, resist or skill)
        tally.kind, resistance.kind = OPPOSED, RESISTING
        total = rolling.roll(engine, resistance)
        # Where low is good, each has a number of its own, which the game fills in.
        tally.against = None if resistance.under else total
        oppose(tally, resistance)
        words = _against(resistance, "") if resistance.under and engine.log is not None else ""
        rolling.report(engine, resistance, str(resistance.skill), words)
    else:
        tally.against = against
    rolling.roll(engine, tally)
    if not tally.faces and engine.hooks.check_passes is None and was_never_started(tally, engine.rules.house_rules):
        raise engine.rules.game_lacks("check", "nothing calls `tally.start`, and no check is rolled")
    if tally.against is None:
        raise Refused(
            "this game has no usual target number; give the check an `against`",
            about=(),
            for_players="ask the GM for the number to roll against",
        )
    if opponent and not tally.under:
        resistance.against = tally.total
    passes = has_passed(fight, tally)
    outcome = "passes" if passes else "fails"
    if engine.log is not None and not (engine.hooks.word_result and engine.hooks.word_result(fight, None, tally)):
        outcome = _against(tally, outcome, engine.rules.degree(tally.degree, passes))
    elif engine.log is not None:
        outcome = TextAbout(outcome, brief=outcome)
    source = f"{spelt} for {engine.step.checking_for}" if engine.step.checking_for else spelt
    rolling.report(engine, tally, source, outcome)
    return tally


def _against(check: Tally, outcome: str, degree: str = MISS) -> TextAbout:
    """The outcome with the number that it was against. Those who may not know that number get the rest."""
    opposing, owners = check.opposing, tally_details(check).secret_of or ()
    degree = "" if degree in (HIT, MISS, "success") else f" ({degree.replace('_', ' ')})"
    number = f" against {check.against}" if check.against or check.under or not check.degree else ""
    if opposing is not None and (check.under or owners):
        own = check.margin + opposing.margin
        number = f" with a margin of {own} against {opposing.subject.name}'s {opposing.margin}"
        owners = (*owners, *(tally_details(opposing).secret_of or ()))
    elif opposing is not None:
        number = f" against {opposing.subject.name}'s {check.against}"
    about = [*owners, *([] if opposing is None else [opposing.subject.name])]
    return TextAbout(f"{outcome}{number}{degree}".strip(), about, private=bool(owners), brief=outcome + degree)


def _check_of(roller: Combatant, skill: str) -> Tally:
    tally = Tally("check", roller)
    tally.skill = roller.sheet.skills.spelling(skill) or skill
    return tally


def has_passed(fight: FightState, check: Tally) -> bool:
    """Whether the check passed. Unless the game says otherwise, a tie goes to whoever resists."""
    if (decide := engine_of(fight).hooks.check_passes) and (passes := decide(fight, check)) is not None:
        return bool(passes)
    return bool(check.margin >= (check.kind == OPPOSED))


def degree_of_check(fight: FightState, check: Tally) -> str:
    # The game names the degree as it decides.
    passes = has_passed(fight, check)
    return engine_of(fight).rules.degree(check.degree, passes)


def make_check_for(
    engine: Engine,
    cause: str,
    kind: str | None,
    roller: Combatant,
    skill: str,
    against: Unchecked[Combatant | int | None],
    resist: str | None = None,
) -> Tally:
    """A check that a rule or a condition calls for. Other rules can read its `cause`, and its `kind` as its type."""
    step = engine.step
    outer = step.checking_for, step.check_type
    step.checking_for, step.check_type = cause, kind
    try:
        return make_check(engine.fight, roller, skill, against, resist)
    except Refused as refusal:
        # The step is not the roller's, so it cannot be refused for this.
        raise FormulaError(refusal.message) from None
    finally:
        step.checking_for, step.check_type = outer
