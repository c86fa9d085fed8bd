"""The folder for what Roundkeeper keeps outside any campaign."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_state_path


def state_folder() -> Path:
    """Only this user may look into it. It is made if it is not there."""
    folder = Path(os.environ.get("ROUNDKEEPER_STATE") or user_state_path("roundkeeper", appauthor=False)).resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
