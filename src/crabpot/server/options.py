"""All that a server is told at its start."""

import re
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import Struct
from platformdirs import user_data_path

from crabpot.server.limits import Limits
from crabpot.server.tunnel.programs import Program, installed_programs

DEFAULT_HOST = "0.0.0.0"  # phones must be able to reach it
DEFAULT_PORT = 2722  # CRAB on a phone's keys
BUILT_PAGE = Path(__file__).parent / "static"


def data_folder() -> Path:
    return user_data_path("crabpot", appauthor=False)


def default_store() -> str:
    return str(data_folder() / "crabpot.db")


class Options(Struct, kw_only=True):
    """Raises ValueError, with words for whoever typed the option."""

    store: str
    host: str = DEFAULT_HOST
    port: int = DEFAULT_PORT
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    node_address: str | None = None  # where the other nodes of a cluster reach this one
    static: Path = BUILT_PAGE
    limits: Limits = Limits()
    host_key: str | None = None
    share: tuple[Program, ...] = ()  # if there are any, the public link opens at the start

    def __post_init__(self) -> None:
        self.public_url = base_url(self.public_url) if self.public_url else None
        if self.host_key is not None:
            self.host_key = read_host_key(self.host_key)
        if self.node_address:
            split_address(self.node_address)
        for proxy in self.trusted_proxies:
            try:
                ip_network(proxy, strict=False)
            except ValueError:
                raise ValueError(
                    f"A trusted proxy is an address or a network such as 10.0.0.0/8, not {proxy!r}."
                ) from None

    def tunnel_programs(self) -> tuple[Program, ...]:
        return self.share or installed_programs(data_folder())

    def carriers(self) -> list[str]:
        return list(dict.fromkeys(program.carrier for program in self.tunnel_programs()))


def read_host_key(text: str) -> str:
    """It travels in a header, where browsers allow little else."""
    if not (key := text.strip()) or not key.isascii() or not key.isprintable():
        raise ValueError("A host key is made of English letters, digits, spaces and punctuation.")
    return key


def split_address(text: str) -> tuple[str, int]:
    match = re.fullmatch(r"([\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", text, re.ASCII)
    if not match or not 0 < int(match[2]) < 2**16:
        raise ValueError(f"A node's address must be like 10.0.0.5:2722, not {text!r}.")
    return match[1].strip("[]"), int(match[2])


def base_url(text: str) -> str:
    try:
        url = urlsplit(text)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound or any(mark in text for mark in "?#@ ") or not text.isprintable():
        raise ValueError(f"The public URL must be like https://example.com/crabs/, not {text!r}.")
    return text.rstrip("/") + "/"
