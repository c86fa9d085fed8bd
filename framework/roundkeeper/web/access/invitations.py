"""The links to the server."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
# Home routers hand out the first kind. The last is more often a virtual machine's.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.")
# This address is reserved for examples, so no network has it, and only the default route leads there.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)


class Invitations:
    """The links that let the GM and the players in."""

    def __init__(self, port: int, is_lan: bool, public_host: str | None = None) -> None:
        self.port = port
        self.is_lan = is_lan
        self._public_host = public_host

    def gm_link(self, key: str, path: str) -> str:
        return f"http://{LOOPBACK}:{self.port}{path}?key={key}"

    def remote_link(self, players_key: str) -> str | None:
        return self._public_host and f"https://{self._public_host}/play?key={players_key}"

    def links(self, players_key: str) -> list[str]:
        """One for each network that this computer is on just now, with the likeliest first."""
        addresses = (_room_addresses() if self.is_lan else []) or [LOOPBACK]
        return [f"http://{address}:{self.port}/play?key={players_key}" for address in addresses]


def _room_addresses() -> list[str]:
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    routed = _address_with_default_route()
    return sorted(usable, key=lambda each: [each != routed, *(not each.startswith(it) for it in _LIKELIEST_FIRST)])


def _address_with_default_route() -> str | None:
    """Connecting a UDP socket sends nothing. It only has the system choose the adapter that it would use."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_BEYOND_THE_ROUTER)
            return str(unused.getsockname()[0])
    except OSError:
        return None
