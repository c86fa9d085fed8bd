"""Choosing among a combatant's weapons and harmful actions, by the health that its foes would lose."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf
from typing import Final, NamedTuple

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import counted
from roundkeeper.engine.combat.reach import caught_in, distance, foes_in_reach
from roundkeeper.engine.combat.timing.several_attacks import after_using, sets_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.tactics.attempts import Take
from roundkeeper.engine.tactics.targets import OTHER_TARGETS, chosen, reached
from roundkeeper.engine.tactics.weighing.harm import Harm, harm_between, health_of
from roundkeeper.engine.tactics.weighing.means import Means
from roundkeeper.engine.tactics.weighing.repertoire import Repertoire, full_health
from roundkeeper.engine.tactics.wording import explain
from roundkeeper.model.sheets import DEAD, HAZARD, STOCK_TARGETS, sheet_details

# The trials are not exact, so the first weapon is kept unless another is better by this much.
_FIRST_WEAPONS_EDGE: Final = 1.03
# Something limited must be better by this much to be worth using up.
_WORTH_SPENDING: Final = 1.1
# It is wasted if its targets have less than this share left of the health that it would take.
_MOSTLY_WASTED: Final = 0.25
# But it is not saved for the sake of something that would do less than this share of its harm.
_NO_SUBSTITUTE: Final = 0.25
# Finishing off a wounded foe ends its attacks, and is worth this share of the health that it had lost before.
_FINISHING: Final = 1 / 3
# What a foe has left whom waiting damage will fell. Above 0, a surer attack still comes before a wilder one.
_DOOMED: Final = 0.001


class Option(NamedTuple):
    """A means aimed at `targets`, of whom the first is the chosen one. `foes` are all the foes whom it would harm.

    They would lose `taken` in health, and `at_best` if they were unhurt. Its `worth` also counts finishing them off,
    and what friends would lose.
    """

    means: Means
    harm: Harm
    targets: Sequence[Combatant]
    foes: Sequence[Combatant]
    worth: float
    taken: float
    at_best: float


def attack_at_best(
    engine: Engine, actor: Combatant, repertoire: Repertoire, among: Sequence[Means], take: Take
) -> bool:
    """Take the best of these that the rules allow. False if there is none."""
    foes: Sequence[Combatant] = engine.lineup.targets(actor.side)
    if not foes:
        return False
    if engine.ground is not None:
        aims = list(_aims_in_range(engine, actor, repertoire, among, foes))
        if _take_the_best(engine, actor, repertoire, aims, foes, take):
            return True
        foes = foes_in_reach(engine, actor, max([means.range for means in among])) if aims else ()
    else:
        target = chosen(engine, actor, foes)
        settled = repertoire.settled.get(target.sheet) if among is repertoire.attacks and engine.log is None else None
        if settled is not None:
            for means in settled:
                try:
                    take(engine, means.step(actor, (target,)))
                except Refused:
                    continue
                return True
        else:
            target = _one_it_can_harm(engine, actor, repertoire, target, foes)
            if _take_the_best(engine, actor, repertoire, [(means, target) for means in among], foes, take):
                return True
        foes = [foe for foe in foes[:OTHER_TARGETS] if foe is not target]
    if among is repertoire.free_attacks:
        return False
    for foe in foes[:OTHER_TARGETS]:
        aims = [(means, foe) for means in among]
        if _take_the_best(engine, actor, repertoire, aims, engine.lineup.targets(actor.side), take):
            return True
    return False


def _one_it_can_harm(
    engine: Engine, actor: Combatant, repertoire: Repertoire, picked: Combatant, foes: Sequence[Combatant]
) -> Combatant:
    """A random pick is made again, among the rest, if none of its attacks can do anything to that foe."""
    if repertoire.can_harm(engine, actor, picked) or actor.sheet.tactics["target"] != "random":
        return picked
    others = [foe for foe in foes if repertoire.can_harm(engine, actor, foe)]
    return chosen(engine, actor, others) if others else picked


def _aims_in_range(
    engine: Engine, actor: Combatant, repertoire: Repertoire, among: Sequence[Means], foes: Sequence[Combatant]
) -> Iterator[tuple[Means, Combatant]]:
    """Each means with the foe that tactics pick among those whom it reaches. An area is weighed on each zone."""
    preference = actor.sheet.tactics["target"]
    harms = repertoire.harms_to(engine, actor, foes[0])
    usable = [means for means in among if means.can_be_paid_for(actor, {})]
    if preference not in STOCK_TARGETS:
        if near := foes_in_reach(engine, actor, max([harms[means].range for means in usable], default=0)):
            target = chosen(engine, actor, near)
            yield from [(means, target) for means in usable]
        return
    picked: dict[int, Combatant] = {}
    for means in usable:
        near = foes_in_reach(engine, actor, harms[means].range)
        if not near:
            continue
        # A longer range takes in all that a shorter one does, so the number of foes tells the lists apart.
        if len(near) not in picked:
            picked[len(near)] = _one_it_can_harm(engine, actor, repertoire, chosen(engine, actor, near), near)
        target = picked[len(near)]
        yield means, target
        if means.most_targets > 1 and preference == "random":
            others = {foe.zone: foe for foe in reversed(near) if foe.zone is not target.zone}
            yield from [(means, foe) for foe in islice(others.values(), OTHER_TARGETS)]


def _take_the_best(
    engine: Engine,
    actor: Combatant,
    repertoire: Repertoire,
    aims: Sequence[tuple[Means, Combatant]],
    foes: Sequence[Combatant],
    take: Take,
) -> bool:
    for option in ranked(engine, actor, repertoire, aims, foes):
        try:
            take(engine, option.means.step(actor, option.targets))
        except Refused as refusal:
            explain(engine, actor, option.means.name, False, refusal.message)
        else:
            return True
    return False


def ranked(
    engine: Engine,
    actor: Combatant,
    repertoire: Repertoire,
    aims: Sequence[tuple[Means, Combatant]],
    foes: Sequence[Combatant],
) -> list[Option]:
    """The options, best first. What is better saved comes last, and what does more harm than good is left out."""
    if left := sets_left(actor):
        aims = [
            aim for aim in aims if aim[0].action.timing == "free" or (aim[0].weapon and after_using(left, aim[0].name))
        ]
    if not aims:
        return []
    is_settled = engine.ground is None and _is_settled(engine, actor, repertoire, aims[0][1])
    options = []
    for means, target in aims:
        harm = repertoire.harms_to(engine, actor, target)[means]
        if means.weapon is None and not (harm.health and means.can_be_paid_for(actor, harm.costs)):
            continue
        if is_settled:
            worth = harm.health - harm.recoil
            options.append(Option(means, harm, (target,), (target,), worth, harm.health, harm.health))
        elif means.can_be_paid_for(actor, {}) and (engine.ground is None or distance(actor, target) <= harm.range):
            options.append(_weigh(engine, actor, repertoire, means, harm, target, foes))
    if sets := sheet_details(actor.sheet).attacks:
        # A settled order is kept for all turns, so it must not depend on this one.
        sets = sets if is_settled else sets_left(actor) or sets
        most = inf if is_settled else sum([_health_left(engine, foe) for foe in foes[:OTHER_TARGETS]])
        options = [_with_further_attacks(engine, actor, repertoire, option, sets, most) for option in options]
    unlimited = [option for option in options if not option.harm.is_limited]
    substitute = max(unlimited, key=lambda option: option.worth, default=None)
    saved = [option for option in options if option.harm.is_limited and _is_wasted(engine, option, substitute)]

    def rank(option: Option) -> tuple[bool, float, float]:
        edge = _FIRST_WEAPONS_EDGE if option.means is repertoire.attacks[0] else 1
        worth = option.worth * edge / (_WORTH_SPENDING if option.harm.is_limited else 1)
        return option.means in repertoire.reserved or option in saved, -worth, -option.harm.damage

    options.sort(key=rank)
    if engine.log is not None and len(options) + len(saved) > (aims[0][0].weapon is not None):
        explain(engine, actor, "weapon: best", True, _in_words(repertoire, options, saved))
    # With only a free action to weigh, the turn's own attack is the substitute.
    options = [
        each for each in options if _does_good(each) and not (each in saved and each.means in repertoire.free_attacks)
    ]
    if (
        is_settled
        and [means for means, _ in aims] == repertoire.attacks
        and repertoire.can_harm(engine, actor, aims[0][1])
    ):
        repertoire.settled[aims[0][1].sheet] = [option.means for option in options]
    return options


def _with_further_attacks(
    engine: Engine, actor: Combatant, repertoire: Repertoire, option: Option, sets: Sequence[Sequence[str]], most: float
) -> Option:
    """An attack is worth those too that would follow it in the same action. `most` is the health of all the foes."""
    target = option.targets[0]
    harms = repertoire.harms_to(engine, actor, target)
    further = repertoire.further_harm(sets, option.means, harms, distance(actor, target))
    taken = min(further, max(0, most - option.taken))
    return option._replace(worth=option.worth + taken, taken=option.taken + taken, at_best=option.at_best + further)


def _does_good(option: Option) -> bool:
    """An attack on one foe is always worth a try, since the trials may have missed a rare hit."""
    return option.worth > 0 or (option.means.weapon is not None and (option.worth == 0 or not option.means.blast))


def _is_settled(engine: Engine, actor: Combatant, repertoire: Repertoire, target: Combatant) -> bool:
    """Whether all its attacks harm one foe and cost nothing, so that their order need be found only once."""
    return not any(
        (means.weapon is not None or harm.health)
        and (means.most_targets > 1 or harm.is_limited or harm.all_foes or harm.from_friends)
        for means, harm in repertoire.harms_to(engine, actor, target).items()
    )


def _weigh(
    engine: Engine,
    actor: Combatant,
    repertoire: Repertoire,
    means: Means,
    harm: Harm,
    target: Combatant,
    foes: Sequence[Combatant],
) -> Option:
    targets = (target,) if means.most_targets == 1 else reached(target, foes, means.most_targets)
    harmed = foes if harm.all_foes else targets
    worth, taken, at_best = -harm.recoil, 0.0, 0.0
    for foe in harmed:
        theirs = harm if foe.sheet is target.sheet else repertoire.harms_to(engine, actor, foe)[means]
        left = _health_left(engine, foe)
        taken += theirs.up_to(left)
        if left > _DOOMED and (chance := theirs.chance_of(left)):
            worth += chance * _FINISHING * max(0, full_health(engine, foe) - left)
        at_best += theirs.health
    to_friends = 0.0
    if means.blast and engine.ground is not None:
        for friend in friends_among(engine, actor, caught_in(engine, actor, target.zone)):
            to_friends += _cost_of_harming(engine, friend, harm_between(engine, actor, means, friend))
            if may_lose_the_fight(engine, actor, means, friend):
                # No harm to the foes makes up for that.
                to_friends += taken
    elif harm.from_friends:
        to_friends = harm.from_friends * len(friends_among(engine, actor, engine.lineup.present))
    if to_friends > taken:
        # Finishing off a foe does not make up for that.
        worth = min(worth, 0.0)
    return Option(means, harm, targets, harmed, worth + taken - to_friends, taken, at_best)


def _cost_of_harming(engine: Engine, friend: Combatant, harm: Harm) -> float:
    """Felling a wounded friend, or striking one who is down, also costs all the health that they had lost before."""
    left = _health_left(engine, friend)
    fells = harm.chance_of(left)
    return harm.health + (fells * max(0, full_health(engine, friend) - left) if fells else 0)


def may_lose_the_fight(engine: Engine, actor: Combatant, means: Means, caught: Combatant) -> bool:
    """Whether the blast could fell this one, whom the goal of the actor's side needs standing."""
    if not (engine.lineup.wards and caught in engine.lineup.wards_of(actor.side)):
        return False
    return harm_between(engine, actor, means, caught).chance_of(_health_left(engine, caught)) > 0


