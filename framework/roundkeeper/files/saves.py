"""The format of a saved game: the resolved ruleset, the script so far, and the state that it led to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from roundkeeper.common.errors import Refused, RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.engine import snapshot
from roundkeeper.engine.encounter import Encounter
from roundkeeper.engine.fight import Fight
from roundkeeper.engine.hooks.manager import Plugin
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.files import catalog
from roundkeeper.files.encounters import read_under, reread, stacked
from roundkeeper.files.layers import Stack
from roundkeeper.files.schema.coerce import typed
from roundkeeper.files.schema.compose import shipped_definitions
from roundkeeper.files.schema.validate import Shapes
from roundkeeper.files.sources import FORMAT, Given
from roundkeeper.files.yaml.writer import as_yaml
from roundkeeper.model.entry import Entry, Findings
from roundkeeper.model.layer import Layer
from roundkeeper.model.located import Map, Seq, located, merged, plain

StepData: TypeAlias = Mapping[str, Any]

_HEADING = "# A fight in progress. Go on with it by giving this file to `roundkeeper play`.\n"
_READ_LATER = {"script.step": True, "encounter.layer": True, "encounter.sides": True, "encounter.sheets": True}


class Checkpoint(NamedTuple):
    """The state after so many moves. The steps before it were taken under other rules, and are not replayed."""

    moves: int
    state: dict[str, Any]


class MoveText(NamedTuple):
    """One typed line's steps and log, as the file has them."""

    steps: list[str]
    told: str


class SavedGame(NamedTuple):
    """`opening` is the encounter before its first step, and `encounter` is where the fight now stands."""

    opening: Encounter
    encounter: Encounter
    seed: int
    moves: list[list[StepData]]
    undone: list[list[StepData]]
    log: list[list[str]]
    checkpoint: Checkpoint | None


def read_saved_game(entry: Entry, rules: Sequence[Given], plugins: Sequence[Plugin]) -> SavedGame:
    findings = entry._findings
    if typed(entry.get("complete")) is not True:
        raise damaged("it is cut off before its last line", entry)
    entry = Shapes(shipped_definitions() | _READ_LATER).read(entry, "saved-game.game")
    findings.raise_errors()
    ruleset, script, sizes = entry["ruleset"], typed(entry.get("script")), entry.get("moves")
    checkpoint = Checkpoint(**typed(entry.get("checkpoint"))) if entry["checkpoint"] else None
    is_in_step = sum(sizes) == len(script) and len(sizes) == len(entry.get("log")) >= (
        checkpoint.moves if checkpoint else 0
    )
    if not isinstance(ruleset.value, Map) or not is_in_step or not _is_a_seed(entry.get("seed")):
        raise damaged("its parts do not agree", entry)
    includes = tuple(str(path.resolve()) for name in entry.get("includes") if (path := catalog.find(name)))
    stack = Stack(findings, [Layer("saved game", includes, ruleset.value, ruleset._place)])
    document = entry.value.without(*(key for key in entry.value if key not in ("ruleset", "sides", "max_rounds")))
    document.put("name", entry.get("saved_game"))
    opening = read_under(stacked(stack, rules, findings), entry._with(document), plugins)
    findings.raise_errors()
    encounter = standing_at(opening, entry.get("joined"), typed(entry.get("state")), findings)
    findings.raise_errors()
    try:
        fight = encounter._set_up(0, logged=False)
        for combatant in fight.combatants:
            fight.health(combatant)
        if checkpoint:
            snapshot.restore(fight, checkpoint.state)
    except (Refused, LookupError, TypeError, ValueError, AttributeError):
        raise damaged("its state does not fit its combatants and rules", entry) from None
    steps = iter(script)
    moves = [[next(steps) for _ in range(size)] for size in sizes]
    return SavedGame(
        opening,
        encounter,
        int(entry.get("seed")),
        moves,
        typed(entry.get("undone")),
        plain(entry.get("log")),
        checkpoint,
    )


def _is_a_seed(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 4000


def damaged(how: str, entry: Entry) -> RoundkeeperError:
    return RoundkeeperError(
        f"this saved game is damaged: {how}. It has been left as it is; use a copy, if you have one", entry._place
    )


def standing_at(opening: Encounter, joined: Any, captured: Mapping[str, Any], findings: Findings) -> Encounter:
    """The encounter that starts from a state, with the sheets of those who have joined and without a script."""
    document = opening._entry.value.without("script")
    document.put("sides", merged(document["sides"], located(joined), depth=2))
    return reread(replace(opening, _entry=opening._entry._with(document), _state=captured), (), findings)


def newcomers(opening: Encounter, fight: Fight) -> dict[str, dict[str, Any]]:
    first = {member.name for member in opening._members}
    joined: dict[str, dict[str, Any]] = {}
    for combatant in fight._roster.everyone:
        if combatant.name not in first:
            sheet = {key: value for key, value in combatant.sheet.fields.items() if key != "count"}
            joined.setdefault(combatant.side, {})[combatant.name] = plain(sheet)
    return joined


def resolved_rules(ruleset: Ruleset) -> dict[str, Any]:
    """One ruleset that extends nothing and gives the same rules. It names the plugins that were given as files too."""
    rules: dict[str, Any] = plain(ruleset._entry.value)
    named = Names(dict.fromkeys([*rules.get("plugins", Seq()), *(plugin.name for plugin in ruleset._given)]))
    return {"name": ruleset.name, "plugins": []} | rules | {"plugins": list(named)}


class SaveWriter:
    """Only the state is written afresh each time: the rest of the text is kept from step to step."""

    def __init__(self, opening: Encounter, seed: int) -> None:
        self._opening = opening
        files = {Path(file) for layer in opening.ruleset._layers for file in layer.files}
        self._head = _HEADING + as_yaml(
            {
                "saved_game": opening.name,
                "format": FORMAT,
                "seed": str(seed),
                "includes": [name for name, path in catalog.shipped().items() if path.resolve() in files],
                "ruleset": resolved_rules(opening.ruleset),
                "max_rounds": opening._max_rounds,
                "sides": opening._entry.get("sides"),
            }
        )

    def text(
        self, fight: Fight, moves: Sequence[MoveText], undone: Sequence[MoveText], checkpoint: Checkpoint | None
    ) -> str:
        script = "".join(f"- {step}\n" for move in moves for step in move.steps)
        redoable = "".join(f"- [{', '.join(move.steps)}]\n" for move in undone)
        log = "".join(f"- {move.told}\n" for move in moves)
        rest = {"joined": newcomers(self._opening, fight), "state": snapshot.capture(fight), "complete": True}
        if checkpoint:
            rest = {"checkpoint": checkpoint._asdict()} | rest
        sizes = [len(move.steps) for move in moves]
        return f"{self._head}script:\n{script}moves: {sizes}\nundone:\n{redoable}log:\n{log}{as_yaml(rest)}"


def move_text(steps: Sequence[StepData], told: Sequence[str]) -> MoveText:
    return MoveText([as_yaml(step, one_line=True).strip() for step in steps], as_yaml(told, one_line=True).strip())
