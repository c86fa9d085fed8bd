"""How fast each limit refuses and with how much memory, and how time grows below the limits. Unix only."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, suppress
from pathlib import Path

from roundkeeper import RoundkeeperError, load_encounter, validate

RULES = "extends: fast-r\n"
HERO = "{role: pc, body: 20, skills: {Melee: 3}, weapons: [Mace]}"
DUEL = f"sides:\n  a: {{Ayla: {HERO}}}\n  b:\n    Orc: {HERO}\n"
FIGHT = "ruleset: fast-r\n" + DUEL


def lines(template, count):
    return "".join(template.replace("$", str(number)) + "\n" for number in range(count))


def under(rules, sides=DUEL):
    return f"ruleset:\n  extends: fast-r\n  house_rules:\n{rules}{sides}script: [{{do: start_round}}]\n"


def extending(levels):
    for level in range(levels):
        Path(f"level{level}.yaml").write_text(f"extends: {f'level{level - 1}.yaml' if level else 'fast-r'}\n")
    return f"extends: level{levels - 1}.yaml\n"


def past_the_limits():
    doubling = "".join(f"  - &a{level + 1} [*a{level}, *a{level}]\n" for level in range(40))
    crowd = "sides:\n  a: {Orc: {role: pc, body: 9, count: 1000}}\n"
    chain = "    R$: {when: after_damage, then: {damage: 1}}"
    return {
        "5 MB": RULES + "#" * 5_000_000,
        "200,000 nodes, written out": RULES + "weapons:\n" + lines("  W$: {class: Light, skill: Melee}", 34_000),
        "200,000 nodes, by anchors": RULES + "anchors:\n  - &a0 x\n" + doubling,
        "2,000,000 nodes of a saved game": "saved_game: x\nscript:\n"
        + "- [1, 1, 1, 1]\n" * 410_000
        + "complete: true\n",
        "50 levels of YAML": RULES + "anchors: " + "[" * 1_000_000,
        "50 levels of formula": RULES + f"damage_classes:\n  A: {'(' * 1_000_000}1",
        "50 levels of extends": extending(60),
        "1,000 dice in a term": RULES + "damage_classes: {A: 1001d6}",
        "10^12": RULES + f"counters: {{ammo: {'9' * 4_000_000}}}",
        "1,000 combatants, by count": FIGHT + "    Rat: {body: 1, count: 999}",
        "1,000 combatants, written out": FIGHT + lines("    Rat $: {body: 1}", 45_000),
        "100 declared actions": "ruleset: d6\nsides: {a: {A: {}}}\nscript: [{do: declare, by: A, actions: 101}]",
        "3,650 days of rest": FIGHT + "script: [{do: rest, days: 3651}]",
        "100,000 dice in a step": under("    R: {when: round_start, then: {heal: 1000d6}}\n", crowd),
        "100,000 triggers in a step": under(lines("    R$: {when: round_start, then: {note: x}}", 101), crowd),
        "rules 20 deep": under("    R: {when: round_start, then: {damage: 1}}\n" + lines(chain, 30)),
    }


# Each is a template and the number of times that it is repeated in the larger of two files.
BELOW_THE_LIMITS = {
    "combatants": (FIGHT, "    Rat $: " + HERO, 996),
    "weapons": (RULES + "weapons:\n", "  W$: {class: Light, skill: Skill $}", 8_000),
    "creatures": (RULES + "creatures:\n", "  C$: {body: 3, armor: {fire: 1}, skills: {Lore $: 1}}", 4_000),
    "rules": (RULES + "house_rules:\n", "  R$: {when: armor, if: round > $, then: {add: 1}}", 4_000),
    "steps": (FIGHT + "script:\n", "- {do: gm, who: Orc, then: {heal: 1}, expect: {Orc.body: 20}}", 4_000),
    "wrong values": (RULES + "counters:\n", "  c$: many", 20_000),
    "unknown keys": (RULES, "key $: 1", 8_000),
    "unknown weapons": (RULES + "weapons:\n", "  W$: {class: Light}", 4_000),
    "unknown combatants": (FIGHT + "    Rat: {body: 1, count: 998}\nscript:\n", "- {do: pass, by: Mouse $}", 4_000),
}


def refusal(text):
    Path("big.yaml").write_text(text)
    verb = "validate" if text.startswith(RULES[:8]) else "run"
    with open("said.txt", "w") as said:
        process = subprocess.Popen([sys.executable, "-m", "roundkeeper", verb, "big.yaml"], stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
    assert status and "limit" in Path("said.txt").read_text(), Path("said.txt").read_text()[:500]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def loading(name, count):
    head, template, _ = BELOW_THE_LIMITS[name]
    text = head + lines(template, count)
    if name == "unknown weapons":
        text += "creatures:\n" + lines("  C$: {body: 3, weapons: [Axe $]}", count)
    Path("big.yaml").write_text(text)
    start = time.process_time()
    if name == "steps":
        with suppress(RoundkeeperError):
            load_encounter("big.yaml").start(1)
    else:
        validate("big.yaml")
    return time.process_time() - start


def main():
    for name, text in past_the_limits().items():
        print("{}: refused in {:.2f} s, with {:.0f} MiB".format(name, *refusal(text)), flush=True)
    validate("fast-r")
    for name, (_, _, count) in BELOW_THE_LIMITS.items():
        quarter, whole = loading(name, count // 4), loading(name, count)
        print(f"{count:,} {name}: {whole:.2f} s, {whole / quarter:.1f} times a quarter of them", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        main()
