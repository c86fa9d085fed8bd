"""How a message from a page finds the method that answers it."""

from __future__ import annotations

from dataclasses import dataclass

from roundkeeper.common.errors import Refused
from roundkeeper.web.answers import Answer
from roundkeeper.web.table.table import Table
from roundkeeper.web.visitor import Message, Visitor


@dataclass
class Messages:
    """What one kind of page may ask for. Every public method is open to that page, as the message of its name.

    Its parameters are that message's values, and it gives the answer if there is one.
    """

    table: Table
    visitor: Visitor
    message: Message


def answer_with(messages: Messages) -> Answer:
    kind = messages.message.get("kind", str)
    if kind.startswith("_") or kind not in dir(type(messages)):
        raise Refused("this page may not do that")
    return messages.message.passed_to(getattr(messages, kind)) or {}
