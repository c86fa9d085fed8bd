"""The dice and choices of one step: those given, those asked for, and the rest from the seed."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable
from typing import Any, Protocol

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.sources import check_face
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import Exact
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.engine.steps.command import Command, Key, Throws


class Asker(Protocol):
    """The people at the table."""

    def rolls(self, roller: Combatant) -> bool:
        """Whether this combatant's dice are real."""

    def throws(self, tally: Tally, dice: Dice) -> Throws:
        """All the faces for these dice, or one called-out total; nothing, to let the machine roll."""

    def face(self, tally: Tally, sides: int, low: int) -> int:
        """One further die."""

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        """The first die behind a called-out total."""

    def takes(self, subject: Combatant, rule: str, advisable: bool, coming: Tally | None) -> bool:
        """Whether an optional rule is used. `coming` is the tally that is about to be rolled, if there is one."""


class Hand:
    """A script must use exactly the dice that it gives. At the table, dice for a roll that never came are let go."""

    def __init__(self, command: Command, asker: Asker | None) -> None:
        self.in_the_making: Tally | None = None
        self._command = command
        self._asker = asker
        self._left = {key: deque(given.throws) for key, given in command.dice.items()}
        self._claims: dict[Key, Combatant] = {}
        self._touched: set[Key] = set()
        self._applied: set[Key] = set()
        self._throws: dict[Key, Throws] = {}
        self._offers: Counter[Key] = Counter()
        self._taken: dict[Key, list[int]] = {}
        self._use_claims: dict[str, Combatant] = {}

    def modify(self, tally: Tally, by_a_rule: bool) -> None:
        """Add the GM's modifiers. An unnamed one on an attack is not meant for the free attacks that it provokes."""
        keys = [Key(tally.roller.name, tally.purpose)]
        if not (by_a_rule and self._command.verb == "attack"):
            keys.append(Key(None, tally.purpose))
        for key in keys:
            if key in self._command.modify:
                self._applied.add(key)
                tally.add(self._command.modify[key], self._command.entry["modify"].get("why", "GM"))

    def gives(self, roller: Combatant, purpose: str) -> bool:
        return Key(roller.name, purpose) in self._left or Key(None, purpose) in self._left

    def work_out(self, tally: Tally, stream: Draw, rounding: Callable[[Exact], int], by_a_rule: bool) -> None:
        dice = tally.dice
        # An unrolled defense takes no dice: a total given for it means that the GM expected a roll.
        has_dice = dice is not None or any(isinstance(amount, Dice) for _, amount, _ in tally._terms)
        key = self._claim(tally, by_a_rule) if has_dice or tally.purpose != "defense" else None
        asker = self._asker if self._asker and self._asker.rolls(tally.roller) else None
        left: deque[int | dict[str, int]] = deque()
        if key is not None:
            left = deque(self._command.dice[key].throws) if self._command.dice[key].repeats else self._left[key]
        if not left and asker and dice:
            key, left = None, deque(asker.throws(tally, dice))
            asker = asker if left else None
        record = self._throws.setdefault(Key(tally.roller.name, tally.purpose), [])

        def draw(sides: int, low: int) -> int:
            if left and isinstance(face := left[0], int):
                left.popleft()
                self._check_face(face, sides, low, key)
            elif asker:
                face = asker.face(tally, sides, low)
            elif key is None or tally._called is not None:
                face = stream(sides, low)
            else:
                given = counted(len(self._command.dice[key].throws), "face")
                raise self._error(key, f"too few faces: {given} given, and {dice or 'a rule'} needs another d{sides}")
            record.append(face)
            return face

        if left and isinstance(left[0], dict):
            called = dict(left[0])
            left.popleft()
            record.append(called)
            if key is not None and self._command.dice[key].repeats:
                self._left[key].clear()
            if "natural" in called and dice:
                self._check_face(called["natural"], dice._terms[0].sides, dice._terms[0].low, key)
            tally._call_out(called["total"], lambda: self._natural(tally, called, key), draw, rounding)
            tally._called_natural = called.get("natural", None if dice else 0)
        else:
            tally._work_out(draw, rounding)
        if key is not None and (tally.faces or tally._called):
            self._touched.add(key)

    def late_natural(self, tally: Tally) -> int:
        """The die behind a total that an earlier step called out. This step may give it, as {total: N, natural: M}."""
        key, called = Key(tally.roller.name, tally.purpose), {"total": tally.total}
        if (left := self._left.get(key)) and isinstance(left[0], dict):
            called |= left[0]
            left.popleft()
        self._throws.setdefault(key, []).append(called)
        return self._natural(tally, called, None)

    def takes(self, subject: Combatant, rule: str, advisable: bool) -> bool:
        named, bare = Key(subject.name, rule), Key(None, rule)
        self._offers[named] += 1
        use = self._command.use or {}
        key = named if named in use else bare if bare in use else None
        if key is bare and self._use_claims.setdefault(rule, subject) is not subject:
            first = self._use_claims[rule].name
            raise RoundkeeperError(
                f"both {first} and {subject.name} could use '{rule}'; say who, as in {first}.{rule}",
                self._command.entry["use"]._place,
            )
        if key is not None:
            taken = not use[key] or self._offers[named] in use[key]
        elif self._asker and self._command.use != {}:
            tally = self.in_the_making
            taken = self._asker.takes(subject, rule, advisable, tally if tally and tally._sum is None else None)
        else:
            taken = advisable and self._command.use is None and self._command.entry.get("auto", False)
        if taken:
            self._taken.setdefault(named, []).append(self._offers[named])
        return taken

    def close(self) -> list[str]:
        """Check that no face is left over, and say what else went unused."""
        notes = []
        for key, left in self._left.items():
            if left and key not in self._touched and self._asker:
                notes.append(f"The {key} dice were not needed.")
            elif left:
                shown = ", ".join(str(throw if isinstance(throw, int) else throw["total"]) for throw in left)
                cause = "the roll did not need them" if key in self._touched else "this step made no such roll"
                raise self._error(key, f"{counted(len(left), 'face')} left over ({shown}): {cause}")
        notes += [f"The modifier to {key} was not needed." for key in self._command.modify if key not in self._applied]
        offered = {*self._offers, *(Key(None, key.what) for key in self._offers)}
        return notes + [f"{key} was not on offer." for key in self._command.use or () if key not in offered]

    def record(self) -> dict[str, Any]:
        """The `dice` and `use` that repeat this step with no seed and no questions."""
        record: dict[str, Any] = {}
        if dice := {str(key): throws for key, throws in self._throws.items() if throws}:
            record["dice"] = dice
        if self._offers:
            record["use"] = []
            for key, offers in self._taken.items():
                record["use"] += [str(key)] if len(offers) == self._offers[key] else [f"{key}.{n}" for n in offers]
        return record

    def _claim(self, tally: Tally, by_a_rule: bool) -> Key | None:
        named, bare = Key(tally.roller.name, tally.purpose), Key(None, tally.purpose)
        if named in self._left:
            return named
        if bare not in self._left:
            return None
        first = self._claims.setdefault(bare, tally.roller)
        if bare not in self._touched:
            self._claims[bare] = tally.roller
            return bare
        if by_a_rule and self._command.verb == "attack" and not self._left[bare] and tally.purpose in _ATTACK_ROLLS:
            # The step's own attack has had these dice, and this roll belongs to a free one.
            return None
        if first is tally.roller:
            return bare
        if tally.dice is None:
            return None
        raise self._error(bare, f"both {first.name} and {tally.roller.name} roll this; say who, as in {named}")

    def _natural(self, tally: Tally, called: dict[str, int], key: Key | None) -> int:
        dice = tally.dice
        assert dice is not None
        if "natural" not in called:
            if self._asker is None:
                example = f"{{total: {called['total']}, natural: N}}"
                problem = f"a rule reads the die behind this total; give it too, as in {example}"
                raise self._error(key or Key(tally.roller.name, tally.purpose), problem)
            called["natural"] = self._asker.natural(tally, dice._terms[0].sides, dice._terms[0].low)
        return called["natural"]

    def _check_face(self, face: int, sides: int, low: int, key: Key | None) -> None:
        try:
            check_face(face, sides, low)
        except RoundkeeperError as error:
            raise self._error(key, error.message) from None

    def _error(self, key: Key | None, problem: str) -> RoundkeeperError:
        given = self._command.dice.get(key) if key else None
        return RoundkeeperError(f"dice for {key}: {problem}", given.place if given else None)


_ATTACK_ROLLS = ("attack", "defense", "damage", "armor")
