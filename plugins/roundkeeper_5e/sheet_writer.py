"""One monster as a sheet of the ruleset `5e`. What cannot be played goes under `not_played`, in the block's words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from roundkeeper import Names
from roundkeeper_5e import legendary
from roundkeeper_5e.attacks import take_attack
from roundkeeper_5e.defenses import read_defense
from roundkeeper_5e.monster import ABILITIES, CREATURE_TYPES, SIZES, Feature, Monster, UnusableMonster, modifier
from roundkeeper_5e.multiattack import MultiattackReader
from roundkeeper_5e.outcomes import Effect
from roundkeeper_5e.powers import Power, has_an_unread_limit, limit_of, take_healing, take_power
from roundkeeper_5e.prose import Prose, zones
from roundkeeper_5e.traits import has_magical_weapons, take_trait

_DEFENSES = {"resistant": "Resistance", "immune": "Immunity", "vulnerable": "Vulnerability"}
_ALWAYS_FREE = "frightful presence"
_ONE_OF_THESE = re.compile(r"uses one of the following breath")


class SheetWriter:
    """The writer of one monster's sheet. `taken` are the names of the ruleset's own steps and weapons."""

    def __init__(self, monster: Monster, taken: Names[None]) -> None:
        self._monster = monster
        self._taken = taken
        self._tags = [word for word in (*SIZES[3:], *CREATURE_TYPES) if re.search(rf"(?i)\b{word}s?\b", monster.kind)]
        self._skills: dict[str, int] = {}
        self._weapons: Names[dict[str, Any]] = Names()
        self._powers: dict[str, Power] = {}
        self._actions: Names[Effect] = Names()
        self._traits: Names[Any] = Names()
        self._counters: dict[str, int] = {}
        self._conditions: dict[str, Effect] = {}
        self._escape_dc: int | None = None
        # By the name under `not_played`.
        self.not_played: Names[Feature] = Names()

    def sheet(self) -> dict[str, Any]:
        monster = self._monster
        if not monster.hit_points or monster.hit_points < 0:
            raise UnusableMonster(
                "it has no hit points that can be read; give it a line such as `Hit Points 22`, or `hit_points` in JSON"
            )
        if monster.armor_class is None:
            raise UnusableMonster(
                "it has no armor class that can be read; give it a line such as `AC 13`, or `armor_class` in JSON"
            )
        sheet = self._numbers() | self._defenses()
        attacks = self._features()
        parts = {
            "escape dc": self._escape_dc,
            "tags": self._tags,
            "counters": self._counters,
            "conditions": self._conditions,
            "skills": self._skills | self._saves_and_skills(),
            "weapons": [self._tidied(weapon) for weapon in self._weapons.values()],
            "attacks": attacks,
            "actions": dict(self._actions),
            "traits": dict(self._traits),
            "not_played": {
                name: feature.text or "The block says no more." for name, feature in self.not_played.items()
            },
            "notes": dict(sorted((monster.notes | ({"Speed": monster.speed} if monster.speed else {})).items())),
        }
        return sheet | {key: part for key, part in parts.items() if part}

    def _numbers(self) -> dict[str, Any]:
        monster = self._monster
        about = "; ".join(filter(None, [monster.kind.capitalize(), monster.challenge and f"CR {monster.challenge}"]))
        sheet: dict[str, Any] = {"description": about} if about else {}
        sheet |= {"hp": monster.hit_points, "ac": monster.armor_class}
        sheet |= {name: monster.abilities[name] for name in ABILITIES if name in monster.abilities}
        if not monster.abilities and not any(each.name == "Ability scores" for each in monster.features):
            self._leave(Feature("other", "Ability scores", "None were found, so each is 10.", monster.line))
        if feet := re.findall(r"(?i)\b(\d{1,4})(?: ?(?:feet|foot|ft|')| *(?:[,;(]|$))", monster.speed):
            fastest = max(feet, key=int)
            if (speed := max(zones(fastest), min(1, int(fastest)))) != 1:
                sheet["speed"] = speed
        elif monster.speed:
            self._leave(Feature("other", "Speed", f"{monster.speed}, which is not in feet.", monster.line))
        if monster.initiative is not None and (more := monster.initiative - modifier(monster.abilities.get("dex", 10))):
            self._traits["Initiative bonus"] = {"when": "initiative", "then": {"add": more}}
        return sheet

    def _saves_and_skills(self) -> dict[str, int]:
        monster = self._monster
        saves = {
            f"{name.capitalize()} save": monster.saves[name]
            for name in ABILITIES
            if monster.saves.get(name, usual := modifier(monster.abilities.get(name, 10))) != usual
        }
        return saves | monster.skills

    def _defenses(self) -> dict[str, list[Any]]:
        found: dict[str, list[Any]] = {}
        for key, label in _DEFENSES.items():
            for entries, unread in map(read_defense, self._monster.defenses.get(key, ())):
                if entries:
                    found[key] = [*found.get(key, ()), *entries]
                if unread:
                    self._leave(Feature("other", label, unread, self._monster.line))
        return found

    def _features(self) -> Any:
        """Gives the sheet's `attacks`. The actions come first, because the other features may name them."""
        features = sorted(_with_breaths_gathered(self._monster.features), key=lambda each: each[0].section != "action")
        multiattacks = [each for each, _ in features if each.bare_name.lower() == "multiattack"]
        for feature, options in features:
            prose = Prose(feature.text)
            if feature in multiattacks or feature.section == "legendary action":
                continue
            if feature.section in ("action", "bonus action") and has_an_unread_limit(feature.name):
                for each in (feature, *options):
                    self._leave(each)
            elif options:
                self._add_breaths(feature, options)
            elif feature.section in ("action", "bonus action"):
                self._settle(feature, prose, self._add_action(feature, prose))
            else:
                self._settle(feature, prose, feature.section != "other" and self._add_trait(feature, prose))
        self._add_legendary_actions([each for each, _ in features if each.section == "legendary action"])
        for further in multiattacks[1:]:
            self._leave(further)
        return self._multiattack(multiattacks[0]) if multiattacks else None

    def _settle(self, feature: Feature, prose: Prose, is_played: bool) -> None:
        if not is_played or not prose.is_all_read:
            self._leave(feature, is_in_part=is_played)

    def _leave(self, feature: Feature, is_in_part: bool = False) -> None:
        kind = f" ({feature.section})" if feature.section in ("bonus action", "reaction", "legendary action") else ""
        name = f"{'part of ' * is_in_part}{feature.name if not kind else feature.bare_name}{kind}"
        if kind and feature.name != feature.bare_name:
            feature = feature._replace(text=f"{feature.name.removeprefix(feature.bare_name).strip()} {feature.text}")
        self.not_played[_unused(name, self.not_played)] = feature

    def _add_trait(self, feature: Feature, prose: Prose) -> bool:
        if not (trait := take_trait(prose, feature, list(self._weapons))):
            return False
        prose.has_gaps |= "(" in feature.name and not trait.counters
        self._tags += trait.tags
        self._counters |= trait.counters
        self._conditions |= trait.conditions
        self._add_triggers(_plain_name(feature), trait.triggers)
        return True

    def _add_triggers(self, name: str, triggers: list[Effect]) -> None:
        if triggers:
            self._traits[_unused(name, self._traits)] = triggers if len(triggers) > 1 else triggers[0]

    def _add_action(self, feature: Feature, prose: Prose) -> bool:
        name, limit = _plain_name(feature), limit_of(feature.name)
        prose.has_gaps |= limit is None
        is_magical = any(map(has_magical_weapons, self._monster.features))
        if attack := take_attack(prose, _unused(name, self._weapons), is_magical):
            if feature.section != "action":
                return False
            for weapon in attack.weapons:
                self._weapons[weapon["name"]] = weapon | (limit or {})
                self._skills[weapon["name"]] = attack.bonus
            self._add_triggers(f"{name} effect", attack.triggers)
            self._note_escape_dc(attack.escape_dc, prose)
            return True
        if prose.rest != feature.text:
            return False
        if power := take_power(prose):
            action = power.aim | _when_to_use(power, bool(limit)) | {"then": power.effects()}
            self._note_escape_dc(power.save.failure.escape_dc, prose)
            if not limit:
                self._powers[name] = power
        elif prose.rest != feature.text or not (action := take_healing(prose) or {}):
            return False
        # Two creatures' actions of one name must agree on whether they are free.
        verb = name.lower()
        if feature.section == "bonus action":
            verb, action = f"bonus {verb}", {"free": "bonus action"} | action
        elif verb == _ALWAYS_FREE or verb in self._taken:
            verb = f"use {verb}"
        self._actions[_unused(verb, self._actions)] = (limit or {}) | action
        return True

    def _note_escape_dc(self, number: int | None, prose: Prose) -> None:
        """A sheet has only one, so a grapple with another is played only in part."""
        self._escape_dc = self._escape_dc or number
        prose.has_gaps |= number not in (None, self._escape_dc)

    def _add_breaths(self, feature: Feature, options: list[Feature]) -> None:
        """They share one recharge, so they are one action with a choice."""
        powers = {}
        for option in options:
            prose = Prose(option.text)
            if power := take_power(prose):
                powers[option.bare_name] = power
            self._settle(option, prose, bool(power))
        if powers:
            first, *others = powers.values()
            choice = {"choose": {name: power.effects() for name, power in powers.items()}}
            action = first.aim | {"then": choice if others else first.effects()}
            self._actions[_plain_name(feature).lower()] = (limit_of(feature.name) or {}) | action

    def _add_legendary_actions(self, features: list[Feature]) -> None:
        options = {}
        for feature in features:
            prose = Prose(feature.text)
            if option := legendary.take_legendary_action(prose, feature.name, self._weapons, self._powers):
                options[_plain_name(feature)] = option
            self._settle(feature, prose, bool(option))
        if features:
            self._counters[legendary.COUNTER] = self._monster.legendary_actions
        # One that can be taken only once in a round needs a trait of its own, and is offered first.
        for name in [name for name, option in options.items() if option.is_once_a_round]:
            self._add_triggers(name, [legendary.legendary_trait({name: options.pop(name)}) | {"once_per": "round"}])
        if options:
            self._traits["Legendary action"] = legendary.legendary_trait(options)

    def _multiattack(self, feature: Feature) -> Any:
        weapons = {name: "ranged" in weapon["tags"] for name, weapon in self._weapons.items()}
        verbs = {verb.removeprefix("use "): verb for verb in self._actions if "free" not in self._actions[verb]}
        text = feature.text
        if heads := re.search(r"has (\w+) heads\.", " ".join(each.text for each in self._monster.features)):
            text = re.sub(r"as many (.+) as it has heads", rf"{heads[1]} \1", text)
        found = MultiattackReader(weapons, list(verbs)).read(text)
        if not found.is_all_read or "(" in feature.name:
            self._leave(feature, is_in_part=bool(found.choices))
        for name in dict.fromkeys(found.powers) if found.choices else ():
            action = self._actions.pop(verbs[name])
            self._actions[name if name == _ALWAYS_FREE else f"free {name}"] = {
                "free": True,
                "use_if": _at_foes(action),
            } | action
        return found.choices[0] if len(found.choices) == 1 else found.choices

    def _tidied(self, weapon: dict[str, Any]) -> dict[str, Any]:
        """A weapon inherits from the ruleset's own of the same name, so only there must it say what it lacks."""
        if weapon["name"] in self._taken:
            return weapon | {"values": weapon.get("values", {"normal range": 0})}
        return {key: part for key, part in weapon.items() if key == "damage" or part}


