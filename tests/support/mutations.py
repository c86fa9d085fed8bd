"""Shipped rulesets and encounters, damaged at random in their text or in their tree."""

import copy
import random
from functools import cache
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
SAMPLES = sorted([*(ROOT / "rulesets").rglob("*.yaml"), *(ROOT / "tests/data/house").glob("*.yaml")])
SAMPLES += [ROOT / "tests/data/every-step.yaml", *(ROOT / "rulesets/encounters").glob("*.yaml")] * 5

SCRAPS = [*":-,#&*!|>'\"[]{}()?%@`.\\/=<\t\n \u00a0\u2028\x85\x00“”–é", ": ", "- ", " #2", "<<: ", "&a ", "*a", "---\n"]
VALUES = [
    *(None, True, False, 0, 1, -1, 2.5, 21, 10**12, 10**13, float("inf"), float("nan"), "", " ", "off", "none", "010"),
    *("1d6", "1d1", "0d6", "d0", "3D+2", "-2D", "1/0", "1/3", "(round)d6", "self.body", "target", "Ayla", "a.b", "²"),
    *("fast-r", "d6", "mutant.yaml", ".", "a\0b", "x" * 300, [], {}, [[]], [None], [{}], {"total": 3}, {"": 1}),
]


@cache
def _tree(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _slots(value[key])


def _change_text(text, chance):
    lines = text.splitlines(keepends=True) or [""]
    at, line = chance.randrange(len(text) + 1), chance.randrange(len(lines))
    match chance.randrange(6):
        case 0:
            return text[:at] + chance.choice(SCRAPS) + text[at:]
        case 1:
            return text[:at] + text[at + chance.choice([1, 1, 5, 10_000]) :]
        case 2:
            return text[:at] + text[at : at + 12].swapcase() + text[at + 12 :]
        case 3:
            lines[line] = chance.choice(["  " + lines[line], lines[line].removeprefix("  "), ""])
        case 4:
            lines.insert(line, chance.choice(lines))
        case 5:
            lines[line] = lines[line].replace(chance.choice(":,{}[]"), "", 1)
    return "".join(lines)


def _change_tree(tree, chance):
    slots = list(_slots(tree)) or [(tree, "name")]
    holder, key = chance.choice(slots)
    # A part of the same file often fits; a part of another file brings keys that this one lacks.
    other, other_key = chance.choice(slots if chance.random() < 0.5 else list(_slots(_tree(chance.choice(SAMPLES)))))
    if not tree:
        return
    borrowed = copy.deepcopy(other[other_key])
    match chance.randrange(7):
        case 0 | 1:
            holder[key] = copy.deepcopy(chance.choice(VALUES))
        case 2:
            holder[key] = chance.choice([borrowed, [holder[key]], [holder[key], borrowed], str(other_key)])
        case 3:
            del holder[key]
        case 4 | 5 if isinstance(holder, dict):
            holder[other_key] = borrowed
        case 6 if isinstance(holder, dict):
            holder[chance.choice([other_key, str(chance.choice(VALUES))])] = holder.pop(key)
        case _:
            holder.insert(key, copy.deepcopy(chance.choice(holder)))


def mutant(seed):
    chance = random.Random(seed)
    sample, changes = chance.choice(SAMPLES), range(chance.choice([1, 1, 2, 4]))
    if chance.random() < 0.3:
        text = sample.read_text(encoding="utf-8")
        for _ in changes:
            text = _change_text(text, chance)
        return text
    tree = copy.deepcopy(_tree(sample))
    for _ in changes:
        _change_tree(tree, chance)
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=chance.choice([None, False]))