def friends_among(engine: Engine, actor: Combatant, those: Sequence[Combatant]) -> list[Combatant]:
    """Its living friends, and those whom its side spares.

    Someone in sight takes no notice of the hidden, since that would give them away.
    """
    spared = engine.lineup.spared(actor.side) if engine.lineup.wards else ()
    unseen = () if actor in engine.lineup.hidden else engine.lineup.hidden
    return [
        each
        for each in those
        if (each.side == actor.side or each in spared)
        and each is not actor
        and each.status != DEAD
        and each.sheet.role != HAZARD
        and each not in unseen
    ]


def _health_left(engine: Engine, foe: Combatant) -> float:
    return max(_DOOMED, health_of(engine, foe) - max(0, foe.pending))


def _is_wasted(engine: Engine, option: Option, substitute: Option | None) -> bool:
    """Whether the foes are all but down, so that something which costs nothing would do."""
    is_too_much = option.taken < _MOSTLY_WASTED * option.at_best
    if substitute is None:
        return is_too_much and option.means.action.timing == "free"
    if substitute.taken < _NO_SUBSTITUTE * option.taken:
        return False
    lefts = [_health_left(engine, foe) for foe in option.foes]
    alive = [left for left in lefts if left > _DOOMED]
    return is_too_much or (len(alive) < 2 and substitute.harm.is_enough_for(max(lefts)))


def _in_words(repertoire: Repertoire, options: Sequence[Option], saved: Sequence[Option]) -> str:
    aimed_at = options[0].targets[0]

    def told(option: Option) -> str:
        remarks = [f"at {option.targets[0].name}"] if option.targets[0] is not aimed_at else []
        remarks += [f"on {counted(len(option.foes), 'foe')}"] if len(option.foes) > 1 else []
        if option.worth < 0 and not _does_good(option):
            remarks.append("it would hurt friends more than foes")
        elif option.means in repertoire.reserved:
            remarks.append("kept for the plan")
        elif option in saved:
            remarks.append("saved, since less will do")
        return f"{option.means.name} {option.worth:.1f}" + (f" ({'; '.join(remarks)})" if remarks else "")

    return f"the harm to expect, aiming at {aimed_at.name}, is {', '.join(map(told, options))}"
