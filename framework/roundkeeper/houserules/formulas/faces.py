"""The facts that look at all the dice of a roll. A total that was called out hides them, so its roller is asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from roundkeeper.common.audience import TextAbout
from roundkeeper.common.errors import FormulaError
from roundkeeper.dice.dice import dice_details
from roundkeeper.engine.data.tally import Tally, faces_told, with_the_dice
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.grammar import spaced

# Dice that explode may end up so many times as many as were picked up.
_WITH_EXPLOSIONS = 3


@dataclass(frozen=True)
class OfTheFaces:
    """The reader of one such fact. `choice` is the name under which a script answers its `question`."""

    choice: str
    question: str
    measure: Callable[[Sequence[int], int], int]
    is_a_face: bool = False

    def choice_for(self, face: str = "0") -> str:
        return self.choice.format(face=int(face))

    def __call__(self, context: Context, tally: Tally, face: str = "0") -> int:
        tally = with_the_dice(tally)
        terms = dice_details(tally.dice).terms if tally.dice else []
        if (faces := tally.showing) is not None or not terms:
            return self.measure(faces or (), int(face))
        if [(term.count, term.modifiers, term.wild) for term in terms] == [(1, (), False)]:
            return self.measure([tally.natural], int(face))
        told, choice = faces_told(tally), self.choice_for(face)
        if choice not in told:
            most = sum(term.count * (_WITH_EXPLOSIONS if term.modifiers else 1) for term in terms)
            every_face = range(min(term.low for term in terms), max(term.top for term in terms) + 1)
            told[choice] = self._ask(context, tally, face, every_face if self.is_a_face else range(most + 1))
        return told[choice]

    def _ask(self, context: Context, tally: Tally, face: str, answers: range) -> int:
        who, inputs, choice = tally.roller, context.engine.step.inputs, self.choice_for(face)
        question = TextAbout(self.question.format(dice=f"{who.name}'s {spaced(tally.purpose)} dice", face=face), who)
        answer = inputs and inputs.choices.chooses(who, choice, question, list(map(str, answers[:1000])), "")
        if not answer:
            fix = f"give the faces in its place, or add `use: [{choice}=N]`"
            raise FormulaError(f"it looks at the dice behind {who.name}'s total of {tally.total}; {fix}")
        return int(answer)


SHOWING = OfTheFaces("showing {face}", "How many of {dice} show {face}?", lambda faces, face: faces.count(face))
HIGHEST = OfTheFaces("highest die", "What is the highest of {dice}?", lambda faces, _: max(faces, default=0), True)
LOWEST = OfTheFaces("lowest die", "What is the lowest of {dice}?", lambda faces, _: min(faces, default=0), True)
THROWN = OfTheFaces("dice thrown", "How many are {dice}?", lambda faces, _: len(faces))
MATCHING = OfTheFaces(
    "matching dice",
    "How many of {dice} are in the largest set of one face?",
    lambda faces, _: max(Counter(faces).values(), default=0),
)
