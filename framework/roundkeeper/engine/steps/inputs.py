"""The dice and choices of one step: those given, those asked for, and the rest from the seed."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial

from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import Names, counted, fold, listing, unknown
from roundkeeper.dice.dice import Dice, structure_of
from roundkeeper.dice.sources import check_face
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import EXPLOSIONS, REROLLS, Exact, Term
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.records import Attack
from roundkeeper.engine.rolls.face_order import in_drawing_order
from roundkeeper.engine.rolls.tally import Tally, call_out, makings_of, roll_out
from roundkeeper.engine.steps.asker import Asker
from roundkeeper.engine.steps.command import Command, Key, StepData, Throw, Thrown
from roundkeeper.model.sheets import weapon_details

_ATTACK_ROLLS = ("attack", "defense", "damage", "armor")


class WrongDice(RoundkeeperError):
    """The dice that a step gave do not fit its rolls."""


class Inputs:
    """A script must use exactly the dice that it gives. At the table, dice for a roll that never came are let go."""

    def __init__(self, command: Command, asker: Asker | None) -> None:
        self.in_the_making: Tally | None = None
        self.command = command
        # Why dice that were typed went unused.
        self.remarks: list[str] = []
        self._asker = asker
        self._left = {key: deque(given.throws) for key, given in command.dice.items()}
        self._kept = {key: deque(kept.thrown) for key, kept in command.kept.items()}
        self._claims: dict[Key, Combatant] = {}
        self._touched: set[Key] = set()
        self._applied: set[Key] = set()
        self._thrown: dict[Key, list[Thrown]] = {}
        self._offers: Counter[Key] = Counter()
        self._taken: dict[Key, list[int]] = {}
        self._use_claims: dict[str, Combatant] = {}
        self._consulted: dict[str, bool] = {}
        self._answers = {key: deque(answers) for key, answers in command.answers.items()}
        self._chosen: list[str] = []

    @property
    def is_scripted(self) -> bool:
        """Whether every choice has been made beforehand."""
        return self._asker is None and not self.command.auto

    def follows_tactics(self, subject: Combatant) -> bool:
        auto = self.command.auto
        follows = self._consulted[subject.name] = auto if isinstance(auto, bool) else subject.name in auto
        return follows

    def modify(self, tally: Tally, attack: Attack | None, by_a_rule: bool) -> None:
        """Add the GM's modifiers. An unnamed one on an attack is not meant for the free attacks that it provokes."""
        keys = _own_keys(tally, attack, by_a_rule)
        if not (by_a_rule and self.command.verb == "attack") and not self._is_resisting(tally):
            keys.append(Key(None, tally.purpose))
        for key in keys:
            if key in self.command.modify:
                self._applied.add(key)
                tally.add(self.command.modify[key], self.command.why)

    def gives(self, roller: Combatant, purpose: str) -> bool:
        return Key(roller.name, purpose) in self._left or Key(None, purpose) in self._left

    def work_out(
        self,
        tally: Tally,
        attack: Attack | None,
        stream: Draw,
        rounding: Callable[[Exact], int],
        by_a_rule: bool,
        again: bool = False,
    ) -> None:
        dice, given = tally.dice, self.command.dice
        # An unrolled defense takes no dice: a total given for it means that the GM expected a roll.
        has_dice = dice is not None or any(isinstance(amount, Dice) for _, amount, _ in makings_of(tally).terms)
        key = self._claim(tally, attack, by_a_rule) if has_dice or tally.purpose != "defense" else None
        asker = self._asker if self._asker and self._asker.rolls(tally.roller) else None
        left: deque[Throw] = deque()
        if key is not None:
            left = deque(given[key].throws) if given[key].repeats and not again else self._left[key]
            if again and not left:
                # Whoever typed the first throw is asked for the second.
                asker = self._asker
        is_as_thrown = self.command.is_as_thrown
        kept = self._kept_for(tally, dice) if not left and (has_dice or tally.purpose != "defense") else deque()
        if kept and isinstance(kept[0].throw, dict):
            key, left = None, deque([kept.popleft().throw])
        if not left and not kept and asker and dice:
            key, left, is_as_thrown = None, deque(asker.throws(tally, dice, attack)), True
            asker = asker if left else None
        if is_as_thrown and dice and left and isinstance(left[0], int):
            self._put_in_drawing_order(left, tally, dice, key, asker)
        record = self._thrown.setdefault(Key(tally.roller.name, tally.purpose), [])
        called = dict(left[0]) if left and isinstance(left[0], dict) else None

        def draw(sides: int, low: int) -> int:
            is_typed = True
            if left and isinstance(face := left[0], int):
                left.popleft()
                face = self._checked(face, sides, low, key)
            elif kept and isinstance(face := kept[0].throw, int) and low <= face < low + sides:
                is_typed = kept.popleft().is_typed
                # Dice that are new must not repeat the machine's old ones.
                stream(sides, low)
            elif asker:
                face = asker.face(tally, sides, low, explodes=False)
            elif key is None or called is not None:
                face, is_typed = stream(sides, low), False
            else:
                raise self._too_few(key, dice, sides)
            record.append(Thrown(face, is_typed))
            return face

        if called is None:
            roll_out(tally, {tally.purpose: draw}, rounding)
        else:
            left.popleft()
            record.append(Thrown(called, True))
            if key is not None and given[key].repeats:
                self._left[key].clear()
            if "natural" in called and dice:
                first = structure_of(dice).terms[0]
                called["natural"] = self._checked(called["natural"], first.sides, first.low, key)
            natural = partial(self._natural, tally, called, key)
            call_out(tally, called["total"], called.get("natural", natural if dice else 0), draw, rounding)
        if key is not None and (tally.faces or called):
            self._touched.add(key)

    def _kept_for(self, tally: Tally, dice: Dice | None) -> deque[Thrown]:
        """Faces that were thrown for dice of another size are let go."""
        key = Key(tally.roller.name, tally.purpose)
        if key not in self._kept:
            return deque()
        sizes = self.command.kept[key].sizes
        fits = not sizes or dice is None or structure_of(dice).terms[0].sides in sizes
        return self._kept[key] if fits else deque()

    def _put_in_drawing_order(
        self, left: deque[Throw], tally: Tally, dice: Dice, key: Key | None, asker: Asker | None
    ) -> None:
        faces = []
        while left and isinstance(face := left[0], int):
            faces.append(face)
            left.popleft()

        def more(term: Term, is_extra: bool) -> int:
            if asker is None:
                assert key is not None
                raise self._too_few(key, dice, term.sides)
            # Where dice are rerolled too, it is not known here which of the two this one is for.
            kinds = {modifier.kind for modifier in term.modifiers}
            explodes = (term.wild or not kinds.isdisjoint(EXPLOSIONS)) and kinds.isdisjoint(REROLLS)
            return asker.face(tally, term.sides, term.low, explodes=is_extra and explodes)

        try:
            left.extendleft(reversed(in_drawing_order(dice, faces, more)))
        except (WrongDice, FormulaError):
            raise
        except RoundkeeperError as error:
            raise self._error(key, error.message) from None

    def late_natural(self, tally: Tally) -> int:
        """The die behind a total that an earlier step called out. This step may give it, as {total: N, natural: M}."""
        key, called = Key(tally.roller.name, tally.purpose), {"total": tally.total}
        if (left := self._left.get(key)) and isinstance(left[0], dict):
            called |= left[0]
            left.popleft()
        elif (
            (kept := self._kept.get(key)) and isinstance(kept[0].throw, dict) and kept[0].throw["total"] == tally.total
        ):
            called |= kept[0].throw
            kept.popleft()
        self._thrown.setdefault(key, []).append(Thrown(called, True))
        return self._natural(tally, called, None)

    def takes(self, subject: Combatant, rule: str, advisable: bool) -> bool:
        named, bare = Key(subject.name, rule), Key(None, rule)
        self._offers[named] += 1
        use = self.command.use or {}
        key = named if named in use else bare if bare in use else None
        if key is bare and self._use_claims.setdefault(rule, subject) is not subject:
            first = self._use_claims[rule].name
            raise RoundkeeperError(
                f"both {first} and {subject.name} could use '{rule}'; say who, as in {first}.{rule}",
                self.command.use_place,
            )
        if key is not None:
            taken = not use[key] or self._offers[named] in use[key]
        elif self.command.use == {} or (self.command.use and not self._asker):
            taken = False
        elif self.follows_tactics(subject):
            taken = advisable
        elif self._asker:
            tally = self.in_the_making
            taken = self._asker.takes(subject, rule, tally if tally and makings_of(tally).exact is None else None)
        else:
            taken = False
        if taken:
            self._taken.setdefault(named, []).append(self._offers[named])
        return taken

    def chooses(self, subject: Combatant, choice: str, question: str, options: Sequence[str], usual: str) -> str:
        named = Key(subject.name, choice)
        given = self._answers.get(named) or self._answers.get(Key(None, choice))
        written = given.popleft() if given else None
        answer = written and Names(dict.fromkeys(options)).spelling(written)
        if written and not answer and not self.command.kept:
            raise RoundkeeperError(f"for {named}: {unknown('answer', written, options)}", self.command.use_place)
        if not answer:
            asks = not self.follows_tactics(subject)
            answer = self._asker.chooses(subject, question, options) if asks and self._asker else usual
        self._chosen.append(f"{named}={answer}")
        return answer

    def close(self) -> list[str]:
        """Check that no face is left over, and say what else went unused."""
        if self._asker:
            self._asker.check_answered()
        for key, left in self._left.items():
            if left and key not in self._touched and self._asker:
                self.remarks.append(f"The {key} dice were not needed. {self._why_unused(key)}")
            elif left:
                shown = ", ".join(str(throw if isinstance(throw, int) else throw["total"]) for throw in left)
                cause = "the roll did not need them" if key in self._touched else "this step made no such roll"
                raise self._error(key, f"{counted(len(left), 'face')} left over ({shown}): {cause}")
        notes = [f"The modifier to {key} was not needed." for key in self.command.modify if key not in self._applied]
        offered = {*self._offers, *(Key(None, key.what) for key in self._offers)}
        wanted = () if self.command.kept else self.command.use or ()
        notes += [f"{key} was not asked." for key, left in self._answers.items() if left and not self.command.kept]
        return notes + [f"{key} was not on offer." for key in wanted if key not in offered]

    def record(self) -> StepData:
        """The step with the `dice` and `use` that repeat it with no seed and no questions."""
        record = dict(self.command.written)
        if self.command.auto:
            # Only those who had a choice to make are named, so that a step's length does not grow with its side.
            named = [*filter(None, [record.get("by")]), *(name for name, follows in self._consulted.items() if follows)]
            record["auto"] = all(self._consulted.values()) or list(dict.fromkeys(named))
        if dice := {str(key): [each.throw for each in thrown] for key, thrown in self._thrown.items() if thrown}:
            record["dice"] = dice
        if self._offers or self._chosen:
            record["use"] = list(self._chosen)
            for key, offers in self._taken.items():
                record["use"] += [str(key)] if len(offers) == self._offers[key] else [f"{key}.{n}" for n in offers]
        return record

    def typed(self) -> dict[str, list[int]]:
        """Which of the record's dice people gave, by their places in its lists."""
        places = {
            str(key): [at for at, each in enumerate(thrown) if each.is_typed] for key, thrown in self._thrown.items()
        }
        return {key: typed for key, typed in places.items() if typed}

    def _is_resisting(self, tally: Tally) -> bool:
        """What an opposed check gives without a name is for the one who makes it."""
        command = self.command
        return command.verb == tally.purpose == "check" and any(
            fold(each.name) == fold(tally.roller.name) for each in command.targets
        )

    def _why_unused(self, key: Key) -> str:
        rollers = [each.who for each, thrown in self._thrown.items() if each.what == key.what and thrown and each.who]
        if key.who is None or key.who in rollers:
            return f"This step had no {key.what} dice to throw."
        others = f"; {listing(rollers, 'and')} did" if rollers else ""
        return f"{key.who} threw no {key.what} dice in this step{others}."

    def _claim(self, tally: Tally, attack: Attack | None, by_a_rule: bool) -> Key | None:
        named, bare = Key(tally.roller.name, tally.purpose), Key(None, tally.purpose)
        for key in _own_keys(tally, attack, by_a_rule):
            if key in self._left:
                return key
        if bare not in self._left or self._is_resisting(tally):
            return None
        first = self._claims.setdefault(bare, tally.roller)
        if bare not in self._touched:
            self._claims[bare] = tally.roller
            return bare
        if by_a_rule and self.command.verb == "attack" and not self._left[bare] and tally.purpose in _ATTACK_ROLLS:
            # The step's own attack has had these dice, and this roll belongs to a free one.
            return None
        if first is tally.roller:
            return bare
        if tally.dice is None:
            return None
        raise self._error(bare, f"both {first.name} and {tally.roller.name} roll this; say who, as in {named}")

    def _natural(self, tally: Tally, called: dict[str, int], key: Key | None) -> int:
        assert tally.dice is not None
        if "natural" not in called:
            if self._asker is None:
                example = f"{{total: {called['total']}, natural: N}}"
                problem = f"a rule reads the die behind this total; give it too, as in {example}"
                raise self._error(key or Key(tally.roller.name, tally.purpose), problem)
            first = structure_of(tally.dice).terms[0]
            called["natural"] = self._asker.natural(tally, first.sides, first.low)
        return called["natural"]

    def _checked(self, face: int, sides: int, low: int, key: Key | None) -> int:
        try:
            return check_face(face, sides, low)
        except RoundkeeperError as error:
            raise self._error(key, error.message) from None

    def _too_few(self, key: Key, dice: Dice | None, sides: int) -> WrongDice:
        faces = counted(len(self.command.dice[key].throws), "face")
        return self._error(key, f"too few faces: {faces} given, and {dice or 'a rule'} needs another d{sides}")

    def _error(self, key: Key | None, problem: str) -> WrongDice:
        given = self.command.dice.get(key) if key else None
        return WrongDice(f"dice for {key}: {problem}", given.place if given else None)


def _own_keys(tally: Tally, attack: Attack | None, by_a_rule: bool) -> list[Key]:
    """The keys that name this roll by a combatant. A blast's damage is rolled for each target, and may go by that."""
    keys = [Key(tally.roller.name, tally.purpose)]
    if attack and tally.purpose == "damage" and not by_a_rule and weapon_details(attack.weapon).most_targets > 1:
        keys += [Key(attack.target.name, "damage")] if attack.target is not tally.roller else []
    return keys
