"""The format of a saved game."""

from typing import Any


def read_saved_game(*arguments: Any) -> Any:
    raise NotImplementedError
