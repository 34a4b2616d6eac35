"""Two nodes in this process, with players at the one that does not run their room."""

import json
from contextlib import AsyncExitStack
from unittest.mock import AsyncMock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from crabpot.room.room import Room
from crabpot.server.cluster import peers
from crabpot.server.options import Options
from harness.services import Cable
from harness.serving import Guest, dealt, serving, until
from tests.server.raw import PONG, RawSocket, masked_frame, said

BEHIND_A_PROXY = {"trusted_proxies": ("127.0.0.1",)}


@pytest.fixture
async def node(tmp_path, url):
    """Starts a node. `await it.stop()` drains it."""
    async with AsyncExitStack() as nodes:

        async def start(store=url, **choices):
            own = await nodes.enter_async_context(AsyncExitStack())
            server = await own.enter_async_context(serving(tmp_path, store=store, **choices))
            server.stop = own.aclose
            return server

        yield start


async def room_at(owner):
    code = await owner.create_room()
    await (await Guest.connect(owner, code)).close()
    return code


def calling_from(address):
    return {"X-Forwarded-For": address}


async def test_players_at_different_nodes_sit_at_one_table(node):
    owner, other = await node(), await node()
    code = await room_at(owner)
    assert (await other.ask("GET", f"api/rooms/{code.lower()}")).status == 200
    ana = await Guest.join(other, code.lower(), name="Ana")
    ben = await Guest.join(owner, code, name="Ben")
    assert [player["name"] for player in (await ana.look())["players"]] == ["Ana", "Ben"]
    assert (list(owner.registry.loaded), list(other.registry.loaded)) == ([code], [])
    assert await other.metric("crabpot_relayed") == 1

    await ana.close()
    await until(lambda: not ben.view["players"][0]["connected"])
    assert await other.metric("crabpot_relayed") == 0
    assert await other.metric("crabpot_connections") == 0


async def test_a_new_room_is_run_by_its_first_players_node(node):
    maker, other = await node(), await node()
    codes = [await maker.create_room() for _ in range(3)]
    await Guest.join(other, codes[-1], name="Ana")
    assert (list(maker.registry.loaded), list(other.registry.loaded)) == ([], codes[-1:])


async def test_a_relayed_player_hears_the_owners_last_words(node):
    owner, other = await node(), await node()
    code = await room_at(owner)
    ana = await Guest.join(other, code, name="Ana")
    await Guest.join(owner, code, token=ana.token)
    await ana.hear("closed", why="replaced")
    assert await ana.ended() == 1000


async def test_the_owner_times_the_whole_route_of_a_relayed_player(node, monkeypatch):
    trips = []
    monkeypatch.setattr(Room, "measure", lambda _room, _socket, ms: trips.append(ms))
    owner, other = await node(), await node()
    async with await RawSocket.open(other, await room_at(owner)) as ana:
        ana.write(said(do="join", name="Ana"))
        ping = await ana.ping()
        ana.write(said(do="look", id="after"))
        while (await ana.message()).get("id") != "after":
            pass
        assert trips == []  # the node in between has not answered for her
        ana.write(masked_frame(ping, PONG))
        await until(lambda: len(trips) == 1)


async def test_the_owner_counts_relayed_players_under_their_own_addresses(node):
    owner = await node(connections_per_address=1)
    other = await node(options=BEHIND_A_PROXY)
    code = await room_at(owner)
    await Guest.join(other, code, name="Ana", headers=calling_from("192.0.2.1"))
    await Guest.join(other, code, name="Ben", headers=calling_from("192.0.2.2"))
    second = await Guest.connect(other, code, headers=calling_from("192.0.2.1"))
    await second.hear("closed", why="busy")


async def test_the_relaying_node_keeps_its_own_limits_and_origin_check(node):
    owner, other = await node(), await node(connections=1)
    code = await room_at(owner)
    foreign = await Guest.connect(other, code, headers={"Origin": "http://elsewhere.example"})
    await foreign.hear("closed", why="bad_origin")
    await Guest.join(other, code, name="Ana")
    await (await Guest.connect(other, code)).hear("closed", why="busy")

    async def only_ana_is_left():
        return await owner.metric("crabpot_connections") == 1

    await until(only_ana_is_left)


async def test_a_relayed_player_who_does_not_read_is_dropped(node):
    owner = await node(messages_per_second=10**6, backlog_bytes=10**9, pong_ms=10**6)
    other = await node(backlog_bytes=1024)
    code = await room_at(owner)
    ana = await Guest.join(owner, code, name="Ana")
    async with await RawSocket.open(other, code) as deaf:
        deaf.write(said(do="join", name="Deaf"))
        await until(lambda: len(ana.view["players"]) == 2)

        async def dropped():
            deaf.write(said(do="look") * 100)
            return not (await ana.look())["players"][1]["connected"]

        await until(dropped)


