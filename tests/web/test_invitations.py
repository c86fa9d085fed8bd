"""Which address and port the phones are given. Every socket here is a mock."""

import errno
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from roundkeeper.web.access import invitations, listening


@pytest.fixture
def network(monkeypatch):
    """Sets the computer's addresses, and the one that has the default route. Gives the socket that asks for it."""

    def set_up(*addresses, routed=None):
        adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in addresses]
        monkeypatch.setattr(invitations.ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(invitations, "socket", module := MagicMock())
        asking = module.socket.return_value.__enter__.return_value
        module.socket.return_value.__exit__.return_value = False
        asking.getsockname.return_value = (routed, 50000)
        asking.connect.side_effect = None if routed else OSError(errno.ENETUNREACH, "Network is unreachable")
        return module, asking

    return set_up


def links(*addresses):
    return [f"http://{address}:8420/play?key=K" for address in addresses]


def test_the_adapter_with_the_default_route_comes_first_and_nothing_is_sent(network):
    module, asking = network("192.168.56.1", "10.0.0.23", routed="10.0.0.23")
    assert invitations.Invitations(8420, is_lan=True).links("K") == links("10.0.0.23", "192.168.56.1")
    module.socket.assert_called_once_with(module.AF_INET, module.SOCK_DGRAM)
    assert [call[0] for call in asking.method_calls] == ["connect", "getsockname"]


def test_with_no_default_route_the_likeliest_address_comes_first(network):
    network("127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20", "10.0.0.5")
    assert invitations.Invitations(8420, is_lan=True).links("K") == links("192.168.1.20", "10.0.0.5", "172.17.0.1")


def test_wi_fi_that_comes_up_later_is_found_but_only_with_lan(network):
    network("127.0.0.1")
    with_lan, without = (invitations.Invitations(8420, is_lan) for is_lan in (True, False))
    assert with_lan.links("K") == links("127.0.0.1")
    network("127.0.0.1", "10.0.0.23", routed="10.0.0.23")
    assert (with_lan.links("K"), without.links("K")) == (links("10.0.0.23"), links("127.0.0.1"))


@pytest.mark.parametrize("first_has_lan", [False, True])
@pytest.mark.parametrize("second_has_lan", [False, True])
def test_on_windows_two_servers_never_share_a_port(monkeypatch, first_has_lan, second_has_lan):
    bound = {}

    class WindowsSocket:
        """Windows refuses the very same address, and any other only beside an exclusive socket that has them all."""

        def __init__(self):
            self.options, self.address = set(), None

        def setsockopt(self, level, option, value):
            self.options.add(option)

        def bind(self, address):
            if address in bound or "exclusive" in bound.get(("0.0.0.0", address[1]), ()):
                raise OSError(errno.EADDRINUSE, "in use")
            self.address, bound[address] = address, self.options

        def listen(self):
            pass

        def close(self):
            bound.pop(self.address, None)

    monkeypatch.setattr(listening, "socket", MagicMock(socket=WindowsSocket, SO_EXCLUSIVEADDRUSE="exclusive"))
    assert [listening.listening(None, None, lan).address[1] for lan in (first_has_lan, second_has_lan)] == [8420, 8421]
