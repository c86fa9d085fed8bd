"""The dice of one step: which of those that it gives or has kept belong to which roll."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from functools import partial

from roundkeeper.common.names import counted, fold, listing
from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.dice.throws import Draw
from roundkeeper.dice.tree import Exact
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, call_out, roll_out, tally_details
from roundkeeper.engine.inputs import called_totals
from roundkeeper.engine.inputs.asker import Asker
from roundkeeper.engine.inputs.command import Command, StepKey
from roundkeeper.engine.inputs.faces import CalledOut, Faces, WrongDice
from roundkeeper.engine.inputs.kept import KeptRoll, RollKey, Throw, Throws
from roundkeeper.model.sheets import weapon_details

_ATTACK_ROLLS = ("attack", "defense", "damage", "armor")
# The `rule` of a roll that only tells the first die behind an earlier step's total.
_LATE = "a late look"


def roll_key(tally: Tally, attack: Attack | None, causes: tuple[str, ...], again: bool = False) -> RollKey:
    roller, rule = tally.roller, causes[-1] if causes else None
    other = tally.subject
    if attack is not None:
        other = attack.target if roller is attack.attacker else attack.attacker
    # One roll of the step's own attack serves all its targets.
    is_nobodys = other is roller or (tally.purpose == "attack" and rule is None)
    return RollKey(roller.name, tally.purpose, None if is_nobodys else other.name, rule, again)


def keys_naming(tally: Tally, attack: Attack | None, by_a_rule: bool) -> list[StepKey]:
    """The keys that name this roll by a combatant. A blast's damage is rolled for each target, and may go by that."""
    keys = [StepKey(tally.roller.name, tally.purpose)]
    if attack and tally.purpose == "damage" and not by_a_rule and weapon_details(attack.weapon).most_targets > 1:
        keys += [StepKey(attack.target.name, "damage")] if attack.target is not tally.roller else []
    return keys


def is_resisting(command: Command, tally: Tally) -> bool:
    """What an opposed check gives without a name is for the one who makes it."""
    return command.verb == tally.purpose == "check" and any(
        fold(each.name) == fold(tally.roller.name) for each in command.targets
    )


