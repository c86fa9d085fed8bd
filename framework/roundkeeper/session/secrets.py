"""What the players know. Everything that is meant for them passes through here.

They know their own sides in full. Of the others they know the names, the order, the conditions, the rolls' totals, and
health in a word or two. They know nothing of the hidden, of foes' sheets or of secret notes.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from roundkeeper.engine.log import events as e
from roundkeeper.engine.log.events import Event, RollRecord
from roundkeeper.engine.log.text import Line, narrate
from roundkeeper.engine.snapshot import Snapshot
from roundkeeper.session.history import History

_SHARE = re.compile(r"(-?\d+)\s*(?:/|of)\s*(\d+)")
# Each word with the least share of full health that it stands for.
_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.0001, "badly hurt"))
# Of lines that were told under other rules only the text is left. These hold nothing but names and totals.
_HARMLESS = re.compile(r"Round \d+|End of round \d+\.|[^:]+ attacks [^:]+: -?\d+ against -?\d+, a \w+\.|Note: .*")
_NOBODY = "someone"
_ALL_MAY_KNOW = ("name", "side", "status", "standing", "acted", "surprised", "conditions")


def health_in_words(health: str) -> str:
    """A game's own words, less every number."""
    if (share := _SHARE.search(health)) and int(share[2]):
        return next((word for least, word in _WORDS if int(share[1]) / int(share[2]) >= least), "down")
    return ", ".join(part for part in health.split(", ") if not re.search(r"\d", part)) or "standing"


class Secrets:
    def __init__(self, history: History) -> None:
        self._history, roster = history, history.engine.roster
        self._own_sides = {each.side for each in roster.everyone if each.sheet.role == "pc"}
        self._hidden_places = {at for at, each in enumerate(roster.everyone) if each in roster.hidden}
        self._now = self._cast({each.name: each.side for each in roster.everyone}, ())

    def knows_of(self, name: str | None) -> bool:
        return name is not None and name not in self._now.hidden

    def is_own(self, name: str | None) -> bool:
        return name in self._now.own and self.knows_of(name)

    def masked(self, value: Any) -> Any:
        """Plain data, with each hidden name taken out of its text."""
        if not self._now.hidden:
            return value
        if isinstance(value, dict):
            return {self.masked(key): self.masked(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(self.masked, value))
        return self._now.masked(value) if isinstance(value, str) else value

    def combatant(self, whole: dict[str, Any]) -> dict[str, Any]:
        if self.is_own(whole["name"]):
            return whole
        return {key: whole[key] for key in _ALL_MAY_KNOW} | {"health": health_in_words(whole["health"])}

    def log(self, first: int) -> Iterator[list[Line]]:
        """What they saw of each move from that one on, less those of which they saw nothing."""
        history = self._history
        if any(move.before is None for move in history.done[first:]):
            history.catch_up()
        moves = history.done[first:]
        for at, move in enumerate(moves):
            after = moves[at + 1].before if at + 1 < len(moves) else None
            if move.before is None:
                bare = (line._replace(text=re.sub(r" \(.*?\)", "", line.text)) for line in move.lines())
                lines = [line for line in bare if _HARMLESS.fullmatch(line.text) and not self._now.hides(line.text)]
            else:
                cast = self._now if after is None else self._cast_of(after)
                renamed = self._cast_of(move.before, also_hidden=False)
                lines = list(narrate(filter(None, (cast.seen(event) for event in move.events))))
                lines = [line for line in lines if not renamed.hides(line.text)]
            if lines:
                yield lines

    def _cast_of(self, snapshot: Snapshot, also_hidden: bool = True) -> _Cast:
        sides = {name: each["side"] for name, each in snapshot.data["combatants"].items()}
        return self._cast(sides, snapshot.data.get("hidden", ()) if also_hidden else ())

    def _cast(self, sides: dict[str, str], hidden_then: Collection[str]) -> _Cast:
        """Whoever is hidden now is kept out of the past as well, under the name that they had."""
        hidden = {name for at, name in enumerate(sides) if at in self._hidden_places or name in hidden_then}
        return _cast_with(
            tuple(sides), frozenset(name for name in sides if sides[name] in self._own_sides), frozenset(hidden)
        )


class _Cast:
    """Who was there at one time, which of them were the players' own, and which were hidden."""

    def __init__(self, names: tuple[str, ...], own: frozenset[str], hidden: frozenset[str]) -> None:
        self.own, self.hidden = own, hidden
        self._by_fold = {name.casefold(): name for name in names}
        # The longest first, so that a hidden Wolf is not found in a Wolf Rider.
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._names = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)

    def hides(self, text: str) -> bool:
        return bool(self.hidden) and not self.hidden.isdisjoint(self._named_in(text))

    def masked(self, text: str) -> str:
        return self._names.sub(lambda found: _NOBODY if self._name(found[0]) in self.hidden else found[0], text)

    def seen(self, event: Event) -> Event | None:
        """The event as the players know it, if they do."""
        if isinstance(event, e.OrderSet):
            rolls = tuple(self._roll(roll) for roll in event.rolls if roll.who not in self.hidden)
            return e.OrderSet(tuple(name for name in event.order if name not in self.hidden), rolls)
        if isinstance(event, e.GmNoted):
            return None if event.secret else replace(event, text=self.masked(event.text))
        seen = self._without_sheets(event)
        return (
            None
            if seen is None or (self.hidden and self.hides(" ".join(line.text for line in narrate([seen]))))
            else seen
        )

    def _without_sheets(self, event: Event) -> Event | None:
        is_own = getattr(event, "who", None) in self.own
        match event:
            case e.RoundStarted() | e.RoundEnded() | e.StatusChanged() | e.ConditionChanged() | e.VisibilityChanged():
                return event
            case e.ResultWorded():
                # It stands for the totals of a roll, which they know.
                return None if self.hides(f"{event.who} {event.text}") else event
            case e.Attacked():
                return replace(event, attack=self._roll(event.attack), defense=self._roll(event.defense))
            case e.Damaged():
                armor = event.armor and (event.armor if is_own else _total_only(replace(event.armor, total=0)))
                return replace(event, damage=self._roll(event.damage), armor=armor, taken=self._roll(event.taken))
            case e.Healed() | e.Rolled():
                # A number that nobody rolled may be a fact of the sheet.
                return (
                    replace(event, roll=self._roll(event.roll))
                    if is_own or event.roll.dice or event.roll.who in self.own
                    else None
                )
            case e.HealthChanged() if not is_own:
                before, after = health_in_words(event.before), health_in_words(event.after)
                return e.HealthChanged(event.who, before, after) if before != after else None
            case e.HealthChanged() | e.CounterChanged() | e.SheetChanged():
                return event if is_own else None
            case e.Noted():
                # Rules and plugins word these as they like, so one that has a foe and a number in it is held back.
                is_about_a_foe = not self.own.issuperset(self._named_in(event.text))
                return None if is_about_a_foe and re.search(r"\d", self._names.sub("", event.text)) else event
        return None

    def _roll(self, roll: RollRecord) -> RollRecord:
        return roll if roll.who in self.own else _total_only(roll)

    def _named_in(self, text: str) -> set[str]:
        return set(map(self._name, self._names.findall(text)))

    def _name(self, found: str) -> str:
        return self._by_fold.get(found.casefold(), found)


_cast_with = lru_cache(maxsize=64)(_Cast)


def _total_only(roll: RollRecord) -> RollRecord:
    return e.RollRecord(
        roll.purpose, roll.who, roll.total, None, (), (e.TermRecord("base", "", ""),), None, str(roll.total)
    )
