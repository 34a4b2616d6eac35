from unittest.mock import Mock

import pytest
from aiohttp.test_utils import make_mocked_request

from crabpot.server.denial import Denied
from crabpot.server.http.proxies import Proxies
from crabpot.server.logs import Hints
from crabpot.server.tunnel.tunnel import Tunnel
from harness.serving import Guest, serving

PROXY = "10.0.0.1"


def request_from(peer, **headers):
    ends = {"peername": (peer, 1), "sockname": ("192.168.1.5", 2722)}
    transport = Mock(get_extra_info=ends.get)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return make_mocked_request("GET", "/", headers, transport=transport)


@pytest.fixture
def proxies():
    return Proxies(["10.0.0.0/8"], "https://public.example/crabs/", Hints(), Tunnel(1, 1))


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        (PROXY, "203.0.113.5", "203.0.113.5"),
        (PROXY, "198.51.100.1, 203.0.113.5, 10.0.0.2", "203.0.113.5"),
        (f"::ffff:{PROXY}", "203.0.113.5:4711", "203.0.113.5"),
        (PROXY, "[2001:db8::1]:4711", "2001:db8::1"),
        (PROXY, "203.0.113.5, unknown", PROXY),
        (PROXY, "", PROXY),
    ],
)
def test_only_trusted_proxies_say_who_the_client_is(proxies, peer, forwarded, client):
    assert proxies.client_address(request_from(peer, X_Forwarded_For=forwarded)) == client


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://192.168.1.5:2722", "Host": "192.168.1.5:2722"},
        {"Origin": "http://[::1]:2722", "Host": "[::1]:2722"},
        {"Origin": "https://a.example:8443", "Host": "A.example:8443"},
        {"Origin": "https://a.example:8443", "Host": "a.example"},
        {"Origin": "https://a.example", "Host": "a.example:443"},
        {"Origin": "https://a.example", "Host": "inside:2722", "X_Forwarded_Host": "a.example"},
        {"Origin": "https://public.example", "Host": "inside:2722"},
        {"Host": "a.example"},
    ],
)
def test_our_own_page_and_programs_are_let_in(proxies, headers):
    assert proxies.check_origin(request_from(PROXY, **headers)) is None


@pytest.mark.parametrize(
    "origin",
    [
        "https://b.example",
        "http://a.example:81",
        "http://a.example.b.example:80",
        "null",
        "http://[",
    ],
)
def test_another_page_is_not(proxies, origin):
    headers = {"Origin": origin, "Host": "a.example:80", "X_Forwarded_Host": "b.example"}
    with pytest.raises(Denied):
        proxies.check_origin(request_from("203.0.113.5", **headers))


async def test_a_proxy_that_rewrites_host_is_named_to_the_page_and_once_in_the_log(
    tmp_path, caplog
):
    async with serving(tmp_path) as server:
        headers = {"Origin": "https://crabs.example"}
        guest = await Guest.connect(server, await server.create_room(), headers=headers)
        assert "rewrites Host" in (await guest.hear("closed", why="bad_origin"))["detail"]
        assert (await server.ask("POST", "api/rooms", headers=headers)).status == 403
    (hint,) = [line for line in caplog.records if "rewrites Host" in line.message]
    assert (hint.origin, hint.host) == ("https://crabs.example", f"127.0.0.1:{server.port}")


async def test_a_proxy_that_drops_the_upgrade_is_named_in_the_log(tmp_path, caplog):
    async with serving(tmp_path) as server:
        answer = await server.ask("GET", f"ws/{await server.create_room()}")
        assert (answer.status, (await answer.json())["error"]) == (426, "no_upgrade")
    assert "pass on the Upgrade and Connection headers" in caplog.text


def test_a_proxy_that_is_not_trusted_is_named_in_the_log(proxies, caplog):
    proxies.client_address(request_from("192.168.1.1", X_Forwarded_For="203.0.113.5"))
    assert "--trusted-proxy" in caplog.text


@pytest.mark.parametrize(
    ("peer", "name", "own", "other"),
    [
        ("127.0.0.1", "localhost:2722", True, False),
        ("192.168.1.5", "192.168.1.5:2722", True, False),
        ("127.0.0.1", "rebound.example", False, False),
        ("192.168.1.9", "localhost:2722", False, True),
    ],
)
def test_this_machine_is_told_from_a_phone(proxies, peer, name, own, other):
    request = request_from(peer, Host=name)
    assert (proxies.is_own_machine(request), proxies.is_other_device(request)) == (own, other)
