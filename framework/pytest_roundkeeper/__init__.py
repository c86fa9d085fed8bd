"""Collects worked examples as tests. pytest loads this in every project, so it imports nothing until it is asked."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    purpose = "collect the worked examples of Roundkeeper's YAML files as tests"
    parser.getgroup("roundkeeper").addoption("--roundkeeper-examples", action="store_true", help=purpose)
    parser.addini("roundkeeper_examples", purpose, type="bool", default=False)
    parser.addini("roundkeeper_plugins", "one-file plugins to load for those examples", type="paths", default=[])


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("roundkeeper_examples") or config.getini("roundkeeper_examples"):
        config.pluginmanager.import_plugin(f"{__name__}.collecting")
