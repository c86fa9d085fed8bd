"""The questions that a step puts to the table: real dice, and optional rules."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from roundkeeper.common.audience import UNKNOWN
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted, listing
from roundkeeper.dice.dice import Dice, dice_details
from roundkeeper.dice.sources import check_face
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, has_wild_die, tally_details
from roundkeeper.engine.hooks.manager import TALLY_MOMENTS
from roundkeeper.engine.inputs.asker import Unanswered
from roundkeeper.engine.inputs.called_totals import spelt_out
from roundkeeper.engine.inputs.face_order import in_drawing_order
from roundkeeper.engine.inputs.kept import Throw, Throws
from roundkeeper.engine.log.roll_records import record_of
from roundkeeper.engine.state.core import Engine
from roundkeeper.session.parser.throws import HOW, read_throws
from roundkeeper.session.questions import (
    Dialogue,
    Question,
    choice_question,
    option_reader,
    yes_or_no,
    yes_or_no_question,
)
from roundkeeper.session.screens.secrets import SOMEONE, Knowledge

T = TypeVar("T")


class _MoreNeeded(Exception):
    """The faces so far are good, and the rest will be asked for one by one."""


class StepQuestions:
    """The engine's `Asker`, for one step. `rolls` says whose dice are real."""

    def __init__(self, engine: Engine, dialogue: Dialogue, rolls: Callable[[Combatant], bool]) -> None:
        self._engine = engine
        self._dialogue = dialogue
        self._rolls = rolls
        self._faces: dict[Tally, Throws] = {}

    @property
    def answered(self) -> list[tuple[str, Throws]]:
        """For the reply, which shows how each answer was read."""
        return [(f"{tally.roller.name}.{tally.purpose}", throws) for tally, throws in self._faces.items()]

    def rolls(self, roller: Combatant) -> bool:
        return self._rolls(roller)

    def throws(self, tally: Tally, dice: Dice, attack: Attack | None) -> Throws:
        def word(reader: Knowledge) -> Question:
            who, against = tally.roller.name, ""
            if attack and tally.purpose == "defense":
                against = f" against {reader.name(attack.attacker.name)}'s {attack.total}"
            source = tally.skill or self._cause(reader, tally_details(tally).source) or "Dice"
            text = f"{self._lead_up(reader, tally, attack)} {who}, roll {self._purpose(reader, tally)}{against}."
            return Question(who, f"{text} {source}: {dice}".lstrip(), dice=str(dice))

        throws = self._ask(word, lambda text: _checked(spelt_out(read_throws(text), dice), dice) if text else [])
        self._faces[tally] = list(throws)
        return throws

    def face(self, tally: Tally, sides: int, low: int, explodes: bool) -> Throw | None:
        text = f"{tally.roller.name}, {'a die explodes: roll' if explodes else 'roll'} another d{sides}"
        question = Question(tally.roller.name, text, dice=f"1d{sides}")
        question = replace(question, for_players=question, follows_dice=True)
        face = self._dialogue.ask(question, lambda answer: _further_die(answer, sides, low))
        self._faces.setdefault(tally, []).extend([] if face is None else [face])
        return face

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        text = f"A rule needs to know: what did the {'wild die' if has_wild_die(tally) else f'first d{sides}'} of"
        return self._ask(
            lambda reader: Question(tally.roller.name, f"{text} {self._whose(reader, tally)} show?", dice=f"1d{sides}"),
            lambda answer: _one_face(answer, sides, low),
        )

    def insists(self, question: str) -> bool:
        return self._dialogue.confirm(question)

    def takes(self, subject: Combatant, rule: str, coming: Tally | None) -> bool:
        def word(reader: Knowledge) -> Question:
            purpose = f", for {self._whose(reader, coming)}" if coming else ""
            return yes_or_no_question(subject.name, f"{self._so_far(reader)}Does {subject.name} use {rule}{purpose}?")

        return self._ask(word, yes_or_no)

    def chooses(self, subject: Combatant, question: str, options: Sequence[str]) -> str:
        """A plugin words this for the subject's player. An option that is a hidden one's name is the GM's alone."""
        players, names = Knowledge.now(self._engine), self._engine.lineup.names
        offered = [
            each for each in options if players.text(each) == each and (each not in names or players.knows(each))
        ]
        text = self._cause(players, question) or f"{subject.name}, which do you choose?"
        theirs = choice_question(subject.name, text, offered) if offered else None
        asked = choice_question(subject.name, question, options)
        asked = replace(asked, for_players=theirs, follows_dice=has_thrown_dice(self._engine))
        return options[self._dialogue.ask(asked, option_reader(options))]

    def decides(self, subject: Combatant) -> bool:
        return False

    def defends(self, attack: Attack, ways: Mapping[str, str]) -> str:
        return next(iter(ways))

    def check_answered(self) -> None:
        if self._dialogue.asked:
            raise Unanswered

    def _ask(self, word: Callable[[Knowledge], Question], read: Callable[[str], T]) -> T:
        return self._dialogue.ask(self._worded(word), read)

    def _worded(self, word: Callable[[Knowledge], Question]) -> Question:
        """The question is worded twice: with all that the GM knows, and with what the players do."""
        question, theirs = word(Knowledge.of_the_gm(self._engine)), word(Knowledge.now(self._engine))
        return replace(question, for_players=theirs, follows_dice=has_thrown_dice(self._engine))

    def _so_far(self, reader: Knowledge, among: Sequence[Tally | None] | None = None) -> str:
        rolls = [roll for roll in _thrown(self._engine) if among is None or roll in among]
        seen = [roll for roll in rolls if reader.sees_total_of(roll.roller.name, roll.purpose)]
        told = [f"{self._whose(reader, roll)} {roll.total}" for roll in seen[-3:] if roll.purpose != "initiative"]
        return (f"So far: {'; '.join(told)}. " if told else "") + reader.text(self._engine.step.question_context)

    def _cause(self, reader: Knowledge, source: str) -> str:
        """Words that may come from the rule that is running, if the reader knows whose it is."""
        return reader.text(source) if reader.allows(self._engine.kept_log.origin.about) else ""

    def _purpose(self, reader: Knowledge, tally: Tally) -> str:
        """A rule's own roll goes by the name of the rule, which may be a hidden one's trait."""
        is_open = tally.purpose in TALLY_MOMENTS or reader.allows(self._engine.kept_log.origin.about)
        return tally.purpose if is_open else "dice"

    def _whose(self, reader: Knowledge, tally: Tally) -> str:
        return f"{reader.name(tally.roller.name)}'s {self._purpose(reader, tally).replace('_', ' ')}"

    def _lead_up(self, reader: Knowledge, tally: Tally, attack: Attack | None) -> str:
        """Nothing of a step is shown until it is over, so a question must tell what led to it."""
        step, log = self._engine.step, self._engine.kept_log
        causes = step.causes or ((step.checking_for,) if step.checking_for else ())
        # An effect that lands later still has its causes, but no longer knows whose rules they were.
        is_told = causes and reader.allows(log.origin.about or ([UNKNOWN] if step.causes else ()))
        because = f" ({causes[-1]})" if is_told else ""
        if attack is None and tally.purpose == "armor" and tally.damage:
            return f"{reader.name(tally.subject.name)} is dealt {tally.damage.roll.total} damage{because}."
        if attack is None:
            is_plain = tally.subject is tally.roller and not because
            return "" if is_plain else f"For {reader.name(tally.subject.name)}{because}."
        is_seen = reader.knows(attack.attacker.name)
        attacker, target = attack.attacker.name if is_seen else SOMEONE.capitalize(), reader.name(attack.target.name)
        if tally.purpose == "armor" and attack.damage:
            return f"{attacker} hits {target} for {attack.damage.roll.total} damage{because}."
        if attack.hit and attack.defense:
            roll, number = record_of(attack.roll), record_of(attack.defense)
            against = f" against {number.total}" if number.is_told and reader.is_own(*number.secret_of) else ""
            return f"{attacker} hits {target}{f', {roll.total}{against}' if roll.is_told else ''}{because}."
        if tally.purpose == "attack" and step.area and step.area[0][0] is tally:
            target = listing((each.name for each in step.area[1] if reader.knows(each.name)), "and") or target
        return f"{attacker} attacks {target}{f' with {attack.weapon.name}' if is_seen else ''}{because}."


