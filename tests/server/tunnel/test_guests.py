"""What comes in by the tunnel's port is a guest's, whatever it claims."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import aiohttp
import pytest

from crabpot.server.http import ssh_turns
from crabpot.server.tunnel.programs import Cloudflared, Ssh
from harness.serving import Guest, Reachable, serving, until
from harness.tunnels import Program
from tests.server.http.test_owner import ask_for_local_key

KEY = {"Authorization": "Bearer open sesame"}
LINK = "https://crab.trycloudflare.com"
OPENS = f"echo {LINK}; echo Registered tunnel connection; exec cat"
SSH = Ssh("relay.invalid")


@pytest.fixture
async def sharing(tmp_path, monkeypatch):
    """Gives the server as its owner reaches it, and as the tunnel does."""
    async with AsyncExitStack() as servers:

        async def start(program, **choices):
            monkeypatch.setenv("PATH", Program(tmp_path, program.command(0)[0], OPENS).env["PATH"])
            options = {"share": (program,), "host_key": "open sesame"}
            options["trusted_proxies"] = ("127.0.0.1",)
            server = await servers.enter_async_context(
                serving(tmp_path, options=options, link_delay_ms=1, **choices)
            )
            await until(lambda: server.tunnel.status.address)
            return server, Reachable(server.tunnel.port)

        yield start


async def room_at(server):
    return (await (await server.ask("POST", "api/rooms", headers=KEY)).json())["code"]


async def test_a_guest_who_looks_just_like_the_owner_is_not_taken_for_them(sharing, monkeypatch):
    monkeypatch.setattr("crabpot.server.http.api.network_urls", lambda *_: ["http://home/"])
    home, tunnel = await sharing(SSH)
    own_page = {"Host": f"localhost:{home.port}", "Origin": f"http://localhost:{home.port}"}

    async def gets(door):
        made = await door.ask("POST", "api/rooms", headers=own_page)
        addresses = await (await door.ask("GET", "api/addresses", headers=own_page)).json()
        return made.status, (await door.ask("GET", "metrics")).status, addresses["addresses"]

    assert await gets(home) == (401, 200, [f"{LINK}/", "http://home/"])
    assert await gets(tunnel) == (401, 401, [f"{LINK}/"])
    assert (await home.ask("POST", "api/rooms")).status == 401
    assert (await home.ask("GET", "api/rooms", headers=own_page)).status == 401
    await Guest.join(tunnel, await room_at(tunnel), name="Ana", headers={"Origin": LINK})


async def test_cloudflares_word_on_a_guests_address_counts_and_no_other(sharing):
    home, tunnel = await sharing(Cloudflared(), guesses_per_minute=1)

    async def guess(door, address, claimed):
        headers = {"CF-Connecting-IP": address, "X-Forwarded-For": claimed}
        return (await door.ask("GET", "api/rooms/BCBCBC", headers=headers)).status

    assert [await guess(tunnel, "192.0.2.1", f"192.0.2.{n}") for n in (8, 9)] == [404, 429]
    assert await guess(tunnel, "192.0.2.2", "192.0.2.1") == 404
    assert [await guess(home, f"192.0.2.{n}", "192.0.2.7") for n in (3, 4)] == [404, 429]


async def test_more_connections_make_a_guesser_no_quicker_and_shut_nobody_out(sharing, monkeypatch):
    monkeypatch.setattr(ssh_turns, "TURN_MS", 50)
    limits = {"guesses_per_minute": 1, "requests_per_minute": 2, "connections_per_address": 1}
    home, tunnel = await sharing(SSH, keys_per_minute=1, **limits)
    code, loop = await room_at(home), asyncio.get_running_loop()

    async def look_up(typed, n):
        forged = {"CF-Connecting-IP": f"192.0.2.{n}", "X-Forwarded-For": f"192.0.2.{n}"}
        return (await tunnel.ask("GET", f"api/rooms/{typed}", headers=forged)).status

    assert [await look_up(code, 0), await look_up("BCBCBC", 0)] == [200, 404]
    for typed, status in ("BCBCBC", 404), (code, 200):  # or a quick answer would give it away
        began = loop.time()
        assert await asyncio.gather(*(look_up(typed, n) for n in range(6))) == [status] * 6
        assert loop.time() - began >= 0.29
    wrong = {"Authorization": "Bearer guess"}
    assert [(await tunnel.ask("POST", "api/rooms", headers=wrong)).status for _ in "12"] == [
        401,
        429,
    ]
    for name in "Ana", "Ben":
        await Guest.join(tunnel, code, name=name)
    await room_at(home)


@asynccontextmanager
async def guessing(tunnel, connections):
    """Somebody keeps so many guesses waiting. Gives the list of their answers."""
    answers = []

    async def guess():
        while True:
            answers.append((await tunnel.ask("GET", "api/rooms/BCBCBC")).status)

    guessers = [asyncio.create_task(guess()) for _ in range(connections)]
    try:
        await until(lambda: len(answers) >= 2)
        yield answers
    finally:
        for guesser in guessers:
            guesser.cancel()
        await asyncio.wait(guessers)


async def test_a_guest_who_has_been_in_comes_back_ahead_of_a_guesser(sharing):
    home, tunnel = await sharing(SSH, guesses_per_minute=1)
    code, other = await room_at(home), await room_at(home)
    found = await tunnel.ask("GET", f"api/rooms/{code}")
    ticket = {"Cookie": found.headers["Set-Cookie"].partition(";")[0]}
    assert "Set-Cookie" not in (await home.ask("GET", f"api/rooms/{code}")).headers
    async with guessing(tunnel, 20) as answers:
        for _ in range(10):
            assert (await tunnel.ask("GET", f"api/rooms/{code}", headers=ticket)).ok
            await Guest.join(tunnel, code, name="Ana", headers=ticket)
        assert len(answers) < 100  # with no ticket, some 400 guesses would have come first
    loop = asyncio.get_running_loop()
    began = loop.time()
    for _ in range(3):  # it is good for no other room
        await tunnel.ask("GET", f"api/rooms/{other}", headers=ticket)
    assert loop.time() - began >= 0.49


async def test_a_socket_is_given_the_ticket_too(sharing):
    """A page that has a token opens its socket without asking for the room first."""
    home, tunnel = await sharing(SSH)
    jar = aiohttp.CookieJar(unsafe=True)  # or it keeps none for a bare address
    async with aiohttp.ClientSession(cookie_jar=jar) as http:
        await (await http.ws_connect(f"{tunnel.url}ws/{await room_at(home)}")).close()
    assert [cookie.key for cookie in jar] == [ssh_turns.TICKET]


async def test_a_newcomer_who_keeps_trying_gets_past_a_guesser(sharing, monkeypatch):
    """A page gives up after a few seconds, which is sooner than all who came before it are done."""
    monkeypatch.setattr(ssh_turns, "TURN_MS", 10)
    home, tunnel = await sharing(SSH, guesses_per_minute=1, pace_per_second=10_000)
    code, found = await room_at(home), None
    async with guessing(tunnel, 40), asyncio.timeout(20):
        while not found:
            with suppress(TimeoutError):
                found = await asyncio.wait_for(tunnel.ask("GET", f"api/rooms/{code}"), 0.2)
    assert found.status == 200


async def test_a_chat_app_is_given_the_picture_at_the_shared_address(sharing, tmp_path):
    (tmp_path / "index.html").write_text('<meta content="./invitation.png">')
    _, tunnel = await sharing(SSH, static=tmp_path)
    assert f'"{LINK}/invitation.png"' in (await tunnel.ask("GET", "BCBCBC")).body.decode()


async def test_the_link_is_opened_and_closed_while_the_server_runs(tmp_path, monkeypatch):
    stand_in = Program(tmp_path, "cloudflared", OPENS)
    monkeypatch.setenv("PATH", stand_in.env["PATH"])
    async with serving(tmp_path, link_delay_ms=1) as home:
        tunnel = Reachable(home.tunnel.port)
        for _ in "twice", "over":
            assert [(await home.ask("POST", "api/share")).status for _ in "12"] == [200, 200]
            await until(lambda: home.tunnel.status.address)
            assert (await (await tunnel.ask("GET", "api/addresses")).json()) == {
                "addresses": [f"{LINK}/"]
            }
            for method, path in ("POST", "api/rooms"), ("DELETE", "api/share"), ("GET", "metrics"):
                assert (await tunnel.ask(method, path)).status == 403
            assert (await (await home.ask("DELETE", "api/share")).json())["state"] == "off"
            assert not stand_in.is_running()
    assert len(stand_in.pids()) == 2


async def test_a_link_that_was_opened_with_a_key_is_closed_only_with_one(tmp_path, monkeypatch):
    """A proxy here that passes on raw TCP looks just like a program here."""
    monkeypatch.setenv("PATH", Program(tmp_path, "cloudflared", OPENS).env["PATH"])
    async with serving(tmp_path, link_delay_ms=1) as home:
        key = (await (await ask_for_local_key(home)).json())["key"]
        own = {"Authorization": f"Bearer {key}"}
        asked = ("POST", own), ("POST", {}), ("DELETE", {}), ("DELETE", own), ("POST", {})
        answers = [await home.ask(method, "api/share", headers=it) for method, it in asked]
        assert [answer.status for answer in answers] == [200, 403, 403, 200, 200]
