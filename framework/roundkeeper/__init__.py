"""Combat rules for tabletop games. `__all__` is the whole public surface; every submodule but `testing` is private."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from roundkeeper.analysis.coaching.coach import Coaching, coach
    from roundkeeper.analysis.comparing.comparison import Comparison, compare
    from roundkeeper.analysis.estimates import Estimate
    from roundkeeper.analysis.running.figures import Figures
    from roundkeeper.analysis.running.simulation import Simulation, simulate
    from roundkeeper.analysis.tuning.tuner import Tuning, tune
    from roundkeeper.common.audience import TextAbout
    from roundkeeper.common.errors import Finding, Refused, RoundkeeperError
    from roundkeeper.common.names import Names
    from roundkeeper.dice.dice import Amount, Dice, Roll
    from roundkeeper.dice.odds import Odds, odds
    from roundkeeper.engine.data.combatant import Combatant
    from roundkeeper.engine.data.declaration import Action, Declaration, Fact
    from roundkeeper.engine.data.records import Attack, Damage, Healing, Step
    from roundkeeper.engine.data.ruleset import Ruleset
    from roundkeeper.engine.data.tally import Tally
    from roundkeeper.engine.encounter import Encounter
    from roundkeeper.engine.fight import Fight
    from roundkeeper.engine.hooks.marks import hookimpl
    from roundkeeper.engine.hooks.roll_purposes import for_rolls
    from roundkeeper.engine.log.events import Event
    from roundkeeper.files.loading import load_encounter, load_ruleset, validate
    from roundkeeper.model.entry import Entry
    from roundkeeper.model.sheets import Sheet, Weapon
    from roundkeeper.model.zones import Zone
    from roundkeeper.session.deciding.preferences import Preferences
    from roundkeeper.session.questions import Question
    from roundkeeper.session.replies import Reply
    from roundkeeper.session.session import HistoryLine, Session

    __version__: str

# Imported on first use, so that a command pays only for the layers that it needs.
_HOMES = {
    "analysis.coaching.coach": ("Coaching", "coach"),
    "analysis.comparing.comparison": ("Comparison", "compare"),
    "analysis.estimates": ("Estimate",),
    "analysis.running.figures": ("Figures",),
    "analysis.running.simulation": ("Simulation", "simulate"),
    "analysis.tuning.tuner": ("Tuning", "tune"),
    "common.audience": ("TextAbout",),
    "common.errors": ("Finding", "Refused", "RoundkeeperError"),
    "common.names": ("Names",),
    "dice.dice": ("Amount", "Dice", "Roll"),
    "dice.odds": ("Odds", "odds"),
    "engine.data.combatant": ("Combatant",),
    "engine.data.declaration": ("Action", "Declaration", "Fact"),
    "engine.encounter": ("Encounter",),
    "engine.log.events": ("Event",),
    "engine.fight": ("Fight",),
    "engine.hooks.roll_purposes": ("for_rolls",),
    "engine.hooks.marks": ("hookimpl",),
    "engine.data.records": ("Attack", "Damage", "Healing", "Step"),
    "engine.data.ruleset": ("Ruleset",),
    "engine.data.tally": ("Tally",),
    "files.loading": ("load_encounter", "load_ruleset", "validate"),
    "model.entry": ("Entry",),
    "model.sheets": ("Sheet", "Weapon"),
    "model.zones": ("Zone",),
    "session.deciding.preferences": ("Preferences",),
    "session.questions": ("Question",),
    "session.replies": ("Reply",),
    "session.session": ("HistoryLine", "Session"),
}

__all__ = [
    "Action",
    "Amount",
    "Attack",
    "Coaching",
    "Combatant",
    "Comparison",
    "Damage",
    "Declaration",
    "Dice",
    "Encounter",
    "Entry",
    "Estimate",
    "Event",
    "Fact",
    "Fight",
    "Figures",
    "Finding",
    "Healing",
    "HistoryLine",
    "Names",
    "Odds",
    "Preferences",
    "Question",
    "Refused",
    "Reply",
    "Roll",
    "RoundkeeperError",
    "Ruleset",
    "Session",
    "Sheet",
    "Simulation",
    "Step",
    "Tally",
    "TextAbout",
    "Tuning",
    "Weapon",
    "Zone",
    "coach",
    "compare",
    "for_rolls",
    "hookimpl",
    "load_encounter",
    "load_ruleset",
    "odds",
    "simulate",
    "tune",
    "validate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module 'roundkeeper' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return __all__