class StepDice:
    """The source of one step's dice.

    A script must use exactly the dice that it gives. At the table, dice for a roll that never came are let go.
    """

    def __init__(self, command: Command, asker: Asker | None, remarks: list[str]) -> None:
        self._command, self._asker, self._remarks = command, asker, remarks
        self._left = {key: deque(given.throws) for key, given in command.dice.items()}
        self._kept: defaultdict[RollKey, list[KeptRoll]] = defaultdict(list)
        for roll in command.kept.rolls if command.kept else ():
            self._kept[roll.key].append(roll)
        self._claims: dict[StepKey, Combatant] = {}
        self._touched: set[StepKey] = set()
        self._rolls: list[Faces] = []
        # For each roll that was called out: the total that counted, and how many of its throws went into that.
        self._counted: dict[Faces, tuple[int, int]] = {}

    @property
    def rolls(self) -> list[KeptRoll]:
        return [each.record for each in self._rolls if each.record.throws]

    def as_written(self) -> dict[str, Throws]:
        """The `dice` of a script that gets the same results."""
        written: dict[str, Throws] = {}
        for each in self._rolls:
            throws = list(each.record.throws)
            if each in self._counted and isinstance(called := throws[0], dict):
                total, length = self._counted[each]
                throws[:length] = [{"total": total} | {key: called[key] for key in called if key == "natural"}]
            written.setdefault(str(StepKey(*each.record.key[:2])), []).extend(throws)
        return {key: throws for key, throws in written.items() if throws}

    def gives(self, roller: Combatant, purpose: str) -> bool:
        was_kept = any(key[:2] == (roller.name, purpose) for key in self._kept)
        return was_kept or StepKey(roller.name, purpose) in self._left or StepKey(None, purpose) in self._left

    def work_out(
        self,
        tally: Tally,
        attack: Attack | None,
        which: RollKey,
        streams: Mapping[str, Draw],
        rounding: Callable[[Exact], int],
    ) -> None:
        """Roll the tally. `streams` are the machine's dice for the one whose roll or attack this is."""
        dice, command = tally.dice, self._command
        # An unrolled defense takes no dice: a total given for it means that the GM expected a roll.
        has_dice = dice is not None or any(isinstance(amount, Dice) for _, amount, _ in tally_details(tally).terms)
        takes_dice = has_dice or tally.purpose != "defense"
        key = self._claim(tally, attack, which.rule) if takes_dice else None
        kept = self._kept_for(which, dice) if takes_dice else None
        # A roll that an amendment brings about must not get the faces that another roll has kept.
        stream = str(tuple(which)) if command.kept else f"{tally.purpose} again" if which.again else tally.purpose
        faces = Faces(tally, KeptRoll(which), streams[stream], partial(self._error, key))
        faces.asker = self._asker if self._asker and self._asker.rolls(tally.roller) else None
        self._rolls.append(faces)
        is_as_thrown = command.is_as_thrown
        if key is not None:
            given = command.dice[key]
            faces.given = deque(given.throws) if given.repeats and not which.again else self._left[key]
            faces.too_few = partial(self._too_few, key, dice)
            faces.record.is_in_the_line = is_as_thrown and bool(faces.given)
            if which.again and not faces.given:
                # Whoever typed the first throw is asked for the second.
                faces.asker = self._asker
        if kept and (not faces.given or _is_same_total(faces.given[0], kept.throws[0])):
            self._take_over(faces, kept)
        elif not faces.given and faces.asker and dice:
            key, faces.given, is_as_thrown = None, deque(faces.asker.throws(tally, dice, attack)), True
            faces.asker, faces.too_few = faces.asker if faces.given else None, None
        if (called := _thrown_or_called(tally, faces, is_as_thrown, rounding)) is not None:
            try:
                self._call_out(tally, faces, dict(called), key, rounding)
            except CalledOut as answer:
                # An old total lacked a die, and the table has called the whole roll anew.
                faces.record.called_for = None
                self._call_out(tally, faces, answer.called, None, rounding)
        faces.thrown = dice or 0
        if key is not None and faces.record.throws:
            self._touched.add(key)

    def late_natural(self, tally: Tally) -> int:
        """The die behind a total that an earlier step called out. This step may give it, as {total: N, natural: M}."""
        which, called = RollKey(tally.roller.name, tally.purpose, rule=_LATE), {"total": tally.total}
        if (left := self._left.get(StepKey(*which[:2]))) and isinstance(left[0], dict):
            called |= left[0]
            left.popleft()
        elif kept := next((each for each in self._kept[which] if _is_same_total(each.throws[0], called)), None):
            self._kept[which].remove(kept)
            called |= kept.throws[0] if isinstance(kept.throws[0], dict) else {}
        faces = Faces(tally, KeptRoll(which, [called], [0], [True]), max, partial(self._error, None))
        self._rolls.append(faces)
        return self._natural(tally, called, None)

    def check_used_up(self) -> None:
        for key, left in self._left.items():
            if left and key not in self._touched and self._asker:
                self._remarks.append(f"The {key} dice were not needed. {self._why_unused(key)}")
            elif left:
                shown = ", ".join(str(throw if isinstance(throw, int) else throw["total"]) for throw in left)
                cause = "the roll did not need them" if key in self._touched else "this step made no such roll"
                raise self._error(key, f"{counted(len(left), 'face')} left over ({shown}): {cause}")

    def _kept_for(self, which: RollKey, dice: Dice | None) -> KeptRoll | None:
        """Dice that were thrown for a roll with dice of another size are let go."""
        waiting = self._kept.get(which, [])
        for at, roll in enumerate(waiting):
            called_for = dice_details(Dice(roll.called_for[0])).terms if roll.called_for else []
            sizes = {*filter(None, roll.sides), *(term.sides for term in called_for)}
            if dice is None or not sizes or dice_details(dice).terms[0].sides in sizes:
                return waiting.pop(at)
        return None

    def _take_over(self, faces: Faces, kept: KeptRoll) -> None:
        """A total that is typed again as it was is still the old throw, made under the old terms."""
        faces.record.is_in_the_line |= kept.is_in_the_line
        faces.record.called_for, faces.too_few = kept.called_for, None
        if isinstance(called := kept.throws[0], dict):
            again = faces.given.popleft() if faces.given else {}
            faces.given.appendleft(called | again if isinstance(again, dict) else called)
        faces.take_over(kept)

    def _call_out(
        self, tally: Tally, faces: Faces, called: dict[str, int], key: StepKey | None, rounding: Callable[[Exact], int]
    ) -> None:
        dice, record, total = tally.dice, faces.record, called["total"]
        asker = None if record.called_for or called.get("force") else self._asker
        if asker and dice and (problem := called_totals.why_impossible(total, tally, dice)):
            if key is None or called not in self._command.dice[key].throws:
                raise WrongDice(f"{problem}. The GM can insist, with t{total}!")
            if not self._command.force and not asker.insists(
                f"{problem}. Is {StepKey(*record.key[:2])} to be {total} all the same?"
            ):
                raise self._error(key, problem)
        if key is not None and self._command.dice[key].repeats:
            self._left[key].clear()
        if "natural" in called and dice:
            first = dice_details(dice).terms[0]
            called["natural"] = faces.checked(called["natural"], first.sides, first.low)
        record.throws, record.sides, record.typed, faces.too_few = [called], [0], [True], None
        if record.called_for is None:
            record.called_for = called_totals.terms_of(tally)
        elif (total := called_totals.under_new_terms(total, record.called_for, tally, faces.draw)) != called["total"]:
            whose = f"{record.key.who}'s {record.key.purpose.replace('_', ' ')}"
            self._remarks.append(
                f"{whose} was called as {called['total']} for {record.called_for[0]}, and is now {total}."
            )
        self._counted[faces] = total, len(record.throws)
        natural = partial(self._natural, tally, called, key)
        call_out(tally, total, called.get("natural", natural if dice else 0), faces.draw, rounding)

    def _why_unused(self, key: StepKey) -> str:
        rollers = list(dict.fromkeys(roll.key.who for roll in self.rolls if roll.key.purpose == key.what))
        if key.who is None or key.who in rollers:
            return f"This step had no {key.what} dice to throw."
        others = f"; {listing(rollers, 'and')} did" if rollers else ""
        return f"{key.who} threw no {key.what} dice in this step{others}."

    def _claim(self, tally: Tally, attack: Attack | None, rule: str | None) -> StepKey | None:
        """The key of the step's `dice` that is for this roll."""
        named, bare = StepKey(tally.roller.name, tally.purpose), StepKey(None, tally.purpose)
        by_a_rule = rule is not None
        keys = keys_naming(tally, attack, by_a_rule)
        if rule is not None and tally.purpose == "check" and self._asker is None and bare not in self._left:
            # In a script a rule's check may go by the rule's name, as its `roll` does, so it suits either wording.
            keys += [StepKey(tally.roller.name, rule), StepKey(None, rule)]
        for key in keys:
            if key in self._left:
                return key
        if bare not in self._left or is_resisting(self._command, tally):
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

    def _natural(self, tally: Tally, called: dict[str, int], key: StepKey | None) -> int:
        assert tally.dice is not None
        if "natural" not in called:
            if self._asker is None:
                example = f"{{total: {called['total']}, natural: N}}"
                problem = f"a rule reads the die behind this total; give it too, as in {example}"
                raise self._error(key or StepKey(tally.roller.name, tally.purpose), problem)
            first = dice_details(tally.dice).terms[0]
            called["natural"] = self._asker.natural(tally, first.sides, first.low)
        return called["natural"]

    def _too_few(self, key: StepKey, dice: Dice | None, sides: int) -> WrongDice:
        faces = counted(len(self._command.dice[key].throws), "face")
        return self._error(key, f"too few faces: {faces} given, and {dice or 'a rule'} needs another d{sides}")

    def _error(self, key: StepKey | None, problem: str) -> WrongDice:
        given = self._command.dice.get(key) if key else None
        error = WrongDice(f"dice for {key}: {problem}" if key else problem, given.place if given else None)
        error.is_of_the_step = key is not None
        return error


def _thrown_or_called(
    tally: Tally, faces: Faces, is_as_thrown: bool, rounding: Callable[[Exact], int]
) -> dict[str, int] | None:
    """Roll the tally face by face, unless a total is called for it. Gives that total."""
    if faces.given and isinstance(called := faces.given[0], dict):
        faces.given.popleft()
        return called
    try:
        if is_as_thrown and tally.dice and faces.given:
            faces.put_in_drawing_order(tally.dice)
        roll_out(tally, {tally.purpose: faces.draw}, rounding)
    except CalledOut as answer:
        return answer.called
    return None


def _is_same_total(first: Throw, second: Throw) -> bool:
    return isinstance(first, dict) and isinstance(second, dict) and first["total"] == second["total"]
