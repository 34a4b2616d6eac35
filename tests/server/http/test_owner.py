import logging

import aiohttp
import pytest

from harness.services import Cable
from harness.serving import Guest, Reachable, serving

KEY = {"Authorization": "Bearer open sesame"}
KEYED = {"host_key": "open sesame"}


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, options=KEYED, per_address=False, keys_per_minute=3) as server:
        yield server


async def room_at(server):
    return (await (await server.ask("POST", "api/rooms", headers=KEY)).json())["code"]


async def rooms_at(server):
    rooms = (await (await server.ask("GET", "api/rooms", headers=KEY)).json())["rooms"]
    return {room["code"]: room["connections"] for room in rooms}


@pytest.mark.parametrize("shown", ["", "Bearer", "Bearer open", "Basic open sesame", "Bearer é"])
async def test_without_the_key_one_can_only_join(server, shown):
    code = await room_at(server)
    headers = {"Authorization": shown, "Origin": server.url.rstrip("/")}
    for method, path in ("POST", "rooms"), ("GET", "rooms"), ("DELETE", f"rooms/{code}"):
        answer = await server.ask(method, f"api/{path}", headers=headers)
        assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer")
    await Guest.join(server, code, name="Ana")


async def test_a_server_with_no_key_lists_and_closes_for_nobody(tmp_path):
    async with serving(tmp_path) as server:
        code = await server.create_room()
        for method, path in ("GET", "api/rooms"), ("DELETE", f"api/rooms/{code}"):
            assert (await server.ask(method, path, headers=KEY)).status == 403


async def test_after_a_few_wrong_keys_the_right_one_tells_nothing(server, caplog):
    caplog.set_level(logging.DEBUG)
    statuses = [
        (await server.ask("GET", "api/rooms", headers={"Authorization": f"Bearer {key}"})).status
        for key in ["open sesame"] * 4 + ["open barley"] * 4 + ["open sesame"]
    ]
    assert statuses == [200] * 4 + [401] * 3 + [429] * 2
    assert "sesame" not in caplog.text
    assert "barley" not in caplog.text


async def test_a_closed_room_tells_its_players_and_stays_closed(tmp_path):
    async with serving(tmp_path, options=KEYED) as server:
        asleep = await room_at(server)
    async with serving(tmp_path, options=KEYED) as server:
        code, kept = await room_at(server), await room_at(server)
        ana = await Guest.join(server, code, name="Ana")
        assert await rooms_at(server) == {asleep: 0, code: 1, kept: 0}
        for typed, status in (code.lower(), 200), (asleep, 200), (code, 404), ("crab", 404):
            assert (await server.ask("DELETE", f"api/rooms/{typed}", headers=KEY)).status == status
        await ana.hear("closed", why="expired", by_owner=True)
    async with serving(tmp_path, options=KEYED) as server:
        assert await rooms_at(server) == {kept: 0}
        await (await Guest.connect(server, code)).hear("closed", why="no_room")


OWNERS_ROUTES = [
    *(("GET", f"api/{path}") for path in ("owner", "rooms", "backup")),
    ("DELETE", "api/rooms/BCBCBC"),
    ("POST", "api/stop"),
    ("POST", "api/rooms/BCBCBC/recover/2/1"),
]


async def ask_for_local_key(server, door=None, **headers):
    own = (await (await server.ask("GET", "api/addresses")).json())["own_machine"]
    headers = {"Origin": server.url.rstrip("/")} | headers
    return await (door or Reachable(own["key_port"])).ask("GET", "api/local-key", headers=headers)


async def test_a_page_on_this_machine_is_the_owner_and_sees_who_is_in_each_room(tmp_path):
    async with serving(tmp_path) as server:
        key = (await (await ask_for_local_key(server)).json())["key"]
        own, code = {"Authorization": f"Bearer {key}"}, await server.create_room()
        ana = await Guest.join(server, code, name="Ana")
        [room] = (await (await server.ask("GET", "api/owner", headers=own)).json())["rooms"]
        assert (room["code"], room["people"]) == (code, ["Ana"])
        (tmp_path / "copy.db").write_bytes(
            (await server.ask("GET", "api/backup", headers=own)).body
        )
    async with serving(tmp_path, store=tmp_path / "copy.db") as server:
        assert (await Guest.join(server, code, token=ana.token)).view["seat"] == "A1"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Host": "rebound.example"},
    ],
    ids=str,
)
async def test_another_sites_page_and_a_rebound_name_get_nothing(tmp_path, headers):
    async with serving(tmp_path) as server:
        answer = await ask_for_local_key(server, **headers)
        assert (answer.status, answer.headers.get("Access-Control-Allow-Origin")) == (403, None)
        for method, path in [*OWNERS_ROUTES, ("POST", "api/share"), ("GET", "metrics")]:
            assert (await server.ask(method, path, headers=headers)).status == 403, path


