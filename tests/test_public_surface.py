"""The public surface is kept for good. public_surface.txt lists it, and may only grow from what was released."""

import dataclasses
import inspect
import json
import re
from pathlib import Path
from types import MethodDescriptorType

import click
import pytest

import roundkeeper
from roundkeeper import hookimpl, testing
from roundkeeper.cli.main import commands
from roundkeeper.engine.hooks.manager import SPECS
from roundkeeper.engine.log import events
from roundkeeper.files.schema.compose import shipped_definitions

HERE = Path(__file__).parent
PINNED = (HERE / "public_surface.txt").read_text(encoding="utf-8").splitlines()
API_PAGE = (HERE.parent / "docs/api.md").read_text(encoding="utf-8")
# The other classes are made by Roundkeeper, so their constructors are free to change.
MADE_BY_USERS = {"Action", "Declaration", "Dice", "Fact", "Names", "Step", "Tally"}
EVENTS = [kind for kind in vars(events).values() if isinstance(kind, type) and events.Event in kind.__bases__]
BRAWL = """
ruleset: {extends: fast-r, tags: [x], conditions: {x2: {}}, house_rules: {Keen: {when: armor, then: {add: 1}}}}
sides:
  red: {Ayla: {role: pc, body: 9, weapons: [Dagger, Longsword], tactics: {weapon: first}}}
  blue: {Orc: {body: 9, weapons: [Mace]}}
script: [{do: pass, by: Ayla, expect: {Orc.body: 9}}]
"""
JSON_COMMANDS = [
    "roll 2d6",
    "odds 2d6",
    "odds 2d6 1d12",
    "validate slip.yaml",
    "test brawl.yaml",
    "run brawl.yaml --seed 1",
    "simulate brawl.yaml -n 5 --seed 1 --jobs 1",
    "compare brawl.yaml fast-r -n 5 --seed 1 --jobs 1",
    "simulate brawl.yaml -n 5 --seed 1 --jobs 1 --tactics-range",
    "simulate quest.yaml -n 5 --seed 1 --jobs 1",
    "tune brawl.yaml --vary sides.blue.Orc.body=8..9 --chance 50% -n 200 --seed 1 --jobs 1",
    "coach brawl.yaml -n 100 --seed 1 --jobs 1",
    "show brawl.yaml",
    "list",
]
# Under these stand names that users choose, or what is pinned by itself.
NAMED = {"wins", "combatants", "rules", "tactics", "probabilities", "at_least", "options", "house_rules", "actions"}
NAMED |= {"conditions", "counters", "damage_classes", "weapons", "armor", "creatures", "tags"}
NAMED |= {"fallen", "questions", "spent", "tactics_range", "as_written", "coached", "all_coached", "changes"}
LEAVES = {"events", "value", "simulation", "columns", "sheet", "fields"}


