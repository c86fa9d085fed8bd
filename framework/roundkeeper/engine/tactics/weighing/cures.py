"""Which actions heal, and what one would do for a patient, found by trials."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Damage
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.state.core import Engine, FightSetup
from roundkeeper.engine.tactics.weighing.means import Means
from roundkeeper.engine.tactics.weighing.trials import (
    EXTREMES,
    SOURCE,
    Levels,
    Trials,
    Vitals,
    begin_turn,
    changes_to,
    least_costs,
    levels_of,
    opened,
    perform,
    stand_in,
    tried_once,
    twin,
    unhurt,
)
from roundkeeper.model.sheets import ACTIVE, Member

_TRIALS = 20
_MOST_BLOWS = 60


class Remedy(NamedTuple):
    """An action that heals. `state` and `counters` name the parts of a patient that wounds, or the action, change."""

    means: Means
    heals_self: bool
    heals_others: bool
    costs: dict[str, int]
    state: tuple[str, ...]
    counters: tuple[str, ...]
    # What `cure_by` has found, under a key that is quick to make, since it is asked at each turn while anyone is down.
    cures: dict[tuple[object, ...], Cure]

    @property
    def is_limited(self) -> bool:
        return self.means.is_limited or bool(self.costs)


class Cure(NamedTuple):
    """What a remedy does for one patient.

    It `gains` so much health on average. `chance` is that of leaving the patient better and on their feet, and then
    they have `health`, and most often these `levels` of wounds.
    """

    gains: float
    chance: float
    health: float
    levels: Levels


class _Outcome(NamedTuple):
    """The result of one trial of a cure."""

    gained: float
    is_a_success: bool
    health: float
    spent: dict[str, int]
    before: Vitals
    after: Vitals
    levels: Levels


def cure_by(engine: Engine, healer: Combatant, remedy: Remedy, patient: Combatant) -> Cure:
    """It is tried on the patient's present wounds, since a game may make worse ones harder to treat."""
    # A healer's level of wounds counts too. Its points of health do not, since each pair of numbers would need trials.
    wounds: list[object] = [patient is healer, patient.sheet, patient.status]
    for name in remedy.state:
        own = healer.state.get(name)
        wounds += patient.state.get(name), own if type(own) is str else None
    for name in remedy.counters:
        wounds.append(patient.counters.get(name))
    key = tuple(wounds)
    cure = remedy.cures.get(key)
    if cure is None:
        cure = remedy.cures[key] = _try_on(engine, healer, remedy, patient, levels_of(healer, remedy.state))
    return cure


def _try_on(engine: Engine, healer: Combatant, remedy: Remedy, patient: Combatant, own: Levels) -> Cure:
    state, counters = patient.state, patient.counters
    vitals = Vitals(
        patient.status,
        tuple([(key, state[key]) for key in remedy.state if key in state]),
        tuple([(key, counters[key]) for key in remedy.counters if key in counters]),
    )
    other = None if patient is healer else stand_in(engine, patient)
    return cure_of(engine.setup, stand_in(engine, healer), remedy.means, other, vitals, own)


def most_gained(engine: Engine, healer: Combatant, remedy: Remedy, patient: Combatant) -> float:
    """What the remedy heals on average when none of it goes to waste."""
    setup, member = engine.setup, stand_in(engine, patient)
    other, badly_hurt = None if patient is healer else member, stages_of_hurt(setup, member)[-2:]
    cures = [cure_of(setup, stand_in(engine, healer), remedy.means, other, vitals, ()) for vitals in badly_hurt]
    return max([cure.gains for cure in cures], default=0)


@tried_once
def cure_of(
    setup: FightSetup, healer: Member, means: Means, patient: Member | None, vitals: Vitals, own: Levels
) -> Cure:
    """With no `patient`, the healer treats itself. `vitals` are the patient's, and `own` the healer's."""
    outcomes = _treat(setup, healer, means, patient, vitals, _TRIALS, own)
    trials, successes = len(outcomes) or 1, [each for each in outcomes if each.is_a_success]
    health = sum([each.health for each in successes]) / (len(successes) or 1)
    levels = Counter([each.levels for each in successes] or [()]).most_common(1)[0][0]
    return Cure(sum([each.gained for each in outcomes]) / trials, len(successes) / trials, health, levels)


