"""The chance of each degree of success, found through the game's own hooks, before any house rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import gcd
from typing import NamedTuple

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.common.names import Names
from roundkeeper.dice.dice import Amount, Dice, dice_details, tree_of
from roundkeeper.dice.odds import odds
from roundkeeper.dice.sources import GivenFaces, seeded
from roundkeeper.dice.tree import names_dice
from roundkeeper.engine.data.combatant import Combatant
from roundkeeper.engine.data.records import Attack
from roundkeeper.engine.data.tally import Tally, call_out, roll_out, unrolled
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.log.roll_records import amount_text
from roundkeeper.engine.state.core import Engine
from roundkeeper.gameblock.formulas import roots_in
from roundkeeper.model.sheets import Member, Weapon

_MOST_THROWS = 2_000
_NEGLIGIBLE = 1e-7
_MOST_RATINGS = 8
_ANY_SKILL = "the skill at hand"


class Chances(NamedTuple):
    """The chance of each degree. It is not `is_exact` where there were too many throws to count them all."""

    of: dict[str, float]
    is_exact: bool


class DegreeTable(NamedTuple):
    """The chances of one kind of roll, for each rating of a skill."""

    title: str
    rows: dict[str, Chances]


class _MoreDice(Exception):
    """The signal that a throw needs one more die. Its arguments are that die's sides and lowest face."""


def _every_throw(dice: Dice) -> list[tuple[list[int], float]] | None:
    """Each way in which the dice can fall, with its chance. None if there are too many."""
    done: list[tuple[list[int], float]] = []
    waiting: list[tuple[list[int], float]] = [([], 1.0)]

    def draw(left: Iterator[int], sides: int, low: int) -> int:
        if (face := next(left, None)) is None:
            raise _MoreDice(sides, low)
        return face

    while waiting and len(done) + len(waiting) <= _MOST_THROWS:
        faces, chance = waiting.pop()
        try:
            dice_details(dice).throw(partial(draw, iter(faces)), [])
            done.append((faces, chance))
        except _MoreDice as more:
            sides, low = more.args
            if chance > _NEGLIGIBLE:
                waiting += [([*faces, face], chance / sides) for face in range(low, low + sides)]
    return None if waiting else done


def _results(engine: Engine, tally: Tally, with_faces: bool) -> tuple[list[tuple[Tally, float]], bool]:
    """The tally as it may turn out, each time with its chance, and whether those are exact."""

    def thrown(draw: Callable[[int, int], int]) -> Tally:
        roll_out(twin := unrolled(tally), {tally.purpose: draw}, engine.round_off)
        return twin

    def called(total: int) -> Tally:
        call_out(twin := unrolled(tally), total, 0, max, engine.round_off)
        return twin

    if (dice := tally.dice) is None:
        return [(thrown(max), 1.0)], True
    if not with_faces:
        with suppress(RoundkeeperError):
            totals = odds(dice, rounding=engine.rules.rounding).probabilities
            return [(called(total), chance) for total, chance in totals.items() if chance > _NEGLIGIBLE], True
    if (throws := _every_throw(dice)) is not None:
        return [(thrown(GivenFaces(faces).draw), chance) for faces, chance in throws], True
    draw = seeded("degrees")
    return [(thrown(draw), 1 / _MOST_THROWS) for _ in range(_MOST_THROWS)], False


def attack_chances(engine: Engine, attacker: Combatant, target: Combatant, with_faces: bool = True) -> Chances:
    """For an attack with its first weapon. Without faces, only totals are worked out, which is quicker."""
    fight, hooks, chances = engine.fight, engine.rules.plugin_hooks, defaultdict[str, float](float)
    assert hooks.attack_roll is not None and hooks.defense is not None and hooks.attack_hits is not None
    attack = Attack(attacker, target, attacker.sheet.weapons[0], Tally("attack", attacker), {})
    hooks.attack_roll(fight, attacker, attack, attack.roll)
    rolls, is_exact = _results(engine, attack.roll, with_faces)
    defenses: dict[Amount, tuple[list[tuple[Tally, float]], bool]] = {}
    for attack.roll, of_roll in rolls:
        hooks.defense(fight, target, attack, defense := Tally("defense", target))
        if (number := defense.dice or defense.base) not in defenses:
            defenses[number] = _results(engine, defense, with_faces=False)
        for attack.defense, of_defense in defenses[number][0]:
            hits = hooks.attack_hits(fight, attack)
            chances[engine.rules.degree(attack.degree, hits)] += of_roll * of_defense
    return Chances(dict(chances), is_exact and all(exact for _, exact in defenses.values()))


