"""Data as one line of compressed text, for the parts of a saved game that are large and seldom needed."""

from __future__ import annotations

import zlib
from base64 import b64decode, b64encode

from roundkeeper.common import limits

_MOST_UNPACKED = limits.FILE_BYTES * limits.SAVED_GAME_FACTOR


def deflated(text: str) -> str:
    return b64encode(zlib.compress(text.encode())).decode()


def inflated(packed: str) -> bytes:
    """Raises ValueError for text that is not as it was written, which zlib's checksum shows."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(b64decode(packed, validate=True), _MOST_UNPACKED)
    except zlib.error as error:
        raise ValueError(error) from None
    if not inflater.eof:
        raise ValueError("it is cut off, or too long")
    return data
