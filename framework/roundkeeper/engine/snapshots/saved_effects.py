"""Effects that wait for the round's end, as plain data and back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from roundkeeper.common.audience import TextAbout, names_behind
from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.dice.dice import Dice, amount_of
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack, ConditionChange, Damage, Healing, PendingEffect, Save, causes_of
from roundkeeper.engine.data.tally import Tally, has_wild_die, tally_details, with_the_dice
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.state.core import Engine
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import Weapon, carried


class _Settled(Tally):
    """A tally that was rolled before the state was captured. Only its facts remain."""

    def __init__(self, purpose: str, subject: Combatant, facts: Mapping[str, Any], engine: Engine) -> None:
        super().__init__(purpose, subject)
        self.facts, self._engine = dict(facts), engine
        self.total = self._sum = facts["total"]
        self.base, self.skill, self.kind = amount_of(facts["base"]), facts["skill"], facts["kind"]
        self.under = facts.get("under", False)

    @property
    def dice(self) -> Dice | None:
        return Dice(self.facts["dice"]) if self.facts["dice"] else None

    @property
    def maximum(self) -> int:
        return int(self.facts["maximum"])

    @property
    def natural(self) -> int:
        if self.facts["natural"] is None:
            if self._engine.step.inputs is None:
                raise RoundkeeperError(
                    f"a rule reads the die behind {self.subject.name}'s {self.purpose}, which was given as a total; "
                    f"give it too, as in {{total: {self.total}, natural: N}}"
                )
            self.facts["natural"] = self._engine.step.inputs.dice.late_natural(self)
        return int(self.facts["natural"])

    @property
    def showing(self) -> list[int] | None:
        shown: list[int] | None = self.facts.get("showing")
        return shown

    @property
    def wild(self) -> int:
        return self.natural if self.facts["wild"] is None else int(self.facts["wild"])


def _tally_data(tally: Tally | None) -> dict[str, Any] | None:
    if tally is None or isinstance(tally, _Settled):
        return dict(tally.facts) if tally else None
    # Nobody is asked for the die behind a called-out total until a rule reads it.
    thrown = with_the_dice(tally)
    unseen = tally_details(thrown).is_natural_unseen
    return {
        "total": tally.total,
        "dice": thrown.dice and str(thrown.dice),
        "natural": None if unseen else thrown.natural,
        "wild": None if unseen and has_wild_die(thrown) else thrown.wild,
        "showing": thrown.showing,
        "base": amount_text(tally.base),
        "maximum": tally.maximum,
        "skill": tally.skill,
        "kind": tally.kind,
    } | ({"under": True} if tally.under else {})


def effect_data(engine: Engine, effect: PendingEffect) -> dict[str, Any]:
    data: dict[str, Any] = {"target": effect.target.name, "source": str(effect.source)}
    if about := names_behind(effect.source):
        data["about"] = list(about)
    if isinstance(effect, ConditionChange):
        if effect.giver or effect.until:
            data |= {"giver": effect.giver and effect.giver.name, "until": effect.until}
        if effect.kept_by:
            data["kept_by"] = effect.kept_by
        if effect.save:
            data["save"] = list(effect.save)
        return data | {"condition": effect.condition, "given": effect.given, "rounds": effect.rounds}
    data |= {"causes": list(causes_of(effect)), "roll": _tally_data(effect.roll)}
    if isinstance(effect, Healing):
        return data | {"healing": effect.amount}
    data |= {"damage": effect.taken, "armor": _tally_data(effect.armor)}
    if effect.absorbed:
        data["absorbed"] = effect.absorbed
    if effect.by_type is not None:
        data["by_type"] = dict(effect.by_type)
    if attack := effect.attack:
        data["attack"] = {
            "by": attack.attacker.name,
            "with": attack.weapon.name,
            "fields": plain(attack.fields),
            "earlier": attack.earlier,
            "roll": _tally_data(attack.roll),
            "defense": _tally_data(attack.defense),
        }
        if attack.degree:
            data["attack"]["degree"] = attack.degree
        if attack.state:
            data["attack"]["state"] = plain(attack.state)
        if _known_weapon(engine, attack.attacker, attack.weapon.name) is not attack.weapon:
            # It was made up on the spot, or has been taken off the sheet since.
            data["attack"]["weapon"] = {"name": attack.weapon.name, **plain(attack.weapon.fields)}
    return data


def _known_weapon(engine: Engine, attacker: Combatant, name: str) -> Weapon | None:
    return carried(attacker.sheet, name) or engine.rules.ruleset.weapons.get(name)


def effect_of(engine: Engine, data: Mapping[str, Any]) -> PendingEffect:
    target, source = engine.fight[data["target"]], data["source"]
    if "about" in data:
        source = TextAbout(source, data["about"])
    if "condition" in data:
        giver = engine.fight[data["giver"]] if data.get("giver") else None
        save = Save(*data["save"]) if "save" in data else None
        return ConditionChange(
            target,
            source,
            data["condition"],
            data["given"],
            data["rounds"],
            giver,
            data.get("until"),
            save,
            data.get("kept_by"),
        )
    causes = tuple(data["causes"])
    if "healing" in data:
        return Healing(target, source, _Settled("healing", target, data["roll"], engine), data["healing"], causes)
    damage = Damage(target, source, _Settled("damage", target, data["roll"], engine), None, causes)
    damage.taken, damage.absorbed = data["damage"], data.get("absorbed", 0)
    damage.by_type = data.get("by_type")
    if saved := data.get("attack"):
        attacker = damage.roll.subject = engine.fight[saved["by"]]
        weapon = (
            engine.setup.reader.weapon(saved["weapon"])
            if "weapon" in saved
            else _known_weapon(engine, attacker, saved["with"])
        )
        if weapon is None:
            raise KeyError(saved["with"])
        roll = _Settled("attack", attacker, saved["roll"], engine)
        attack = damage.attack = Attack(attacker, target, weapon, roll, plain(saved["fields"]))
        attack.hit, attack.earlier, attack.damage = True, saved["earlier"], damage
        attack.degree = saved.get("degree")
        attack.state.update(plain(saved.get("state", {})))
        attack.defense = _Settled("defense", target, saved["defense"], engine)
    if data["armor"]:
        damage.armor = _Settled("armor", target, data["armor"], engine)
    return damage
