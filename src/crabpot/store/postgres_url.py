"""A database's URL, as hosts hand it out: written for libpq, the usual client, and not asyncpg."""

import os
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from crabpot.store.contract import Unusable

# asyncpg would pass these to the server, which knows none of them. Our own patience and the node's
# beat do the work of the timeouts and keepalives.
_TUNING = {
    *("connect_timeout", "tcp_user_timeout", "fallback_application_name", "load_balance_hosts"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("sslcompression", "sslsni"),
}
# asyncpg has neither of these, so one that is required cannot be had.
_SAFEGUARDS = {"channel_binding": "PGCHANNELBINDING", "gssencmode": "PGGSSENCMODE"}
_FILES = {"sslrootcert": "PGSSLROOTCERT", "sslcert": "PGSSLCERT", "sslkey": "PGSSLKEY"}
_VARIABLES = _SAFEGUARDS | _FILES | {"sslmode": "PGSSLMODE"}


class Database(NamedTuple):
    url: str
    tls: ssl.SSLContext | None  # None leaves it to what the URL says


def read_url(url: str) -> Database:
    base, _, query = url.partition("?")
    given = dict(parse_qsl(query))
    options = {name: os.environ[key] for name, key in _VARIABLES.items() if os.getenv(key)} | given
    for name in _SAFEGUARDS:
        if options.get(name, "disable") not in ("disable", "prefer"):
            raise Unusable(
                f"The store asks for {name}={options[name]}, which crabpot's driver cannot do. "
                "Take it out, and use sslmode=verify-full to be sure of the database's identity."
            )
    for name in _FILES.keys() & options.keys():
        if options[name] != "system" and not os.access(options[name], os.R_OK):
            raise Unusable(f"The store's {name}, {options[name]}, is missing or cannot be read.")
    kept = {name: value for name, value in given.items() if name not in {*_TUNING, *_SAFEGUARDS}}
    return Database(f"{base}?{urlencode(kept)}" if kept else base, _system_trust(options))


def _system_trust(options: dict[str, str]) -> ssl.SSLContext | None:
    """The system's root certificates, if they are asked for, or there are no others to check by."""
    mode, root = options.get("sslmode"), options.get("sslrootcert")
    lacks_root = mode in ("verify-ca", "verify-full") and not root and not _has_own_root()
    if root != "system" and not lacks_root:
        return None
    if mode not in (None, "verify-full"):
        # Anybody can get a certificate from those authorities, so its name must be checked too.
        raise Unusable(
            f"The store's sslmode={mode} is too weak for the system's root certificates. "
            "Use sslmode=verify-full, or name the database's own with sslrootcert=FILE."
        )
    context = ssl.create_default_context()
    if "sslcert" in options:
        try:
            key, password = options.get("sslkey"), options.get("sslpassword", "")
            context.load_cert_chain(options["sslcert"], key, password)
        except ssl.SSLError as error:
            raise Unusable(f"The store's sslcert and sslkey cannot be used: {error}.") from None
    return context


def _has_own_root() -> bool:
    """Where libpq and asyncpg look for it."""
    windows = os.getenv("APPDATA")
    folder = Path(windows, "postgresql") if windows else Path.home() / ".postgresql"
    return os.access(folder / "root.crt", os.R_OK)
