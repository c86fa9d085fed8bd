"""Goals as a GM would say them: `not Prisoner.fell` is "Prisoner has not fallen"."""

from __future__ import annotations

from dataclasses import dataclass, field

from roundkeeper.common.names import Names, fold
from roundkeeper.dice.tree import COMPARISONS, Call, FactPath, NameTest, Node, Number, OverGroup
from roundkeeper.houserules.formulas.wording import COMPARED, OPPOSITES, WHETHER_ANY, Wording
from roundkeeper.houserules.grammar import Person, spaced

# What each fact of a group says of its members.
_STATES = {
    "standing": "[is|are] <|not >standing",
    "fell": "[has|have] <|not >fallen",
    "dead": "[is|are] <|not >dead",
    "arrived": "[has|have] <|not >arrived",
}
_HOW_MANY = COMPARED | {"<": "fewer than ", "==": "exactly "}


@dataclass(frozen=True)
class GoalWording(Wording):
    """The wording of tests that name sides and combatants.

    `names` has every name as the encounter spells it, and `combatants` those that mean one combatant.
    """

    names: Names[None] = field(default_factory=Names)
    combatants: Names[None] = field(default_factory=Names)
    renamed: Names[str] = field(default_factory=Names)

    def person(self, root: str) -> Person:
        spelling = self.names.spelling(root)
        return Person(self.renamed.get(root, spelling)) if spelling and root != "each" else super().person(root)

    def test(self, test: Node, holds: bool = True) -> str:
        match test:
            case FactPath((root, aspect)) if fold(aspect) in _STATES and (root in self.combatants or root == "each"):
                return self.person(root).fills("{who} " + _STATES[fold(aspect)], holds)
            case NameTest(FactPath((root, aspect)), "is", name) if fold(aspect) in ("zone", "status"):
                place = "in " if fold(aspect) == "zone" else ""
                return self.person(root).fills("{who} [is|are] <|not >{what}", holds, what=place + spaced(name))
            case Call(sign, (left, Number(int() as number))) if sign in COMPARISONS:
                if said := self._counted(left, sign if holds else OPPOSITES[sign], number):
                    return said
            case FactPath() | OverGroup():
                if said := self._counted(test, "!=" if holds else "==", 0):
                    return said
        return super().test(test, holds)

    def amount(self, node: Node) -> str:
        match node:
            case FactPath((word,)) if fold(word) in ("round", "rounds"):
                return "the number of rounds fought"
            case FactPath((root, aspect)) if fold(aspect) in _STATES and root in self.names:
                state = Person("", is_plural=True).fills(_STATES[fold(aspect)])
                return f"the number of {self.person(root).name} who {state}"
        return super().amount(node)

    def _counted(self, counted: Node, sign: str, number: int) -> str | None:
        """For a comparison of the rounds, or of how many of a group are in some state."""
        match counted:
            case FactPath((word,)) if fold(word) in ("round", "rounds") and sign != "!=":
                last = number + (sign in (">", "<="))
                return f"round {last} is {'not yet ' if '<' in sign else ''}over"
            case FactPath((root, aspect)) if fold(aspect) in _STATES and root in self.names:
                state, parts = _STATES[fold(aspect)], {}
            case OverGroup("count", FactPath((root,)), NameTest(FactPath(("each", "zone")), "is", zone)):
                state, parts = "[is|are] in {zone}", {"zone": spaced(zone)}
            case OverGroup(
                "count",
                FactPath((root,)),
                Call("and", (NameTest(FactPath(("each", "zone")), "is", zone), FactPath(("each", "standing")))),
            ):
                state, parts = "[stands|stand] in {zone}", {"zone": spaced(zone)}
            case _:
                return None
        group = self.person(root).name
        if (sign, number) in WHETHER_ANY:
            some = Person(f"{'someone' if WHETHER_ANY[sign, number] else 'nobody'} of {group}")
        else:
            some = Person(f"{_HOW_MANY[sign]}{number} of {group}", is_plural=number != 1)
        return some.fills("{who} " + state, True, **parts)
