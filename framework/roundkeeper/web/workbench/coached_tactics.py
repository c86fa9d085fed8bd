"""Coaching for a page, and writing the tactics that it found into the files that hold the sheets."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Mapping
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

from roundkeeper.analysis.coaching.coach import Coaching, coaching, coaching_details
from roundkeeper.analysis.coaching.referee import Referee
from roundkeeper.analysis.coaching.sheets import coached_sheets, read_with
from roundkeeper.analysis.coaching.tactics_range import coach_beside, ranges_of
from roundkeeper.analysis.reports import sentences
from roundkeeper.analysis.running.runs import RunOptions
from roundkeeper.common.errors import Refused
from roundkeeper.engine.encounter import Setup
from roundkeeper.files.combatants.written_tactics import SheetKey, put_on_sheet, text_with_tactics
from roundkeeper.web.jobs.latest_job import Result
from roundkeeper.web.workbench import documents
from roundkeeper.web.workbench.measuring import Measurement, followed
from roundkeeper.web.workbench.tuned_values import edited_at


def coached(measurement: Measurement, side: str, pool: Executor) -> Generator[Result]:
    options = RunOptions(seed=measurement.seed, executor=pool)
    yield from followed(coaching(measurement.setups()[0], side or None, options), _with_all_tactics)


def _with_all_tactics(found: Coaching) -> Result:
    details = coaching_details(found)
    return {"changed": {coached_sheets(details.setup)[key].label: each for key, each in details.changed.items()}}


def ranged(measurement: Measurement, pool: Executor) -> Generator[Result]:
    """How far tactics move the headline, with the changes that do it."""
    with RunOptions(executor=pool).dispatcher() as dispatcher:
        referee = Referee(measurement.setups()[0], measurement.seed, dispatcher)
        yield from followed(coach_beside(referee, measurement.fights).updates(), _with_the_range)


def _with_the_range(found: Coaching) -> Result:
    details = coaching_details(found)
    side = details.setup.players_side
    least, most = ranges_of({"": found.as_written, **details.alone})[side]
    return {"range": sentences.range_of_wins(side, least.wins, most.wins)}


def put_on_sheets(setup: Setup, text: str, path: Path, given: Mapping[str, Any]) -> tuple[str, list[str]]:
    """Give this file's new text, and the other files that were changed. `given` goes by the sheets' labels.

    A sheet in a file that cannot be changed, or that an adventure fights twice, is copied into this one.
    """
    keys = {each.label: key for key, each in coached_sheets(setup).items()}
    if not all(label in keys and isinstance(each, dict) for label, each in given.items()):
        raise Refused("the sheets have changed since these tactics were found; find them again")
    tactics: dict[SheetKey, Any] = {keys[label]: each for label, each in given.items()}
    # Raises, before any file is touched, if a sheet can no longer have them.
    read_with(setup, tactics)
    encounters = setup.encounters
    places = {key: encounters[key.fight].entry.get("sides")[key.side].places[key.name][0] for key in keys.values()}
    uses, elsewhere = Counter(map(str, places.values())), dict[Path, list[Any]]()
    for key in list(tactics):
        file = (place := places[key]) and place.source.path
        if file and documents.is_editable(file) and uses[str(place)] == 1:
            elsewhere.setdefault(file, []).append((place, partial(put_on_sheet, tactics.pop(key))))
    changed = [file for file, edits in elsewhere.items() if documents.change(file, partial(edited_at, file, edits))]
    return text_with_tactics(setup, text, path.parent, path.parent, tactics).text, [file.as_posix() for file in changed]
