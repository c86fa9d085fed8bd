"""One line of the history laid open, for a screen on which its steps can be looked into and amended."""

from __future__ import annotations

from typing import Any, TypedDict

from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.inputs.kept import KeptRoll, Throws
from roundkeeper.engine.log.events import Attacked
from roundkeeper.engine.log.text import narrate
from roundkeeper.engine.state.core import Engine
from roundkeeper.files.saved_games.history import PlayedLine, PlayedStep
from roundkeeper.model.sheets import weapon_details
from roundkeeper.session.past.amending import words_for


class OldStep(TypedDict):
    """One step of an old line. `action` is None unless it is somebody's action; `dice` are by a step's own keys."""

    line: str
    told: list[dict[str, Any]]
    action: StepData | None
    dice: dict[str, Throws]
    # The actor's weapons, each with whether it can be aimed at several.
    weapons: dict[str, bool]
    # On a map: the weapons, or the verb, that can be aimed at a zone, and whom this step's blast caught.
    blasts: list[str]
    caught: list[str]


class OldLine(TypedDict):
    """An old line as it was typed, and its steps with every term behind them."""

    line: str
    steps: list[OldStep]


def laid_open(engine: Engine, line: PlayedLine) -> OldLine:
    steps = [_step(engine, step) for step in line.steps]
    if line.details.told:
        steps[0]["told"] = [told._asdict() for told in line.details.told]
    return {"line": line.text, "steps": steps}


def _step(engine: Engine, played: PlayedStep) -> OldStep:
    step, names = played.step, engine.lineup.names
    is_an_action = step.get("do") in engine.rules.actions
    carried = names[step["by"]].sheet.weapons if is_an_action and step["by"] in names else ()
    weapons = {weapon.name: weapon_details(weapon).most_targets != 1 for weapon in carried}
    blasts = [weapon.name for weapon in carried if weapon_details(weapon).blast and step["do"] == "attack"]
    if is_an_action and engine.rules.actions[step["do"]].blast:
        blasts = [step["do"]]
    blasts = blasts if engine.ground else []
    attacks = (each for each in played.events if isinstance(each, Attacked) and each.who == step.get("by"))
    caught = list(dict.fromkeys(each.target for each in attacks if each.weapon in blasts))
    is_a_blast = len(caught) > 1 or (isinstance(step.get("target"), list) and len(step["target"]) > 1)
    dice: dict[str, Throws] = {}
    for roll in played.kept.rolls:
        dice.setdefault(_key_of(roll, is_a_blast), []).extend(_shown(roll))
    return {
        "line": words_for(played),
        "told": [told._asdict() for told in narrate(played.events, explain=True)],
        "action": {key: step[key] for key in step if key != "auto"} if is_an_action else None,
        "dice": dice,
        "weapons": weapons,
        "blasts": blasts,
        "caught": caught,
    }


def _key_of(roll: KeptRoll, is_a_blast: bool) -> str:
    """A blast's damage goes by the target that it was rolled for."""
    key = roll.key
    return f"{key.other if is_a_blast and key.purpose == 'damage' and not key.rule else key.who}.{key.purpose}"


def _shown(roll: KeptRoll) -> Throws:
    """A total stands for its whole roll."""
    return roll.throws[:1] if isinstance(roll.throws[0], dict) else roll.throws
