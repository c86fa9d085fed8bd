"""`roundkeeper test`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import click

from roundkeeper.cli.options import fight_options, print_json, print_warnings
from roundkeeper.common.errors import Finding, InvalidFile, RoundkeeperError, finding_data
from roundkeeper.common.names import counted
from roundkeeper.common.places import Place, Source
from roundkeeper.common.terminal import one_line, say
from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.log.text import narrate
from roundkeeper.files.loading import EXAMPLE_SEED, files_in, load_examples
from roundkeeper.model.findings import Findings


@click.command("test")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@fight_options
def command(
    paths: tuple[str, ...],
    seed: int | None,
    rules: tuple[str, ...],
    plugins: tuple[str, ...],
    explain: bool,
    as_json: bool,
) -> None:
    """Play the worked examples of rulesets, and check what they expect.

    A PATH is a ruleset, an encounter whose script expects something, a shipped name or a folder. One with no examples
    fails. Dice that an example does not give are the same in every run, unless --seed changes them.
    """
    results: list[dict[str, Any]] = []
    problems: list[Finding] = []
    for file, examples in _loaded(paths, rules, plugins):
        if isinstance(examples, RoundkeeperError):
            problems += examples.findings
            if not as_json:
                say(str(examples), "error")
            continue
        print_warnings(examples[0].warnings)
        if not as_json:
            say(one_line(file), "heading")
        for example in examples:
            failure = _play(example, EXAMPLE_SEED if seed is None else seed, explain, quiet=as_json)
            findings = [finding_data(finding) for finding in failure.findings] if failure else []
            results.append({"file": file, "name": example.name, "passed": not failure, "findings": findings})
    failed = sum(not result["passed"] for result in results)
    if as_json:
        untested = [finding_data(finding) for finding in problems]
        print_json({"passed": len(results) - failed, "failed": failed, "examples": results, "findings": untested})
    elif results:
        rest = f", {failed} failed" * bool(failed) + "; not everything could be tested" * bool(problems)
        say(f"{counted(len(results) - failed, 'example')} passed{rest}.", "error" if rest else "help")
    raise click.exceptions.Exit(1 if failed or problems else 0)


def _loaded(
    paths: tuple[str, ...], rules: tuple[str, ...], plugins: tuple[str, ...]
) -> Iterator[tuple[str, list[Setup] | RoundkeeperError]]:
    """A folder may hold files without examples, as long as it has some."""
    for path in paths:
        nothing = True
        for file in files_in([path], Findings()):
            try:
                if examples := load_examples(file, rules=rules, plugins=plugins):
                    nothing = False
                    yield str(file), examples
            except InvalidFile as error:
                nothing = False
                yield str(file), error
        if nothing:
            message = "there are no worked examples here, so nothing was tested; add `examples`, or a `script`"
            yield path, RoundkeeperError(message, Place(Source(path)))


def _play(example: Setup, seed: int, explain: bool, quiet: bool) -> RoundkeeperError | None:
    engine, failure = example.open(seed), None
    try:
        example.play_script(engine)
    except RoundkeeperError as error:
        failure = error
    if not quiet:
        say(f"  {'FAILED' if failure else 'ok'}  {one_line(example.name)}", "error" if failure else "help")
        for line in narrate(engine.fight.events, explain) if explain else ():
            say(f"      {one_line(str(line))}", line.tone)
        if failure:
            say(str(failure), "error")
    print_warnings(engine.kept_log.unused)
    return failure
