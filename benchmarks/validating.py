"""`validate` of a shipped ruleset, as a whole process, against a bare import of the four core libraries. Unix only."""

import os
import resource
import subprocess
import sys
import tempfile

RUNS = 15
BARE = ["-c", "import pluggy, yaml, jsonschema, lark"]
RULESETS = ["fast-r", "d6", "fast-r/morale", "d6/character-points"]


def cpu_seconds(arguments, environment):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    commands = [BARE, *(["-m", "roundkeeper", "validate", name] for name in RULESETS)]
    with tempfile.TemporaryDirectory() as cache:
        # The first run fills the cache with bytecode, which an installed package has.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        runs = [[cpu_seconds(command, environment) for command in commands] for _ in range(RUNS + 1)]
    bare, *best = map(min, zip(*runs, strict=True))
    print(f"bare import: {bare * 1000:.0f} ms")
    for name, seconds in zip(RULESETS, best, strict=True):
        print(f"validate {name}: {seconds * 1000:.0f} ms, {seconds / bare:.2f} times the bare import")


if __name__ == "__main__":
    main()
