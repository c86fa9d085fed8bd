"""The names that a question, a goal or a wave's test may use: how they are written there, and whom each means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, fold, listing, unknown
from roundkeeper.dice.parser import parse
from roundkeeper.dice.tree import FactPath, NameTest, Node, OverGroup, rebuilt
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.lineup import is_called
from roundkeeper.files.combatants.absence import those_away
from roundkeeper.files.fights.without_the_absent import Absentees
from roundkeeper.model.sheets import STATUSES

OF_THE_WHOLE = ("winner", "rounds", "completed")


class EncounterNames:
    """The `sides` and `combatants` of some fights. `known` has those, and the names that combatants share."""

    def __init__(self, fights: Sequence[Setup]) -> None:
        # Each fight's combatants with their sides. Those who are away for all of the fights are among them.
        self.casts = [{name: member.side for name, member in each.all_members.items()} for each in fights]
        self._summoned = [each.rules.summoned for each in fights]
        creatures = [name for each in self._summoned for name in each]
        here = _names_for(self.casts, creatures)
        for cast, fight in zip(self.casts, fights, strict=True):
            cast.update((name, side) for name, side in those_away(fight) if name not in here)
        self.sides = Names((side, None) for cast in self.casts for side in cast.values())
        self.combatants = Names((name, None) for cast in self.casts for name in cast)
        self.known = _names_for(self.casts, creatures)
        self.absentees = Absentees(Names((name, None) for name in self.known if name not in here), self.known)
        # The names that the grammar could not take as they are, by where they start.
        self._spelt: dict[int, str] = {}

    def parsed(self, text: str) -> Node:
        return self._as_meant(parse(self._with_plain_names(text)))

    def _with_plain_names(self, text: str) -> str:
        """`Goblin 2.body` is read as it is typed. Each such name gives way to a word as long, so carets stay true."""
        awkward = [name for name in self.known if not re.fullmatch(r"(?![dD][0-9fF%])[^\W\d]\w*", name)]
        for name in sorted(awkward, key=len, reverse=True):
            spelt = r"[\s_-]+".join(map(re.escape, fold(name).split("_")))
            for found in re.finditer(rf"""(?<![\w.'"])(["']?){spelt}\1(?![\w'"])""", text, re.IGNORECASE):
                is_a_subject = re.match(r"\s*\.(?![0-9])|\s+(has|is)\b", text[found.end() :], re.IGNORECASE)
                if is_a_subject or re.search(
                    r"(\bis\s+(not\s+)?|\b(count|sum)\(\s*)$", text[: found.start()], re.IGNORECASE
                ):
                    self._spelt[found.start()] = name
                    text = text[: found.start()] + "_" * len(found[0]) + text[found.end() :]
        if stranger := re.search(r"(?<![\w.])(?!(?:and|or|not)\b)[^\W\d]\w* [0-9]+(?=\.[^\W\d])", text, re.IGNORECASE):
            raise FormulaError(unknown("name", stranger[0], self.known), stranger.start())
        return text

    def _as_meant(self, node: Node) -> Node:
        """With those names put back, and `Ayla is dead` as a test of her status."""
        if isinstance(node, FactPath):
            return replace(node, path=(self._spelt.get(node.offsets[0], node.path[0]), *node.path[1:]))
        if isinstance(node, OverGroup):
            group = replace(node.fact, path=(self._spelt.get(node.fact.offsets[0], node.fact.path[0]),))
            return replace(node, fact=group, of_each=node.of_each and self._as_meant(node.of_each))
        if not isinstance(node, NameTest):
            return rebuilt(node, self._as_meant)
        fact, name = self._as_meant(node.fact), self._spelt.get(node.offset, node.name)
        assert isinstance(fact, FactPath)
        root, *rest = fact.path
        if (
            node.verb == "is"
            and not rest
            and (root in self.known or fold(root) == "each")
            and fold(root) not in OF_THE_WHOLE
        ):
            if fold(name) not in STATUSES:
                fix = f"write '{root} has {name}' for a condition, or a fact such as {root}.fell"
                raise FormulaError(f"a status is {listing(STATUSES)}; {fix}", node.offset)
            fact = FactPath((root, "status"), fact.offsets * 2)
        return replace(node, fact=fact, name=name)

    def homes(self, fact: FactPath, as_a_side: bool = False) -> dict[int, list[str]]:
        """The fights that have somebody of this name, each with whom it means there.

        The list is empty for a creature that can only be summoned.
        """
        root = fact.path[0]
        if root not in self.known:
            raise FormulaError(unknown("name", root, self.known), fact.offsets[0])
        by_side = root in self.sides and (as_a_side or root not in self.combatants)

        def meant(cast: dict[str, str]) -> list[str]:
            if by_side:
                return [name for name, side in cast.items() if fold(side) == fold(root)]
            alone = Names(cast).spelling(root)
            return [alone] if alone else [name for name in cast if is_called(root, name, "")]

        return {
            index: names
            for index, cast in enumerate(self.casts)
            if (names := meant(cast)) or (root in self._summoned[index] and self.is_shared(root))
        }

    def is_shared(self, name: str) -> bool:
        """Whether it is a name such as Rat, which takes in any Rats who are summoned."""
        return name not in self.sides and name not in self.combatants

    def homes_of_one(self, fact: FactPath) -> dict[int, list[str]]:
        homes, root = self.homes(fact), fact.path[0]
        if not all(homes.values()):
            advice = f"count them, as in '{root}.fell >= 1'"
            raise FormulaError(
                f"{root} is not one combatant, since any number may be summoned; {advice}", fact.offsets[0]
            )
        several = next((names for names in homes.values() if len(names) > 1), None)
        if several or (root in self.sides and root not in self.combatants):
            first = (several or homes[min(homes)])[0]
            raise FormulaError(f"{root} is not one combatant; name one, such as {first}", fact.offsets[0])
        return homes


def _names_for(casts: Sequence[dict[str, str]], creatures: Sequence[str]) -> Names[None]:
    sides, names = [side for cast in casts for side in cast.values()], [name for cast in casts for name in cast]
    shared = [found[1] for name in names if (found := re.fullmatch(r"(.+) [0-9]+", name))]
    return Names(dict.fromkeys([*sides, *names, *shared, *creatures]))
