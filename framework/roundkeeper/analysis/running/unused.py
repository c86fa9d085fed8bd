"""Weapons, actions and counters that a whole run never used, though using them could have changed the result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from roundkeeper.analysis.running.batches import Totals
from roundkeeper.analysis.running.measures import ARRIVES, FALLEN
from roundkeeper.analysis.running.resources import Resource, is_spent_by_a_rule, resources_of
from roundkeeper.common.names import Names, fold, listing
from roundkeeper.engine.combat.outcome import fight_outcome
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.tactics.weighing.missed_chances import might_have_helped
from roundkeeper.files.rules.game_block import of_a_shipped_game
from roundkeeper.model.sheets import ACTIVE, HAZARD, Member, Sheet, sheet_details


def unused(setup: Setup, count: Totals) -> list[dict[str, Any]]:
    """List each unused thing with its `kind`, its `name`, `who` has it, and a `line` of tactics that would use it."""
    found: dict[Resource, dict[str, None]] = {}
    for resource, names in _of_the_run(setup, count):
        found.setdefault(resource, {}).update(dict.fromkeys(names))
    return [{"who": list(names), **resource._asdict()} for resource, names in found.items()]


def _of_the_run(setup: Setup, count: Totals) -> Iterator[tuple[Resource, Sequence[str]]]:
    """In an adventure, the party may use a thing in any fight, and a foe only in its own."""
    if setup.adventure is None:
        yield from _never_used(setup, _still_to_fight(setup), count)
        return
    for stage, own in zip(setup.adventure.stages, count.stages, strict=True):
        members = list(stage.setup.all_members.values()) if own.fights else []
        party = [each for each in members if each.side == stage.side]
        yield from _never_used(stage.setup, party, count)
        yield from _never_used(stage.setup, [each for each in members if each.side != stage.side], own)


def _still_to_fight(setup: Setup) -> list[Member]:
    """In a fight that is under way, only those who are standing count, and nobody does once it is decided."""
    if setup.position is None:
        return list(setup.all_members.values())
    engine = setup.open(0, logged=False)
    is_decided = fight_outcome(engine).is_decided
    standing = {each.name for each in engine.lineup.everyone if each.standing and not is_decided}
    return [each for each in setup.all_members.values() if each.name in standing]


def _never_used(setup: Setup, members: Sequence[Member], count: Totals) -> Iterator[tuple[Resource, Sequence[str]]]:
    """Those who share a sheet count as one. An action that everyone has counts as used if anyone takes it."""
    measured, alike = set(count.sums.subjects("falls")), dict[Sheet, list[str]]()
    for member in members:
        has_come = count.sums.totals.get((ARRIVES, member.name), 1)
        if member.name in measured and member.sheet.status == ACTIVE and has_come:
            alike.setdefault(member.sheet, []).append(member.name)
    taken = {name for _, kind, name in count.uses if kind == "action"}
    usual_counters = of_a_shipped_game(setup.rules.entry, "counters")
    for sheet, names in alike.items():
        own, member = Names(sheet_details(sheet).built_in.get("actions", {})), setup.all_members[names[0]]
        for resource in resources_of(setup.rules, sheet):
            is_shared = resource.kind == "action" and resource.name not in own
            is_pooled = resource.kind == "counter" and resource.name in setup.rules.side_counters
            users = [each.name for each in members if each.side == member.side] if is_pooled else names
            is_used = (is_shared and resource.name in taken) or any(
                (user, resource.kind, resource.name) in count.uses for user in users
            )
            is_held_back = fold(resource.name) in sheet_details(sheet).restraints
            is_held_back |= is_shared and sheet.role == HAZARD
            if resource.kind == "action":
                written = (Names(setup.rules.entry.get("actions", {})) if is_shared else own).get(resource.name, {})
                is_held_back |= written.get("use_if") is False
            elif resource.kind == "counter":
                # Everyone has those of the game, such as a reaction, and few fights call for them all.
                is_held_back |= resource.name in usual_counters
            if not (is_used or is_held_back) and _could_have_mattered(setup, member, names, resource, count):
                yield resource, names


def _could_have_mattered(setup: Setup, member: Member, alike: Sequence[str], resource: Resource, count: Totals) -> bool:
    totals, sides = count.sums.totals, Names(dict.fromkeys(count.sums.subjects("wins")))
    side = sides.spelling(member.side) or member.side
    any_fell = totals.get((f"{FALLEN}0", side)) != count.fights
    if not any_fell and totals.get(("wins", side)) == count.fights:
        return False
    if resource.kind == "counter":
        # Where an action would spend it, the action is what there is to tell of.
        return is_spent_by_a_rule(setup.rules, member.sheet, resource.name)
    used = sorted({name for who, kind, name in count.uses if who in alike and kind != "counter"})
    foes = [each for each in setup.all_members.values() if each.side != member.side and each.sheet.role != HAZARD]
    return might_have_helped(setup, member, resource.name, used, foes, any_fell)


def in_words(each: dict[str, Any], under: str = "") -> str:
    who, name = listing(each["who"], "and"), each["name"].replace("_", " ")
    if each["kind"] == "counter":
        return f"{who} never spent any {name}{under}, since no rule that costs it ever came up"
    problem = f"{who} never used the {each['kind']} {name}{under}"
    if each["line"]:
        return f"{problem}, which might change the result; `roundkeeper coach` finds out whether it is worth using"
    return f"{problem}, though the plan has it; `roundkeeper run` with --explain tells why"
