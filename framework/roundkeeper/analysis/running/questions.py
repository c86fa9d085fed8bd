"""Choosing the questions about how a fight ends that a run will answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from roundkeeper.analysis.arguments import wrong_kind
from roundkeeper.analysis.running.batches import Scenario
from roundkeeper.common.errors import FormulaError
from roundkeeper.common.names import Names, plain_characters, unknown
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.fights.questions import compile_question


def asked_of(setup: Setup, ask: object) -> dict[str, str]:
    """The tests to ask, by their labels. A label is the test's own text, or the name of a question in the file."""
    texts = [ask] if isinstance(ask, str) else list(ask) if isinstance(ask, Iterable) else [ask]
    if isinstance(ask, Mapping) or not all(isinstance(text, str) for text in texts):
        raise wrong_kind("`ask`", 'a test or a list of them, such as "party.fell == 0"', ask)
    own, asked = Names(setup.questions), {}
    for text in map(str, texts):
        test = _unquoted(text)
        name = own.spelling(test)
        asked[name or text] = own[name] if name else test
        try:
            compile_question(setup, asked[name or text])
        except FormulaError:
            if name or not own.similar(test):
                raise
            raise FormulaError(unknown("question", test, own)) from None
    return asked


def _unquoted(text: str) -> str:
    """A shell leaves pasted quotes in."""
    bare = plain_characters(text).strip()
    return bare[1:-1] if len(bare) > 1 and bare[0] in "'\"" and bare.find(bare[0], 1) == len(bare) - 1 else text


def with_questions(scenario: Scenario, asked: Mapping[str, str], baseline: Setup | None = None) -> Scenario:
    """Every test in `asked` must suit the scenario. Questions from its file or the baseline's are added if they do."""
    setup = scenario.setup
    for test in asked.values():
        try:
            compile_question(setup, test)
        except FormulaError as error:
            error.message = f"{scenario.variant} cannot be asked this: {error.message}"
            raise
    written = {**setup.questions, **(baseline.questions if baseline else {})}
    return replace(
        scenario, questions={name: test for name, test in written.items() if _fits(setup, test)} | dict(asked)
    )


def _fits(setup: Setup, test: str) -> bool:
    try:
        compile_question(setup, test)
    except FormulaError:
        return False
    return True
