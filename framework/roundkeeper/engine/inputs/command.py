"""A step as a script, the table or tactics give it: checked against the ruleset, but not yet against a fight."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias

from roundkeeper.common.errors import Refused
from roundkeeper.common.names import Names
from roundkeeper.common.places import Place
from roundkeeper.dice.dice import Amount
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.kept import Kept, Throws
from roundkeeper.model.file_value import FileValue
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Member, Sheet, SheetGroup, Weapon
from roundkeeper.model.zones import Zone

# Keys that any step may have, beside those of its verb.
COMMON_KEYS = ("do", "dice", "modify", "use", "force", "auto", "expect")

# A step as a script has it.
StepData: TypeAlias = dict[str, Any]


class StepKey(NamedTuple):
    """A key under a step's `dice`, `modify` or `use`: a purpose or a rule, with or without `NAME.` before it."""

    who: str | None
    what: str

    def __str__(self) -> str:
        return self.what if self.who is None else f"{self.who}.{self.what}"


class GivenDice(NamedTuple):
    """The dice that a step gives under one key. `repeats` is true for a lone total, which answers every such roll."""

    throws: Throws
    repeats: bool
    place: Place | None


class WrittenName(NamedTuple):
    """The name of a combatant or a weapon as a step has it, before the fight has looked it up."""

    name: str
    place: Place | None = None


@dataclass
class Command:
    """A step that has been read and checked against the rules, but not yet against a fight.

    `written` is the step as it was given, without its dice, choices and expectations.
    """

    verb: str | None
    written: StepData
    place: Place | None = None
    by: Sequence[WrittenName] = ()
    who: Sequence[WrittenName] = ()
    targets: Sequence[WrittenName] = ()
    weapon: WrittenName | None = None
    improvised: Weapon | None = None
    force: bool = False
    # The names of those whose choices follow their tactics, or True for everyone's.
    auto: Container[str] | bool = False
    dice: dict[StepKey, GivenDice] = field(default_factory=dict)
    modify: dict[StepKey, Amount] = field(default_factory=dict)
    # The rolls to which the GM gives "advantage" or "disadvantage".
    thrown_twice: dict[StepKey, list[str]] = field(default_factory=dict)
    # The reason for the modifiers.
    why: str = "GM"
    # Each with the offers that it takes, counted from 1; empty for all. None leaves the choices open.
    use: dict[StepKey, set[int]] | None = None
    use_place: Place | None = None
    # The answers to plugins' questions, in the order in which each is asked.
    answers: dict[StepKey, list[str]] = field(default_factory=dict)
    # The verb's own keys, with those that name combatants apart.
    fields: dict[str, Any] = field(default_factory=dict)
    naming_fields: dict[str, Sequence[WrittenName]] = field(default_factory=dict)
    # A step that tactics chose, and so is already in the fight's own terms.
    planned: Step | None = None
    ruling: Callable[[Any, Combatant], None] | None = None
    arrivals: list[SheetGroup] = field(default_factory=list)
    # Raises if the fight, or the refusal that the step met, is not as `expect` says.
    verify: Callable[[Any, Refused | None], None] | None = None
    expects_refusal: bool = False
    # Why a step that expects a refusal is out of bounds.
    flaw: str | None = None
    # Faces typed at the table come as people throw them: all the dice first, and their extra throws after.
    is_as_thrown: bool = False
    # After an amendment: the dice and answers that the step had before, to be used as far as they still fit.
    kept: Kept | None = None


class InputReader(Protocol):
    """Whatever turns the steps and sheets that are given during a fight into what the engine takes."""

    def step(self, written: Mapping[str, Any], combatants: Names[Combatant]) -> Command:
        """Read one step. Raises `RoundkeeperError` if a script could not have it."""

    def sheet(self, name: str, entry: FileValue) -> Sheet:
        """Read a sheet, and report its faults to the entry."""

    def script(self, entry: FileValue, members: Sequence[Member]) -> Sequence[Command]:
        """Read the steps in a file, and report their faults to the entry."""

    def weapon(self, written: Mapping[str, Any]) -> Weapon:
        """Read a weapon that is on no sheet."""


def planned_command(step: Step, auto: Container[str]) -> Command:
    written: StepData = {"do": step.name, "by": step.by.name}
    if step.targets:
        names = [target.name for target in step.targets]
        written["target"] = names if len(names) > 1 else names[0]
    if step.weapon:
        written["with"] = step.weapon.name
    return Command(step.name, written | plain(step.fields), auto=auto, planned=step)


def splits(path: str, names: Names[Any] | Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each way to read `path` as a known name, a dot and the rest, with the longest name first."""
    dot = len(path)
    while (dot := path.rfind(".", 0, dot)) > 0:
        if path[:dot] in names:
            yield path[:dot], path[dot + 1 :].strip()


def given_step(verb: str, keys: Mapping[str, Any]) -> StepData:
    """A step from a program's arguments, among which a combatant, a weapon or a zone stands for its name."""

    def named(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [item.name if isinstance(item, Combatant | Zone) else item for item in value]
        return value.name if isinstance(value, Combatant | Weapon | Zone) else value

    return {"do": verb} | {key.removesuffix("_"): named(value) for key, value in keys.items()}
