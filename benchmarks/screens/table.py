"""How long `play` takes to answer a step, save included, over a 500-step fight of 20 combatants."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STEPS, EACH_SIDE = 500, 10
SHEETS = {
    "fast-r": "role: pc, body: 2000, armor: 1, skills: {Melee: 6, Dodge: 3}, weapons: [Longsword]",
    "d6": "role: pc, attributes: {Strength: 12D}, skills: {Blaster: 6D, Dodge: 5D}, weapons: [Blaster Pistol]",
}


def lines():
    while True:
        yield "start"
        for number in range(1, EACH_SIDE + 1):
            yield f"Red {number} attacks Blue {number} force"
            yield f"Blue {number} attacks Red {number} force"
        yield "end"


def wait_for_the_reply(process):
    for line in process.stdout:
        assert not line.startswith(("error", "Refused", "NOT SAVED")), line
        if line.startswith("Round ") and line.endswith(".\n"):
            return
    raise SystemExit("play ended early")


def opened(folder, *arguments):
    command = [sys.executable, "-m", "roundkeeper", "play", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    wait_for_the_reply(process)
    return process


def measure(game, folder):
    sheet = f"{{count: {EACH_SIDE}, {SHEETS[game]}}}"
    Path(folder, "fight.yaml").write_text(
        f"ruleset: {game}\nsides:\n  red: {{Red: {sheet}}}\n  blue: {{Blue: {sheet}}}"
    )
    times = []
    with opened(folder, "fight.yaml", "--save", "game.yaml", "--seed", "1") as process:
        for _, line in zip(range(STEPS), lines(), strict=False):
            start = time.perf_counter()
            print(line, file=process.stdin, flush=True)
            wait_for_the_reply(process)
            times.append((time.perf_counter() - start) * 1000)
        process.communicate()
    start = time.perf_counter()
    with opened(folder, "game.yaml") as process:
        resuming = time.perf_counter() - start
        process.communicate()
    print(
        f"{game}: median {statistics.median(times):.0f} ms, last 50 steps {statistics.median(times[-50:]):.0f} ms, "
        f"slowest {max(times):.0f} ms (must be under 100); resuming {resuming:.1f} s"
    )


if __name__ == "__main__":
    for game in SHEETS:
        with tempfile.TemporaryDirectory() as folder:
            measure(game, folder)
