"""Healing in place of attacking, where that is worth more.

Healing keeps the patient in the fight for some more rounds. It is worth the harm that they would do in that time.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import filterfalse
from math import inf
from typing import Final, NamedTuple

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import listing
from roundkeeper.engine.combat.moves import HAS_MOVED
from roundkeeper.engine.combat.reach import action_of, distance, range_of
from roundkeeper.engine.combat.timing.several_attacks import ATTACKS_LEFT, sets_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import WrittenAction
from roundkeeper.engine.data.records import Healing, Step
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take, is_taken
from roundkeeper.engine.tactics.weighing.cures import Cure, Remedy, cure_by
from roundkeeper.engine.tactics.weighing.harm import FEW_TRIALS, Harm, harm_of, health_of
from roundkeeper.engine.tactics.weighing.repertoire import Repertoire, full_health, repertoire_of
from roundkeeper.engine.tactics.weighing.trials import Levels, levels_of, stand_in
from roundkeeper.engine.tactics.wording import explain
from roundkeeper.model.sheets import ACTIVE, DEAD, HAZARD, sheet_details
from roundkeeper.model.zones import CLOSE, Zone

_TACTIC: Final = "heal when it is worth more than attacking"
# In a large battle it looks after so many friends, and judges the foes by so many. More would take too long.
_MOST_FRIENDS: Final = 12
_MOST_FOES: Final = 6
# A fight may last this many times longer than expected, and those are the fights in which healing decides.
_BAD_LUCK: Final = 3
_NEARLY_WHOLE: Final = 0.85
_MOST_ROUNDS: Final = 20.0
# What a round is worth for someone who harms nobody, so that they are still helped when there is nothing else to do.
_LEAST_WORTH: Final = 0.01


class Treatment(NamedTuple):
    """A remedy for some patients, who would fight so many `rounds` longer in all, and do `worth` in harm."""

    remedy: Remedy
    patients: Sequence[Combatant]
    rounds: float
    worth: float


def heal_if_worth_it(engine: Engine, actor: Combatant, repertoire: Repertoire, take: Take, is_idle: bool) -> bool:
    """Heal someone who is down or has lost half their health. One who `is_idle` has found nothing to attack."""
    patients, well = [], engine.lineup.well
    for each in _side_of(engine, actor) if repertoire.heals_others else (actor,):
        if (is_idle or each not in well or not each.standing) and _is_in_need(engine, each, is_idle):
            patients.append(each)
    if not patients:
        return False
    remedies = []
    for remedy in repertoire.remedies:
        means = remedy.means
        if (remedy.costs or means.limit is not None) and not means.can_be_paid_for(actor, remedy.costs):
            continue
        if ATTACKS_LEFT not in actor.this_round or means.action.timing == "free" or not sets_left(actor):
            remedies.append(remedy)
    return _heal_one_of(engine, actor, patients, remedies, take, is_idle)


def heal_at_leisure(engine: Engine, actor: Combatant, repertoire: Repertoire, take: Take) -> bool:
    """For one who would otherwise pass. Whoever is down or has lost half their health is treated, the worst off first.

    With no foe in sight, as before a wave, any remedy will do. Otherwise only a written one that never runs out does,
    since a game may allow only so much first aid.
    """
    patients = [each for each in _side_of(engine, actor) if _is_in_need(engine, each, False)]
    is_a_lull = not engine.lineup.targets(actor.side)
    treatments = [
        Treatment(remedy, [patient], 0, cure.gains)
        for remedy in (repertoire.remedies if patients else [])
        if is_a_lull or (isinstance(remedy.means.action, WrittenAction) and not remedy.is_limited)
        if remedy.means.can_be_paid_for(actor, remedy.costs)
        for patient, cure in _cures(engine, actor, remedy, patients, True).items()
    ]
    treatments.sort(key=lambda each: (health_of(engine, each.patients[0]), each.remedy.is_limited, -each.worth))
    # Compiled code would make a list of a generator expression, and so take every step.
    for treatment in treatments:  # noqa: SIM110
        if _treat(engine, actor, treatment, take):
            return True
    return False


def would_leave_a_patient(engine: Engine, actor: Combatant, zone: Zone) -> bool:
    """Whether going to this zone would take it out of range of a friend whom it is better off treating."""
    repertoire = repertoire_of(engine, actor)
    if not repertoire.heals_others or engine.position_of(actor) != CLOSE:
        return False
    steps: list[Step] = []
    logged = 0 if engine.log is None else len(engine.log)
    heal_if_worth_it(engine, actor, repertoire, lambda _, step: steps.append(step), False)
    if engine.log is not None:
        engine.log.cut_to(logged)
    return any(
        patient is not actor and zone.distance_to(patient.zone) > range_of(action_of(engine, actor, step.name))
        for step in steps
        for patient in step.targets
    )


def _heal_one_of(
    engine: Engine, actor: Combatant, patients: list[Combatant], remedies: list[Remedy], take: Take, is_idle: bool
) -> bool:
    cures = []
    for remedy in remedies:
        if found := _cures(engine, actor, remedy, patients, is_idle):
            cures.append((remedy, found))
    if not cures or not (foes := engine.lineup.targets(actor.side)):
        return False
    outlook = _Outlook(engine, actor, foes)
    treatments = [each for remedy, found in cures for each in _treatments(outlook, remedy, found)]
    treatments.sort(key=lambda each: (each.remedy.means.action.timing != "free", -each.worth, each.remedy.is_limited))
    attacking = 0.0 if is_idle else outlook.harm_by(actor, levels_of(actor, cures[0][0].state))
    for treatment in treatments:
        instead = 0.0 if treatment.remedy.means.action.timing == "free" else attacking
        is_better = treatment.worth > instead
        if engine.log is not None:
            explain(engine, actor, _TACTIC, is_better, _in_words(treatment, instead))
        if not is_better:
            if instead:
                break
        elif _treat(engine, actor, treatment, take):
            return True
    return False


def _side_of(engine: Engine, actor: Combatant) -> Sequence[Combatant]:
    """The actor, and the friends who are nearest to it in the list. Someone in sight takes no notice of the hidden."""
    members, hidden = engine.lineup.members(actor.side), engine.lineup.hidden
    if hidden and actor not in hidden:
        members = list(filterfalse(hidden.__contains__, members))
    if len(members) <= _MOST_FRIENDS:
        return members
    start = max(0, members.index(actor) - _MOST_FRIENDS // 2)
    return members[start : start + _MOST_FRIENDS]


def _is_in_need(engine: Engine, patient: Combatant, is_idle: bool) -> bool:
    if patient.status == DEAD or patient.sheet.role == HAZARD:
        return False
    if patient.standing:
        health, full = engine.fight.health(patient)[0], full_health(engine, patient)
        if health >= full or (2 * health > full and not is_idle):
            engine.lineup.well.add(patient)
            return False
    elif patient.status == ACTIVE:
        # It is out of the fight for some other cause than its wounds.
        return False
    return not (engine.pending.waiting and _has_healing_to_come(engine, patient))


def _has_healing_to_come(engine: Engine, patient: Combatant) -> bool:
    return any(isinstance(each, Healing) and each.target is patient for each in engine.pending.waiting)


def _cures(
    engine: Engine, actor: Combatant, remedy: Remedy, patients: Sequence[Combatant], is_idle: bool
) -> dict[Combatant, Cure]:
    """For each of these whom the remedy reaches, and may do some good."""
    found = {}
    for patient in patients:
        if not (remedy.heals_self if patient is actor else remedy.heals_others):
            continue
        if engine.ground is not None and distance(actor, patient) > remedy.means.range + _steps_to_spare(engine, actor):
            continue
        if is_idle and remedy.is_limited and not _is_in_need(engine, patient, False):
            continue
        cure = cure_by(engine, actor, remedy, patient)
        if cure.chance and not (remedy.is_limited and _can_wait(engine, patient, cure)):
            found[patient] = cure
    return found


def _can_wait(engine: Engine, patient: Combatant, cure: Cure) -> bool:
    """Whether some of the healing would go to waste, on someone who still has a third of their health."""
    full = full_health(engine, patient)
    return 3 * health_of(engine, patient) >= full and cure.health > _NEARLY_WHOLE * full


def _steps_to_spare(engine: Engine, actor: Combatant) -> int:
    """How far it will go to a patient. It leaves no zone where a foe stands, nor one that it was told to be in."""
    details, ground = sheet_details(actor.sheet), engine.ground
    if ground is None or engine.position_of(actor) != CLOSE or HAS_MOVED in actor.this_round:
        return 0
    return 0 if actor.zone in ground.foes(engine.lineup, actor.side).zones else details.speed


class _Outlook:
    """How the fight is likely to go for one side, if everyone makes their usual attack on a random foe."""

    def __init__(self, engine: Engine, actor: Combatant, foes: Sequence[Combatant]) -> None:
        self._engine, self._foes = engine, foes[:_MOST_FOES]
        self._foes_for_each = len(foes) / len(self._foes)
        lineup = engine.lineup
        unseen = [
            each for each in lineup.hidden if each.standing and each.side == actor.side and actor not in lineup.hidden
        ]
        self._standing = max(1, lineup.side_standing[actor.side] - len(unseen))
        self._actor = actor

    def harm_by(self, friend: Combatant, levels: Levels) -> float:
        """What it does in a turn, with these wounds."""
        harms = [self._usual_harm(friend, foe, levels, ()) for foe in self._foes]
        return sum([harm.health for harm in harms if harm is not None]) / len(harms)

    def rounds_gained(self, patient: Combatant, remedy: Remedy, cure: Cure) -> float:
        left = self._rounds_left(patient)
        before = min(left, self._lasts(patient, health_of(self._engine, patient), levels_of(patient, remedy.state)))
        if not patient.standing:
            # It gets up too late to do much in this round.
            before = 1.0
        gained = max(0, min(left, self._lasts(patient, cure.health, cure.levels)) - before)
        if not gained and patient.standing and remedy.means.action.timing == "free":
            # It should outlast the fight as it is, but a cure that costs no attack is worth taking against bad luck.
            gained = left * self._risk_removed(patient, cure) / self._standing
        return cure.chance * gained

    def _risk_removed(self, patient: Combatant, cure: Cure) -> float:
        """How much less likely the most dangerous foe would be to fell it in one turn."""
        health, harms = health_of(self._engine, patient), [self._usual_harm(foe, patient) for foe in self._foes]
        return max([0.0, *[harm.chance_of(health) - harm.chance_of(cure.health) for harm in harms if harm is not None]])

    def _usual_harm(self, attacker: Combatant, target: Combatant, *levels: Levels) -> Harm | None:
        engine = self._engine
        harm = repertoire_of(engine, attacker).usual_harm(engine, attacker, target)
        if harm is None or not any(levels):
            return harm
        pair = stand_in(engine, attacker), stand_in(engine, target)
        return harm_of(engine.setup, pair[0], harm.means, pair[1], FEW_TRIALS, False, *levels)

    def _lasts(self, patient: Combatant, health: float, levels: Levels) -> float:
        """For how many rounds it would stay up, with this much health."""
        if health <= 0:
            return 0
        in_a_round = 0.0
        for foe in self._foes:
            if (harm := self._usual_harm(foe, patient, (), levels)) is not None:
                in_a_round += harm.up_to(health) * max(1, foe.actions_taken + foe.actions_left) * self._foes_for_each
        return health * (self._standing + (not patient.standing)) / in_a_round if in_a_round else inf

    def _rounds_left(self, patient: Combatant) -> float:
        """The rounds that the side may need to win, going by the healer and the patient."""
        engine, turns = self._engine, 0.0
        for foe in self._foes:
            health = health_of(engine, foe)
            harms = [self._usual_harm(each, foe) for each in (self._actor, patient)]
            if not (in_two_turns := sum([harm.up_to(health) for harm in harms if harm is not None])):
                return _MOST_ROUNDS
            turns += 2 * health / in_two_turns
        rounds = turns * self._foes_for_each / self._standing
        # Where blows land together, even the last foe strikes back.
        return min(_MOST_ROUNDS, min(1, rounds) + _BAD_LUCK * max(0, rounds - 1) + engine.rules.defers)


def _treatments(outlook: _Outlook, remedy: Remedy, cures: dict[Combatant, Cure]) -> list[Treatment]:
    singly = []
    for patient, cure in cures.items():
        rounds = outlook.rounds_gained(patient, remedy, cure)
        singly.append(
            Treatment(remedy, [patient], rounds, rounds * max(_LEAST_WORTH, outlook.harm_by(patient, cure.levels)))
        )
    means = remedy.means
    if means.aims and means.most_targets == 1:
        return singly
    groups: dict[object, list[Treatment]] = {}
    for each in sorted(singly, key=lambda each: -each.worth):
        groups.setdefault(each.patients[0].zone if means.aims else None, []).append(each)
    return [
        Treatment(
            remedy,
            [each.patients[0] for each in together],
            sum([each.rounds for each in together]),
            sum([each.worth for each in together]),
        )
        for group in groups.values()
        for together in [group[: means.most_targets] if means.aims else group]
    ]


def _treat(engine: Engine, actor: Combatant, treatment: Treatment, take: Take) -> bool:
    means, patient = treatment.remedy.means, treatment.patients[0]
    if engine.ground is not None and distance(actor, patient) > means.range:
        if not is_taken(engine, Step("move", actor, to=_on_the_way(engine, actor, patient, means.range)), take):
            return False
        if not actor.can_act:
            return True
    try:
        take(engine, means.step(actor, treatment.patients))
    except Refused as refusal:
        explain(engine, actor, means.name, False, refusal.message)
        return False
    return True


def _on_the_way(engine: Engine, actor: Combatant, patient: Combatant, reach: int) -> str:
    """The nearest zone from which the patient is in range."""
    zones = [zone for zone in engine.fight.zones if zone.distance_to(patient.zone) <= reach]
    return min(zones, key=actor.zone.distance_to).name


def _in_words(treatment: Treatment, attacking: float) -> str:
    names = listing([each.name for each in treatment.patients], "and")
    return (
        f"{treatment.remedy.means.name} would keep {names} fighting for {treatment.rounds:.1f} rounds more, "
        f"which is worth {treatment.worth:.1f} in harm"
        + (f", and an attack is worth {attacking:.1f}" if attacking else "")
    )
