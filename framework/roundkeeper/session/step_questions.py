"""The questions that a step puts to the table: real dice, and optional rules."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import counted, listing
from roundkeeper.dice.dice import Dice, structure_of
from roundkeeper.dice.sources import check_face
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.core import Engine
from roundkeeper.engine.records import Attack
from roundkeeper.engine.rolls.face_order import in_drawing_order
from roundkeeper.engine.rolls.tally import Tally, has_wild_die, makings_of
from roundkeeper.engine.steps.asker import Unanswered
from roundkeeper.engine.steps.command import Throws
from roundkeeper.session.parser.throws import HOW, read_throws
from roundkeeper.session.questions import Dialogue, Question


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
        who = tally.roller.name
        against = f" against {attack.attacker.name}'s {attack.total}" if attack and tally.purpose == "defense" else ""
        text = f"{who}, roll {tally.purpose}{against}. {tally.skill or makings_of(tally).source or 'Dice'}: {dice}"
        question = Question(who, f"{self._lead_up(tally, attack)} {text}".lstrip(), dice=str(dice))
        throws = self._dialogue.ask(question, lambda text: _checked(read_throws(text), dice) if text else [])
        self._faces[tally] = list(throws)
        return throws

    def face(self, tally: Tally, sides: int, low: int, explodes: bool) -> int:
        text = f"{tally.roller.name}, {'a die explodes: roll' if explodes else 'roll'} another d{sides}"
        face = self._one_die(tally, text, sides, low)
        self._faces.setdefault(tally, []).append(face)
        return face

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        die = "wild die" if has_wild_die(tally) else f"first d{sides}"
        return self._one_die(tally, f"A rule needs to know: what did the {die} of {_whose(tally)} show?", sides, low)

    def takes(self, subject: Combatant, rule: str, coming: Tally | None) -> bool:
        tallies = [made for made, _ in self._engine.kept_log.trace if isinstance(made, Tally)]
        rolls = [tally for tally in tallies if tally.faces or makings_of(tally).is_called_out]
        told = [f"{_whose(roll)} {roll.total}" for roll in rolls[-3:] if roll.purpose != "initiative"]
        so_far = f"So far: {'; '.join(told)}. " if told else ""
        so_far += self._engine.step.occasion
        text = f"{so_far}Does {subject.name} use {rule}{f', for {_whose(coming)}' if coming else ''}?"
        return self._dialogue.confirm(text, subject.name)

    def chooses(self, subject: Combatant, question: str, options: Sequence[str]) -> str:
        return options[self._dialogue.choose(question, options, subject.name)]

    def check_answered(self) -> None:
        if self._dialogue.asked:
            raise Unanswered

    def _lead_up(self, tally: Tally, attack: Attack | None) -> str:
        """Nothing of a step is shown until it is over, so a question must tell what led to it."""
        step = self._engine.step
        causes = step.causes or ((step.checking_for,) if step.checking_for else ())
        because = f" ({causes[-1]})" if causes else ""
        if attack is None:
            return f"For {tally.subject.name}{because}." if tally.subject is not tally.roller or causes else ""
        attacker, target = attack.attacker.name, attack.target.name
        if tally.purpose == "armor" and attack.damage:
            return f"{attacker} hits {target} for {attack.damage.roll.total} damage{because}."
        if attack.hit and attack.defense:
            return f"{attacker} hits {target}, {attack.total} against {attack.defense.total}{because}."
        inputs = self._engine.step.inputs
        if tally.purpose == "attack" and inputs and not causes:
            named = inputs.command.written.get("target", target)
            target = listing(named, "and") if isinstance(named, list) else target
        return f"{attacker} attacks {target} with {attack.weapon.name}{because}."

    def _one_die(self, tally: Tally, text: str, sides: int, low: int) -> int:
        question = Question(tally.roller.name, text, dice=f"1d{sides}")
        return self._dialogue.ask(question, lambda answer: _one_face(answer, sides, low))


def _whose(tally: Tally) -> str:
    return f"{tally.roller.name}'s {tally.purpose.replace('_', ' ')}"


def _one_face(text: str, sides: int, low: int) -> int:
    throws = read_throws(text) if text else []
    if len(throws) != 1 or not isinstance(throws[0], int):
        raise RoundkeeperError(f"Type the face of one d{sides}")
    return check_face(throws[0], sides, low)


def _checked(throws: Throws, dice: Dice) -> Throws:
    faces = [throw for throw in throws if isinstance(throw, int)]
    if len(faces) < len(throws):
        if len(throws) > 1:
            raise RoundkeeperError(f"A total stands alone; {HOW}")
        if isinstance(called := throws[0], dict) and "natural" in called:
            check_face(called["natural"], structure_of(dice).terms[0].sides, structure_of(dice).terms[0].low)
        return throws

    def more(*_: object) -> int:
        raise _MoreNeeded

    try:
        left = deque(in_drawing_order(dice, faces, more))
        structure_of(dice).throw(lambda sides, low: check_face(left.popleft(), sides, low) if left else more(), [])
    except _MoreNeeded:
        return throws
    except RoundkeeperError as error:
        raise RoundkeeperError(f"{error.message}; {HOW}") from None
    if left:
        raise RoundkeeperError(f"That is {counted(len(left), 'face')} too many for {dice}")
    return throws
