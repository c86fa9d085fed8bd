"""A table with no screen: history, questions, saves, views and typed lines.

Front ends import only the names that are here.
"""

from roundkeeper.session.parser.throws import read_throws
from roundkeeper.session.questions import Question
from roundkeeper.session.replies import Reply
from roundkeeper.session.rulings import checked_amount
from roundkeeper.session.scratch import Scratch, Typed
from roundkeeper.session.screens.menus import Menus
from roundkeeper.session.screens.sheet_in_words import SheetSection, label_of
from roundkeeper.session.session import HistoryLine, Session

__all__ = [
    "HistoryLine",
    "Menus",
    "Question",
    "Reply",
    "Scratch",
    "Session",
    "SheetSection",
    "Typed",
    "checked_amount",
    "label_of",
    "read_throws",
]
