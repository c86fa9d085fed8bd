"""The messages about choices that the GM's table and a phone both send, each for whom it may speak."""

from __future__ import annotations

from roundkeeper.common.errors import Refused
from roundkeeper.session import ALWAYS, DEFENDS, NEVER
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Message

_LONGEST_ANSWER = 200


def chosen_in(message: Message) -> dict[str, bool]:
    """The optional rules that were taken or left on the action itself."""
    return {rule: is_taken is True for rule, is_taken in message.get("chosen", dict).items()}


def own_rules(table: Table, name: str) -> list[str]:
    """The optional rules that can be set for someone: the ruleset's, those on its sheet, and any that are set."""
    rules, traits = table.engine.rules, table.session.fight[name].sheet.fields.get("traits")
    known = {*(rules.entry["house_rules"].value or ()), *(traits if isinstance(traits, dict) else ())}
    return [rule for rule in rules.optional if rule in known or rule in table.memory.standing.get(name, ())]


def set_standing(table: Table, name: str, message: Message) -> None:
    """A right guess at the name of a foe's trait must get the same answer as a wrong one."""
    choice, answer, question = message.get("choice", str), message.get("answer", str), table.session.question
    asked = dict(question.rules) if question and question.who == name else {}
    if choice != DEFENDS and choice not in (*own_rules(table, name), *asked):
        raise Refused(f"that is none of {name}'s optional rules")
    if len(answer) > _LONGEST_ANSWER or (choice != DEFENDS and answer not in ("", ALWAYS, NEVER)):
        raise Refused("an optional rule is set to ask, always or never")
    table.set_standing(name, choice, answer)


def answer_the_opening(table: Table, name: str, message: Message) -> None:
    """Everyone answers at once, so this quotes the round, and no stamp that another's answer would have spent."""
    if message.get("round", int) != table.session.fight.round:
        raise Refused("that answer was for another round", about=())
    table.act("answer_opening", name, message.get("answer", str))