@pytest.mark.parametrize("shown", ["192.0.2.1 " + "0" * 64, "", "192.0.2.1 é"])
async def test_a_forged_pass_is_refused(node, shown):
    owner = await node()
    code = await room_at(owner)
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await Guest.connect(owner, code, headers={peers.PASS_HEADER: shown})
    assert refusal.value.status == 403


async def test_a_stranger_at_the_owners_address_gets_no_token(node, caplog):
    overheard = []

    async def pretend(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_str("0" * 64)
        overheard.append("a call")
        overheard.extend([frame.data async for frame in socket])
        return socket

    async with RawTestServer(pretend) as stranger:
        address = f"127.0.0.1:{stranger.port}"
        owner, other = await node(options={"node_address": address}), await node()
        ana = await Guest.connect(other, await room_at(owner))
        await ana.send(do="join", token="secret")
        await ana.hear("closed", why="restarting")
    assert set(overheard) == {"a call"}
    assert "--node-address" in caplog.text


async def test_a_drained_node_hands_its_games_over(node):
    owner, other = await node(), await node()
    code, guests = await dealt(owner)
    ana = await Guest.join(other, code, token=guests["A1"].token)
    await ana.send(do="swap", give=ana.view["hand"][0], take=ana.view["ocean"][0])
    await ana.hear("swapped")
    before = await ana.look()
    await owner.stop()
    await ana.hear("closed", why="restarting")

    after = (await Guest.join(other, code, token=ana.token)).view
    assert list(other.registry.loaded) == [code]
    for key in "seat", "seq", "hand", "ocean":
        assert after[key] == before[key]


async def test_a_node_that_is_cut_off_from_the_database_loses_its_rooms(node, url, postgres):
    async with Cable(postgres.port) as cable:
        owner = await node(url.replace(str(postgres.port), str(cable.port)))
        other = await node()
        code, guests = await dealt(owner)
        cable.cut()
        ana = guests["A1"]
        await ana.send(do="swap", give=ana.view["hand"][0], take=ana.view["ocean"][0])
        await ana.hear("closed", why="store_down")
        assert "swapped" not in json.dumps(ana.heard)
        assert (await owner.ask("GET", "readyz")).status == 503

        async def taken_over():
            await (await Guest.connect(other, code)).close()
            return code in other.registry.loaded

        await until(taken_over)
        await Guest.join(other, code, token=ana.token)
        cable.plugged = True
        await until(lambda: not owner.store.trouble)

        # Its waiting swap has now been tried, and the room still has but one history.
        await other.stop()
        after = (await Guest.join(owner, code, token=ana.token)).view
        assert (after["seq"], after["hand"]) == (ana.view["seq"], ana.view["hand"])
        await owner.stop()


async def test_a_node_that_listens_everywhere_finds_its_own_address(node):
    async def address(host, seen):
        member = AsyncMock(**{"own_ip.return_value": seen})
        await peers.Cluster.join(member, Options(store="", host=host, port=2722), None, None)
        return member.advertise.call_args.args[0]

    assert await address("0.0.0.0", "192.0.2.7") == "192.0.2.7:2722"
    assert await address("0.0.0.0", "::1") == "127.0.0.1:2722"
    assert await address("0.0.0.0", None) == "127.0.0.1:2722"
    assert await address("::", "2001:db8::7") == "[2001:db8::7]:2722"
    assert await address("192.0.2.8", "192.0.2.7") == "192.0.2.8:2722"
    assert await (await node()).store.own_ip() == "127.0.0.1"


@pytest.mark.parametrize("text", ["crabs", "http://a:1", "a:0", "a:99999", "a:1\r\nb:2"])
def test_a_bad_node_address_is_explained(text):
    with pytest.raises(ValueError, match=r"must be like 10\.0\.0\.5:2722"):
        Options(store="", node_address=text)


async def test_any_node_lists_and_closes_a_room_and_its_players_hear_why(node):
    owner, other = await node(), await node(options={"host_key": "open sesame"})
    code, key = await room_at(owner), {"Authorization": "Bearer open sesame"}
    players = [await Guest.join(each, code, name="Ana") for each in (owner, other)]
    (room,) = (await (await other.ask("GET", "api/rooms", headers=key)).json())["rooms"]
    assert (room["code"], room["node"]) == (code, f"127.0.0.1:{owner.port}")
    forged = {peers.PASS_HEADER: "0" * 64}
    assert (await owner.ask("DELETE", f"api/rooms/{code}", headers=forged)).status == 403
    assert (await other.ask("DELETE", f"api/rooms/{code}", headers=key)).status == 200
    for player in players:
        await player.hear("closed", by_owner=True)
    assert (await owner.ask("GET", f"api/rooms/{code}")).status == 404
