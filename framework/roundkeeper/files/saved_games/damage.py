"""The error for a saved game that is not as it was written."""

from __future__ import annotations

from roundkeeper.common.errors import RoundkeeperError
from roundkeeper.model.file_value import FileValue


def damaged(how: str, entry: FileValue) -> RoundkeeperError:
    return RoundkeeperError(
        f"this saved game is damaged: {how}. It has been left as it is; use a copy, if you have one", entry.place
    )
