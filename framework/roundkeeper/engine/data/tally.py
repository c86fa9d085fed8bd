"""A number that rules build together, in which every term names its source."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from copy import copy
from fractions import Fraction
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from mypy_extensions import mypyc_attr

from roundkeeper.common import limits
from roundkeeper.common.audience import TextAbout
from roundkeeper.common.build import Copyable, Unchecked
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.arithmetic import bounded
from roundkeeper.dice.dice import Amount, Dice, amount_of, dice_details, replayed
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import Exact
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.pools import (
    TWO_THROWS,
    BonusPlace,
    DiceToRoll,
    Transform,
    Transforms,
    added_up,
    dice_to_roll,
    further_dice,
    keeping_faces,
    together,
)

if TYPE_CHECKING:
    from roundkeeper.engine.data.records import Damage

Value: TypeAlias = Unchecked[int | float | Fraction | str | Dice]
TermSource: TypeAlias = Unchecked[str]

_LARGEST: Final = limits.NUMBER
_NEVER_NEGATIVE: Final = frozenset(("armor", "damage", "damage_taken", "healing"))
_OF_A_THROW = (
    "_bends", "_called", "_called_natural", "_others_thrown", "_pool_thrown", "_pool_total", "_round",
    "_sum", "faces", "total",
)  # fmt: skip


class TallyDetails(NamedTuple):
    """A record of how a tally was built and rolled. `exact` is its sum before rounding, or None until it is rolled."""

    source: TermSource
    die: Dice | None
    value: Amount
    terms: tuple[tuple[str, Amount, TermSource], ...]
    added: tuple[Dice, ...]
    transforms: tuple[Transform, ...]
    takes_codes: bool
    thrown: tuple[tuple[Dice, int], ...]
    exact: Exact | None
    is_called_out: bool
    # Whether a rule that reads the first die would have to ask for it.
    is_natural_unseen: bool
    # Each total that a reroll set aside, with the reroll's source.
    set_aside: tuple[tuple[Unchecked[int], TermSource], ...]
    # Where what is added goes, if not on the total. See `BonusPlace`.
    bonus_place: str
    # Whose sheets its number gives away. None if the game has not said.
    secret_of: tuple[str, ...] | None


@mypyc_attr(allow_interpreted_subclasses=True)
class Tally(Copyable):
    """A number that rules build together, such as an attack roll, in which every term names its source.

    It is worked out in this order: the base (which `set` replaces), `add`, `multiply`, rounding, `at_least` and
    `at_most`. An amount is a number, a formula such as "1d6", or `Dice`. `purpose` is the key under which a script
    gives its dice. A game sets `under` where low is good, and `degree` to the name of a check's result.
    """

    # A fight makes four or five for each attack, so their cost sets the speed of a simulation.
    __slots__ = (
        "_added",
        "_bends",
        "_bent",
        "_bonus",
        "_called",
        "_called_natural",
        "_die",
        "_faces_told",
        "_late",
        "_opposing",
        "_origin",
        "_others_thrown",
        "_place",
        "_pool_thrown",
        "_pool_total",
        "_roller",
        "_round",
        "_secret_of",
        "_set_aside",
        "_source",
        "_streams",
        "_sum",
        "_takes_codes",
        "_terms",
        "_transforms",
        "_value",
        "against",
        "base",
        "damage",
        "degree",
        "faces",
        "kind",
        "purpose",
        "skill",
        "subject",
        "total",
        "under",
    )  # fmt: skip

    # Set by rolling. The stream of its purpose is opened only if there are dice to throw.
    _streams: Mapping[str, Draw]
    _round: Callable[[Exact], int]
    _pool_total: Exact
    _bends: tuple[tuple[str, Exact], ...]
    _called_natural: int | None
    # Only where the kind is "rule": the roll whose total this healing starts from.
    _origin: Tally
    # Set only if there are any: the dice added after the roll, with their faces and value. See also `TallyDetails`.
    _late: tuple[tuple[Dice, list[int], Exact, bool], ...]
    _set_aside: tuple[tuple[Unchecked[int], TermSource], ...]
    _faces_told: dict[str, int]
    _opposing: Tally
    _secret_of: tuple[str, ...]

    def __init__(self, purpose: TermSource, subject: Unchecked[Combatant]) -> None:
        self.purpose = purpose
        self.subject = subject
        self.total: Unchecked[int] = 0
        self.base: Unchecked[Amount] = 0
        self.skill: Unchecked[str | None] = None
        self.kind: Unchecked[str | None] = None
        self.against: Unchecked[int | None] = None
        self.under: Unchecked[bool] = False
        self.degree: Unchecked[str | None] = None
        self.damage: Damage | None = None
        self.faces: tuple[int, ...] | list[int] = ()

        self._source: TermSource = ""
        self._die: Dice | None = None
        self._value: Amount = 0
        self._bonus: Exact = 0
        self._added: tuple[Dice, ...] = ()
        self._terms: tuple[tuple[str, Amount, TermSource], ...] = ()
        self._transforms: Transforms = ()
        self._bent = False
        self._place: BonusPlace | None = None
        self._takes_codes = True
        self._roller: Unchecked[Combatant | None] = None
        # None until it is rolled.
        self._sum: Exact | None = None
        # The pool's faces come first. Each of the other dice has the place at which its own begin.
        self._pool_thrown: Dice | None = None
        self._others_thrown: tuple[tuple[Dice, int], ...] = ()
        # Set where the total was called out, not worked out: finds the natural face, if that was not called too.
        self._called: Callable[[], int] | None = None

    @property
    def roller(self) -> Unchecked[Combatant]:
        """Who throws the dice: the subject, unless set otherwise, as when one heals another."""
        return self._roller or self.subject

    @roller.setter
    def roller(self, combatant: Unchecked[Combatant]) -> None:
        self._roller = combatant

    def start(
        self, value: Value, source: TermSource, die: Dice | None = None, skill: Unchecked[str | None] = None
    ) -> None:
        """Set the game's own base: the `value` of a skill or a weapon, and the `die` that is rolled with it."""
        if type(value) is not int and type(value) is not Dice:
            value = amount_of(value)
        self.base = self._value = value
        self._source = source
        self._die = die
        self.skill = skill

    def set(self, amount: Value, source: TermSource) -> None:
        """Replace the base, die and all."""
        self._check_open("set")
        value = amount_of(amount)
        if self._takes_codes or not isinstance(value, Dice):
            self._value, self._source, self._die = value, source, None
            if self._place is not None:
                self._place = self._place._replace(builds_base=False)

    def place_bonus(self, build: Unchecked[Callable[[Amount], Value | None]], where: Unchecked[str] = "dice") -> None:
        """Keep all that is added off the total, and give its sum to `build` whenever that changes.

        `build` returns the base anew, as a pool with more dice, or None to leave it. The log tells `where` the bonus
        went: into the "dice", elsewhere in the "roll", or on the "number" to reach.
        """
        self._check_open("place_bonus")
        self._place, self._bonus, self._added = BonusPlace(build, where), 0, ()
        if self._terms:
            self._build_base()

    def keep_number_secret(self, *owners: Unchecked[Combatant]) -> None:
        """Say whose sheets this total gives away if it is not rolled, or for a check its `against`."""
        self._secret_of = tuple([owner.name for owner in owners])

    @property
    def bonus(self) -> Amount:
        """The sum of all that has been added."""
        bonus: Amount = 0
        for how, amount, _ in self._terms:
            if how == "add":
                bonus = added_up(bonus, amount)
        return bonus

    @property
    def opposing(self) -> Tally | None:
        """For an opposed check, the roll of whoever resists. That is made first."""
        return getattr(self, "_opposing", None)

    @property
    def margin(self) -> Unchecked[int]:
        """By how much a check beat its number. Where low is good, an opponent's own margin is taken off."""
        if not self.under:
            return self.total - (self.against or 0)
        opposing = self.opposing
        return (self.against or 0) - self.total - (0 if opposing is None else opposing.margin)

    def add(self, amount: Value, source: TermSource) -> None:
        if self._place is not None:
            self._terms += (("add", amount if type(amount) is int else amount_of(amount), source),)
            self._build_base()
            return
        if type(amount) is int:
            self._bonus += amount
        else:
            amount = amount if type(amount) is Dice else amount_of(amount)
            if not isinstance(amount, Dice):
                self._bonus += amount
            elif not self._takes_codes and dice_details(amount).code is not None:
                return
            elif self._sum is None:
                self._added += (amount,)
        self._terms += (("add", amount, source),)
        if self._sum is not None:
            self._add_late(amount)

    def multiply(self, amount: Value, source: TermSource) -> None:
        self._bend("multiply", amount, source)

    def at_least(self, amount: Value, source: TermSource) -> None:
        self._bend("at_least", amount, source)

    def at_most(self, amount: Value, source: TermSource) -> None:
        self._bend("at_most", amount, source)

    def transform(
        self,
        source: TermSource,
        *,
        times: Unchecked[int] = 1,
        modifiers: Unchecked[str] = "",
        base_only: Unchecked[bool] = False,
    ) -> None:
        """Roll `times` as many dice, with further `modifiers` such as "!" or "kh1"; "w" gives a die code a wild die.

        With "w!" that die's 1 is a plain 1. It covers dice that are added later too, unless `base_only`.
        """
        if self._sum is not None:
            self._check_open("transform")
        self._transforms += ((source, times, modifiers, base_only, False),)

    def ignore_codes(self) -> None:
        """Leave out every die code that is added, now or later. This is for a number that is not rolled."""
        self._takes_codes = False
        if self._terms:
            self._added = tuple(dice for dice in self._added if dice_details(dice).code is None)
            self._terms = tuple(
                term for term in self._terms if not isinstance(term[1], Dice) or dice_details(term[1]).code is None
            )

    @property
    def pool(self) -> Dice | None:
        """The base with the die codes added to it, if the base is a die code. It may be less than 1D."""
        value = self._value
        return dice_to_roll(self._die, value if type(value) is Dice else None, self._added, self._transforms).written

    @property
    def pool_total(self) -> Unchecked[int]:
        """What the base and its die codes came to, without the other terms."""
        return self.total if self._sum is None else self._round(self._pool_total)

    @property
    def rolled(self) -> bool:
        """Whether the base has dice."""
        return type(self._plan().pool) is Dice

    @property
    def dice(self) -> Dice | None:
        """The dice with all that is added to them, such as `4D+2`; None if there are none."""
        planned = self._plan()
        pool, extra = planned.pool, planned.extra
        if not isinstance(pool, Dice) and not isinstance(extra, Dice):
            return None
        return together(pool, extra, self._bonus + (0 if isinstance(self._value, Dice) else self._value))

    @property
    def maximum(self) -> int:
        """The base with its dice on their top faces."""
        return sum(part.maximum if isinstance(part, Dice) else int(part) for part in (self._die or 0, self._value))

    @property
    def natural(self) -> int:
        """The first kept die's first face, or 0 if no die was kept."""
        if self._called is not None:
            if self._called_natural is None:
                self._called_natural = self._called()
            return self._called_natural
        if not self.faces:
            return 0
        dice = self._pool_thrown
        if dice is not None and not self._others_thrown and dice_details(dice).keeps_all:
            return self.faces[0]
        dice, drawn = self._thrown()[0]
        kept = (die for _, thrown in replayed(dice, self.faces[:drawn]) for die in thrown if die.kept)
        return next((die.faces[0] for die in kept), 0)

    @property
    def wild(self) -> int:
        """The wild die's first face, or 0 if there is no wild die."""
        if not self._has_wild_die():
            return 0
        if self._called is not None:
            return self.natural
        pool, drawn = self._thrown()[0]
        wild_terms = (dice for term, dice in replayed(pool, self.faces[:drawn]) if term.wild)
        return next(die.faces[0] for die in next(wild_terms) if not die.rerolled)

    @property
    def showing(self) -> list[int] | None:
        """The first face of each die that was not thrown again or dropped; None if only a total was called out."""
        if self._called is not None:
            return None
        shown, start = [], 0
        for dice, end in self._thrown():
            for term, thrown in replayed(dice, self.faces[start:end]):
                # The dice that a wild die's 1 takes away still lie there.
                shown += [die.faces[0] for die in thrown if not die.rerolled and (die.kept or term.wild)]
            start = end
        return shown

    def _build_base(self) -> None:
        """If the dice have been thrown, they keep their faces, and only further ones are thrown."""
        assert self._place is not None
        built = self._place.build(self.bonus)
        if built is None or not self._place.builds_base:
            return
        before = self._plan().pool if self._sum is not None else 0
        self._value, self._die = built if type(built) is int or type(built) is Dice else amount_of(built), None
        if self._sum is None:
            return
        if self._called is not None:
            self._sum += self._throw(further_dice(before, self._plan().pool))
            self._finish()
            return
        streams = self._streams
        draw = keeping_faces(self._pool_thrown, self.faces, streams[self.purpose])
        self._picked_up()
        self._roll({self.purpose: draw}, self._round)
        self._streams = streams

    def _oppose(self, opposing: Tally) -> None:
        self._opposing = opposing

    def _was_started(self) -> bool:
        return bool(self._source)

    def _told(self) -> dict[str, int]:
        """How many dice show a face, as far as the table has been asked."""
        self._faces_told = getattr(self, "_faces_told", {})
        return self._faces_told

    def _thrown(self) -> tuple[tuple[Dice, int], ...]:
        """The dice, each with how many faces had been drawn by its end."""
        others = self._others_thrown
        ends = [*[start for _, start in others], len(self.faces)]
        thrown = zip([self._pool_thrown, *[dice for dice, _ in others]], ends, strict=True)
        return tuple([(dice, end) for dice, end in thrown if dice is not None])

    def _has_wild_die(self) -> bool:
        pool = self._plan().pool
        return isinstance(pool, Dice) and (code := dice_details(pool).code) is not None and code.wild

    def _check_open(self, operation: str) -> None:
        if self._sum is not None:
            raise FormulaError(f"a tally that has been rolled can only be added to, so {operation} comes too late")

    def _bend(self, operation: str, amount: Value, source: TermSource) -> None:
        if self._sum is not None:
            self._check_open(operation)
        self._terms += ((operation, amount if type(amount) is int else amount_of(amount), source),)
        self._bent = True

    def _plan(self) -> DiceToRoll:
        value = self._value
        return dice_to_roll(self._die, value if type(value) is Dice else None, self._added, self._transforms)

    def _roll(self, streams: Mapping[str, Draw], rounding: Callable[[Exact], int]) -> None:
        self._streams = streams
        self._round = rounding
        value = self._value
        dice = self._die
        extra: Amount = 0
        if type(value) is not int or self._added or self._transforms:
            if isinstance(value, Dice):
                dice, value, extra = dice_to_roll(dice, value, self._added, self._transforms).apart
            else:
                dice, flat, extra = dice_to_roll(dice, None, self._added, self._transforms).apart
                value += flat
        if dice is not None:
            details = dice_details(dice)
            if details.lone_die:
                face = streams[self.purpose](details.lone_die, 1)
                value += face
                self.faces = [face]
            else:
                # Python calls a stored function sooner from a local name.
                throw = details.throw
                faces: list[int] = []
                value += throw(streams[self.purpose], faces)
                self.faces = faces
            self._pool_thrown = dice
            self._others_thrown = ()
        self._pool_total = value
        total = value + self._bonus
        if extra:
            total += self._throw(extra)
        self._sum = total
        if self._bent:
            self._bends = ()
            for how, amount, _ in self._terms:
                if how != "add":
                    self._bends += ((how, amount if type(amount) is int else self._throw(amount)),)
            self._finish()
        elif type(total) is int and total >= 0 and total <= _LARGEST:
            self.total = total
        else:
            self._finish()

    def _call_out(
        self, total: int, natural: int | Callable[[], int], draw: Draw, rounding: Callable[[Exact], int]
    ) -> None:
        """Take a whole result from the table, with its first die or the means of finding that."""
        self._streams, self._round, self._bends = {self.purpose: draw}, rounding, ()
        self._called = natural if callable(natural) else lambda: natural
        self._called_natural = None if callable(natural) else natural
        self._sum, self._pool_total = total, total - self._bonus
        self._finish()

    def _details(self) -> TallyDetails:
        is_called_out = self._called is not None
        transforms = tuple([Transform(*each) for each in self._transforms])
        return TallyDetails(
            self._source, self._die, self._value, self._terms, self._added, transforms, self._takes_codes,
            self._thrown(), self._sum, is_called_out,
            is_called_out and self._called_natural is None, getattr(self, "_set_aside", ()),
            "" if self._place is None else self._place.where, getattr(self, "_secret_of", None),
        )  # fmt: skip

    def _throw(self, amount: Amount) -> Exact:
        if not isinstance(amount, Dice):
            return amount
        self.faces = faces = list(self.faces)
        self._others_thrown += ((amount, len(faces)),)
        return dice_details(amount).throw(self._streams[self.purpose], faces)

    def _add_late(self, amount: Amount) -> None:
        assert self._sum is not None
        if isinstance(amount, Dice):
            dice, drawn = dice_to_roll(None, None, (amount,), self._transforms).extra, len(self.faces)
            value, is_code = self._throw(dice), dice_details(amount).code is not None
            self._pool_total += value if is_code else 0
            if isinstance(dice, Dice):
                self._late = (*getattr(self, "_late", ()), (dice, list(self.faces[drawn:]), value, is_code))
        else:
            value = amount
        self._sum += value
        self._finish()

    def _change_dice(self, source: TermSource, times: int, modifiers: str) -> None:
        self._transforms += ((source, times, modifiers, True, True),)

    def _unrolled(self) -> Tally:
        """A copy that has not been rolled, for a reroll."""
        return copy(self)._picked_up()  # noqa: SLF001

    def _picked_up(self) -> Tally:
        self._sum, self._called, self._pool_thrown, self._others_thrown, self.faces = None, None, None, (), ()
        return self

    def _choose_throw(self, twin: Tally, keep: str, source: TermSource) -> None:
        """Keep this throw or its reroll. Dice that were added after the first throw was seen count for both."""
        for dice, faces, value, is_code in getattr(self, "_late", ()):
            assert twin._sum is not None
            twin._others_thrown += ((dice, len(twin.faces)),)
            twin.faces = [*twin.faces, *faces]
            twin._sum += value
            twin._pool_total += value if is_code else 0
        twin._finish()
        takes_twin = {"new": True, "higher": twin.total > self.total, "lower": twin.total < self.total}[keep]
        set_aside = (*getattr(self, "_set_aside", ()), (self.total if takes_twin else twin.total, source))
        for slot in _OF_A_THROW if takes_twin else ():
            if hasattr(twin, slot):
                setattr(self, slot, getattr(twin, slot))
        if takes_twin:
            self._faces_told = {}
        self._set_aside, self._streams = set_aside, twin._streams

    def _attribute(self, is_theirs: Callable[[TermSource], bool], about: tuple[str, ...]) -> None:
        """Mark whom the terms that pass the test are about, unless they say so already."""

        def attributed(each: TermSource) -> TermSource:
            return TextAbout(each, about) if type(each) is str and is_theirs(each) else each

        self._source = attributed(self._source)
        self._terms = tuple([(how, amount, attributed(each)) for how, amount, each in self._terms])
        self._transforms = tuple(
            [(attributed(each[0]), each[1], each[2], each[3], each[4]) for each in self._transforms]
        )
        self._set_aside = tuple([(total, attributed(each)) for total, each in getattr(self, "_set_aside", ())])

    def _absorb(self, amount: Unchecked[int], source: TermSource) -> None:
        self._terms += (("absorb", amount, source),)
        self.total -= amount

    def _finish(self) -> None:
        assert self._sum is not None
        exact = self._sum
        if type(exact) is not int or not -_LARGEST <= exact <= _LARGEST:
            exact = bounded(exact)
        total = self._bend_to_limits(exact) if self._bent else self._round(exact)
        self.total = 0 if total < 0 and self.purpose in _NEVER_NEGATIVE else total

    def _bend_to_limits(self, exact: Exact) -> int:
        least: int | None = None
        most: int | None = None
        for how, value in self._bends:
            if how == "multiply":
                exact = bounded(exact * value)
            elif how == "at_least":
                least = self._round(value) if least is None else max(least, self._round(value))
            elif how == "at_most":
                most = self._round(value) if most is None else min(most, self._round(value))
        total = self._round(exact)
        if least is not None and total < least:
            total = least
        return most if most is not None and total > most else total


