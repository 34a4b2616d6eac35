"""Taking a port, or saying why it cannot be had."""

import errno
import socket
import sys

MAX_PORT = 65535
FIRST_UNPRIVILEGED_PORT = 1024
PORTS_TRIED = 1000  # Windows reserves them by the hundred


class CannotListen(Exception):
    """Its text says what to do, for whoever started the server."""


def listen(host: str, port: int) -> socket.socket:
    try:
        return _bind(host, port)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"The host {host!r} is not an address or a known name.") from None
    except OSError as error:
        raise CannotListen(_explain(error, host, port)) from None


def _bind(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
    # Of `localhost`'s two addresses, every client can reach the IPv4 one.
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    if port and address[0] in ("0.0.0.0", "::"):
        # Windows and macOS would share the port with a program that has it on loopback alone.
        socket.create_server(("127.0.0.1", port)).close()
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(address, family=family, dualstack_ipv6=both)


def _explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        other = free_port_from(host, port + 1)
        return (
            f"Port {port} is already in use, perhaps by another crabpot. "
            f"Stop that program, or choose another port: --port {other}"
        )
    if error.errno == errno.EACCES and (sys.platform == "win32" or port >= FIRST_UNPRIVILEGED_PORT):
        return (
            f"The system has reserved port {port}, as Windows does for Hyper-V and WSL, or another "
            f"program holds it. Choose another port: --port {free_port_from(host, port + 1)}"
        )
    if error.errno == errno.EACCES:
        return f"This user may not listen on port {port}. Choose one above 1023 with --port."
    if error.errno == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this machine. Leave --host out to use them all."
    return f"Cannot listen on {host} port {port}: {error.strerror}."


def free_port_from(host: str, port: int) -> int:
    for other in range(port, min(port + PORTS_TRIED, MAX_PORT) + 1):
        try:
            _bind(host, other).close()
        except (OSError, UnicodeError):
            continue
        return other
    return 0  # any
