"""A table with no screen: history, questions, saves, views and typed lines.

Front ends import only the names that are here.
"""

from roundkeeper.engine.inputs.choices import DEFENDS
from roundkeeper.session.deciding.preferences import ALWAYS, NEVER, Preferences
from roundkeeper.session.game import ALL_OTHERS
from roundkeeper.session.parser.throws import read_throws, without_typing_advice
from roundkeeper.session.questions import Question
from roundkeeper.session.replies import Reply
from roundkeeper.session.scratch import Scratch, Typed
from roundkeeper.session.screens.menus import Menus
from roundkeeper.session.screens.sheet_in_words import SheetSection, label_of
from roundkeeper.session.screens.view_types import ActionOption, OpeningView, View
from roundkeeper.session.session import HistoryLine, Session

__all__ = [
    "ALL_OTHERS",
    "ALWAYS",
    "DEFENDS",
    "NEVER",
    "ActionOption",
    "HistoryLine",
    "Menus",
    "OpeningView",
    "Preferences",
    "Question",
    "Reply",
    "Scratch",
    "Session",
    "SheetSection",
    "Typed",
    "View",
    "label_of",
    "read_throws",
    "without_typing_advice",
]