def _when_to_use(power: Power, is_limited: bool) -> Effect:
    """Tactics weigh damage by themselves. A condition is worth a turn only if it is not always to be had."""
    once = {"once_per": "fight"} if power.works_once and power.shape == "around" and not is_limited else {}
    if power.save.failure.damage or not (is_limited or once) or not power.save.failure.conditions:
        return once
    whom = "each" if power.shape == "around" else "target"
    lacks = f"not {whom} has {power.save.failure.conditions[0]}"
    if power.shape == "around":
        return once | {"use_if": f"count(foes, each.distance <= {power.range} and {lacks}) > 0"}
    return once | {"use_if": f"target.side != self.side and {lacks}"}


def _at_foes(action: Effect) -> Any:
    return "target.side != self.side" if "range" in action else True


def _with_breaths_gathered(features: list[Feature]) -> Iterator[tuple[Feature, list[Feature]]]:
    """Each feature, with its options if it is a choice of breaths. A paste has them as paragraphs, and JSON as one."""
    rest = list(features)
    while rest:
        feature, options = rest.pop(0), []
        if _ONE_OF_THESE.search(feature.text):
            _, *parts = re.split(r"(?<=[.:]) ([A-Z]\w+ Breath)\. ", feature.text)
            options = [
                feature._replace(name=name, text=text) for name, text in zip(parts[::2], parts[1::2], strict=True)
            ]
            while rest and rest[0].name.endswith(" Breath"):
                options.append(rest.pop(0))
        yield feature, options


def _plain_name(feature: Feature) -> str:
    """Fit to stand in a formula, and to be typed at the table."""
    return " ".join(re.sub(r"[^\w' -]", " ", feature.bare_name).split()) or "Unnamed"


def _unused(name: str, taken: Names[Any]) -> str:
    return next(
        each for number in range(1, len(taken) + 2) if (each := f"{name} {number}" if number > 1 else name) not in taken
    )
