"""Checking what a hook returns while it is still known whose answer it is. Later it would fail deep in the engine."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from roundkeeper.common.code import Code
from roundkeeper.dice.dice import Dice
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.hooks.blame import Complain
from roundkeeper.model.sheets import STATUSES

PLANS = ("plan_round", "plan_turn")
# The hooks whose answer is the list of all their plugins' answers.
COLLECTING = ("declare", "write_sheet", "status_columns", *PLANS)
_AMOUNTS = Dice | int | Fraction


def _is_order(answer: Any) -> bool:
    listed = isinstance(answer, (list, tuple)) and set(map(type, answer)) <= {Combatant}
    return listed and len(set(answer)) == len(answer)


def _is_health(answer: Any) -> bool:
    match answer:
        case (int() | float() | Fraction(), str()):
            return True
    return False


def _is_side_result(answer: Any) -> bool:
    match answer:
        case ("win" | "lose", str(why)):
            return bool(why)
    return False


def _is_row(answer: Any) -> bool:
    return isinstance(answer, Mapping) and all(isinstance(text, str) for pair in answer.items() for text in pair)


def _is_steps_of_health(answer: Any) -> bool:
    match answer:
        case (int(left), int(full)):
            return 0 <= left <= full and full > 0
    return False


def _are_choices(answer: Any, kind: type) -> bool:
    """Whether each answer has a name, words, and something of this kind that it stands for."""
    return isinstance(answer, Mapping) and all(
        isinstance(name, str)
        and isinstance(each, tuple)
        and len(each) == 2
        and isinstance(each[0], str)
        and isinstance(each[1], kind)
        for name, each in answer.items()
    )


def _is_opening(answer: Any) -> bool:
    match answer:
        case (str(), choices):
            return bool(choices) and _are_choices(choices, Step)
    return False


# For each hook whose answers are checked: the test, and what passes it in words.
WANTED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "turn_order": (_is_order, "a list of combatants, each once"),
    "next_turn": (lambda answer: type(answer) is Combatant, "a combatant"),
    "actions_in_a_turn": (lambda answer: type(answer) is int and answer >= 0, "a whole number from 0"),
    "land": (STATUSES.__contains__, "'active', 'unconscious' or 'dead'"),
    "untrained_skill": (lambda answer: isinstance(answer, _AMOUNTS), "a whole number or Dice"),
    "health": (_is_health, "a number and words, such as (7, '7/20 hp')"),
    "side_result": (_is_side_result, "'win' or 'lose' and the reason, such as ('lose', 'their nerve has broken')"),
    "visible_health": (lambda answer: isinstance(answer, str), "text, such as 'badly hurt'"),
    "health_steps": (_is_steps_of_health, "the steps that are left and their full number, such as (2, 3)"),
    "opening_choices": (_is_opening, "a question and its answers, such as ('How many?', {'1': ('5D', Step(...))})"),
    "defense_choices": (
        lambda answer: _are_choices(answer, Mapping),
        "the answers with their words and fields, such as {'Parry': ('d20+3', {'defend_with': 'Parry'})}",
    ),
    "word_result": (lambda answer: isinstance(answer, str), "text, such as '43 against 70'"),
    "status_columns": (_is_row, "a dict of headings and cells, all of them text"),
    "write_sheet": (lambda answer: isinstance(answer, Mapping), "a dict of sheet fields"),
    **dict.fromkeys(PLANS, (lambda answer: hasattr(answer, "__iter__"), "a list of Step, or yield them")),
}
# For the hooks that are asked all the time: a test that the usual `answer` passes, written out to save a call.
_USUAL = {
    "untrained_skill": Code("{}(answer) in {}", type, frozenset((int, Dice))),
    "health": Code(
        "{}(answer) is {} and {}(answer) == {} and {}(answer[{}]) is {} and {}(answer[{}]) in {}",
        *(type, tuple, len, 2, type, 1, str, type, 0, (int, float)),
    ),
}


def quick_test(hook: str) -> Code:
    """Code that tests `answer`. One that passes is good, and one that fails must be given to `answer_check`."""
    return _USUAL.get(hook) or Code("{}(answer)", WANTED[hook][0])


def wrapper_check(hook: str, complain: Complain) -> Callable[[Any], Any]:
    """A function that passes on what a hook's wrapper returns, or complains if the engine cannot use it."""
    usable = answer_check(hook, complain) or (lambda answer: answer)

    def every_answer(answers: Any) -> list[Any]:
        if not isinstance(answers, list | tuple):
            complain(f"the wrapper of '{hook}' must return a list of answers, as `yield` gave it, not {answers!r:.80}")
        return [usable(answer) for answer in answers if answer is not None]

    return every_answer if hook in COLLECTING else lambda answer: None if answer is None else usable(answer)


def answer_check(hook: str, complain: Complain) -> Callable[[Any], Any] | None:
    """A function that passes on a hook's answer, or complains if the engine cannot use it. None if any will do."""
    if hook not in WANTED:
        return None
    is_good, wanted = WANTED[hook]

    def usable(answer: Any) -> Any:
        if not is_good(answer):
            complain(f"hook '{hook}' must return {wanted}, not {answer!r:.80}")
        return _steps(hook, answer, complain) if hook in PLANS else answer

    return usable


def _steps(hook: str, plan: Iterable[Any], complain: Complain) -> Iterator[Step]:
    for step in plan:
        if not isinstance(step, Step) or type(step.by) is not Combatant:
            complain(f"hook '{hook}' must give steps such as Step('pass', subject), not {step!r:.80}")
        if isinstance(step.targets, Combatant):
            complain(f"hook '{hook}' must give a step's targets as a list, as in Step('attack', subject, [foe])")
        yield step
