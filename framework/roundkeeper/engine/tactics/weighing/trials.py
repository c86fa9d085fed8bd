"""Trials: small fights apart from the real one, in which a weapon or an action is tried through the real hooks.

Their dice never change. So what they find depends on no seed and on no earlier fight, and is worked out once.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, wraps
from itertools import count
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.dice.sources import seeded
from roundkeeper.dice.throws import Draw
from roundkeeper.engine.combat import effects
from roundkeeper.engine.combat.timing import rounds
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.records import Healing, Step
from roundkeeper.engine.data.streams import OwnStreams, Streams
from roundkeeper.engine.data.tally import Tally
from roundkeeper.engine.state.core import Engine, FightSetup
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import ACTIVE, Member
from roundkeeper.model.zones import Layout

SOURCE = "a trial"
EXTREMES = 3
_SPREAD_DICE = 32
_MOST_KEPT = 50_000
_FULL_HEALING = 100_000
# What each counter is raised to, in turn, for someone who cannot pay for a step.
_ALLOWANCES = (1, 3, 10, 100)

_Arguments = ParamSpec("_Arguments")
_Found = TypeVar("_Found")


def tried_once(
    find: Callable[Concatenate[FightSetup, _Arguments], _Found],
) -> Callable[Concatenate[FightSetup, _Arguments], _Found]:
    """Keep what a function finds with the rules, under its other arguments, which must be given in order."""

    @wraps(find)
    def recalled(setup: FightSetup, /, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Found:
        known, key = setup.rules.tried, (find, *arguments)
        if key not in known:
            if len(known) >= _MOST_KEPT:
                known.clear()
            known[key] = find(setup, *arguments, **named)
        found: _Found = known[key]
        return found

    return recalled


def stand_in(engine: Engine, combatant: Combatant) -> Member:
    """The member who takes this combatant's place in trials: the first who has the same sheet and side."""
    sheet, side = combatant.sheet, combatant.side
    if (member := engine.setup.first_alike.get((sheet, side))) is not None:
        return member
    first = next(each for each in engine.lineup.everyone if each.sheet is sheet and each.side == side)
    return Member(first.name, side, sheet)


def twin(member: Member, number: int = 1) -> Member:
    return member._replace(name=f"{member.name} (twin {number})")


# The parts of a combatant's state that name a level of wounds. Unlike points of health, they have few values, so a
# trial can be made for each.
Levels: TypeAlias = tuple[tuple[str, str], ...]


def levels_of(combatant: Combatant, keys: Iterable[str]) -> Levels:
    return tuple([(key, level) for key in keys if type(level := combatant.state.get(key)) is str])


class Vitals(NamedTuple):
    """A combatant's status, with those parts of its state and its counters that have to do with its health."""

    status: str
    state: tuple[tuple[str, Any], ...]
    counters: tuple[tuple[str, int], ...]

    def put_on(self, engine: Engine, combatant: Combatant) -> None:
        combatant.status = self.status
        combatant.state.update(self.state)
        combatant.counters.update(self.counters)
        engine.lineup.refresh(combatant)


def changes_to(combatant: Combatant) -> Vitals:
    """How it differs from its sheet. Lists and tables in its state are left out, since vitals serve as keys."""
    sheet = combatant.sheet
    state = [(key, value) for key, value in combatant.state.items() if isinstance(value, Hashable)]
    return Vitals(
        combatant.status,
        tuple((key, value) for key, value in state if plain(sheet.state.get(key)) != value),
        tuple((key, held) for key, held in combatant.counters.items() if sheet.counters.get(key) != held),
    )


class Unhurt(NamedTuple):
    """Someone's health when nothing ails them, and the `vitals` that make it so, if their sheet has them hurt."""

    health: float
    vitals: Vitals | None


@tried_once
def unhurt(setup: FightSetup, member: Member) -> Unhurt:
    found = Unhurt(0, None)
    with opened(setup.duel(member)) as engine:
        fight, who, land = engine.fight, engine.lineup.everyone[0], engine.hooks.land
        found = Unhurt(fight.health(who)[0], None)
        if land is not None and member.sheet.has_health:
            land(fight, who, [], [Healing(who, SOURCE, Tally("healing", who), _FULL_HEALING, ())])
            who.status, health = ACTIVE, fight.health(who)[0]
            # A game may put no limit on healing, and then the sheet is all that there is to go by.
            if health - found.health < _FULL_HEALING and (health > found.health or member.sheet.status != ACTIVE):
                found = Unhurt(health, changes_to(who))
    return found


