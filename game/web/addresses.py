"""Which of this machine's addresses a phone in the same room can reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import TYPE_CHECKING, NamedTuple

from engine.core.words import quoted
from engine.errors import UnreadableError

if TYPE_CHECKING:
    from ifaddr import Adapter

LOOPBACK = "127.0.0.1"

_HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest first."""
_UNLIKELY = tuple(map(IPv4Network, ("100.64.0.0/10", "169.254.0.0/16")))
"""A carrier's or a mesh VPN's, and what an adapter gives itself when no router answers."""
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|lx[cd]|[ut]?tun|tap|veth|virbr|wg|zt|ppp|ipsec|awdl|llw)"
    r"|docker|podman|virtual|vbox|vmnet|vmware|hyper-v|wsl|parallels|vpn|wireguard|wintun|tunnel"
    r"|tailscale|zerotier|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)


class Listen(NamedTuple):
    address: str
    port: int = 0
    """0 for any that is free."""

    def __str__(self) -> str:
        return f"[{self.address}]:{self.port}" if ":" in self.address else f"{self.address}:{self.port}"


class Address(NamedTuple):
    ip: str
    adapter: str


def read_listen(text: str) -> Listen:
    found = re.fullmatch(r"(?:\[(.+)\]|([^:]+))(?::([0-9]{1,5}))?", text.strip())
    try:
        address, port = (ip_address(found[1] or found[2]), int(found[3] or 0)) if found else (None, 0)
    except ValueError:
        address = None
    if address is None or port > 65535:
        raise UnreadableError(f"{quoted(text)} is not an address and a port, such as 192.168.1.5:8000")
    if (getattr(address, "ipv4_mapped", None) or address).is_unspecified:
        raise UnreadableError(f"{address} stands for every address; name the one that the others can reach")
    return Listen(str(address), port)


def local_addresses() -> list[Address]:
    import ifaddr

    return ranked(ifaddr.get_adapters())


def ranked(adapters: Iterable["Adapter"]) -> list[Address]:
    """The best first, and none that is public. The default route is no guide, since a VPN takes it."""
    found: dict[Address, tuple[int, ...]] = {}
    for adapter in adapters:
        for each in adapter.ips:
            if not isinstance(each.ip, str):
                continue  # An IPv6 address is too long to type.
            ip = IPv4Address(each.ip)
            networks = [number for number, network in enumerate(_HOME + _UNLIKELY) if ip in network]
            if networks:
                names = (adapter.nice_name, each.nice_name)
                found[Address(each.ip, each.nice_name)] = (
                    networks[0] >= len(_HOME),
                    any(map(_VIRTUAL.search, names)) or each.network_prefix > 30,
                    each.ip.endswith(".1"),  # Then this machine is the router, as to its virtual machines.
                    not any(map(_WIRELESS.search, names)),
                    networks[0],
                )
    return sorted(found, key=found.__getitem__)


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback
