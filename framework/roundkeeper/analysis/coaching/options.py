"""The tactics that a GM could write on a sheet, worked out from the sheet and from what its game declares."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from roundkeeper.analysis.coaching.sheets import CoachedSheet, groups_in
from roundkeeper.analysis.wording import tactic_in_words
from roundkeeper.common.names import Names, fold
from roundkeeper.engine.data.declaration import WrittenAction
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.state.rules import Rules
from roundkeeper.engine.tactics.weighing.cures import Remedy, remedy_of
from roundkeeper.engine.tactics.weighing.harm import FEWEST_TRIALS, harm_of
from roundkeeper.engine.tactics.weighing.means import Means, means_of_weapon
from roundkeeper.engine.tactics.weighing.repertoire import actions_to_try
from roundkeeper.houserules.triggers.order import effects_in
from roundkeeper.houserules.wording import plan_step_in_words
from roundkeeper.model.located import plain
from roundkeeper.model.sheets import ALWAYS, BEST, HAZARD, NEVER, STOCK_TARGETS, Member, sheet_details
from roundkeeper.model.zones import STOCK_POSITIONS

# So that a sheet has no more options in a large battle than in a small one.
_MOST_NAMED = 6
_AT_FIRST = "round == 1"
_SHARES = {
    "below half health": "{0} * 2 < {1}",
    "below a quarter of full health": "{0} * 4 < {1}",
    "below three quarters of full health": "{0} * 4 < {1} * 3",
}


@dataclass(frozen=True)
class Option:
    """One thing that a sheet could be told. It takes the place of any other option of the same `topic`.

    The `phrase` follows "they". A `plan` among its `tactics` goes before the sheet's own, of which it `drops` a step.
    """

    topic: str
    phrase: str
    tactics: Mapping[str, Any] = field(default_factory=dict, compare=False)
    drops: int | None = None
    # It is tried only for all of a side at once.
    is_for_all: bool = False
    # The phrase of a plainer option. This one is tried only if that one makes any difference.
    refines: str = ""


class _Hurt(NamedTuple):
    """A way to tell that someone is hurt. In its `test`, WHO stands for that one."""

    words: str
    test: str

    def of(self, who: str) -> str:
        return self.test.replace("WHO.", f"{who}.")


class _Use(NamedTuple):
    """A time to take an action: the keys of its `step` in a plan, and the `test` of when that may apply."""

    phrase: str
    step: dict[str, Any]
    test: str
    refines: str = ""


def tactics_of(coached: CoachedSheet, options: Sequence[Option]) -> dict[str, Any]:
    """The tactics that these options change, each with all of its new value."""
    sheet, changed = coached.member.sheet, dict[str, Any]()
    own = plain(sheet.fields.get("tactics", {}))
    position = coached.fight.position_of(coached.member)
    usual = {"weapon": BEST, "position": position, **coached.fight.rules.ruleset.options, **sheet.tactics}
    for key, value in (pair for option in options for pair in option.tactics.items()):
        if isinstance(value, dict):
            changed[key] = dict(Names([*changed.get(key, own.get(key, {})).items(), *value.items()]))
        elif key != "plan" and fold(str(value)) != fold(str(usual.get(key))):
            changed[key] = value
    # An attack can nearly always be made, so no step after one would be reached.
    steps = [step for option in options for step in option.tactics.get("plan", ())]
    steps.sort(key=lambda step: (step["do"] == "attack", "if" not in step))
    dropped, written = {option.drops for option in options}, sheet.tactics.get("plan", [])
    plan = steps + [step for at, step in enumerate(written) if at not in dropped and step not in steps]
    return changed | ({"plan": plan} if plan != written else {})


class SheetOptions:
    """The maker of one sheet's options. Some may be of no use to it, which only fights can tell."""

    def __init__(self, setup: Setup, coached: CoachedSheet) -> None:
        self._setup, self._fight, self._member = setup, coached.fight, coached.member
        self._sheet, self._rules = coached.member.sheet, coached.fight.rules
        self._foes = _foes_in(coached.fight, coached.member.side)
        self._hurts = _ways_to_be_hurt(self._rules)
        is_carried_on = fold(coached.side) == fold(setup.players_side)
        self._later = _later_foes(setup.fights if is_carried_on else [coached.fight], coached.member.side)

    def all(self) -> list[Option]:
        found = [*self._targets(), *self._weapons(), *self._positions(), *self._of_the_game(), *self._written_steps()]
        for means in actions_to_try(self._rules, self._sheet) if self._foes else ():
            found += self._of_an_action(means)
        for name in self._optional_rules():
            found += [Option(f"use {name}", f"use {name} whenever it is offered", {"use": {name: ALWAYS}})]
            found += self._holding_back(name, True)
        return list(dict.fromkeys(found))

    def _targets(self) -> Iterator[Option]:
        foes = sum(map(len, self._foes.values()))
        if foes < 2 and not (self._rules.summoned or self._later or self._fight.script):
            return
        yield from (_setting("target", word) for word in self._rules.stock_targets)
        names = [name for name in self._foes if fold(name) not in STOCK_TARGETS] if len(self._foes) > 1 else []
        # Those who are few are most often the leaders and the casters.
        for name in sorted(names, key=lambda name: len(self._foes[name]))[:_MOST_NAMED]:
            whom = name if len(self._foes[name]) == 1 else f"any {name}"
            yield Option("target", f"go for {whom}", {"target": name})
            if foes > 2 and "weakest" in self._rules.stock_targets:
                tactics = {"target": "weakest", "plan": [{"do": "attack", "target": name}]}
                yield Option("target", f"go for {whom} first, and then for the weakest", tactics, is_for_all=True)

    def _weapons(self) -> Iterator[Option]:
        weapons = [means_of_weapon(self._rules, weapon) for weapon in self._sheet.weapons]
        yield _setting("weapon", BEST)
        for means in weapons if len(weapons) > 1 and self._foes else ():
            name = means.name
            yield _setting("weapon", name)
            step = {"do": "attack", "with": name, "if": _AT_FIRST}
            yield Option("opening", f"open with {name}", {"plan": [step]})
            yield Option("opening", "open as before")
            if means.is_limited or harm_of(self._fight, self._member, means, self._a_foe, FEWEST_TRIALS, False).costs:
                yield from self._holding_back(name, True)

    def _positions(self) -> Iterator[Option]:
        if self._fight.layout and not self._rules.hidden_names.hides("tactics key", "position"):
            zones = list(self._fight.layout.map.named)[: 2 * _MOST_NAMED]
            yield from (_setting("position", each) for each in (*STOCK_POSITIONS, *zones))

    def _of_the_game(self) -> Iterator[Option]:
        for key, schema in (pair for each in self._rules.declarations for pair in each.tactics.items()):
            yield from (_setting(key, value, schema) for value in _values_of(schema))

    def _written_steps(self) -> Iterator[Option]:
        for at, step in enumerate(self._sheet.tactics.get("plan", ())):
            yield Option(f"step {at}", f"drop the step '{plan_step_in_words(step)}'", drops=at)
            yield Option(f"step {at}", f"keep the step '{plan_step_in_words(step)}'")

    def _optional_rules(self) -> list[str]:
        rules = [*self._rules.entry.get("house_rules", {}), *sheet_details(self._sheet).built_in.get("traits", {})]
        rules += [choice for each in self._rules.declarations for choice in each.choices]
        return [name for name in rules if name in self._rules.optional]

    @property
    def _a_foe(self) -> Member:
        return next(iter(self._foes.values()))[0]

    def _occasions(self) -> Iterator[tuple[str, str]]:
        """Each in words, and as a test."""
        yield "in the first round", _AT_FIRST
        yield "after the first round", "round > 1"
        for hurt in self._hurts[:1]:
            yield f"when {hurt.words}", hurt.of("self")
            yield f"when not {hurt.words}", f"not ({hurt.of('self')})"
        if self._later or sum(map(len, self._foes.values())) > 1:
            yield "against several foes", "self.foes_standing > 1"
            yield "against the last foe", "self.foes_standing == 1"

    def _holding_back(self, name: str, has_occasions: bool) -> Iterator[Option]:
        topic, told = f"use {name}", name.replace("_", " ")
        if not self._rules.hidden_names.hides("tactics key", "use"):
            yield Option(topic, f"use {told} as before")
            yield Option(topic, f"never use {told}", {"use": {name: NEVER}})
            for words, test in self._occasions() if has_occasions else ():
                yield Option(topic, f"use {told} only {words}", {"use": {name: test}}, refines=f"never use {told}")
        for words, foes in () if self._rules.hidden_names.hides("tactics key", "save_for") else self._later.items():
            yield Option(f"save {name}", f"save {told} for {words}", {"save_for": {name: foes}})
            yield Option(f"save {name}", f"spend {told} as before")

    def _of_an_action(self, means: Means) -> Iterator[Option]:
        action, fight, member = means.action, self._fight, self._member
        remedy = remedy_of(fight, member, means) if self._rules.hooks.health else None
        is_hostile = remedy is None and harm_of(fight, member, means, self._a_foe, FEWEST_TRIALS, False).is_hostile
        own = sheet_details(self._sheet).built_in.get("actions", {})
        written = Names({**self._rules.entry.get("actions", {}), **own}).get(means.verb, {})
        has_a_use_if = fold(str(written.get("use_if", False))) != "false"
        is_planned = any(fold(step["do"]) == fold(means.verb) for step in self._sheet.tactics.get("plan", ()))
        is_written = isinstance(action, WrittenAction)
        is_weighed = (remedy or is_hostile) and not (is_written and action.is_weighed)
        if is_weighed or has_a_use_if or is_planned or not is_written:
            yield from self._holding_back(means.verb, remedy is None and (is_hostile or has_a_use_if or is_planned))
        else:
            yield Option(f"use {means.verb}", f"use {means.name} as before")
        if action.is_weighed and not is_written:
            # The game has a tactic of its own for it.
            return
        for phrase, step, test, plainer in (
            self._cures(remedy) if remedy else self._other_steps(means, written, is_hostile)
        ):
            # Its `use_if`, or a step that is written, would otherwise go on taking it at other times.
            only = {"use": {means.verb: test}} if test and (has_a_use_if or is_planned) else {}
            yield Option(f"use {means.verb}", phrase, {"plan": [{"do": means.verb, **step}], **only}, refines=plainer)

    def _cures(self, remedy: Remedy) -> Iterator[_Use]:
        name, aims = remedy.means.name, remedy.means.aims
        if remedy.heals_others:
            test = "self.allies_down > 0"
            step = {"target": "side", "where": "not each.standing"} if aims else {"if": test}
            yield _Use(f"use {name} when a friend is down", step, test)
        for hurt in self._hurts:
            if remedy.heals_others:
                test = f"count(side, {hurt.of('each')}) > 0"
                step = {"target": "side", "where": hurt.of("each")} if aims else {"if": test}
                yield _Use(f"use {name} when anyone of the side is {hurt.words}", step, test)
            else:
                step = {"target": "self"} if aims else {}
                yield _Use(f"use {name} when {hurt.words}", step | {"if": hurt.of("self")}, hurt.of("self"))

    def _other_steps(self, means: Means, written: Mapping[str, Any], is_hostile: bool) -> Iterator[_Use]:
        """A condition is not given to someone who has it, since that would waste every turn after the first."""
        gifts = [each for each in effects_in(written) if isinstance(each.get("give"), str)]
        lacking = next((f'not {{}} has "{each["give"]}"' for each in gifts), "")
        aims = {"": ""}
        if means.aims:
            aims = {"foes": " on a foe"} | ({} if is_hostile else {"allies": " on a friend", "self": " on themselves"})
        is_for_self = any(each.get("who", "self") in ("self", "side") for each in gifts[:1])
        for target, whom in aims.items():
            for words, test in [("whenever possible", ""), *self._occasions()]:
                step: dict[str, Any] = {"target": target} if target else {}
                tests = [test] if test else []
                if is_for_self:
                    tests.append(lacking.format("self"))
                elif lacking and target:
                    step["where"] = lacking.format("each")
                elif lacking:
                    tests.append(f"count({gifts[0]['who']}, {lacking.format('each')}) > 0")
                step |= {"if": " and ".join(tests)} if tests else {}
                plainer = "" if test in ("", _AT_FIRST) else f"use {means.name}{whom} whenever possible"
                yield _Use(f"use {means.name}{whom} {words}", step, test, plainer)


