import asyncio
import gzip
import json
import os
from pathlib import Path
from subprocess import Popen
from unittest.mock import Mock

import pytest

from crabpot.server.http.playback_worker import MAX_UPLOAD_BYTES, NICENESS, SHORT_RECORD_BYTES
from harness.serving import Guest, serving
from tests.store.appending import append

RECORD = {
    "format": 1,
    "hands": {"A1": [1, 1, 1, 2], "A2": [3, 4, 5, 6], "B1": [7, 7, 8, 9], "B2": [2, 3, 4, 5]},
    "ocean": [1, 6, 8, 10],
    "moves": [{"at": 900, "seat": "A1", "do": "swap", "give": 2, "take": 1}],
}
LONG = RECORD | {"note": " " * SHORT_RECORD_BYTES}


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def error_of(answer):
    return answer.status, (await answer.json())["error"]


async def test_a_room_has_the_settings_that_it_was_made_with(server):
    ana = await Guest.join(server, await server.create_room(pot=3), name="Ana")
    assert ana.view["settings"]["pot"] == 3


@pytest.mark.parametrize("body", [b"", b"{}", b"\xef\xbb\xbf{}\r\n"])
async def test_no_settings_are_the_defaults(server, body):
    assert (await server.ask("POST", "api/rooms", data=body)).status == 201


@pytest.mark.parametrize(
    ("body", "named"),
    [(b'{"pot": 0}', "pot"), (b"[]", "object"), (b"{", "JSON"), (b'{"x":' + b"[" * 4000, "lists")],
)
async def test_bad_settings_are_named(server, body, named):
    answer = await server.ask("POST", "api/rooms", data=body)
    assert await error_of(answer) == (400, "bad_settings")
    assert named in (await answer.json())["detail"]
    assert not server.registry.loaded


async def test_a_body_past_its_limit_is_refused_with_or_without_a_length(server):
    async def unmeasured():
        yield b" " * 5000

    for path, body in [("rooms", unmeasured()), ("playback", "x" * (MAX_UPLOAD_BYTES + 1))]:
        assert await error_of(await server.ask("POST", f"api/{path}", data=body)) == (
            413,
            "too_big",
        )


async def test_a_typed_code_finds_its_room_on_every_route(server):
    code = await server.create_room()
    typed = f"{code[:3]} {code[3:]}".lower()
    found = await (await server.ask("GET", f"api/rooms/{typed}")).json()
    assert (found["code"], found["record_days"]) == (code, 30)
    assert (await Guest.join(server, typed, name="Ana")).view["code"] == code


@pytest.mark.parametrize("code", ["BQLMST", "nonsense"])
async def test_a_wrong_code_is_told_so_on_every_route(server, code):
    assert await error_of(await server.ask("GET", f"api/rooms/{code}")) == (404, "no_room")
    await (await Guest.connect(server, code)).hear("closed", why="no_room")


async def test_the_wrong_method_is_told_the_right_one(server):
    answer = await server.ask("GET", "api/playback")
    assert (answer.status, answer.headers["Allow"]) == (405, "POST")


async def test_a_qr_code_is_a_picture_with_none_of_the_text_in_it(server):
    answer = await server.ask("GET", "api/qr", params={"text": "http://a/<script>"})
    assert answer.content_type == "image/svg+xml"
    assert answer.body.startswith(b"<svg")
    assert b"script" not in answer.body


@pytest.mark.parametrize("text", ["", "tel:1", "http://a/" + "b" * 300, "http://a/\x00"])
async def test_only_a_short_link_gets_a_qr_code(server, text):
    answer = await server.ask("GET", "api/qr", params={"text": text})
    assert await error_of(answer) == (400, "bad_request")


@pytest.mark.parametrize("record_id", ["unheard-of", "a%22%0d%0ab", "x" * 500])
async def test_an_unknown_record_is_not_found(server, record_id):
    assert await error_of(await server.ask("GET", f"api/records/{record_id}")) == (404, "no_record")


@pytest.mark.parametrize(
    ("record", "encoding", "accepted"), [(RECORD, "utf-16", "identity"), (LONG, "utf-8", "gzip")]
)
async def test_a_record_is_played_back_with_open_hands(server, record, encoding, accepted):
    body, headers = json.dumps(record).encode(encoding), {"Accept-Encoding": accepted}
    answer = await server.ask("POST", "api/playback", data=body, headers=headers)
    assert (await answer.json())["frames"][-1]["hands"]["A1"] == [1, 1, 1, 1]


