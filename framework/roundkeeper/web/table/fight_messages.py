"""What the messages of the GM's table and of a phone have in common. Each page says for whom it may speak."""

from __future__ import annotations

from roundkeeper.common.errors import Refused
from roundkeeper.session import ALWAYS, DEFENDS, NEVER
from roundkeeper.web.messages import Messages

_LONGEST_ANSWER = 200


class FightMessages(Messages):
    """The messages of a page that shows the fight."""

    def _spend_stamp(self) -> None:
        self.visitor.spend(self.message.get("stamp", int))

    def _chosen(self) -> dict[str, bool]:
        """The optional rules that were taken or left on the action itself."""
        return {rule: is_taken is True for rule, is_taken in self.message.get("chosen", dict).items()}

    def _set_standing(self, name: str, choice: str, answer: str) -> None:
        """A right guess at the name of a foe's trait must get the same answer as a wrong one."""
        question = self.table.session.question
        asked = dict(question.rules) if question and question.who == name else {}
        if choice != DEFENDS and choice not in (*self.table.optional_rules(name), *asked):
            raise Refused(f"that is none of {name}'s optional rules")
        if len(answer) > _LONGEST_ANSWER or (choice != DEFENDS and answer not in ("", ALWAYS, NEVER)):
            raise Refused("an optional rule is set to ask, always or never")
        self.table.set_standing(name, choice, answer)

    def _answer_the_opening(self, name: str, answer: str, round: int) -> None:
        """Everyone answers at once, so this quotes the round, and no stamp that another's answer would have spent."""
        if round != self.table.session.fight.round:
            raise Refused("that answer was for another round", about=())
        self.table.act("answer_opening", name, answer)