def has_thrown_dice(engine: Engine) -> bool:
    """Whether the step has, beyond the initiative of a round that it opened."""
    return any(roll.purpose != "initiative" for roll in _thrown(engine))


def _thrown(engine: Engine) -> list[Tally]:
    tallies = [made for made, _ in engine.kept_log.trace if isinstance(made, Tally)]
    return [each for each in tallies if each.faces or tally_details(each).is_called_out]


def _one_face(text: str, sides: int, low: int) -> int:
    throws = read_throws(text) if text else []
    if len(throws) != 1 or not isinstance(throws[0], int):
        raise RoundkeeperError(f"Type the face of one d{sides}")
    return check_face(throws[0], sides, low)


def _further_die(text: str, sides: int, low: int) -> Throw | None:
    throws = read_throws(text) if text else [None]
    return throws[0] if len(throws) == 1 and not isinstance(throws[0], int) else _one_face(text, sides, low)


def _checked(throws: Throws, dice: Dice) -> Throws:
    faces = [throw for throw in throws if isinstance(throw, int)]
    if len(faces) < len(throws):
        if len(throws) > 1:
            raise RoundkeeperError(f"A total stands alone; {HOW}")
        if isinstance(called := throws[0], dict) and "natural" in called:
            check_face(called["natural"], dice_details(dice).terms[0].sides, dice_details(dice).terms[0].low)
        return throws

    def more(*_: object) -> int:
        raise _MoreNeeded

    try:
        left = deque(in_drawing_order(dice, faces, more))
        dice_details(dice).throw(lambda sides, low: check_face(left.popleft(), sides, low) if left else more(), [])
    except _MoreNeeded:
        return throws
    except RoundkeeperError as error:
        raise RoundkeeperError(f"{error.message}; {HOW}") from None
    if left:
        raise RoundkeeperError(f"That is {counted(len(left), 'face')} too many for {dice}")
    return throws
