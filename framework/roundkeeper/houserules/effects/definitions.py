"""The record that describes an effect: what it takes, where it may stand, its menu entry, sentence and compiler."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from roundkeeper.common.code import Code
from roundkeeper.common.names import listing
from roundkeeper.houserules.context import Context
from roundkeeper.houserules.formulas.whom import WHO_WORDS
from roundkeeper.houserules.moments import Moment, where

if TYPE_CHECKING:
    from roundkeeper.houserules.effects.sentences import EffectWording
    from roundkeeper.houserules.effects.written import WrittenEffect

# A compiled effect. One that is `Code` is written into its moment's own function, which saves a call.
Runner: TypeAlias = Callable[[Context], None]
# Says why an effect cannot stand at a moment, before or after its dice are seen, if it cannot.
Placement: TypeAlias = Callable[[Moment, bool], str | None]


class ValueKind(NamedTuple):
    """What a key of an effect takes. Its `form` decides the control in the workbench, and how it is worded."""

    form: Literal[
        "formula", "test", "text", "flag", "name", "choice", "whom", "effects", "table", "options", "formulas"
    ]
    schema: Mapping[str, Any]
    # For a name, its sort in a `Vocabulary`. For a choice, each value with its words.
    names: str = ""
    choices: Mapping[str, str] = {}


FORMULA = ValueKind("formula", {"type": ["string", "number"]})
TEST = ValueKind("test", {"type": ["string", "number", "boolean"]})
TEXT = ValueKind("text", {"type": "string"})
YES_OR_NO = ValueKind("flag", {"type": "boolean"}, choices={"true": "yes", "false": "no"})
EFFECT_LIST = ValueKind("effects", {"$ref": "#/definitions/effects"})


def name_of(sort: str) -> ValueKind:
    return ValueKind("name", TEXT.schema, names=sort)


def one_of(**choices: str) -> ValueKind:
    return ValueKind("choice", {"type": "string", "enum": list(choices)}, choices=choices)


WHOM = one_of(**{word: about.label for word, about in WHO_WORDS.items()})._replace(form="whom")


class Detail(NamedTuple):
    """A key that goes beside an effect, such as `who`. Its `words`, if it has any, follow the effect's sentence."""

    name: str
    takes: ValueKind
    label: str
    help: str
    example: str = ""
    words: str | Callable[[EffectWording], str] = ""


WHO = Detail("who", WHOM, "for", "Whom it acts on. By default, self.", "self")
AMOUNT = Detail("amount", FORMULA, "how many", "How much, or how many. By default, one.", "1")
NOW = Detail("now", YES_OR_NO, "at once", "It lands at once, even in a game whose effects wait.", "true", " (at once)")
TYPE = Detail(
    "type", name_of("damage type"), "of the type", "Its type, which other rules read as damage.type or check.type."
)
UP_TO = Detail("up_to", FORMULA, "up to", "No more than so many.", "3")
NARROWED = (
    Detail("having", name_of("tag or condition"), "only those with", "Only those with this tag or condition."),
    Detail("where", TEST, "only those of whom", "Only those of whom this test of `each` holds.", "each.standing"),
    Detail("lowest", FORMULA, "only the one with the lowest", "Ranks them by a formula of `each`.", "each.attacked"),
    Detail("highest", FORMULA, "only the one with the highest", "Ranks them by a formula of `each`.", "each.attacked"),
    UP_TO,
)
ON_SOMEONE = (WHO, *NARROWED)


@dataclass(frozen=True)
class EffectDefinition:
    """Everything that there is to know about one kind of effect."""

    name: str
    takes: ValueKind
    compile: Callable[[WrittenEffect], Runner | Code]
    # Its entry in a menu, the line that explains it there and in the schema, and the value that a menu starts with.
    label: str
    help: str
    # Its sentence for the players. See `EffectWording.fills`.
    words: str | Callable[[EffectWording], str]
    # The end of that sentence, for an effect that has lists of effects within it.
    outcome: str | Callable[[EffectWording], str] = ""
    example: Any = ""
    details: Sequence[Detail] = ()
    # The details without which a menu's new effect would not be valid.
    starts_with: Mapping[str, Any] | None = None
    # The stages that it makes known to the lists of effects within it.
    makes_known: tuple[str, ...] = ()
    placement: Placement | None = None
    # Whether it may stand at `action`, where a step can only be refused.
    may_refuse: bool = False
    # Where it comes in the working out of a tally, if it is a term of one.
    turn_in_tally: int | None = None

    def out_of_place(self, moment: Moment, after_roll: bool) -> str | None:
        """Why it cannot be used at the moment, if it cannot."""
        if moment.name == "action" and not self.may_refuse:
            return f"only `forbid` is allowed at action; `{self.name}` can go at turn_start"
        problem = self.placement and self.placement(moment, after_roll)
        return f"`{self.name}` {problem}" if problem else None


def effect(
    name: str, takes: ValueKind, **about: Any
) -> Callable[[Callable[[WrittenEffect], Runner | Code]], EffectDefinition]:
    """Makes the definition of an effect out of the function that compiles it."""
    return partial(EffectDefinition, name, takes, **about)


def only_at(*names: str) -> Placement:
    return lambda moment, _: (
        None if moment.name in names else f"cannot be used {where(moment)}, only at {listing(names)}"
    )
