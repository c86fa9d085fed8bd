from types import SimpleNamespace

from roundkeeper.web import invitations


def test_with_lan_the_rooms_likeliest_address_comes_first_and_without_it_only_loopback(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20", "10.0.0.5"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in found]
    monkeypatch.setattr(invitations.ifaddr, "get_adapters", lambda: adapters)
    assert invitations.Invitations(8420, is_lan=True).links("K") == [
        f"http://{address}:8420/play?key=K" for address in ("192.168.1.20", "10.0.0.5", "172.17.0.1")
    ]
    assert invitations.Invitations(8420, is_lan=False).links("K") == ["http://127.0.0.1:8420/play?key=K"]
