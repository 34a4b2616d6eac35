"""The addresses at which a phone might reach this machine, the likeliest first."""

import os
import re
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network
from typing import Literal

import ifaddr

System = Literal["windows", "macos", "wsl", "linux"]

_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_LOOPBACK = re.compile(r"lo\d*(:|$)")
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|lx[cd]|cni|flannel|podman|bridge|u?tun|tap|wg|ppp|zt"
    r"|ipsec)|vpn|virtual|vmware|hyper-v|wsl|wireguard|wintun|tailscale|zerotier|tunnel|nordlynx"
    r"|hamachi|anyconnect|bluetooth",
    re.IGNORECASE,
)
# In the order in which home routers hand them out. Docker and WSL favour the last.
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Orders (adapter's name, IPv4 address) pairs, and drops what no phone can reach."""

    def unlikeliness(adapter: tuple[str, IPv4Address]) -> tuple[bool, bool, list[bool]]:
        name, address = adapter
        strange = [address not in network for network in _HOME_NETWORKS]
        return bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), strange

    # WSL2 gives the loopback adapter a second address, which looks like a home network's.
    read = [(name, IPv4Address(ip)) for name, ip in adapters if not _LOOPBACK.match(name)]
    return list(
        dict.fromkeys(
            str(address)
            for _, address in sorted(read, key=unlikeliness)
            if not (address.is_loopback or address.is_link_local or address.is_unspecified)
        )
    )


def network_urls(host: str, port: int) -> list[str]:
    """Where other machines can find a server that listens on `host`."""
    if listens_everywhere(host):
        found = [
            (adapter.nice_name, each.ip)
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str)
        ]
        return [url_of(address, port) for address in ranked(found)]
    return [] if _is_loopback(host) else [url_of(host, port)]


def this_system() -> System:
    """Each has its own usual reason why phones cannot reach it."""
    if "WSL_DISTRO_NAME" in os.environ:
        return "wsl"
    systems: dict[str, System] = {"win32": "windows", "darwin": "macos"}
    return systems.get(sys.platform, "linux")


def listens_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
