import pytest
from ifaddr import IP, Adapter

from engine.errors import UnreadableError
from game.web.addresses import Listen, ranked, read_listen


def adapter(name, address):
    ip, _, prefix = address.partition("/")
    return Adapter(name, name, [IP(("fe80::1", 0, 2), 64, name), IP(ip, int(prefix or 24), name)])


MACHINES = {
    "Linux with containers": {
        "docker0": "172.17.0.1",
        "virbr0": "192.168.122.1",
        "br-3f2a": "192.168.49.2",
        "wlp3s0": "10.0.0.23",
    },
    "Linux on a VPN": {
        "tun0": "10.8.0.6",
        "wg0": "192.168.2.4",
        "tailscale0": "100.90.1.2",
        "eth0": "172.20.1.9",
    },
    "a VPN with a name of its own": {"office": "192.168.9.4/32", "eth0": "10.1.1.9"},
    "a Mac": {"utun3": "10.2.0.2", "bridge100": "192.168.64.1", "en5": "169.254.7.7", "en0": "192.168.1.14"},
    "Windows": {
        "Hyper-V Virtual Ethernet Adapter": "172.28.16.5",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "TAP-Windows Adapter V9": "192.168.30.6",
        "Realtek PCIe GbE Family Controller": "10.0.0.7",
    },
    "a cable and Wi-Fi": {"enp2s0": "192.168.0.5", "wlan0": "10.0.0.5"},
    "a laptop that is the hotspot": {"docker0": "172.17.0.1", "wlan0": "10.42.0.1"},
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_address_that_a_phone_reaches_is_first_and_the_others_are_offered(machine):
    adapters = MACHINES[machine]
    found = ranked([adapter("lo", "127.0.0.1/8"), *(adapter(*each) for each in adapters.items())])
    assert found[0].adapter == list(adapters)[-1]
    assert {each.adapter for each in found} == set(adapters)


def test_a_public_address_is_never_offered():
    assert ranked([adapter("eth0", "203.0.113.9"), adapter("wlan0", "172.32.0.4")]) == []


@pytest.mark.parametrize(
    ("text", "listen"),
    [("127.0.0.1:0", ("127.0.0.1", 0)), ("10.0.0.2", ("10.0.0.2", 0)), ("[::1]:8000", ("::1", 8000))],
)
def test_listen_is_an_address_and_a_port(text, listen):
    assert read_listen(text) == Listen(*listen)


@pytest.mark.parametrize(
    "text",
    ["", ":80", "8000", "a.test:80", "10.0.0.2:65536", "10.0.0.2:-1", "0.0.0.0:80", "[::]:0", "[::ffff:0:0]"],
)
def test_anything_else_is_refused_and_so_is_every_address_at_once(text):
    with pytest.raises(UnreadableError):
        read_listen(text)
