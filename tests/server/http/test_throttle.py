import asyncio
from pathlib import Path

import pytest

from crabpot.server.codes import new_code
from crabpot.server.denial import Denied
from crabpot.server.http.throttle import OVER_PACE_WAIT_MS, PACE_BURST_SECONDS, Throttle
from crabpot.server.limits import Limits
from crabpot.server.timers import now_ms
from harness.serving import Guest, serving, until

BEHIND_A_PROXY = {"trusted_proxies": ("127.0.0.1",)}


def coming_from(address):
    return {"X-Forwarded-For": address}


async def status_of(server, code, address):
    return (await server.ask("GET", f"api/rooms/{code}", headers=coming_from(address))).status


async def test_ten_phones_and_a_tv_behind_one_address_meet_no_limit(tmp_path):
    async with serving(tmp_path) as server:
        code = await server.create_room()
        await Guest.join(server, code, screen=True)
        for phone in range(10):
            for _ in range(2):
                assert (await server.ask("GET", f"api/rooms/{new_code()}")).status == 404
            guest = await Guest.join(server, code, name=f"Phone {phone}")
            for _ in range(3):
                guest = await Guest.join(server, code, token=guest.token)
        assert [player["connected"] for player in guest.view["players"]] == [True] * 10


async def test_after_too_many_guesses_a_right_code_looks_like_a_wrong_one(tmp_path):
    async with serving(tmp_path, options=BEHIND_A_PROXY, guesses_per_minute=2) as server:
        code, guesser = await server.create_room(), "203.0.113.1"
        assert await status_of(server, new_code(), guesser) == 404
        wrong = await Guest.connect(server, new_code(), headers=coming_from(guesser))
        await wrong.hear("closed", why="no_room")

        for tried in (new_code(), code):
            assert await status_of(server, tried, guesser) == 429
            guest = await Guest.connect(server, tried, headers=coming_from(guesser))
            assert "guesses_per_minute=2" in (await guest.hear("closed", why="busy"))["detail"]
        assert await status_of(server, code, "203.0.113.2") == 200


async def test_one_guests_guessing_does_not_lock_their_party_out(tmp_path):
    async with serving(tmp_path, guesses_per_minute=1) as server:
        code = await server.create_room()
        answers = [await server.ask("GET", f"api/rooms/{new_code()}") for _ in range(2)]
        assert [answer.status for answer in answers] == [404, 429]
        assert (await Guest.join(server, code, name="Ana")).view["code"] == code


async def test_a_full_server_still_counts_guesses(tmp_path):
    async with serving(tmp_path, rooms=1, guesses_per_minute=1) as server:
        await server.create_room()
        await (await Guest.connect(server, new_code())).hear("closed", why="no_room")
        assert (await server.ask("GET", f"api/rooms/{new_code()}")).status == 429


async def test_guesses_sent_together_get_no_more_answers():
    async def slowly_find_nothing(_):
        await asyncio.sleep(0)

    throttle = Throttle(Limits(guesses_per_minute=3))
    guesses = [
        throttle.look_up(None, "203.0.113.1", new_code(), slowly_find_nothing) for _ in range(10)
    ]
    denials = await asyncio.gather(*guesses, return_exceptions=True)
    assert [denial.why for denial in denials] == ["no_room"] * 3 + ["busy"] * 7


async def test_a_hasty_address_is_slowed_on_every_route_but_not_refused(tmp_path):
    async with serving(tmp_path, pace_per_second=1) as server:
        began = now_ms()
        asks = [server.ask("GET", "healthz") for _ in range(2 * PACE_BURST_SECONDS)]
        assert {answer.status for answer in await asyncio.gather(*asks)} == {200}
        assert now_ms() - began >= OVER_PACE_WAIT_MS


def test_an_ipv6_network_counts_as_one_address():
    throttle = Throttle(Limits(rooms_per_minute=1))
    throttle.spend("2001:db8:0:1::1", "rooms")
    throttle.spend("2001:db8:0:2::1", "rooms")
    throttle.sweep()
    with pytest.raises(Denied):
        throttle.spend("2001:db8:0:1::2", "rooms")


@pytest.mark.parametrize(
    ("limit", "status"), [("rooms", 503), ("rooms_per_minute", 429), ("requests_per_minute", 429)]
)
async def test_a_room_past_a_limit_is_refused_by_its_name(tmp_path, limit, status):
    async with serving(tmp_path, **{limit: 2}) as server:
        answers = await asyncio.gather(*(server.ask("POST", "api/rooms") for _ in range(3)))
        *made, refused = sorted(answers, key=lambda answer: answer.status)
        assert [answer.status for answer in (*made, refused)] == [201, 201, status]
        assert f"{limit}=2".encode() in refused.body
        assert refused.headers["Retry-After"]


@pytest.mark.parametrize(
    "limit", ["connections", "connections_per_address", "connections_per_room"]
)
async def test_a_socket_past_a_limit_is_refused_until_one_leaves(tmp_path, limit):
    async with serving(tmp_path, **{limit: 1}) as server:
        code = await server.create_room()
        ana, ben = await Guest.join(server, code, name="Ana"), await Guest.connect(server, code)
        assert f"{limit}=1" in (await ben.hear("closed", why="busy"))["detail"]
        await ana.close()

        async def all_gone():
            return await server.metric("crabpot_connections") == 0

        await until(all_gone)
        assert (await Guest.join(server, code, name="Ben")).view["seat"]


async def test_sockets_that_never_join_keep_no_player_out(tmp_path):
    async with serving(tmp_path, connections_per_room=2) as server:
        code = await server.create_room()
        idlers = [await Guest.connect(server, code) for _ in range(2)]
        assert (await Guest.join(server, code, name="Ana")).view["seat"] == "A1"
        await idlers[0].hear("closed", why="busy")


async def test_the_limits_on_an_address_can_be_lifted(tmp_path):
    tight = {"rooms_per_minute": 1, "connections_per_address": 1, "requests_per_minute": 1}
    async with serving(tmp_path, per_address=False, **tight) as server:
        for _ in range(3):
            assert (await Guest.join(server, await server.create_room(), name="Ana")).token


def test_limits_are_read_as_people_write_them():
    read = Limits.read(["rooms=7,Per-Address=off", "room_hours=0.5"])
    assert read == Limits(rooms=7, per_address=False, room_hours=0.5)


@pytest.mark.parametrize("pair", ["room=1", "rooms", "rooms=0", "rooms=many", "room_hours=nan"])
def test_a_bad_limit_is_named(pair):
    with pytest.raises(ValueError, match=pair.partition("=")[0]):
        Limits.read([pair])


def test_the_docs_state_every_limit_with_its_default():
    docs = "".join(
        (Path(__file__).parents[3] / "docs" / page).read_text()
        for page in ("security.md", "server.md")
    )
    for name in Limits.__struct_fields__:
        default = getattr(Limits(), name)
        assert f"| `{name}` | {'on' if default is True else default} |" in docs
