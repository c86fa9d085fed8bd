"""What a weapon or an action does to a foe, found by trials between the two."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import islice
from math import inf
from typing import NamedTuple

from roundkeeper.common.errors import Refused
from roundkeeper.engine.combat.timing import acting, rounds
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.state.core import Engine, FightSetup
from roundkeeper.engine.tactics.weighing.means import Means, means_of_weapon
from roundkeeper.engine.tactics.weighing.trials import (
    EXTREMES,
    Levels,
    Trials,
    begin_turn,
    least_costs,
    perform,
    stand_in,
    tried_once,
    twin,
)
from roundkeeper.model.sheets import HAZARD, Member, Sheet, carried, weapon_details
from roundkeeper.model.zones import close_quarters

# Most of the usual dice have a number of sides that divides these. The first settles all but a close choice.
FEW_TRIALS = 60
MANY_TRIALS = 240
# Enough to judge how a fight is going, for someone who has no choice to make.
FEWEST_TRIALS = 20
# For how many rounds harm that comes later is counted, such as bleeding.
_LATER_ROUNDS = 2
# A mark that has done no such harm so many times, and never any, is not waited on again.
_MOST_WAITS = 4
_CROWD = 4


class _Outcome(NamedTuple):
    """One trial. `lost` is the target's health, and all of it if the target `fell`."""

    attacked: bool
    hit: bool
    damage: int
    fell: bool
    lost: float
    recoil: float
    spent: dict[str, int]
    weapons: set[str]
    marks: set[str]


class Harm:
    """What one weapon or action does to one target, over its trials.

    `health` is how much the target loses on average, and `recoil` how much the actor does. An action may harm
    `all_foes` or take `from_friends`, whomever it is aimed at. `marks` are the conditions that it may give.
    """

    def __init__(self, means: Means, sheet: Sheet, outcomes: Sequence[_Outcome]) -> None:
        self.means, trials = means, len(outcomes) or 1
        self.hits = sum([each.hit for each in outcomes]) / trials
        self.damage = sum([each.damage for each in outcomes]) / trials
        self.fells = sum([each.fell for each in outcomes]) / trials
        self.health = sum([each.lost for each in outcomes]) / trials
        self.recoil = sum([each.recoil for each in outcomes]) / trials
        self.is_hostile = any(each.attacked or each.damage or each.lost for each in outcomes)
        self.marks = {mark for each in outcomes for mark in each.marks}
        self.costs = least_costs([each.spent for each in outcomes])
        self.is_limited = means.is_limited or bool(self.costs)
        self.all_foes, self.from_friends = False, 0.0
        # An action that makes attacks reaches no farther than they do.
        used = [carried(sheet, name) for name in {name for each in outcomes for name in each.weapons}]
        self.range = min(means.range, max([weapon_details(each).range for each in used if each], default=means.range))
        self._losses, self._trials = sorted([each.lost for each in outcomes if each.lost]), trials
        self._up_to: dict[float, float] = {}

    def with_more(self, health: float) -> Harm:
        """The same, made larger by the harm of the attacks that follow it in one action."""
        if not (health and self.health):
            return self
        whole = copy(self)
        whole.scale(1 + health / self.health)
        return whole

    def scale(self, factor: float) -> None:
        self.health, self._losses, self._up_to = self.health * factor, [lost * factor for lost in self._losses], {}

    def up_to(self, health: float) -> float:
        """What a target loses on average, if it has only this much health left."""
        found = self._up_to.get(health)
        if found is None:
            found = self._up_to[health] = sum([min(lost, health) for lost in self._losses]) / self._trials
        return found

    def chance_of(self, health: float) -> float:
        """The chance that it takes at least this much."""
        return (len(self._losses) - bisect_left(self._losses, health)) / self._trials

    def is_enough_for(self, health: float) -> bool:
        """Whether three in four of the blows that hurt at all would take this much."""
        return bool(self._losses) and 4 * bisect_left(self._losses, health) <= len(self._losses)


class Pairing(NamedTuple):
    """One row of the table of who hits whom. Its `attackers` share a sheet, and so do its `targets`."""

    attackers: tuple[str, ...]
    weapon: str
    targets: tuple[str, ...]
    harm: Harm


def harm_table(setup: FightSetup, most: int | None = None) -> list[Pairing]:
    """Each weapon of each sheet against each foe's, as their sheets start, or the first so many rows."""
    alike: dict[tuple[Sheet, str], list[str]] = {}
    for name, side, sheet in setup.members:
        alike.setdefault((sheet, side), []).append(name)
    groups = [(setup.first_alike[key], tuple(names)) for key, names in alike.items()]

    def rows() -> Iterator[Pairing]:
        for attacker, attackers in groups:
            for weapon in attacker.sheet.weapons:
                means = means_of_weapon(setup.rules, weapon)
                for target, targets in groups:
                    if target.side != attacker.side and target.sheet.role != HAZARD:
                        harm = harm_of(setup, attacker, means, target, MANY_TRIALS, True)
                        yield Pairing(attackers, weapon.name, targets, harm)

    return list(islice(rows(), most))


def harm_between(engine: Engine, actor: Combatant, means: Means, target: Combatant, trials: int = FEW_TRIALS) -> Harm:
    return harm_of(engine.setup, stand_in(engine, actor), means, stand_in(engine, target), trials, False)


def health_of(engine: Engine, combatant: Combatant) -> float:
    """The health that a blow could take. In a game that does not tell health, there is no end to it."""
    if engine.hooks.health is None:
        return inf
    return float(engine.fight.health(combatant)[0]) if combatant.standing else 0.0


@tried_once
def harm_of(
    setup: FightSetup, actor: Member, means: Means, target: Member, number: int, as_written: bool, *levels: Levels
) -> Harm:
    members = [actor, twin(target) if target.name == actor.name else target]
    if means.weapon is None:
        glance = _harm_in(Trials(setup, members, EXTREMES, as_written, levels), means, actor.sheet)
        if not glance.is_hostile:
            return glance
    harm = _harm_in(Trials(setup, members, number, as_written, levels), means, actor.sheet)
    if means.weapon is None and target.side != actor.side:
        _try_on_a_crowd(setup, actor, means, target, harm)
    return harm


@tried_once
def harm_at_close_quarters(setup: FightSetup, actor: Member, means: Means, target: Member, number: int) -> Harm:
    """With both in one zone of a map, where rules may hinder a bow or help a pistol."""
    return _harm_in(Trials(setup, [actor, target], number, layout=close_quarters()), means, actor.sheet)


def _harm_in(trials: Trials, means: Means, sheet: Sheet) -> Harm:
    harmless = Counter[frozenset[str]]()
    return Harm(means, sheet, trials.results(lambda engine, trial: _one_trial(engine, means, trials, trial, harmless)))


class _Watched:
    """One combatant of a trial, with its health from before the step."""

    def __init__(self, engine: Engine, who: Combatant) -> None:
        self._engine, self.who = engine, who
        self._health, self._taken = health_of(engine, who), engine.scores[who].taken

    @property
    def damage(self) -> int:
        return int(self._engine.scores[self.who].taken - self._taken)

    @property
    def lost(self) -> float:
        return self.damage if self._health == inf else max(0.0, self._health - health_of(self._engine, self.who))


def _one_trial(engine: Engine, means: Means, trials: Trials, trial: int, harmless: Counter[frozenset[str]]) -> _Outcome:
    """`harmless` counts how often waiting on each set of new conditions and counters has come to nothing."""
    actor, target = engine.lineup.everyone[:2]
    step, score = means.trial_step(actor, target), engine.scores[actor]
    begin_turn(engine, step)
    score.attacks = score.hits = 0
    score.spent, score.used = {}, set()
    own, theirs, stood = _Watched(engine, actor), _Watched(engine, target), target.standing
    conditions, counters = {*target.conditions}, target.counters.copy()
    perform(engine, means.action, step)
    fell = stood and not target.standing
    marks, spent, used = target.conditions.keys() - conditions, score.spent.copy(), score.used.copy()
    outcome = _Outcome(
        score.attacks > 0, score.hits > 0, theirs.damage, fell, theirs.lost, own.lost, spent, used, marks
    )
    gained = frozenset([*marks, *(name for name, held in target.counters.items() if held > counters.get(name, 0))])
    if not gained or not target.standing or harmless[gained] >= _MOST_WAITS:
        return outcome
    if later := _lost_by_waiting(engine):
        later = max(0, later - trials.control(trial, _lost_by_waiting))
    harmless[gained] += -MANY_TRIALS if later else 1
    return outcome._replace(lost=outcome.lost + later)


def _lost_by_waiting(engine: Engine) -> float:
    target = _Watched(engine, engine.lineup.everyone[1])
    for _ in range(_LATER_ROUNDS):
        if not engine.fight.in_round:
            rounds.start_round(engine)
        waiting = Step("pass", target.who)
        waiting.force = True
        with suppress(Refused):
            acting.take_step(engine, waiting)
        rounds.end_round(engine)
    return target.lost


def _try_on_a_crowd(setup: FightSetup, actor: Member, means: Means, target: Member, harm: Harm) -> None:
    """Find out whom else an action harms, as one with `who: foes` or `who: others` does."""

    def attempt(engine: Engine, trial: int) -> tuple[float, float]:
        step = means.trial_step(engine.lineup.everyone[0], engine.lineup.everyone[2])
        begin_turn(engine, step)
        friend, *foes = [_Watched(engine, each) for each in engine.lineup.everyone[1 : 2 + _CROWD]]
        perform(engine, means.action, step)
        return friend.lost, sum([foe.lost for foe in foes])

    crowd = [actor, twin(actor), *[twin(target, number) for number in range(_CROWD)]]
    if found := Trials(setup, crowd, FEWEST_TRIALS).results(attempt):
        harm.from_friends = sum([friend for friend, _ in found]) / len(found)
        # Several attacks on chosen foes also come to more among many, where each blow would have felled the one.
        harm.all_foes = sum([foes for _, foes in found]) / len(found) > 0.65 * _CROWD * harm.health > 0