@contextmanager
def opened(duel: FightSetup, trial: int = 0, trials: int = 0) -> Iterator[Engine]:
    """The fight for one of so many trials, or for a single one on ordinary dice.

    A rule may fail only because so few are there, which ends the trial. A real fault is reported by the fight.
    """
    engine = duel.open(trial, logged=False)
    engine.fight.automatic = True
    if trials:
        engine.step.streams = streams = Streams("")
        for place, combatant in enumerate(engine.lineup.everyone):
            streams[combatant.name] = _SpreadStreams(place, trial, trials)
    else:
        engine.open_streams()
    try:
        yield engine
    except (Exception, SystemExit):
        # Entered only now, since there are thousands of trials and few fail.
        with suppress(RoundkeeperError), engine.hooks.blaming():
            raise
    finally:
        engine.discard()


class Trials:
    """A set of trials among the same members, of whom the first acts. They are unhurt, unless `as_written`.

    `levels` has wounds for the first few of them.

    With `EXTREMES` as their number, the actor's dice are all low in the first, middling in the second and high in the
    third, and the others' dice go the other way. That is a quick way to see whether something can happen at all.
    """

    def __init__(
        self,
        setup: FightSetup,
        members: Sequence[Member],
        number: int,
        as_written: bool = False,
        levels: Sequence[Levels] = (),
        layout: Layout | None = None,
    ) -> None:
        self._levels = levels
        self._duel, self._number = setup.duel(*members, layout=layout), number
        self._vitals = [None if as_written else unhurt(setup, member).vitals for member in members]
        self._allowance = 0

    def results(self, attempt: Callable[[Engine, int], _Found]) -> list[_Found]:
        """What `attempt` gives in each trial. It takes the trial's fight and its number.

        If it is always refused, the actor is given more of every counter, since it may gain them in the real fight.
        """
        for self._allowance in (0, *_ALLOWANCES):
            found, refusals = [], 0
            for trial in range(self._number):
                with opened(self._duel, trial, self._number) as engine:
                    try:
                        self._start(engine)
                        found.append(attempt(engine, trial))
                    except Refused:
                        refusals += 1
                if refusals > 2 and not found:
                    break
            if found or not refusals:
                break
        return found

    def control(self, trial: int, attempt: Callable[[Engine], float]) -> float:
        """What `attempt` gives in another fight on the same dice."""
        with opened(self._duel, trial, self._number) as engine:
            self._start(engine)
            return attempt(engine)
        return 0

    def _start(self, engine: Engine) -> None:
        everyone = engine.lineup.everyone
        for combatant, vitals in zip(everyone, self._vitals, strict=True):
            if vitals is not None:
                vitals.put_on(engine, combatant)
        for combatant, levels in zip(everyone, self._levels, strict=False):
            combatant.state.update(levels)
        if self._allowance:
            everyone[0].counters = {name: max(held, self._allowance) for name, held in everyone[0].counters.items()}
        rounds.start_round(engine)


def begin_turn(engine: Engine, step: Step) -> None:
    """Do what comes before the step itself. Whether it is forbidden is for the real fight to tell."""
    fight, hooks = engine.fight, engine.hooks
    # A game may fill the step in.
    if hooks.action:
        with suppress(Refused):
            hooks.action(fight, step.by, step)
    if hooks.turn_start:
        hooks.turn_start(fight, step.by)
    effects.land_pending(engine)


def perform(engine: Engine, action: Action, step: Step) -> None:
    action.perform(engine.fight, step)
    effects.land_pending(engine)


def least_costs(spent: Sequence[dict[str, int]]) -> dict[str, int]:
    """What every one of the trials spent. A point that is spent only now and then, as on a reroll, is no cost."""
    least = {name: min(each.get(name, 0) for each in spent) for name in (spent[0] if spent else ())}
    return {name: amount for name, amount in least.items() if amount > 0}


class _SpreadStreams(OwnStreams):
    """Dice that show each face equally often over all the trials, which settles an average sooner than chance does."""

    __slots__ = ("_trial", "_trials")

    def __init__(self, place: int, trial: int, trials: int) -> None:
        self.key, self._trial, self._trials = f"{place}/" if place else "", trial, trials

    def __missing__(self, purpose: str) -> Draw:
        key, trial, trials, drawn = self.key + purpose, self._trial, self._trials, count()
        is_another = bool(self.key)

        def draw(sides: int, low: int) -> int:
            die = next(drawn)
            if die >= _SPREAD_DICE:
                return seeded(f"harm/{trial}/{key}/{die}")(sides, low)
            if trials == EXTREMES:
                return low + (sides - 1) * (2 - trial if is_another else trial) // 2
            return (2 * _shuffled(key, die, trials)[trial] + 1) * sides // (2 * trials) + low

        self[purpose] = draw
        return draw


@cache
def _shuffled(key: str, die: int, trials: int) -> list[int]:
    draw = seeded(f"harm/{key}/{die}")
    return sorted(range(trials), key=lambda _: draw(2**32, 0))
