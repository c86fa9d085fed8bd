"""What a goal, a wave's test or a question means when it names somebody who is away.

Read as it stands, `lose: not Cy.standing` would lose the fight at once. So each statement about such a one is made to
depend on whether they are here, which is asked in the fight, since the GM may yet bring them in.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from roundkeeper.dice.tree import Call, FactPath, Node, paths_in

# A fact of a name in the encounter, which only these tests have.
IS_HERE = "is_here_tonight"
_JOINTS = ("and", "or", "not")


class Absentees(NamedTuple):
    """The `names` that mean nobody who is here, among all the `known` ones."""

    names: Collection[str]
    known: Collection[str]

    def named_in(self, test: Node) -> list[str]:
        return list(dict.fromkeys(fact.path[0] for fact in paths_in(test) if fact.path[0] in self.names))

    def in_a_question(self, test: Node) -> Node:
        """A statement about them is false, and so its denial is true."""
        if isinstance(test, Call) and test.name in _JOINTS:
            return Call(test.name, tuple(map(self.in_a_question, test.arguments)))
        return Call("and", (self._are_here(test), test)) if self._is_only_of_them(test) else test

    def in_play(self, test: Node, are_excused: bool, holds: bool = True) -> Node:
        """Neither a statement about them nor its denial holds. If they `are_excused`, an `and` does without it."""
        if not (isinstance(test, Call) and test.name in _JOINTS):
            meant = test if holds else Call("not", (test,))
        else:
            parts = [self.in_play(part, are_excused, holds != (test.name == "not")) for part in test.arguments]
            joint = "and" if (test.name == "and") == holds else "or"
            for at, part in enumerate(test.arguments):
                if are_excused and joint == "and" and self._is_only_of_them(part):
                    parts[at] = Call("or", (Call("not", (self._are_here(part),)), parts[at]))
            meant = Call(joint, tuple(parts))
        return Call("and", (self._are_here(test), meant)) if self._is_only_of_them(test) else meant

    def _is_only_of_them(self, test: Node) -> bool:
        if isinstance(test, Call) and test.name in _JOINTS:
            return all(map(self._is_only_of_them, test.arguments))
        return {fact.path[0] in self.names for fact in paths_in(test) if fact.path[0] in self.known} == {True}

    def _are_here(self, test: Node) -> Node:
        return Call("or", tuple(FactPath((name, IS_HERE), (0, 0)) for name in self.named_in(test)))
