"""The importer of fifth edition monsters. The game itself is the ruleset `5e`, and needs no plugin."""

# A hook is found by being imported here.
# ruff: noqa: F401
from roundkeeper_5e.importing import import_sheets