@tried_once
def remedy_of(setup: FightSetup, healer: Member, means: Means) -> Remedy | None:
    """None if the action does no good to the healer or to its twin, whether they are hurt or down."""
    wounds = stages_of_hurt(setup, healer)
    on_itself = [each for vitals in wounds[:-1] for each in _treat(setup, healer, means, None, vitals, EXTREMES)]
    on_another = [each for vitals in wounds for each in _treat(setup, healer, means, healer, vitals, EXTREMES)]
    heals_self, heals_others = (
        any(each.gained > 0 or each.is_a_success for each in outcomes) for outcomes in (on_itself, on_another)
    )
    # One that is aimed at another and heals only its user, as a draining touch does, is an attack.
    if not (heals_others or (heals_self and not means.aims)):
        return None
    outcomes = on_another if heals_others else on_itself
    costs = least_costs([each.spent for each in outcomes])
    state = {key for each in outcomes for key, _ in {*each.before.state} ^ {*each.after.state}}
    counters = {key for each in outcomes for key, _ in {*each.before.counters} ^ {*each.after.counters}}
    state.update(key for vitals in wounds for key, _ in vitals.state)
    counters.update(key for vitals in wounds for key, _ in vitals.counters)
    return Remedy(means, heals_self, heals_others, costs, tuple(sorted(state)), tuple(sorted(counters)), {})


@tried_once
def stages_of_hurt(setup: FightSetup, member: Member) -> Sequence[Vitals]:
    """The member a little hurt, badly hurt and, last, down. They are found by dealing it ever harder blows."""
    standing: list[Vitals] = []
    with opened(setup.duel(member)) as engine:
        who, land = engine.lineup.everyone[0], engine.hooks.land
        if (vitals := unhurt(setup, member).vitals) is not None:
            vitals.put_on(engine, who)
        for number in range(_MOST_BLOWS if land and member.sheet.has_health else 0):
            assert land is not None
            blow = Damage(who, SOURCE, Tally("damage", who), None, ())
            blow.taken = int(1.5**number)
            if land(engine.fight, who, [blow], []) != ACTIVE:
                # Even if this one is dead, a friend with another role would not be.
                down = changes_to(who)._replace(status="unconscious")
                return [*dict.fromkeys(standing[:1] + standing[-1:]), down]
            standing.append(changes_to(who))
    return []


def _treat(
    setup: FightSetup,
    healer: Member,
    means: Means,
    patient: Member | None,
    vitals: Vitals,
    trials: int,
    own: Levels = (),
) -> list[_Outcome]:
    members = [healer] if patient is None else [healer, twin(patient) if patient.name == healer.name else patient]
    # Only a first glance at an action asks which parts of a patient it changes, and finding them is slow.
    is_a_glance = trials == EXTREMES

    def attempt(engine: Engine, trial: int) -> _Outcome:
        actor, treated = engine.lineup.everyone[0], engine.lineup.everyone[len(members) - 1]
        step = means.trial_step(actor, treated)
        begin_turn(engine, step)
        vitals.put_on(engine, treated)
        engine.scores[actor].spent = {}
        before = changes_to(treated) if is_a_glance else vitals
        health, stood = engine.fight.health(treated)[0], treated.standing
        perform(engine, means.action, step)
        now = engine.fight.health(treated)[0]
        is_a_success = treated.standing and (now > health or not stood)
        levels = levels_of(treated, dict(vitals.state))
        after = changes_to(treated) if is_a_glance else vitals
        return _Outcome(now - health, is_a_success, now, engine.scores[actor].spent, before, after, levels)

    return Trials(setup, members, trials, levels=[own]).results(attempt)
