import errno
import socket
from unittest.mock import AsyncMock

import pytest

from crabpot.server import listening
from crabpot.server.loops import keep_accepting


@pytest.mark.parametrize(
    ("system", "port", "advice"),
    [("linux", 80, "above 1023"), ("win32", 2722, "reserved port 2722.*--port 2822$")],
)
def test_a_forbidden_port_is_answered_as_the_system_means_it(monkeypatch, system, port, advice):
    def bind(_host, asked):
        if asked < port + 100:
            raise OSError(errno.EACCES, "forbidden")
        return socket.socket()

    monkeypatch.setattr(listening, "_bind", bind)
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(listening.CannotListen, match=advice):
        listening.listen("127.0.0.1", port)


def test_a_port_that_another_program_has_on_loopback_alone_is_taken(monkeypatch):
    """Windows and macOS grant it all the same, and the browser would open the other's page."""

    def create_server(address, **_):
        if address == ("127.0.0.1", 2722):
            raise OSError(errno.EADDRINUSE, "in use")
        return socket.socket()

    monkeypatch.setattr(socket, "create_server", create_server)
    assert listening.free_port_from("0.0.0.0", 2722) == 2723


async def test_a_failed_accept_is_tried_again_until_the_listener_is_closed():
    gone = OSError(errno.EINVAL, "The specified network name is no longer available")
    with socket.socket() as listener:
        assert await keep_accepting(AsyncMock(side_effect=[gone, "Ana"]), listener) == "Ana"
    with pytest.raises(OSError, match="no longer available"):
        await keep_accepting(AsyncMock(side_effect=[gone, "Ben"]), listener)
