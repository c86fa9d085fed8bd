"""The links to the server."""

from __future__ import annotations

from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
# Home routers hand out the first kind. The last is more often a virtual machine's.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.")


class Invitations:
    def __init__(self, port: int, is_lan: bool) -> None:
        self.port = port
        self.is_lan = is_lan
        self._addresses = (_room_addresses() if is_lan else []) or [LOOPBACK]

    def gm_link(self, key: str, path: str) -> str:
        return f"http://{LOOPBACK}:{self.port}{path}?key={key}"

    def links(self, players_key: str) -> list[str]:
        """One for each network that this computer is on."""
        return [f"http://{address}:{self.port}/play?key={players_key}" for address in self._addresses]


def _room_addresses() -> list[str]:
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    return sorted(usable, key=lambda address: [not address.startswith(start) for start in _LIKELIEST_FIRST])
