"""What a plugin adds to the things that users can write."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from roundkeeper.engine.data.records import Step
from roundkeeper.model.sheets import Sheet

Schemas: TypeAlias = Mapping[str, Mapping[str, Any]]

# The degrees of a game that names none.
HIT, MISS = "hit", "miss"


@dataclass(frozen=True)
class Action:
    """A verb for scripts and the table.

    `fields` maps each of the step's own keys to its JSON Schema. `check` raises `Refused` before anything has changed.
    `timing` is "action" (it opens a round and takes a turn), "free" (it opens a round and takes no turn) or "any_time"
    (an action within a round; between rounds it happens at once and opens none).

    In a fight with zones, `range` is the most zones to a target, or None for any. The targets of an `area` must share a
    zone, and a `blast` catches everyone else there too.

    Tactics try an action that needs no fields, and take it when it harms or heals enough. `is_weighed` gives False for
    a sheet whose use of it the plugin decides itself.
    """

    name: str
    perform: Callable[[Any, Step], None]
    description: str
    fields: Schemas = field(default_factory=dict)
    required: Sequence[str] = ()
    target: Literal["none", "optional", "required"] = "none"
    timing: Literal["action", "free", "any_time"] = "action"
    check: Callable[[Any, Step], None] | None = None
    range: int | None = None
    area: bool = False
    blast: bool = False
    is_weighed: Callable[[Sheet], bool] | None = None


@dataclass(frozen=True)
class WrittenAction(Action):
    """An action from a ruleset or a sheet, with what tactics must know of it. It `aims` if it uses a target."""

    aims: bool = False
    most_targets: int = 1
    is_once_in_a_fight: bool = False
    # A free action that is taken in one's own turn, as a bonus action is.
    is_part_of_a_turn: bool = False


@dataclass(frozen=True)
class Fact:
    """Something about a combatant that formulas and `expect` can read, such as `self.body`.

    `read` takes the fight and the combatant; a `keyed` fact, such as `self.attributes.Strength`, takes the key too.
    `choices` are the values of a "name", or the usual keys of a keyed fact. `label` is what menus and the handout call
    it, where its name would not fit into "your ... is 3".
    """

    name: str
    read: Callable[..., Any]
    description: str
    kind: Literal["number", "dice", "name"] = "number"
    choices: Sequence[str] = ()
    keyed: bool = False
    label: str = ""


@dataclass(frozen=True)
class Declaration:
    """The answer to the `declare` hook. `game` is set by a plugin that is a whole game; a ruleset has exactly one.

    `options`, `sheet`, `weapon`, `attack` and `tactics` map new keys to their JSON Schemas. An option with no `default`
    must be set by a ruleset. `counters` maps a name to its description: such a counter starts at 0, and a sheet may
    give it as a key of its own. `purposes` names the plugin's further rolls, and `choices` its optional rules, so that
    scripts can refer to them. `moments` maps more such rolls to their descriptions; house rules name these in
    `when`. `attack_facts` read the fight and the attack.

    `degrees` maps the name of each result that an attack or a check can have to whether it is a success.
    `health_counters` are those of the `counters` that are the game's health, in the order in which they are drained.
    """

    game: str | None = None
    options: Schemas = field(default_factory=dict)
    sheet: Schemas = field(default_factory=dict)
    weapon: Schemas = field(default_factory=dict)
    attack: Schemas = field(default_factory=dict)
    tactics: Schemas = field(default_factory=dict)
    counters: Mapping[str, str] = field(default_factory=dict)
    actions: Sequence[Action] = ()
    facts: Sequence[Fact] = ()
    purposes: Sequence[str] = ()
    choices: Sequence[str] = ()
    moments: Mapping[str, str] = field(default_factory=dict)
    attack_facts: Sequence[Fact] = ()
    degrees: Mapping[str, bool] = field(default_factory=dict)
    health_counters: Sequence[str] = ()
