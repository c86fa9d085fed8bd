"""Where a formula or an effect stands, which decides what it may read and do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from roundkeeper.common.code import Code
from roundkeeper.common.errors import FormulaError, RoundkeeperError
from roundkeeper.common.names import listing
from roundkeeper.common.places import Place
from roundkeeper.dice.tree import FactPath, NameTest
from roundkeeper.houserules.context import Reader
from roundkeeper.houserules.formulas.lookup import CompiledFact
from roundkeeper.houserules.moments import MOMENTS, SKILL_MOMENTS, Moment, where
from roundkeeper.houserules.vocabulary import Complaint, Vocabulary
from roundkeeper.model.file_value import FileValue

# No `let` can have this name.
DICE = "1d6"


@dataclass
class RuleIdentity:
    """The rule, action or ruling that is being compiled. `name` is the source of its terms and dice."""

    name: str
    title: str
    place: Place | None = None
    # Whether it rolls dice apart from those that it puts into a tally. Settled once all of it is compiled.
    rolls: bool = False
    is_a_trait: bool = False
    # What a script calls the dice of its tests, where that is not its name.
    purpose: str = ""

    def failure(self, error: FormulaError, entry: FileValue) -> RoundkeeperError:
        return RoundkeeperError(f"{self.title} failed: {error.message}", entry.place)


class NamedRoots(Protocol):
    """The reader of facts that begin with a name in the encounter, as `Ayla.body` does. It raises FormulaError."""

    def fact(self, fact: FactPath, knows_each: bool) -> CompiledFact | None:
        """None for a fact of `each` that rules have too."""

    def has(self, test: NameTest) -> Code: ...

    def over(self, group: FactPath, compile_each: Callable[[Vocabulary], Reader]) -> Code:
        """Gives a list of values, one for each of the group."""


@dataclass
class Scope:
    """The place where a formula or an effect stands, and what has been learnt from those compiled there so far.

    With no `moments`, as when `when` was refused, nothing is out of place.
    """

    vocabulary: Vocabulary
    rule: RuleIdentity
    moments: Sequence[Moment]
    after_roll: bool = False
    # What the formulas compiled so far need to find, each as a reader that raises `Absent`.
    probes: dict[Reader, None] = field(default_factory=dict)
    # The roots that they, and the effects, have named.
    roots: set[str] = field(default_factory=set)
    # Whom each effect acts on, but for costs. None stands for an effect that needs nobody.
    selectors: list[Reader | None] = field(default_factory=list)
    # Each gives a reason why an effect would come to nothing, so that nobody is offered it or pays for it.
    obstacles: list[Reader] = field(default_factory=list)
    # Whether `self` is plain even at attack_result, as it is for a watcher and in a trait.
    has_one_self: bool = False
    # The folded names that `let` has given so far.
    lets: frozenset[str] = frozenset()
    # The roots that an effect around this place has set in the context: `each` and `check`.
    given_roots: frozenset[str] = frozenset()
    # Each of the `lets` that has been read, and `DICE` for each choice of whom that may roll.
    unsettled: list[str] = field(default_factory=list)
    # The counters that the effects compiled so far may raise.
    raised: list[str] = field(default_factory=list)
    # Whether `each` is the one whose turn it is in a `for_each`.
    is_in_a_loop: bool = False
    # Only in the formulas of a game, which have words of their own such as `skill`.
    words: Mapping[str, CompiledFact] = field(default_factory=dict)
    # Only in a question, which has no self.
    named: NamedRoots | None = None

    def with_each(self) -> Scope:
        return replace(self, given_roots=self.given_roots | {"each"})

    def sure_path(self, root: str) -> str:
        if root in self.given_roots:
            return root
        paths = {moment.sure_path(root) for moment in self.moments}
        return paths.pop() if len(paths) == 1 else ""

    def too_early(self, what: str, stage: str) -> str | None:
        """Why `what` cannot be used here, if it cannot."""
        if stage.partition(" ")[0] in self.given_roots:
            return None
        if stage == "each":
            places = "`for_each`, `count`, `sum`, `where`, `lowest`, `highest`, `damage`, `heal`, `pass` and `fail`"
            return f"`each` is known only within {places}; put this in a `for_each`, or write self"
        moment = next((moment for moment in self.moments if not moment.has(stage, self.after_roll)), None)
        if moment is None:
            return None
        if moment.has(stage, after_roll=True):
            return f"{what} is not known until the dice are seen; add `after_roll: true`, or use a later moment"
        if knowing := [name for name, other in MOMENTS.items() if other.has(stage) and name != "skill_roll"]:
            return f"{what} is not known {where(moment)}, only at {listing(knowing, 'and')}"
        later = [name for name, other in MOMENTS.items() if other.has(stage, after_roll=True)]
        return f"{what} is not known {where(moment)}, only with `after_roll: true` at {listing(later)}"

    def rolls_without(self, stage: str) -> frozenset[str | None]:
        """The purposes of the skill rolls that this scope covers, and at which the stage is not known."""
        if stage.partition(" ")[0] in self.given_roots:
            return frozenset()
        covered = SKILL_MOMENTS if MOMENTS["skill_roll"] in self.moments else ()
        return frozenset(moment.builds for moment in covered if not moment.has(stage, self.after_roll))


def complain(entry: FileValue, complaint: Complaint | None, offset: int = 0) -> None:
    """Report at a character of the entry's text."""
    if complaint is not None:
        severity, message = complaint
        entry.formula_error(FormulaError(message, offset), severity)
