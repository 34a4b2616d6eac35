import gzip
import os

import pytest
from yarl import URL

from harness.serving import Guest, serving

PAGE = b"<!doctype html>" + b"<p>crab</p>" * 50
SCRIPT = b"crab();" * 100


@pytest.fixture
def build(tmp_path):
    (tmp_path / "build/assets").mkdir(parents=True)
    (tmp_path / "build/index.html").write_bytes(PAGE)
    (tmp_path / "build/assets/page-a1b2.js").write_bytes(SCRIPT)
    (tmp_path / "secret.txt").write_text("outside the build")
    return tmp_path / "build"


@pytest.fixture
async def server(tmp_path, build):
    async with serving(tmp_path, static=build) as server:
        yield server


async def fetch(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return await server.ask("GET", path, headers=headers, auto_decompress=False)


async def test_the_page_is_the_same_whether_or_not_the_room_exists(server):
    for path in ("", "?learn", await server.create_room(), "BQLMST?tv", "bql%20mst"):
        answer = await server.ask("GET", path)
        assert (answer.status, answer.content_type, answer.body) == (200, "text/html", PAGE)


async def test_a_slash_after_the_code_is_dropped_wherever_we_are_mounted(server):
    answer = await server.ask("GET", "BQLMST/?tv", allow_redirects=False)
    link = URL("https://crabs.example/crabs/BQLMST/").join(URL(answer.headers["Location"]))
    assert str(link) == "https://crabs.example/crabs/BQLMST?tv"


ENDINGS = [".", "...", ").", "]", "}", ">", ",", "!", "\u3002", '."', "/.)", "/),"]


@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_link_that_ends_a_sentence_or_a_bracket_leads_to_the_room(server, ending):
    code = await server.create_room()
    page = await server.ask("GET", f"{code}{ending}?tv")
    assert (page.body, page.url.path_qs) == (PAGE, f"/{code}?tv")
    found = await (await server.ask("GET", f"api/rooms/{code}{ending}")).json()
    assert found["code"] == code
    assert (await Guest.join(server, code + ending, name="Ana")).token


async def test_assets_are_cached_for_ever_and_the_page_is_checked_each_time(server):
    script, page = await fetch(server, "assets/page-a1b2.js"), await fetch(server, "")
    assert script.content_type == "text/javascript"
    assert "immutable" in script.headers["Cache-Control"]
    assert page.headers["Cache-Control"] == "no-cache"
    assert (await fetch(server, "", If_None_Match=page.headers["ETag"])).status == 304


async def test_a_new_build_is_served_at_once(server, build):
    old = await fetch(server, "")
    (build / "index.html").write_bytes(b"new")
    os.utime(build / "index.html", (1, 1))
    assert (await fetch(server, "", If_None_Match=old.headers["ETag"])).body == b"new"


async def test_each_browser_gets_the_smallest_encoding_that_it_takes(server, build):
    (build / "assets/page-a1b2.js.br").write_bytes(b"tiny")
    path = "assets/page-a1b2.js"
    assert (await fetch(server, path, Accept_Encoding="gzip, br")).body == b"tiny"
    packed = await fetch(server, path, Accept_Encoding="gzip, br;q=0")
    assert gzip.decompress(packed.body) == SCRIPT
    assert packed.headers["Vary"] == "Accept-Encoding"
    assert (await fetch(server, path, Accept_Encoding="identity")).body == SCRIPT


@pytest.mark.parametrize(
    "path", ["assets/old.js", "assets/..%2f..%2fsecret.txt", "..%5csecret.txt", "a%00.js", "a/b/c"]
)
async def test_nothing_else_is_served_or_cached(server, path):
    answer = await fetch(server, path)
    assert (answer.status, (await answer.json())["error"]) == (404, "not_found")
    assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["", "api/qr?text=http://a/", "api/rooms/BQLMST"])
async def test_every_answer_has_a_strict_policy(server, path):
    headers = (await fetch(server, path)).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not any(hole in policy for hole in ("unsafe", "*", "http"))
    assert headers["X-Content-Type-Options"] == "nosniff"


async def test_a_page_that_was_never_built_says_so(server, build):
    (build / "index.html").unlink()
    answer = await fetch(server, "")
    assert answer.status == 503
    assert b"make play" in answer.body
