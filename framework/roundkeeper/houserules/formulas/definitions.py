"""The record that describes a fact."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from roundkeeper.common.code import Code

# "dice" may turn out to be a plain number, as a skill is in a game of bonuses.
Kind: TypeAlias = Literal["number", "flag", "dice", "name", "conditions"]


# The sentence of a fact that counts something.
COUNTED = "{who} [has|have] <some|no> {label}"


class FactDefinition(NamedTuple):
    """One fact of a root: how it is read, when it is known, and what it is called.

    `read` names an attribute of what the root found, or is code that calls that `it`. Or else it is a function of the
    context and that, and of the key too if it is `keyed`.
    `choices` are the values of a name or the keys, or else the word for them in a `Vocabulary`, such as "skill".
    `stage` is what must have happened for it to be known, where that is more than its root needs.
    """

    read: str | Code | Callable[..., Any]
    label: str
    help: str = ""
    kind: Kind = "number"
    choices: Sequence[str] = ()
    stage: str = ""
    keyed: bool = False
    # A game's own facts take the fight in place of the context.
    of_fight: bool = False
    # Where its label will not do: a noun for it, and the statement that it holds or is not 0. See `Person.fills`.
    words: str = ""
    says: str = ""
    # For a name whose values are what somebody is, as in "you are dead": each with its words.
    states: Mapping[str, str] = {}

    @property
    def noun(self) -> str:
        return self.words or ("{whose} {key}" if self.keyed else "{whose} {label}")

    @property
    def statement(self) -> str:
        if self.says or self.kind != "flag":
            return self.says
        return "{who} [is|are] <|not >" + (self.label[3:] if self.label.startswith("is ") else "marked {label}")
