"""No damaged ruleset or encounter ends in a traceback or a hang, and the commands agree about what is wrong."""

import json

import pytest

from support.mutations import mutant


def check(cli, text):
    with open("mutant.yaml", "w", encoding="utf-8", newline="") as file:
        file.write(text)
    report = json.loads(cli("validate", "mutant.yaml", "--json").out)
    assert all(finding["file"] and finding["line"] and finding["column"] for finding in report["findings"])
    for result in (cli("test", "mutant.yaml"), cli("run", "mutant.yaml", "--seed", 1)):
        assert result.code == 1 if report["errors"] else result.code in (0, 1)
        assert result.code == 0 or "error: " in result.both
        assert " failed in " not in result.both, "an exception in a game's plugin"


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 160, 20))
def test_a_mutant_ends_in_a_result_or_a_finding(cli, first):
    for seed in range(first, first + 20):
        check(cli, mutant(seed))