def signature(function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


def instances():
    """Some attributes exist only on an instance."""
    seen = []

    class Spy:
        @hookimpl
        def after_damage(self, fight, subject, attack, damage):
            seen.extend([fight, fight.ruleset, subject, subject.sheet, attack, attack.weapon, damage])

        @hookimpl
        def after_healing(self, healing):
            seen.extend([healing, healing.roll])

    fight = testing.duel("fast-r", plugins=[Spy()], Ayla={"body": 9, "weapons": ["Mace"]}, Orc={"body": 99})
    testing.strike(fight, "Ayla", "Orc", attack=20, defense=1)
    fight.do("end_round")
    fight.do("gm", who="Orc", then={"heal": 1})
    return {
        type(each): each
        for each in [
            *seen,
            roundkeeper.load_encounter("encounters/ambush"),
            roundkeeper.RoundkeeperError(""),
            roundkeeper.Refused(""),
        ]
    }


def members(kind, instance):
    names = {*getattr(instance, "__dict__", ())}
    for base in kind.__mro__:
        if base.__module__.startswith("roundkeeper"):
            names |= {*vars(base), *vars(base).get("__annotations__", ())}
    return sorted(name for name in names if not name.startswith("_"))


def python_lines():
    examples = instances()
    for name in roundkeeper.__all__:
        thing = getattr(roundkeeper, name)
        yield name + signature(thing) if inspect.isfunction(thing) or name in MADE_BY_USERS else name
        for member in members(thing, examples.get(thing)) if isinstance(thing, type) else ():
            method = getattr(thing, member, None)
            is_constructor = inspect.ismethod(method) and method.__module__.startswith("roundkeeper")
            is_method = inspect.isfunction(method) or isinstance(method, MethodDescriptorType)
            yield f"{name}.{member}{signature(method) if is_method or is_constructor else ''}"
    for name in testing.__all__:
        yield f"testing.{name}{signature(getattr(testing, name))}"


def hook_lines():
    for name, spec in SPECS.items():
        yield name + signature(spec) + " first result" * spec.roundkeeper_spec["firstresult"]


def public_fields(kind):
    return [field.name for field in dataclasses.fields(kind) if field.compare]


def event_lines():
    for kind in (*EVENTS, events.RollRecord, events.TermRecord):
        yield f"{getattr(kind, 'type', kind.__name__)}: {', '.join(public_fields(kind))}"


def command_lines():
    for name in commands.list_commands(None):
        for parameter in commands.get_command(None, name).params:
            choices = f" {'|'.join(parameter.type.choices)}" if isinstance(parameter.type, click.Choice) else ""
            yield f"{name} {'/'.join(parameter.opts) if isinstance(parameter, click.Option) else 'ARGUMENT'}{choices}"


def format_lines():
    for name, definition in shipped_definitions().items():
        if "properties" in definition:
            yield from (f"{name} {key}" for key in definition["properties"])


def key_paths(data, path="", key=""):
    if isinstance(data, list) and key not in LEAVES:
        for item in data:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(data, dict) and key not in LEAVES and set(data) != {"value", "low", "high"}:
        for name, value in data.items():
            inner = f"{path}.{'*' if key in NAMED else name}"
            yield inner
            yield from () if key == "tactics" else key_paths(value, inner, "" if key in NAMED else name)


def check(section, lines):
    found = {f"{section} {line}" for line in lines}
    pinned = {line for line in PINNED if line.startswith(f"{section} ")}
    changes = [f"-{line}" for line in sorted(pinned - found)] + [f"+{line}" for line in sorted(found - pinned)]
    assert not changes, "\n".join(["the surface differs from public_surface.txt:", *changes])


@pytest.mark.parametrize("lines", [python_lines, hook_lines, event_lines, command_lines, format_lines])
def test_the_surface_is_as_pinned(lines):
    check(lines.__name__.removesuffix("_lines"), lines())


def test_nothing_of_release_1_has_gone_or_changed():
    def is_kept(released, line):
        """A function may gain optional arguments after its own, and one that it had may become optional."""
        if released.startswith("command ") and line.startswith(f"{released}|"):
            return True  # One more choice.
        if released.startswith(("hook ", "event ")) and line.startswith(released.removesuffix(")")):
            return True  # One more argument to take if it is wanted, or one more field.
        name, _, parameters = released.removesuffix(")").partition("(")
        old, new = parameters.split(", "), line.removeprefix(f"{name}(").removesuffix(")").split(", ")
        same = all(after in (before, f"{before}=None") for before, after in zip(old, new, strict=False))
        added = new[len(old) :]
        return line.startswith(f"{name}(") and same and added and all("=" in each or each == "*" for each in added)

    released = (HERE / "data/release-1/public-surface.list").read_text(encoding="utf-8").splitlines()
    assert [old for old in released if old not in PINNED and not any(is_kept(old, line) for line in PINNED)] == []


def test_the_json_keys_are_as_pinned(cli, write):
    write("brawl.yaml", BRAWL)
    write("quest.yaml", "adventure: [brawl.yaml, {do: rest, days: 1}, brawl.yaml]")
    write("slip.yaml", "extends: fats-r")
    outputs = [(line.split()[0], json.loads(cli(*line.split(), "--json").out)) for line in JSON_COMMANDS]
    check("json", (f"{command} {path}" for command, data in outputs for path in key_paths(data)))


def test_the_keys_of_a_sessions_views_are_as_pinned():
    with roundkeeper.Session.start(roundkeeper.load_encounter(text=BRAWL), seed=1, real_dice=["red"]) as session:
        session.line("Orc is x2")
        session.line("end")
        session.line("start")
        views = {"gm": session.view(), "players": session.view("players")}
        views["option"] = session.options("Ayla")["attack"]
    check("view", (f"{name} {path}" for name, data in views.items() for path in key_paths(data)))


def test_the_api_page_mentions_each_public_name_in_its_own_section():
    sections = re.split(r"^(?=#+ )", API_PAGE, flags=re.MULTILINE)
    missing = []
    for line in python_lines():
        name, _, member = line.partition("(")[0].removeprefix("testing.").partition(".")
        homes = [text for text in sections if re.search(rf"`{name}\b", text.partition("\n")[0] if member else text)]
        if not any(re.search(rf"`[^`\n]*\b{member or name}\b[^`\n]*`", text) for text in homes):
            missing.append(line)
    assert not missing


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.type)
def test_the_api_page_gives_each_events_fields(kind):
    row = next(line for line in API_PAGE.splitlines() if line.startswith(f"| `{kind.type}` |"))
    assert re.findall(r"`(\w+)`", row.split("|")[2]) == public_fields(kind)