async def test_a_proxy_on_this_machine_that_leaves_no_trace_is_not_the_owner(server):
    own_page = {"Host": f"localhost:{server.port}", "Origin": f"http://localhost:{server.port}"}
    async with Cable(server.port) as cable:
        proxy = Reachable(cable.port)
        assert (await ask_for_local_key(server, proxy, **own_page)).status == 403
        for method, path in [*OWNERS_ROUTES, ("POST", "api/share"), ("POST", "api/rooms")]:
            assert (await proxy.ask(method, path, headers=own_page)).status == 401, path


async def test_nor_does_it_pass_for_this_machine_on_a_server_with_no_key(tmp_path):
    async with serving(tmp_path) as server, Cable(server.port) as cable:
        proxy = Reachable(cable.port)
        for method, path in ("GET", "metrics"), ("POST", "api/share"), ("DELETE", "api/share"):
            assert (await proxy.ask(method, path)).status == 403, path
        assert await (await proxy.ask("GET", "api/addresses")).json() == {"addresses": []}


async def test_the_owner_gives_a_lone_player_their_hand_back(server):
    code = await room_at(server)
    phone = await Guest.join(server, code, name="Ana")
    await phone.send(do="start")
    await phone.send(do="skip")
    hand = (await phone.hear("view", phase="swap"))["hand"]
    spare, path = await Guest.join(server, code, name="Spare"), f"api/rooms/{code}/recover"
    await spare.send(do="recover", player=1)
    asker = (await spare.look())["you"]

    async def allow(as_player):
        return (await server.ask("POST", f"{path}/{asker}/{as_player}", headers=KEY)).status

    assert await allow(1) == 409  # Ana is there to answer for herself
    await phone.close()
    await spare.hear("view", pause="away")
    [room] = (await (await server.ask("GET", "api/owner", headers=KEY)).json())["rooms"]
    assert room["requests"] == [{"player": asker, "name": "Spare", "as_player": 1, "holder": "Ana"}]
    assert (await allow(2), await allow(1)) == (409, 202)
    assert (await spare.hear("view", you=1))["hand"] == hand


async def test_a_keyed_server_behind_a_proxy_trusts_no_other_user_of_its_machine(tmp_path):
    async with serving(tmp_path, options=KEYED | {"trusted_proxies": ("127.0.0.1",)}) as server:
        assert (await ask_for_local_key(server)).status == 403


async def test_metrics_are_for_this_machine_or_the_key(server):
    assert (await server.ask("GET", "metrics")).status == 200
    for trace in "X-Forwarded-For", "Forwarded", "X-Real-IP", "Via", "Host":
        headers = {trace: "192.0.2.1"}
        assert (await server.ask("GET", "metrics", headers=headers)).status == 401
        assert (await server.ask("GET", "metrics", headers=headers | KEY)).status == 200
    async with aiohttp.ClientSession(version=aiohttp.HttpVersion10) as like_nginx:
        assert (await like_nginx.get(server.url + "metrics")).status == 401


async def test_whoever_was_let_in_may_play_with_bots_but_host_no_party(server):
    code = await room_at(server)

    async def ask(shown):
        return await server.ask("POST", "api/rooms", headers={"Authorization": f"Guest {shown}"})

    solo = (await (await ask(code)).json())["code"]
    assert [(await ask(wrong)).status for wrong in ("", "BCBCBC", solo)] == [401] * 3
    for name in "Ana", "Ben":
        await Guest.join(server, solo, name=name)
    await (await Guest.connect(server, solo)).hear("closed", why="busy")
    as_guest = {"Authorization": f"Guest {code}"}
    assert (await server.ask("DELETE", f"api/rooms/{code}", headers=as_guest)).status == 401


async def test_this_machine_is_told_when_another_device_has_loaded_the_page(server, monkeypatch):
    async def seen_after_a_visit():
        await server.ask("GET", "BCBCBC")
        answer = await (await server.ask("GET", "api/addresses")).json()
        return answer["own_machine"]["phone_seen"]

    assert not await seen_after_a_visit()
    monkeypatch.setattr("crabpot.server.http.proxies.Proxies.is_other_device", lambda *_: True)
    assert await seen_after_a_visit()
