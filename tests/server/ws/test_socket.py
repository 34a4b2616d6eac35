import asyncio

import aiohttp
import pytest

from crabpot.messages.wire import MAX_FRAME_BYTES
from crabpot.server.timers import now_ms
from crabpot.server.ws.socket import BURST_SECONDS
from harness.serving import Guest, ServerProcess, serving, until
from tests.server.raw import PING, PONG, RawSocket, masked_frame, said


@pytest.fixture
async def server(tmp_path, monkeypatch):
    for module in "ws.socket", "http.upgrade":
        monkeypatch.setattr(f"crabpot.server.{module}.LINGER_MS", 500)
    async with serving(tmp_path) as server:
        yield server


@pytest.fixture
async def socket(server):
    async with await RawSocket.open(server, await server.create_room()) as socket:
        yield socket


async def test_the_handshake_is_the_standards(socket):
    assert socket.greeting.startswith(b"HTTP/1.1 101 ")
    assert b"Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n" in socket.greeting


async def test_a_connection_that_fetched_a_page_can_become_a_socket(server):
    async with aiohttp.ClientSession() as http:
        code = (await (await http.post(server.url + "api/rooms")).json())["code"]
        async with http.ws_connect(f"{server.url}ws/{code}", compress=15) as socket:
            await socket.send_json({"do": "join", "name": "Ana"})
            assert (await socket.receive_json())["is"] == "welcome"


async def test_a_message_may_come_in_fragments_a_byte_at_a_time_around_a_ping(socket):
    pieces = [(b'{"do": "join", ', 0x01), (b"there?", 0x89), (b'"name": "Ana"}', 0x80)]
    for byte in b"".join(masked_frame(*piece) for piece in pieces):
        socket.write(bytes([byte]))
        await asyncio.sleep(0)
    assert await socket.frame() == (0x8A, b"there?")
    assert (await socket.message())["is"] == "welcome"


@pytest.mark.parametrize(
    ("pieces", "code"),
    [
        ([(b'{"do": "look", "unread": "\xff"}', 0x81)], 1007),
        ([(b'{"do": "', 0x01), (b'\xc3"}', 0x80)], 1007),
        ([(b"\x03\xe8\xff", 0x88)], 1007),
        ([(b"\x03", 0x88)], 1002),
        ([((1005).to_bytes(2), 0x88)], 1002),
        ([((2999).to_bytes(2), 0x88)], 1002),
        ([((4000).to_bytes(2) + "tschüss".encode(), 0x88)], 1000),
        ([(b"", 0x88)], 1000),
    ],
)
async def test_bad_text_and_bad_closes_get_the_standards_codes(socket, pieces, code):
    socket.write(b"".join(masked_frame(*piece) for piece in pieces))
    opening, payload = await socket.frame()
    assert (opening, int.from_bytes(payload[:2])) == (0x88, code)


async def test_a_wrong_version_is_answered_with_the_right_one(server):
    headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "8"}
    answer = await server.ask("GET", "ws/BCFGHJ", headers=headers)
    assert (answer.status, answer.headers["Sec-WebSocket-Version"]) == (400, "13")


async def test_fragments_count_as_one_message(socket):
    text = ('{"do": "join", "name": "Zoë"' + " " * 200 + "}").encode()
    socket.write(masked_frame(b"", 0x01))
    socket.write(b"".join(masked_frame(bytes([byte]), 0x00) for byte in text))
    socket.write(masked_frame(b"", 0x80))
    assert [(await socket.message())["is"] for _ in range(2)] == ["welcome", "view"]


async def test_fragments_without_end_do_not_keep_a_socket_alive(tmp_path):
    async with (
        serving(tmp_path, ping_ms=20, join_ms=50) as server,
        await RawSocket.open(server, await server.create_room()) as socket,
    ):
        socket.write(masked_frame(b"", 0x01) + masked_frame(b"", 0x00) * 500)
        assert (await socket.message())["why"] == "silent"


async def test_answers_keep_the_order_of_what_was_sent(socket):
    socket.write(said(do="join", name="Ana") + said(do="dance", id=1) + said(do="look", id=2))
    heard = [await socket.message() for _ in range(4)]
    kinds = [("welcome", None), ("view", None), ("refused", 1), ("view", 2)]
    assert [(message["is"], message.get("id")) for message in heard] == kinds


@pytest.mark.parametrize("text", [b"", b"hello", b"[]", b"[" * 4000])
async def test_a_bad_message_is_refused_and_the_socket_stays(socket, text):
    socket.write(masked_frame(text) + said(do="join", name="Ana"))
    assert (await socket.message())["why"] == "bad_message"
    assert (await socket.message())["is"] == "welcome"