def _check_chances(engine: Engine, roller: Combatant, with_faces: bool) -> Chances:
    fight, hooks, chances = engine.fight, engine.rules.plugin_hooks, defaultdict[str, float](float)
    assert hooks.check is not None and hooks.check_passes is not None
    check = Tally("check", roller)
    check.skill = _ANY_SKILL
    hooks.check(fight, roller, None, check)
    results, is_exact = _results(engine, check, with_faces)
    for result, chance in results:
        passes = hooks.check_passes(fight, result)
        chances[engine.rules.degree(result.degree, passes)] += chance
    return Chances(dict(chances), is_exact)


def degree_tables(setup: Setup) -> list[DegreeTable]:
    """For a game in YAML: a hero's attacks on the first of its foes, and its checks, at several ratings of skill."""
    block, members = setup.rules.entry.get("game", {}), setup.members
    armed = [each for each in members if each.sheet.weapons]
    hero = next((each for each in armed if each.sheet.role == "pc"), armed[0] if armed else None)
    foe = next((each for each in members if hero and each.side != hero.side and each.sheet.role != "hazard"), None)
    if hero is None or foe is None or "roll" not in block:
        return []
    tests = [test for key in ("degrees", "check_degrees") for test in block.get(key, {}).values()]
    with_faces = any(not roots_in(tree_of(test)).isdisjoint(("natural", "roll", "attack")) for test in tests)
    # A number that is itself rolled is rolled anew for each check, so it has no one table.
    has_number = "against" in block and not names_dice(tree_of(block["against"]))
    attacks, checks = dict[str, Chances](), dict[str, Chances]()
    for label, rating in _ratings(setup).items():
        engine = setup.duel(_with_skill(hero, rating), foe).open(0, logged=False)
        attacker, target = engine.lineup.everyone
        # The game may have no dice for a rating that nobody has.
        with suppress(RoundkeeperError):
            if block.get("attacks") != "always hit":
                attacks[label] = attack_chances(engine, attacker, target, with_faces)
            if has_number:
                checks[label] = _check_chances(engine, attacker, with_faces)
    if attacks == checks:
        return [DegreeTable("An attack or a check", attacks)] if attacks else []
    tables = [DegreeTable(f"An attack on {foe.name}", attacks), DegreeTable("A check", checks)]
    return [table for table in tables if table.rows]


def _with_skill(member: Member, rating: Amount) -> Member:
    weapon: Weapon = member.sheet.weapons[0]
    skills = Names({**member.sheet.skills, _ANY_SKILL: rating})
    skills[skills.spelling(weapon.name) or weapon.skill] = rating
    return member._replace(sheet=replace(member.sheet, skills=skills, derived={}))


def _ratings(setup: Setup) -> dict[str, Amount]:
    """The game's ranks, or else a range of ratings around those that the sheets have."""
    rules, sheets = setup.rules, [each.sheet for each in setup.members]
    if rules.ruleset.ranks:
        return dict(rules.ruleset.ranks)
    sheets += filter(None, rules.creatures.values())
    seen: Sequence[Amount] = [rating for sheet in sheets for rating in sheet.skills.values()] or [
        sheet.counters[rules.health_counters[-1]] for sheet in sheets
    ]
    if dice := sorted({each for each in seen if isinstance(each, Dice)}, key=lambda each: (each.maximum, str(each))):
        return {amount_text(each): each for each in dice[:_MOST_RATINGS]}
    numbers = {int(each) for each in seen if not isinstance(each, Dice)}
    step = gcd(*numbers) if len(numbers) > 1 else 10 if max(numbers) > 20 else 1
    least, most = max(min(0, *numbers), min(numbers) - 2 * step), max(numbers) + 2 * step
    step *= -(-((most - least) // step + 1) // _MOST_RATINGS)
    return {str(rating): rating for rating in range(least, most + 1, step)}