def _setting(key: str, value: Any, schema: Mapping[str, Any] | None = None) -> Option:
    return Option(key, tactic_in_words(key, value, schema), {key: value})


def _foes_in(fight: Setup, side: str) -> dict[str, list[Member]]:
    return {
        name: members
        for name, members in groups_in(fight).items()
        if fold(members[0].side) != fold(side) and members[0].sheet.role != HAZARD
    }


def _later_foes(fights: Sequence[Setup], side: str) -> dict[str, list[str]]:
    """Whom a thing might be saved for, under words that say so: a wave, or those who are first met in a later fight."""
    met, arrivals = Names[None](), list[list[str]]()
    for fight in fights:
        foes = _foes_in(fight, side)
        for is_a_wave in (False, True):
            come = [name for name, (first, *_) in foes.items() if bool(sheet_details(first.sheet).arrives) is is_a_wave]
            new = sorted((name for name in come if name not in met), key=lambda name: len(foes[name]))
            arrivals += [new] if new and met else []
            met.update(dict.fromkeys(come))
    found = {}
    for at, (name, *_) in list(enumerate(arrivals))[-_MOST_NAMED:]:
        later = [first for first, *_ in arrivals[at + 1 :]]
        found[f"{name} and what comes after" if later else name] = [name, *later]
    return found