@pytest.mark.parametrize(
    "sent",
    [
        masked_frame(b" " * (MAX_FRAME_BYTES + 1)),
        masked_frame(b" " * MAX_FRAME_BYTES, 0x01) + masked_frame(b" ", 0x80),
    ],
    ids=["whole", "in fragments"],
)
async def test_a_message_too_big_ends_the_socket(socket, sent):
    socket.write(sent)
    assert (await socket.message())["why"] == "too_big"
    assert await socket.frame() == (0x88, (1009).to_bytes(2) + b"too_big")


async def test_the_last_words_reach_a_client_that_is_still_sending(server):
    ana = await Guest.join(server, await server.create_room(), name="Ana")
    await ana.socket.send_str("x" * 60_000)
    await ana.socket.send_str("x" * 60_000)
    await ana.hear("closed", why="too_big")


async def test_a_huge_message_is_refused_from_its_header(socket):
    socket.write(b"\x81\xff" + (2**30).to_bytes(8) + b"mask")
    assert await socket.frame() == (0x88, (1009).to_bytes(2))


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"GET / HTTP/1.1\r\n", 1002),
        (masked_frame(b"", 0x80), 1002),
        (masked_frame(b"", 0x88), 1000),
    ],
    ids=["not frames", "a stray fragment", "a goodbye"],
)
async def test_the_socket_is_closed_in_good_order(socket, sent, code):
    socket.write(sent)
    opening, payload = await socket.frame()
    assert (opening, int.from_bytes(payload[:2])) == (0x88, code)
    assert await socket.reader.read() == b""


async def test_a_hasty_client_is_told_which_message_was_too_much(tmp_path):
    async with serving(tmp_path, messages_per_second=1) as server:
        async with await RawSocket.open(server, await server.create_room()) as socket:
            socket.write(b"".join(said(do="look", id=n) for n in range(BURST_SECONDS + 1)))
            *_, last = [await socket.message() for _ in range(BURST_SECONDS + 1)]
        assert (last["why"], last["id"]) == ("too_fast", BURST_SECONDS)


@pytest.mark.parametrize(
    "frame",
    [said(do="look"), masked_frame(b"", PING), masked_frame(b"", PONG)],
    ids=["text", "pings", "pongs"],
)
async def test_a_flooder_is_cut_off_unread_and_its_room_goes_on(server, frame):
    code = await server.create_room()
    ana = await Guest.join(server, code, name="Ana")
    async with await RawSocket.open(server, code) as socket:
        socket.write(frame * 100_000)
        answers = 0
        while (last := await socket.frame())[0] != 0x88:
            answers += 1
    assert last[1].endswith(b"too_fast")
    assert answers < 200
    assert (await ana.look())["seat"] == "A1"


async def test_a_flooders_address_waits_for_its_next_socket_but_gets_it(server, monkeypatch):
    monkeypatch.setattr("crabpot.server.http.throttle.FLOOD_WAIT_MS", 300)
    code = await server.create_room()
    async with await RawSocket.open(server, code) as socket:
        socket.write(said(do="look") * 200)
        await socket.reader.read()
    began = now_ms()
    assert (await Guest.join(server, code, name="Ana")).token
    assert now_ms() - began >= 300


async def test_a_reader_that_has_stalled_holds_up_nobody(tmp_path):
    patient = {"messages_per_second": 10**6, "pong_ms": 10**6, "backlog_bytes": 10**9}
    async with serving(tmp_path, **patient) as server:
        code = await server.create_room()
        ana = await Guest.join(server, code, name="Ana")
        async with await RawSocket.open(server, code) as socket:
            # Some 10 MB of views, which is more than the system will hold for it.
            socket.write(said(do="join", name="Deaf") + said(do="look") * 6000)
            socket.write(said(do="profile", name="Still deaf"))
            await until(lambda: ana.view["players"][-1]["name"] == "Still deaf")
            assert all(player["connected"] for player in (await ana.look())["players"])


async def test_a_client_that_does_not_read_is_dropped(tmp_path):
    patient = {"messages_per_second": 10**6, "pong_ms": 10**6}
    with ServerProcess(tmp_path, backlog_bytes=1000, **patient) as server:
        code = await server.create_room()
        ana = await Guest.join(server, code, name="Ana")
        async with await RawSocket.open(server, code) as socket:
            socket.write(said(do="join", name="Deaf"))

            async def dropped():
                socket.write(said(do="look") * 500)
                return await server.metric('crabpot_sockets_closed_total{why="not_reading"}')

            await until(dropped)
        assert [player["connected"] for player in (await ana.look())["players"]] == [True, False]
    assert " error " not in server.log()
