"""What the players know. Everything that is meant for them is made here, from whom it is about.

They know their own sides in full. Of the others they know the names, the order, the conditions, the totals of rolls,
and health in a word or two. They know nothing of the hidden, of those yet to come, of foes' sheets or of secret
notes. No text is searched or changed: a text is either given whole, or left out.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from roundkeeper.common.audience import UNKNOWN, TextAbout
from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import unknown
from roundkeeper.engine.combat.sight import players_sides
from roundkeeper.engine.combat.uses import REFRESH
from roundkeeper.engine.log import events as e
from roundkeeper.engine.log.events import Event, RollRecord, TermRecord
from roundkeeper.engine.log.text import Line, damage_rolled, narrate, pool_of
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.saved_games.changes import State
from roundkeeper.session.past.history import History
from roundkeeper.session.screens.view_types import CombatantView, KnownCombatant

_VIEWERS = ("gm", "players")
SOMEONE = "someone"
ASK_THE_GM = "that cannot be done just now; ask the GM"
# The keys of a sheet that are not for all the players, such as those in which the GM plans.
_GMS_KEYS = frozenset(("notes", "player_notes", "tactics", "givers"))


class Knowledge:
    """Whom the players know of at one time, and which of those are their own. Any other name counts as hidden."""

    def __init__(self, known: Iterable[str], own: Iterable[str]) -> None:
        self._known = set(known)
        self._own = self._known.intersection(own)

    @classmethod
    def of_the_gm(cls, engine: Engine) -> Knowledge:
        names = [UNKNOWN, *(each.name for each in engine.lineup.everyone)]
        return cls(names, names)

    @classmethod
    def now(cls, engine: Engine) -> Knowledge:
        return cls._of(engine, [each.name for each in engine.lineup.everyone])

    @classmethod
    def if_players(cls, engine: Engine, viewer: str) -> Knowledge | None:
        if viewer not in _VIEWERS:
            raise RoundkeeperError(unknown("viewer", str(viewer), _VIEWERS))
        return cls.now(engine) if viewer == "players" else None

    @classmethod
    def at(cls, engine: Engine, state: State) -> Knowledge:
        return cls._of(
            engine, [each["name"] for each in state["combatants"]], [*state.get("hidden", ()), *state.get("coming", ())]
        )

    @classmethod
    def _of(cls, engine: Engine, names: Sequence[str], hidden_then: Sequence[str] = ()) -> Knowledge:
        """At a time when the combatants had these names. Whoever is hidden now is kept out of the past as well."""
        everyone, hidden = engine.lineup.everyone, engine.lineup.hidden | engine.lineup.coming
        sides = players_sides(engine)
        named = list(zip(names, everyone, strict=False))
        return cls(
            (name for name, each in named if each not in hidden and name not in hidden_then),
            (name for name, each in named if each.side in sides),
        )

    def knows(self, *names: str) -> bool:
        return self._known.issuperset(names)

    def is_own(self, *names: str) -> bool:
        return self._own.issuperset(names)

    def allows(self, about: Iterable[str], private: bool = False) -> bool:
        """Whether they may read a text about these combatants. A `private` one gives facts of their sheets."""
        return (self._own if private else self._known).issuperset(about)

    def sees_total_of(self, roller: str, purpose: str) -> bool:
        """They never learn what a foe's armor stopped."""
        return self.is_own(roller) or (self.knows(roller) and purpose not in ("armor", "damage_taken"))

    def name(self, name: str) -> str:
        return name if name in self._known else SOMEONE

    def text(self, text: str) -> str:
        """The text if they may read it, and otherwise what may be said in its place, which is often nothing."""
        return text.brief if isinstance(text, TextAbout) and not self.allows(text.about, text.private) else str(text)

    def reason(self, error: RoundkeeperError) -> str:
        """Why a step failed. An error that does not say whom it is about may tell anything, so it is the GM's."""
        if isinstance(error, Refused) and error.about is not None and self.allows(error.about, error.private):
            return error.for_players
        return ASK_THE_GM

    def combatant(self, whole: CombatantView, looks: str) -> CombatantView:
        """One combatant of the GM's view. `looks` is its health in the game's words for onlookers."""
        if not self.is_own(whole["name"]):
            known = {key: value for key, value in whole.items() if key in KnownCombatant.__annotations__}
            return cast(CombatantView, known | {"health": looks})
        return {**whole, "sheet": {key: value for key, value in whole["sheet"].items() if key not in _GMS_KEYS}}

    def lines(self, steps: Sequence[Sequence[Event]]) -> list[Line]:
        """The log's lines for the steps that led up to this time. What someone did before it was seen stays secret."""
        then, seen = Knowledge(self._known, self._own), []
        for step in reversed(steps):
            first_seen = _first_seen(step)
            for at in reversed(range(len(step))):
                seen.append(then._seen(step[at], step))
                then._forget(first_seen.get(at, ()))
        return list(narrate(filter(None, reversed(seen))))

    def _forget(self, names: Sequence[str]) -> None:
        self._known.difference_update(names)
        self._own.difference_update(names)

    def _seen(self, event: Event, step: Sequence[Event]) -> Event | Line | None:
        """A kind of event that is not named here is secret."""
        match event:
            case e.RoundStarted() | e.RoundEnded():
                return event
            case e.OrderSet():
                rolls = tuple(self._unless_secret(roll) for roll in event.rolls if self.knows(roll.who))
                return e.OrderSet(tuple(filter(self.knows, event.order)), rolls)
            case e.GmNoted():
                return None if event.secret else event
            case e.Noted():
                if event.is_open and self.allows(event.about, event.private):
                    return event
                return e.Noted(event.brief) if event.brief and self.allows(event.brief_about) else None
            case e.Attacked():
                return self._attack(event, step)
        who: str = getattr(event, "who", "")
        return self._of_one(event, self.is_own(who), self.allows(event.about)) if self.knows(who) else None

    def _of_one(self, event: Event, is_own: bool, is_cause_known: bool) -> Event | Line | None:
        """What befalls someone in sight is seen, even where its cause is not."""
        source = getattr(event, "source", "") if is_cause_known else ""
        match event:
            case e.VisibilityChanged():
                return event
            case e.ResultWorded():
                return event if is_cause_known else None
            case e.StatusChanged() | e.ConditionChanged():
                return replace(event, source=source)
            case e.Rolled() if event.roll.purpose == REFRESH and not is_own:
                return None
            case e.CounterChanged() | e.UsesChanged() if is_own:
                return replace(event, source=source)
            case e.SheetChanged() if is_own:
                return event if _GMS_KEYS.isdisjoint(event.keys) else None
            case e.HealthChanged() if is_own:
                return event
            case e.HealthChanged():
                return e.HealthChanged(event.who, event.looked, event.looks) if event.looked != event.looks else None
            case e.Damaged() if is_own:
                armor = event.armor and self._roll(event.armor)
                damage, taken = self._roll(event.damage), self._roll(event.taken)
                return replace(event, source=source, damage=damage, armor=armor, taken=taken)
            case e.Damaged() if event.damage.purpose == "damage" or self._may_know(event.damage):
                # What got through would give away its armor, or what health it had left.
                return damage_rolled(replace(event, source=source, damage=self._roll(event.damage)))
            case e.Healed() if is_own or self._may_know(event.roll):
                return replace(event, source=source, roll=self._roll(event.roll))
            case e.Rolled() if is_own or self._may_know(event.roll):
                roll = self._roll(event.roll)
                outcome = event.outcome if self.allows(event.about, event.private) else event.brief
                skill = event.roll.terms[0] if event.roll.purpose == "check" else None
                plain = skill.source if skill and self.allows(skill.about) else "dice"
                return replace(event, source=source or plain, roll=roll, outcome=outcome)
        return None

    def _attack(self, event: e.Attacked, step: Sequence[Event]) -> Event | None:
        if not self.knows(event.target):
            # A blast must not count the hidden whom it caught.
            others = (each for each in step if isinstance(each, e.Attacked) and self.knows(each.target))
            if not self.knows(event.who) or any(each.attack == event.attack for each in others):
                return None
        return replace(
            event,
            who=event.who if self.knows(event.who) else SOMEONE.capitalize(),
            target=self.name(event.target),
            weapon=event.weapon if self.knows(event.who) else "",
            attack=self._roll(event.attack),
            defense=self._unless_secret(event.defense) if event.defense.secret_of else self._roll(event.defense),
        )

    def _unless_secret(self, roll: RollRecord) -> RollRecord:
        """A number that comes straight from a foe's sheet, such as its armor class, is not told."""
        if self.is_own(*roll.secret_of):
            return self._roll(roll) if roll.secret_of else roll
        return RollRecord(roll.purpose, roll.who, 0, None, (), (TermRecord("base", "", ""),), None, "", is_told=False)

    def _may_know(self, roll: RollRecord) -> bool:
        """A number that nobody rolled may be a fact of a foe's sheet."""
        return bool(roll.dice) or self.is_own(roll.who)

    def _roll(self, roll: RollRecord) -> RollRecord:
        """Their own rolls keep every term but those of the hidden. Of any other they have the total."""
        base, *terms = roll.terms
        nameless = TermRecord("base", "", "")
        if not self.is_own(roll.who):
            total = roll.total
            return RollRecord(
                roll.purpose, roll.who, total, None, (), (nameless,), None, str(total), is_told=roll.is_told
            )
        if all(self.allows(term.about) for term in roll.terms):
            return roll
        seen = (base if self.allows(base.about) else nameless, *(term for term in terms if self.allows(term.about)))
        pool = pool_of(roll, seen) if seen[0] is base else None
        return replace(roll, terms=seen, pool=pool, text=str(roll.total))


def _first_seen(step: Sequence[Event]) -> dict[int, list[str]]:
    """Who comes out of hiding, by the place of the event that shows them. An attack that reveals is itself seen.

    A name that has passed to a summoned creature stood for someone unseen until then.
    """
    attacks, first_seen = dict[str, int](), dict[int, list[str]]()
    for at, event in enumerate(step):
        if isinstance(event, e.Attacked):
            attacks.setdefault(event.who, at)
        elif isinstance(event, e.VisibilityChanged) and not event.hidden:
            first_seen.setdefault(attacks.get(event.who, at), []).append(event.who)
        elif isinstance(event, e.Renumbered):
            first_seen.setdefault(at, []).append(event.was)
    return first_seen


def players_log(history: History, latest: int | None = None) -> list[list[Line]]:
    """What the players saw of each line, or of the latest few. A line of which they saw nothing is not counted."""
    told = list[list[Line]]()
    for line, after in history.looking_back():
        if len(told) == latest:
            break
        if (seen := line.details.seen) is None:
            seen = Knowledge.at(history.engine, after).lines([step.events for step in line.steps])
        told += filter(None, [list(seen)])
    return told[::-1]
