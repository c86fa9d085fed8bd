"""A fight's whole state as plain data. The one form serves rollback, undo and saved games."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from operator import attrgetter, is_, itemgetter
from typing import Any, NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.places import Place
from roundkeeper.engine.combat.conditions import forget_the_cleared
from roundkeeper.engine.data.records import ConditionChange, Damage, Gift, PendingEffect, Save
from roundkeeper.engine.snapshots.saved_effects import effect_data, effect_of
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.state.ground import Ground
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Member, Sheet
from roundkeeper.model.zones import ONLY_ZONE, map_from_data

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
_fields_of, _saved_fields = attrgetter(*_COMBATANT_FIELDS), itemgetter(*_COMBATANT_FIELDS)
# What the lineup knows of some combatants. Each is left out while it is empty.
_SETS = ("hidden", "surprised", "summoned", "coming", "called_off")
_NUMBERS = ("initiative", "left", "spare_hours", "groups")
_DEEPEST_STATE = 20


class Snapshot(NamedTuple):
    """The whole state of a fight at one moment. `sheets` has the sheet of each combatant in `data`, in order."""

    sheets: tuple[Sheet, ...]
    data: dict[str, Any]

    def members(self) -> list[Member]:
        saved = self.data["combatants"].items()
        return [Member(name, each["side"], sheet) for (name, each), sheet in zip(saved, self.sheets, strict=True)]


class Savepoint:
    """A moment to which a fight can be put back, log and all. In a `with`, whatever goes wrong puts it back."""

    def __init__(self, engine: Engine) -> None:
        self.snapshot = capture(engine)
        self.logged = 0 if engine.log is None else len(engine.log)
        self._engine = engine
        self._scores = {combatant: score.copy() for combatant, score in engine.scores.items()}

    def __enter__(self) -> Savepoint:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is not None:
            self.go_back()

    def go_back(self) -> Engine:
        engine = self._engine
        restore(engine, self.snapshot)
        engine.scores.update({combatant: score.copy() for combatant, score in self._scores.items()})
        self._cut_the_log()
        return engine

    def _cut_the_log(self) -> None:
        if (log := self._engine.log) is not None:
            log.cut_to(self.logged)
            log.trace = []


class TrialSavepoint(Savepoint):
    """A `Savepoint` for many trials in a row. Call `go_back` after the last, since only that is exact.

    In between the scores run on, and what equals what was saved is left alone, though its keys may have moved.
    """

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._waiting = list(engine.pending.waiting)

    def undo_trial(self) -> None:
        # What was pending cannot have landed unless it has left the list.
        waiting = self._engine.pending.waiting[: len(self._waiting)]
        is_kept = len(waiting) == len(self._waiting) and all(map(is_, waiting, self._waiting))
        restore(self._engine, self.snapshot, only_changes=True, pending_as_is=waiting if is_kept else None)
        self._waiting = list(self._engine.pending.waiting)
        self._cut_the_log()


def capture(engine: Engine) -> Snapshot:
    fight, lineup = engine.fight, engine.lineup
    data: dict[str, Any] = {
        "round": fight.round,
        "in_round": fight.in_round,
        "steps": engine.steps_taken,
        "actions_taken": fight.actions_taken,
        "order": [combatant.name for combatant in lineup.order],
        "state": plain(fight.state),
        "combatants": {
            combatant.name: {
                "side": combatant.side,
                "present": combatant not in lineup.absent,
                **{key: plain(getattr(combatant, key)) for key in _COMBATANT_FIELDS},
            }
            for combatant in lineup.everyone
        },
        "pending": [effect_data(engine, effect) for effect in engine.pending.waiting],
    }
    for key in _SETS:
        if those := getattr(lineup, key):
            data[key] = [each.name for each in lineup.everyone if each in those]
    for key in _NUMBERS:
        if numbers := getattr(lineup, key):
            data[key] = {each.name: numbers[each] for each in lineup.everyone if each in numbers}
    if lineup.acted_last is not None:
        data["acted_last"] = lineup.acted_last.name
    if engine.gifts:
        data["givers"] = [
            {"who": bearer.name, "condition": name, "giver": giver and giver.name, **_gift_data(gift)}
            for (bearer, name), gifts in engine.gifts.items()
            for giver, gift in gifts.items()
        ]
    if (ground := engine.ground) is not None:
        for combatant in lineup.everyone:
            data["combatants"][combatant.name]["zone"] = combatant.zone.name
        if ground.layout is None or ground.map is not ground.layout.map:
            data["zones"] = ground.map.as_data()
        if ground.just_acted is not None:
            data["just_acted"] = ground.just_acted.name
    if engine.setup.asks_who_fell and (fell := [each.name for each in lineup.everyone if engine.scores[each].fell]):
        data["fell"] = fell
    if labels := labels_in_use(engine):
        data["labels"] = labels
    return Snapshot(tuple(combatant.sheet for combatant in lineup.everyone), data)


def restore(
    engine: Engine, snapshot: Snapshot, only_changes: bool = False, pending_as_is: list[PendingEffect] | None = None
) -> None:
    """Put the fight into this state. It keeps its `Combatant` objects, so that a program's references stay good."""
    fight, lineup, data = engine.fight, engine.lineup, snapshot.data
    fight.round, fight.in_round, engine.steps_taken = data["round"], data["in_round"], data["steps"]
    fight.actions_taken, fight.state = data["actions_taken"], plain(data["state"])
    engine.step.causes = ()
    members = snapshot.members()
    everyone = lineup.everyone[: len(members)] + [engine.enlist(*member) for member in members[len(lineup.everyone) :]]
    lineup.absent = set()
    for combatant, member in zip(everyone, members, strict=True):
        combatant.name, combatant.side, combatant.sheet = member
        saved = data["combatants"][member.name]
        if not only_changes or _fields_of(combatant) != _saved_fields(saved):
            for key in _COMBATANT_FIELDS:
                setattr(combatant, key, plain(saved[key]))
            # A saved game may be fought on under rules with other counters.
            kept = {key: held for key, held in combatant.counters.items() if key in engine.rules.counters}
            combatant.counters = member.sheet.counters | kept
        combatant.pending = 0
        if not saved["present"]:
            lineup.absent.add(combatant)
    lineup.reset(everyone)
    _restore_the_ground(engine, data)
    lineup.set_order([lineup.names[name] for name in data["order"]])
    for key in _SETS:
        setattr(lineup, key, {lineup.names[name] for name in data.get(key, ())})
    if engine.setup.asks_who_fell:
        fell = {lineup.names[name] for name in data.get("fell", ())}
        for combatant in everyone:
            engine.scores[combatant].fell = combatant in fell
    for key in _NUMBERS:
        setattr(lineup, key, {lineup.names[name]: number for name, number in data.get(key, {}).items()})
    lineup.acted_last = lineup.names[data["acted_last"]] if "acted_last" in data else None
    engine.gifts = {}
    for saved in data.get("givers", ()):
        gifts = engine.gifts.setdefault((lineup.names[saved["who"]], saved["condition"]), {})
        gifts[saved["giver"] and lineup.names[saved["giver"]]] = _gift_of(saved)
    forget_the_cleared(engine)
    pending = engine.pending
    pending.untold.clear()
    pending.deferring, pending.landing, pending.defeated = fight.in_round and engine.rules.defers, False, None
    pending.waiting = pending_as_is or [effect_of(engine, saved) for saved in data["pending"]]
    for effect in pending.waiting:
        if not isinstance(effect, ConditionChange):
            effect.target.pending += effect.taken if isinstance(effect, Damage) else -effect.amount