def _ways_to_be_hurt(rules: Rules) -> list[_Hurt]:
    """A game tells of health by a number that has a `max_`, or else by named levels, of which the first is unhurt."""
    for name in [*rules.health_counters[-1:], *rules.facts]:
        if f"max_{name}" in rules.facts:
            now, full = f"WHO.{fold(name)}", f"WHO.max_{fold(name)}"
            return [_Hurt(words, test.format(now, full)) for words, test in _SHARES.items()]
    for name, fact in rules.facts.items():
        if fact.kind == "name" and not fact.keyed and len(fact.choices) > 2:
            tests = [f'WHO.{fold(name)} is not "{level}"' for level in fact.choices]
            levels = list(enumerate(fact.choices))[1:4]
            return [_Hurt(f"{level} or worse", " and ".join(tests[:at])) for at, level in levels]
    return []


def _values_of(schema: Mapping[str, Any]) -> Sequence[Any]:
    if listed := schema.get("enum") or schema.get("examples"):
        return list(listed)[: 2 * _MOST_NAMED]
    if schema.get("type") == "boolean":
        return [True, False]
    if schema.get("type") not in ("integer", "number"):
        return []
    least = schema.get("minimum", 0)
    most = schema.get("maximum", max(least + 4, 2 * schema.get("default", 0)))
    values = [least + (most - least) * quarter / 4 for quarter in range(5)]
    return list(dict.fromkeys(map(round, values) if schema["type"] == "integer" else values))
