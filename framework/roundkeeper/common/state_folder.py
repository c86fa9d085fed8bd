"""The folder for what Roundkeeper keeps outside any campaign."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_state_path

from roundkeeper.common.errors import RoundkeeperError


def state_folder() -> Path:
    """Only this user may look into it. It is made if it is not there."""
    folder = Path(os.environ.get("ROUNDKEEPER_STATE") or user_state_path("roundkeeper", appauthor=False)).resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        problem = f"the folder {folder}, in which the links' keys are kept, cannot be made ({error.strerror})"
        raise RoundkeeperError(f"{problem}; mend that, or name another in the variable ROUNDKEEPER_STATE") from None
    return folder
