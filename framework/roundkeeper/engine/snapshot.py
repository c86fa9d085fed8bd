"""A fight's whole state as plain data. The one form serves rollback, undo and saved games."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice, amount_of
from roundkeeper.engine.combatant import Combatant
from roundkeeper.engine.effects import Effect
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.records import Attack, ConditionChange, Damage, Healing
from roundkeeper.engine.rolls.tally import Tally
from roundkeeper.model.located import plain

if TYPE_CHECKING:
    from roundkeeper.engine.fight import Fight

_COMBATANT_FIELDS = (
    "status",
    "conditions",
    "counters",
    "state",
    "this_round",
    "attacked",
    "actions_left",
    "actions_taken",
)
_DEEPEST_STATE = 20


def capture(fight: Fight) -> dict[str, Any]:
    return {
        "round": fight.round,
        "in_round": fight.in_round,
        "steps": fight._steps,
        "actions_taken": fight.actions_taken,
        "order": [combatant.name for combatant in fight.order],
        "state": plain(fight.state),
        "combatants": {
            combatant.name: {
                "side": combatant.side,
                "present": combatant._present,
                **{key: plain(getattr(combatant, key)) for key in _COMBATANT_FIELDS},
            }
            for combatant in fight._roster.everyone
        },
        "pending": [_effect_data(effect) for effect in fight._pending],
    }


def restore(fight: Fight, data: Mapping[str, Any]) -> None:
    """The fight keeps its Combatant objects, so that a program's references to them stay good."""
    known = fight._roster.names
    fight.round, fight.in_round, fight._steps = data["round"], data["in_round"], data["steps"]
    fight.actions_taken, fight.state = data["actions_taken"], plain(data["state"])
    fight._deferring = fight.in_round and fight.ruleset._defers
    fight._causes, fight._landing, fight._defeated = (), False, None
    for name, saved in data["combatants"].items():
        combatant = known[name]
        combatant.side, combatant._present = saved["side"], saved["present"]
        for key in _COMBATANT_FIELDS:
            setattr(combatant, key, plain(saved[key]))
        # A saved game may be fought on under rules with other counters.
        combatant.counters = {
            key: combatant.counters.get(key, start) for key, start in combatant.sheet.counters.items()
        }
    fight._roster.reset([known[name] for name in data["combatants"]])
    fight._roster.set_order([known[name] for name in data["order"]])
    _restore_pending(fight, data["pending"])


def check_plain(fight: Fight) -> None:
    """Anything else would come back changed from an undo or a saved game."""
    _check_plain(fight.state, "fight.state")
    for combatant in fight._roster.everyone:
        _check_plain(combatant.state, f"{combatant.name}'s state")
        _check_plain(combatant.this_round, f"{combatant.name}'s this_round")


def _check_plain(value: object, where: str, depth: int = 0) -> None:
    if value is None or type(value) in (str, int, float, bool):
        return
    if depth < _DEEPEST_STATE and type(value) is list:
        for item in value:
            _check_plain(item, where, depth + 1)
    elif depth < _DEEPEST_STATE and isinstance(value, dict) and all(isinstance(key, str) for key in value):
        for key, item in value.items():
            _check_plain(item, f"{where}[{key!r}]", depth + 1)
    else:
        raise RoundkeeperError(
            f"a plugin put {reprlib.repr(value)} in {where}, which must be plain data: "
            f"text, numbers, None, lists, and dicts with text keys, at most {_DEEPEST_STATE} deep"
        )


def settle_pending(fight: Fight) -> None:
    """Keep of what is pending only what a saved game would, so that resuming can change nothing."""
    if fight._pending:
        _restore_pending(fight, [_effect_data(effect) for effect in fight._pending])


def _restore_pending(fight: Fight, pending: list[dict[str, Any]]) -> None:
    for combatant in fight._roster.everyone:
        combatant.pending = 0
    fight._pending = [_effect(fight, saved) for saved in pending]


