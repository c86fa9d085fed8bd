"""What a step would roll, found by trying it on other dice than its own and taking it back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice
from roundkeeper.dice.sources import seeded
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, roll_out, unrolled
from roundkeeper.engine.inputs.choices import DEFENDS
from roundkeeper.engine.inputs.command import StepData
from roundkeeper.engine.inputs.kept import Throw, Throws
from roundkeeper.engine.log.roll_records import record_of, term_text
from roundkeeper.engine.snapshots.snapshot import Savepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps import execute
from roundkeeper.session.deciding.futile_offers import is_a_hit
from roundkeeper.session.deciding.preferences import ALWAYS, Preferences
from roundkeeper.session.deciding.preferred_questions import is_the_actors_to_settle, offer_in_words
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.session.screens.view_types import ChanceToHit, OfferedRule, Preview

# The chance is given to the nearest 5 in 100, and so many throws are good to about 1.5.
_THROWS, _NEAREST = 1_000, 5
_MOST_CHANCES = 4
# A step's dice follow from its number, and no real step gets this one.
_NO_STEP = -1_000_000


def preview_of(
    engine: Engine, step: StepData, chosen: Mapping[str, bool], preferences: Preferences, players: Knowledge | None
) -> Preview:
    """A step that would be refused shows as much as it had come to."""
    rehearsal, savepoint = _Rehearsal(engine, chosen, preferences), Savepoint(engine)
    preview: Preview = {"dice": None, "terms": [], "rules": rehearsal.offered, "chances": []}
    try:
        engine.steps_taken = _NO_STEP
        with suppress(RoundkeeperError):
            command = engine.setup.reader.step(step, engine.lineup.names)
            execute.perform(engine, command, rehearsal)
        own = (made for tally, made in rehearsal.unrolled.items() if tally.roller.name == step.get("by"))
        if (roll := next(own, None)) is not None:
            preview["dice"], preview["terms"] = _in_words(roll, players or Knowledge.of_the_gm(engine))
        if players is None:
            attacks = [made for made, causes in engine.kept_log.trace if isinstance(made, Attack) and not causes]
            with engine.hooks.blaming():
                preview["chances"] = [_chance(engine, each, rehearsal.unrolled) for each in attacks[:_MOST_CHANCES]]
        return preview
    finally:
        savepoint.go_back()


def _in_words(roll: Tally, reader: Knowledge) -> tuple[str, list[str]]:
    """What a hidden one's rule adds is left out of the dice too."""
    dice, (base, *terms) = roll.dice or Dice(0), record_of(roll).terms
    told = [f"{base.source} {base.amount}".strip()] if reader.allows(base.about) else []
    for term in terms:
        if not reader.allows(term.about):
            dice -= Dice(term.amount if term.operation == "add" else 0)
        else:
            told.append(f"({term.source})" if term.operation == "transform" else f"{term_text(term)} ({term.source})")
    return str(dice), told


def _chance(engine: Engine, attack: Attack, before_rolling: Mapping[Tally, Tally]) -> ChanceToHit:
    """Both rolls are thrown again and again, and the game says each time whether that is a hit."""
    assert attack.defense is not None
    rolls = attack.roll, attack.defense
    thrown = [before_rolling.get(each) for each in rolls]
    if not any(thrown):
        return {"target": attack.target.name, "percent": 100 * bool(attack.hit)}
    hits, draw = 0, seeded("the chance to hit")
    for _ in range(_THROWS):
        again = [unrolled(model) if model else fixed for model, fixed in zip(thrown, rolls, strict=True)]
        for tally in (each for each in again if each not in rolls):
            roll_out(tally, {tally.purpose: draw}, engine.round_off)
        attack.roll, attack.defense = again
        hits += is_a_hit(engine, attack)
    attack.roll, attack.defense = rolls
    percent = _NEAREST * round(100 * hits / _THROWS / _NEAREST)
    return {"target": attack.target.name, "percent": min(99, max(1, percent)) if 0 < hits < _THROWS else percent}


class _Rehearsal:
    """An `Asker` that asks nobody. It notes what the actor is offered, and each roll before it is made."""

    def __init__(self, engine: Engine, chosen: Mapping[str, bool], preferences: Preferences) -> None:
        self._engine, self._chosen, self._preferences = engine, chosen, preferences
        self.offered: list[OfferedRule] = []
        self.unrolled: dict[Tally, Tally] = {}

    def rolls(self, roller: Combatant) -> bool:
        return True

    def throws(self, tally: Tally, dice: Dice, attack: Attack | None) -> Throws:
        if tally.purpose != "initiative" and not self._engine.step.causes[1 if attack is None else 0 :]:
            self.unrolled[tally] = unrolled(tally)
        return []

    def face(self, tally: Tally, sides: int, low: int, explodes: bool) -> Throw | None:
        return None

    def natural(self, tally: Tally, sides: int, low: int) -> int:
        return low

    def insists(self, question: str) -> bool:
        return False

    def takes(self, subject: Combatant, rule: str, coming: Tally | None) -> bool:
        standing = self._preferences.answer_of(subject.name, rule)
        if not is_the_actors_to_settle(self._engine, subject):
            return standing == ALWAYS and coming is not None
        is_taken = self._chosen.get(rule, standing == ALWAYS)
        if all(each["name"] != rule for each in self.offered):
            words = offer_in_words(self._engine, self._engine.step.offer)
            self.offered.append({"name": rule, "words": words, "taken": is_taken})
        return is_taken

    def chooses(self, subject: Combatant, question: str, options: Sequence[str]) -> str:
        return options[0]

    def decides(self, subject: Combatant) -> bool:
        return subject.name in self._preferences.deciders

    def defends(self, attack: Attack, ways: Mapping[str, str]) -> str:
        standing = self._preferences.answer_of(attack.target.name, DEFENDS)
        return standing if standing and standing in ways else next(iter(ways))

    def check_answered(self) -> None:
        """Nothing is ever left open."""
