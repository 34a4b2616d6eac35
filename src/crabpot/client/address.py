"""From the link that a host shares to the room's socket."""

from urllib.parse import urlsplit, urlunsplit

_SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}


def socket_url(link: str) -> str:
    """`https://host/crabs/BQLMST` gives `wss://host/crabs/ws/BQLMST`. A socket's URL is kept."""
    fault = ValueError(f"{link!r} is not a room's link, such as http://localhost:2722/BQLMST")
    link = link.strip()
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
        _ = parts.port  # reading it checks it
    except ValueError:
        raise fault from None
    mount, _slash, code = parts.path.rstrip("/").rpartition("/")
    if parts.scheme not in _SOCKET_SCHEMES or not parts.hostname or not code:
        raise fault
    path = f"{mount.removesuffix('/ws')}/ws/{code}"
    return urlunsplit((_SOCKET_SCHEMES[parts.scheme], parts.netloc, path, "", ""))