class _Settled(Tally):
    """A tally that was rolled before the state was captured. Only its facts remain."""

    def __init__(self, purpose: str, subject: Combatant, facts: Mapping[str, Any], fight: Fight) -> None:
        super().__init__(purpose, subject)
        self.facts, self._fight = dict(facts), fight
        self.total = self._sum = facts["total"]
        self.base, self.skill, self.kind = amount_of(facts["base"]), facts["skill"], facts["kind"]

    @property
    def dice(self) -> Dice | None:
        return Dice(self.facts["dice"]) if self.facts["dice"] else None

    @property
    def maximum(self) -> int:
        return int(self.facts["maximum"])

    @property
    def natural(self) -> int:
        if self.facts["natural"] is None:
            if self._fight._hand is None:
                raise RoundkeeperError(
                    f"a rule reads the die behind {self.subject.name}'s {self.purpose}, which was given as a total; "
                    f"give it too, as in {{total: {self.total}, natural: N}}"
                )
            self.facts["natural"] = self._fight._hand.late_natural(self)
        return int(self.facts["natural"])

    @property
    def wild(self) -> int:
        return self.natural if self.facts["wild"] is None else int(self.facts["wild"])


def _tally_data(tally: Tally | None) -> dict[str, Any] | None:
    if tally is None or isinstance(tally, _Settled):
        return dict(tally.facts) if tally else None
    # Nobody is asked for the die behind a called-out total until a rule reads it.
    thrown = tally._with_the_dice()
    unseen = thrown._called is not None and thrown._called_natural is None
    return {
        "total": tally.total,
        "dice": thrown.dice and str(thrown.dice),
        "natural": None if unseen else thrown.natural,
        "wild": None if unseen and thrown._has_wild_die() else thrown.wild,
        "base": amount_text(tally.base),
        "maximum": tally.maximum,
        "skill": tally.skill,
        "kind": tally.kind,
    }


def _effect_data(effect: Effect) -> dict[str, Any]:
    data: dict[str, Any] = {"target": effect.target.name, "source": effect.source}
    if isinstance(effect, ConditionChange):
        return data | {"condition": effect.condition, "given": effect.given, "rounds": effect.rounds}
    data |= {"causes": list(effect._causes), "roll": _tally_data(effect.roll)}
    if isinstance(effect, Healing):
        return data | {"healing": effect.amount}
    data |= {"damage": effect.taken, "armor": _tally_data(effect.armor)}
    if attack := effect.attack:
        data["attack"] = {
            "by": attack.attacker.name,
            "with": attack.weapon.name,
            "fields": plain(attack.fields),
            "earlier": attack.earlier,
            "roll": _tally_data(attack.roll),
            "defense": _tally_data(attack.defense),
        }
    return data


def _effect(fight: Fight, data: Mapping[str, Any]) -> Effect:
    target, source = fight[data["target"]], data["source"]
    if "condition" in data:
        return ConditionChange(target, source, data["condition"], data["given"], data["rounds"])
    causes = tuple(data["causes"])
    if "healing" in data:
        target.pending -= data["healing"]
        return Healing(target, source, _Settled("healing", target, data["roll"], fight), data["healing"], causes)
    damage = Damage(target, source, _Settled("damage", target, data["roll"], fight), None, causes)
    damage.taken = data["damage"]
    target.pending += damage.taken
    if saved := data.get("attack"):
        attacker = damage.roll.subject = fight[saved["by"]]
        weapon = attacker.sheet._weapon(saved["with"]) or fight.ruleset.weapons[saved["with"]]
        roll = _Settled("attack", attacker, saved["roll"], fight)
        attack = damage.attack = Attack(attacker, target, weapon, roll, plain(saved["fields"]))
        attack.hit, attack.earlier, attack.damage = True, saved["earlier"], damage
        attack.defense = _Settled("defense", target, saved["defense"], fight)
        damage.armor = _Settled("armor", target, data["armor"], fight)
    return damage