@pytest.mark.parametrize("record", [RECORD, LONG], ids=["short", "long"])
async def test_a_record_that_cannot_be_a_game_is_told_the_place(server, record):
    answer = await server.ask("POST", "api/playback", json=record | {"ocean": [1]})
    assert await error_of(answer) == (400, "bad_record")
    assert "ocean" in (await answer.json())["detail"]


async def test_the_tutorials_short_records_are_not_counted_as_chores(tmp_path):
    async with serving(tmp_path, chores_per_minute=1) as server:
        await server.ask("GET", "api/records/any")
        answers = [await server.ask("POST", "api/playback", json=each) for each in (RECORD, LONG)]
        assert [answer.status for answer in answers] == [200, 429]


async def test_a_playback_that_takes_too_long_is_stopped(tmp_path):
    async with serving(tmp_path, playback_ms=1) as server:
        answer = await server.ask("POST", "api/playback", json=LONG)
        assert "playback_ms=1" in (await answer.json())["detail"]


async def test_a_playback_gives_way_to_the_rooms_before_it_has_its_record(server, monkeypatch):
    niceness = []

    class Watched(Popen):
        def communicate(self, *given):
            niceness.append(os.getpriority(os.PRIO_PROCESS, self.pid))
            return super().communicate(*given)

    monkeypatch.setattr("crabpot.server.http.playback_worker.Popen", Watched)
    assert (await server.ask("POST", "api/playback", json=LONG)).status == 200
    assert niceness == [min(19, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)]


async def test_playbacks_wait_in_a_short_queue_while_rooms_go_on(server, monkeypatch):
    finish = asyncio.Event()

    async def endless(*_):
        await finish.wait()
        return gzip.compress(b"{}")

    monkeypatch.setattr("crabpot.server.http.api.play_back", endless)
    monkeypatch.setattr("crabpot.server.http.api.MAX_WAITING_JOBS", 1)
    asks = [asyncio.create_task(server.ask("POST", "api/playback", json=LONG)) for _ in range(4)]
    assert await error_of(await next(asyncio.as_completed(asks))) == (503, "busy")
    assert (await Guest.join(server, await server.create_room(), name="Ana")).view["seat"] == "A1"
    finish.set()
    assert sorted(answer.status for answer in await asyncio.gather(*asks)) == [200, 200, 200, 503]


async def test_a_fault_in_a_route_goes_to_the_log_and_not_to_the_asker(server, caplog):
    server.store.record = Mock(side_effect=RuntimeError("a private detail"))
    answer = await server.ask("GET", "api/records/any")
    assert await error_of(answer) == (500, "fault")
    assert b"private" not in answer.body
    assert "a private detail" in caplog.text


async def test_metrics_count_what_happens(server):
    ana = await Guest.join(server, await server.create_room(), name="Ana")
    await ana.socket.send_str("?")
    await ana.hear("refused")
    for name in (
        "crabpot_rooms",
        "crabpot_connections",
        "crabpot_store_up",
        "crabpot_rooms_made_total",
        "crabpot_commands_total",
        "crabpot_commit_wait_seconds_count",
        'crabpot_messages_refused_total{why="bad_message"}',
    ):
        assert await server.metric(name) == 1, name


async def test_every_metric_is_in_the_docs(server):
    docs = (Path(__file__).parents[3] / "docs/server.md").read_text()
    lines = (await server.ask("GET", "metrics")).body.decode().splitlines()
    names = [line.split()[2] for line in lines if line.startswith("# TYPE crabpot_")]
    assert names
    assert [name for name in names if f"`{name}`" not in docs] == []


async def test_a_party_that_asks_for_one_playback_spends_one_chore(tmp_path):
    record = (Path(__file__).parents[2] / "records" / "steal.json").read_bytes()
    async with serving(tmp_path, chores_per_minute=2) as server:
        await append(await server.store.create("CRAB", []), 0, record=("game", record))
        asking = [server.ask("GET", "api/records/game/playback") for _ in range(5)]
        answers = [
            *await asyncio.gather(*asking),
            await server.ask("POST", "api/playback", data=record),
        ]
        assert len({(answer.status, answer.body) for answer in answers}) == 1
        assert answers[0].status == 200
        assert (await server.ask("GET", "api/records/other/playback")).status == 404
