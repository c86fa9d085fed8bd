"""The name under which the GM's own tunnel or reverse proxy shows the players' pages to the internet."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from roundkeeper.common.errors import RoundkeeperError

_A_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?")


def public_host(url: str) -> str:
    """The `Host` that browsers send for this address: its name, and its port unless that is the usual one."""
    try:
        parts = urlsplit(url.strip().lower())
    except ValueError:
        parts = urlsplit("")
    example = "as in --public-url https://table.example.org"
    if parts.scheme != "https":
        raise RoundkeeperError(
            f"--public-url must begin with https://, so that the players' key is not read, {example}"
        )
    if parts.path.strip("/") or parts.query or parts.fragment or not _A_HOST.fullmatch(parts.netloc):
        raise RoundkeeperError(f"--public-url must be only a name, with nothing after it, {example}")
    return parts.netloc.removesuffix(":443")