def _restore_the_ground(engine: Engine, data: dict[str, Any]) -> None:
    """The state has `zones` only once the GM has changed the encounter's map."""
    layout = engine.setup.layout
    zone_map = map_from_data(data["zones"]) if "zones" in data else None if layout is None else layout.map
    ground = engine.ground = None if zone_map is None else Ground(zone_map, layout)
    for each in engine.lineup.everyone:
        name = data["combatants"][each.name].get("zone")
        each.zone = (
            ONLY_ZONE if ground is None else ground.zone(name) if name else ground.start_of(each.name, each.side)
        )
    if ground is not None and "just_acted" in data:
        ground.just_acted = engine.lineup.names[data["just_acted"]]


def labels_in_use(engine: Engine) -> list[str]:
    """The conditions that someone has and the ruleset does not declare."""
    held = dict.fromkeys(name for combatant in engine.lineup.everyone for name in combatant.conditions)
    return [name for name in held if name not in engine.rules.conditions]


def check_plain(engine: Engine, place: Place | None = None) -> None:
    """Raise if a plugin keeps anything but plain data, which would come back changed from an undo or a saved game."""
    try:
        _check_plain(engine.fight.state, "fight.state")
        for combatant in engine.lineup.everyone:
            _check_plain(combatant.state, f"{combatant.name}'s state")
            _check_plain(combatant.this_round, f"{combatant.name}'s this_round")
            for name, number in (*combatant.counters.items(), *combatant.conditions.items()):
                if not isinstance(number, int | None):
                    raise RoundkeeperError(
                        f"a plugin made {combatant.name}'s {name} {number}; it must be a whole number"
                    )
        for effect in engine.pending.waiting:
            if isinstance(effect, Damage) and effect.attack:
                _check_plain(effect.attack.state, "attack.state")
    except RoundkeeperError as error:
        error.place = place
        raise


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


def settle_pending(engine: Engine, start: int) -> None:
    """Keep of the effects from `start` on only what a saved game would, so that resuming can change nothing."""
    waiting = engine.pending.waiting
    waiting[start:] = [effect_of(engine, effect_data(engine, effect)) for effect in waiting[start:]]


def _gift_data(gift: Gift) -> dict[str, Any]:
    data: dict[str, Any] = {"last_round": gift.last_round, "until": gift.until, "is_due": gift.is_due}
    data |= {"kept_by": gift.kept_by} if gift.kept_by else {}
    return data | ({"save": list(gift.save)} if gift.save else {})


def _gift_of(saved: Mapping[str, Any]) -> Gift:
    save = Save(*saved["save"]) if "save" in saved else None
    return Gift(saved["last_round"], saved["until"], saved["is_due"], save, saved.get("kept_by"))
