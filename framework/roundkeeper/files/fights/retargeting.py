"""The same encounter, with one side choosing its targets in another way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from roundkeeper.engine.encounter import Setup
from roundkeeper.engine.snapshots.snapshot import Snapshot
from roundkeeper.files.fights.encounters import reread
from roundkeeper.model.findings import Findings
from roundkeeper.model.located import Map, located, merged


def with_target(setup: Setup, side: str, word: str) -> Setup:
    """`word` is one of the stock targets. Plans stay as they are."""
    change = located({"tactics": {"target": word}})

    def changed(sheet: Mapping[str, Any]) -> Map:
        return merged(located(sheet), change)

    document, position = setup.entry.value, setup.position
    if position is not None:
        sheets = {sheet: replace(sheet, fields=changed(sheet.fields)) for sheet in dict.fromkeys(position.sheets)}
        members = position.members()
        position = Snapshot(tuple(sheets[m.sheet] if m.side == side else m.sheet for m in members), position.data)
    elif side in document["sides"]:
        document = merged(document, located({"sides": {side: dict.fromkeys(document["sides"][side], change)}}))
    findings = Findings()
    retargeted = reread(replace(setup, entry=setup.entry.holding(document), position=position), (), findings)
    findings.raise_errors()
    return retargeted
