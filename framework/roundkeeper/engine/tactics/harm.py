"""What a weapon does to a target, found by trying it under the rules in force.

The two meet alone, as their sheets start, on dice that never change. So the figures depend on no seed and on no
earlier fight, and are worked out once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.dice.sources import seeded
from roundkeeper.dice.throws import Draw
from roundkeeper.engine.combat import effects, rounds
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.data.streams import Streams
from roundkeeper.engine.state.core import Engine, FightSetup
from roundkeeper.model.sheets import Member, Sheet, Weapon

# Each of the usual dice has a number of sides that divides it.
TRIALS = 240
_SPREAD_PURPOSES = ("attack", "defense", "damage", "armor")
_SPREAD_DICE = 32
_MOST_KEPT = 20_000


class Harm(NamedTuple):
    """What one weapon does to one target, on average over the trial attacks.

    `health` is how much health the target loses, which is all of it if the attack `fells` it.
    """

    hits: float = 0
    damage: float = 0
    fells: float = 0
    health: float = 0


class Pairing(NamedTuple):
    """One row of the table of who hits whom. Its `attackers` share a sheet, and so do its `targets`."""

    attackers: tuple[str, ...]
    weapon: str
    targets: tuple[str, ...]
    harm: Harm


def harm_table(setup: FightSetup, most: int | None = None) -> list[Pairing]:
    """Each weapon of each sheet against each foe's, or the first so many rows."""
    alike: dict[tuple[Sheet, str], list[str]] = {}
    for name, side, sheet in setup.members:
        alike.setdefault((sheet, side), []).append(name)
    groups = [(setup.first_alike[key], tuple(names)) for key, names in alike.items()]

    def rows() -> Iterator[Pairing]:
        for attacker, attackers in groups:
            for at, weapon in enumerate(attacker.sheet.weapons):
                for target, targets in groups:
                    if target.side != attacker.side:
                        yield Pairing(attackers, weapon.name, targets, _harms(setup, attacker, target)[at])

    with setup.rules.hooks.blaming():
        return list(islice(rows(), most))


def harms_between(engine: Engine, attacker: Combatant, target: Combatant) -> Sequence[Harm]:
    """The harm that each of the attacker's weapons does to the target."""
    return _harms(engine.setup, _stand_in(engine, attacker), _stand_in(engine, target))


def _stand_in(engine: Engine, combatant: Combatant) -> Member:
    """The member on whom weapons are tried for this combatant: the first who has the same sheet and side."""
    sheet, side = combatant.sheet, combatant.side
    if (member := engine.setup.first_alike.get((sheet, side))) is not None:
        return member
    first = next(each for each in engine.lineup.everyone if each.sheet is sheet and each.side == side)
    return Member(first.name, side, sheet)


def _harms(setup: FightSetup, attacker: Member, target: Member) -> Sequence[Harm]:
    known = setup.rules.harms
    harms = known.get((attacker, target))
    if harms is None:
        if len(known) >= _MOST_KEPT:
            known.clear()
        duel = setup.duel(attacker, target)
        harms = known[attacker, target] = [_mean_harm(duel, weapon) for weapon in attacker.sheet.weapons]
    return harms


def _mean_harm(duel: FightSetup, weapon: Weapon) -> Harm:
    results = []
    for trial in range(TRIALS):
        engine = duel.open(trial, logged=False)
        # A rule may fail only because the two are alone. One that fails in the fight itself is reported there.
        with suppress(RoundkeeperError):
            results.append(_one_attack(engine, weapon, trial))
        engine.discard()
    return Harm(*[sum(column) / len(results) for column in zip(*results, strict=True)])


def _one_attack(engine: Engine, weapon: Weapon, trial: int) -> tuple[float, float, float, float]:
    fight, hooks, (attacker, target) = engine.fight, engine.hooks, engine.lineup.everyone
    engine.step.streams = streams = Streams(f"harm/{trial}")
    for purpose in _SPREAD_PURPOSES:
        streams[attacker.name][purpose] = _spread_dice(purpose, trial)
    fight.automatic = True
    rounds.start_round(engine)
    step, stood, health = Step("attack", attacker, (target,), weapon), target.standing, fight.health(target)[0]
    taken, made = engine.scores[target].taken, engine.scores[attacker]
    made.hits = 0
    # A game may fill the step in. Whether it is forbidden, as for want of a charge, is for the fight itself to tell.
    if hooks.action:
        with suppress(Refused):
            hooks.action(fight, attacker, step)
    if hooks.turn_start:
        hooks.turn_start(fight, attacker)
    engine.rules.actions["attack"].perform(fight, step)
    effects.land_pending(engine)
    fell = stood and not target.standing
    lost = health if fell else health - fight.health(target)[0]
    return made.hits > 0, engine.scores[target].taken - taken, fell, float(lost)


def _spread_dice(purpose: str, trial: int) -> Draw:
    """Dice that show each face equally often over all the trials, which settles an average sooner than chance does."""
    drawn, further = count(), seeded(f"harm/{trial}/{purpose}")

    def draw(sides: int, low: int) -> int:
        die = next(drawn)
        if die >= _SPREAD_DICE:
            return further(sides, low)
        return (2 * _shuffled_trials(purpose, die)[trial] + 1) * sides // (2 * TRIALS) + low

    return draw


@cache
def _shuffled_trials(purpose: str, die: int) -> list[int]:
    draw = seeded(f"harm/{purpose}/{die}")
    return sorted(range(TRIALS), key=lambda _: draw(2**32, 0))
