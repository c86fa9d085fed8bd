"""A table with no screen: history, questions, saves, views and typed lines.

Front ends import only the names that are here.
"""

from roundkeeper.session.parser.throws import read_throws
from roundkeeper.session.questions import Question
from roundkeeper.session.replies import Reply
from roundkeeper.session.scratch import Scratch, Typed
from roundkeeper.session.session import HistoryLine, Session

__all__ = ["HistoryLine", "Question", "Reply", "Scratch", "Session", "Typed", "read_throws"]
