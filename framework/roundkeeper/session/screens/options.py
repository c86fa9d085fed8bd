"""What a combatant may do now, found by trying each of its actions and taking it back."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.engine.combat.core_actions import DASH
from roundkeeper.engine.combat.reach import caught_in, distance, range_of
from roundkeeper.engine.combat.timing import acting, rounds
from roundkeeper.engine.combat.timing.several_attacks import attacks_left
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.declaration import Action
from roundkeeper.engine.data.records import Step
from roundkeeper.engine.inputs.command import COMMON_KEYS
from roundkeeper.engine.snapshots.snapshot import TrialSavepoint
from roundkeeper.engine.state.core import Engine
from roundkeeper.engine.steps.execute import is_over
from roundkeeper.files.schema.steps import step_schema
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import DEAD, Weapon, sheet_details, weapon_details
from roundkeeper.model.zones import ANY_RANGE
from roundkeeper.session.screens.secrets import Knowledge
from roundkeeper.session.screens.view_types import ActionOption, Reach

_MOST_SAMPLES = 20


def options_of(
    engine: Engine,
    actor: Combatant,
    players: Knowledge | None = None,
    why_wait: Callable[[str], str | None] | None = None,
) -> dict[str, ActionOption]:
    """Given what the `players` know, the options are theirs: no target is hidden, and no reason tells too much.

    `why_wait` says why no action of some timing may be taken yet, if that is so.
    """
    actions = {
        verb: action
        for verb, action in engine.rules.actions_of(actor.sheet).items()
        if engine.ground or action is not DASH
    }
    waits = {timing: why_wait(timing) for timing in ("action", "free", "any_time")} if why_wait else {}
    options, savepoint = dict[str, ActionOption](), TrialSavepoint(engine)
    try:
        trials, is_early, failure = savepoint, False, None
        # Between rounds, those that would open one come last, so that it is opened only once for all of them.
        for verb, action in sorted(actions.items(), key=lambda each: each[1].timing != "any_time"):
            wait = waits.get(action.timing)
            if not (engine.fight.in_round or wait or is_early or action.timing == "any_time"):
                failure = _open_the_round(engine, players)
                trials, is_early = TrialSavepoint(engine), True
            options[verb] = _Trial(engine, trials, actor, action, players, is_early).option(wait or failure)
    finally:
        savepoint.go_back()
    return {verb: options[verb] for verb in actions}


def _open_the_round(engine: Engine, players: Knowledge | None) -> str | None:
    """Gives the reason, if a rule fails as it opens."""
    engine.open_streams()
    try:
        with engine.hooks.blaming():
            rounds.start_round(engine)
    except RoundkeeperError as error:
        return players.reason(error) if players else error.message
    return None


class _Trial:
    """A trial of one action with each target and weapon, which is taken back afterwards.

    It `is_early` if the round has been opened only for its sake.
    """

    def __init__(
        self,
        engine: Engine,
        savepoint: TrialSavepoint,
        actor: Combatant,
        action: Action,
        players: Knowledge | None,
        is_early: bool,
    ) -> None:
        self._players, self._is_early = players, is_early
        self._engine, self._savepoint, self._actor, self._action = engine, savepoint, actor, action
        schemas = step_schema(engine.rules, action.name)["properties"]
        self._fields = {key: schemas[key] for key in schemas if key not in (*COMMON_KEYS, "by", "target", "with")}
        # Each with whether its step had no target, which tells less.
        self._reasons: list[tuple[bool, str]] = []

    def option(self, bar: str | None) -> ActionOption:
        """Nothing is tried if there is a `bar` to it already."""
        if bar:
            return self._described() | {"refused": bar}
        if self._engine.ground and (self._action is DASH or self._action.name == "move"):
            return self._movement()
        action, actor = self._action, self._actor
        if action.name == "check" and is_over(self._engine):
            # It then takes no action.
            step = self._step(None, None, next(self._samples(), {}))
            is_allowed = self._is_allowed(acting.take_free_step, [step])[0]
            return self._described() | {"refused": None if is_allowed else self._best_reason()}
        # Foes come first, so that the reason that is given is about someone worth aiming at.
        known = [each for each in self._engine.lineup.present if not self._players or self._players.knows(each.name)]
        others = sorted(known, key=lambda each: (each.side == actor.side, not each.standing, distance(actor, each)))
        aims: list[Combatant | None] = [None] if action.target != "required" else []
        aims += others if action.target != "none" else []
        weapons: Sequence[Weapon | None] = actor.sheet.weapons if action.name == "attack" else ()
        legal = {weapon: found for weapon in weapons or [None] if (found := self._legal_aims(weapon, aims))}
        aimed = {aim for found in legal.values() for aim in found}
        option: ActionOption = self._described() | {
            "target": "required" if aimed and None not in aimed else action.target,
            "targets": [each.name for each in others if each in aimed],
            "weapons": [weapon.name for weapon in legal if weapon],
            "refused": None if legal else self._best_reason(),
        }
        if action.name == "attack" and (left := attacks_left(actor)):
            option["attacks_left"] = left
        if self._engine.ground and action.target != "none":
            option["reach"] = {
                weapon.name if weapon else action.name: self._reach(weapon, legal.get(weapon, ()), known)
                for weapon in (weapons if action.name == "attack" else [None])
            }
        return option

    def _described(self) -> ActionOption:
        """The action with nothing tried yet."""
        return {
            "description": self._action.description,
            "fields": json.loads(json.dumps(self._fields, default=dict)),
            "required": list(self._action.required),
            "target": "none",
            "targets": [],
            "weapons": [],
            "refused": None,
        }

    def _reach(self, weapon: Weapon | None, legal: Sequence[Combatant | None], known: Sequence[Combatant]) -> Reach:
        actor, details = self._actor, weapon and weapon_details(weapon)
        reach, is_a_blast = (details.range, details.blast) if details else (range_of(self._action), self._action.blast)
        targets, seen = [each for each in legal if each], set(known)
        catches: dict[str, list[str]] = {}
        for zone in dict.fromkeys(each.zone for each in targets if is_a_blast):
            if caught := [each.name for each in caught_in(self._engine, actor, zone) if each in seen]:
                catches |= {zone.name: caught} | {each.name: caught for each in targets if each.zone is zone}
        beyond = {each.name: distance(actor, each) - reach for each in known if each.status != DEAD}
        return {
            "range": "any" if reach >= ANY_RANGE else reach,
            "blast": is_a_blast,
            "targets": [each.name for each in targets],
            "too_far": {name: steps for name, steps in beyond.items() if steps > 0},
            "catches": catches,
        }

    def _movement(self) -> ActionOption:
        """Each zone within its speed is tried, since a rule may forbid any step of the way."""
        actor, zones, barred, too_far = self._actor, [], {}, {}
        for zone in list(self._engine.fight.zones):
            if (beyond := actor.zone.distance_to(zone) - sheet_details(actor.sheet).speed) > 0:
                too_far[zone.name] = beyond
            elif zone is actor.zone:
                continue
            elif self._is_allowed(acting.take_step, [self._step(None, None, {"to": zone.name})])[0]:
                zones.append(zone.name)
            else:
                barred[zone.name] = self._reasons[-1][1]
        stuck = f"{actor.name} has a speed of 0" if too_far else "there is no other zone"
        option = self._described() | {"required": ["to"]}
        option["fields"]["to"]["enum"] = zones
        refused = None if zones else next(iter(barred.values()), stuck)
        return option | {"refused": refused, "zones": zones, "too_far": too_far, "barred": barred}

    def _best_reason(self) -> str:
        return min(self._reasons, key=lambda each: each[0])[1] if self._reasons else "there is nobody to aim it at"

    def _legal_aims(self, weapon: Weapon | None, aims: Sequence[Combatant | None]) -> list[Combatant | None]:
        """Each aim is checked. Some refusals come only with a roll, so the first that passes is played through."""
        samples = list(self._samples())
        if not samples:
            # Nobody can guess what its fields should be, so all that is known is whether the actor may act.
            return list(aims) if self._is_allowed(acting.check_actor, [self._step(None, weapon, {})])[0] else []
        # Most who are asked about are waiting for their turn, and then no aim makes a difference.
        first = next((aim for aim in aims if aim), None)
        if aims and not self._is_allowed(acting.check_actor, [self._step(first, weapon, samples[0])])[0]:
            return []
        for fields in samples:
            steps = [self._step(aim, weapon, fields) for aim in aims]
            legal = [aim for aim, ok in zip(aims, self._is_allowed(acting.check_step, steps), strict=True) if ok]
            if legal and self._is_allowed(acting.take_step, [self._step(legal[0], weapon, fields)])[0]:
                return legal
        return []

    def _step(self, aim: Combatant | None, weapon: Weapon | None, fields: Mapping[str, Any]) -> Step:
        step = Step(self._action.name, self._actor, [aim] if aim else [], weapon)
        step.fields = dict(fields)
        return step

    def _samples(self) -> Iterator[dict[str, Any]]:
        """Values for the fields that must be given."""
        choices = []
        for key in self._action.required:
            schema = self._fields[key]
            if schema.get("format") == "skill":
                choices.append([next(iter(self._actor.sheet.skills), "untrained")])
            else:
                choices.append(schema.get("enum") or ([schema["minimum"]] if "minimum" in schema else []))
        for values in islice(product(*choices), _MOST_SAMPLES):
            # A game with no usual target number takes a check only with one.
            extra = {"against": 0} if self._action.name == "check" else {}
            yield dict(zip(self._action.required, values, strict=True)) | extra

    def _is_allowed(self, attempt: Callable[[Engine, Step], None], steps: Sequence[Step]) -> list[bool]:
        engine, allowed = self._engine, []
        actor = self._actor
        # A check is to change nothing. These are what a plugin might write to all the same, as tactics also assume.
        marks = plain([actor.state, actor.this_round, engine.fight.state])
        engine.open_streams()
        for step in steps:
            try:
                with engine.hooks.blaming():
                    attempt(engine, step)
            except RoundkeeperError as error:
                # Whose turn it would be is for the dice to tell, once they are rolled.
                is_early = self._is_early and actor.can_act and not acting.may_act(engine, actor)
                reason = self._players.reason(error) if self._players else error.message
                reason = "the round has not begun; `start` rolls initiative" if is_early else reason
                self._reasons.append((not step.targets, reason))
                allowed.append(False)
            else:
                allowed.append(True)
        is_played = attempt in (acting.take_step, acting.take_free_step)
        if is_played or marks != [actor.state, actor.this_round, engine.fight.state]:
            self._savepoint.undo_trial()
        return allowed