# What the engine may do with a tally, and plugins may not.
roll_out: Final = Tally._roll  # noqa: SLF001
call_out: Final = Tally._call_out  # noqa: SLF001
faces_told: Final = Tally._told  # noqa: SLF001
tally_details: Final = Tally._details  # noqa: SLF001
has_wild_die: Final = Tally._has_wild_die  # noqa: SLF001
change_dice: Final = Tally._change_dice  # noqa: SLF001
unrolled: Final = Tally._unrolled  # noqa: SLF001
choose_throw: Final = Tally._choose_throw  # noqa: SLF001
attribute_terms: Final = Tally._attribute  # noqa: SLF001
absorb: Final = Tally._absorb  # noqa: SLF001
oppose: Final = Tally._oppose  # noqa: SLF001
was_started: Final = Tally._was_started  # noqa: SLF001


def transforms_of(tally: Tally) -> Transforms:
    return tally._transforms  # noqa: SLF001


def healing_by_rule(subject: Combatant, rolled: Tally, source: TermSource) -> Tally:
    """A healing tally that starts from a rule's own roll."""
    tally = Tally("healing", subject)
    tally.kind, tally._origin = "rule", rolled  # noqa: SLF001
    tally.start(rolled.total, source)
    return tally


def rolled_armor(wearer: Combatant, armor: int, streams: Mapping[str, Draw], rounding: Callable[[Exact], int]) -> Tally:
    """Armor that is a plain number, and that no rule had a hand in."""
    tally = Tally("armor", wearer)
    tally.start(armor, "Armor")
    roll_out(tally, streams, rounding)
    return tally


def has_its_total(tally: Tally) -> bool:
    return tally._sum is not None  # noqa: SLF001


def was_never_started(tally: Tally, house_rules: Container[str]) -> bool:
    """Whether a rolled tally has nothing in it but what house rules have added."""
    details = tally_details(tally)
    sources = [source for _, _, source in details.terms if source not in house_rules]
    return not (details.source or details.value or details.die or details.is_called_out or sources)


def with_the_dice(tally: Tally) -> Tally:
    """The tally whose dice lie behind this one. For a rule's healing, that is the rule's own roll."""
    return getattr(tally, "_origin", tally)


def throw_twice(tally: Tally, source: TermSource, word: str) -> None:
    """Give it "advantage" or "disadvantage". However many give the same, it counts once."""
    half = TWO_THROWS[word] + ("_low" if tally.under else "")
    if not any(each[1:3] == (2, half) for each in transforms_of(tally)):
        change_dice(tally, source, 2, half)
