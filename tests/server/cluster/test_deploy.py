"""The files in deploy/, run as they are but for addresses and paths."""

import asyncio
import os
import re
import shlex
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import pytest

from crabpot.room.room import Room
from harness.services import Nginx, caddy, free_port, make_certificate
from harness.serving import PATIENCE_SECONDS, Reachable, ServerProcess, serving, until
from tests.server.raw import PONG, RawSocket, said

ROOT = Path(__file__).parents[3]
DEPLOY = ROOT / "deploy"


@pytest.fixture
def tls(tmp_path):
    make_certificate(tmp_path)
    return ssl.create_default_context(cafile=tmp_path / "fullchain.pem")


@contextmanager
def nginx_recipe(folder, port, inside):
    block = (
        (DEPLOY / "nginx.conf")
        .read_text()
        .replace("127.0.0.1:2722", f"127.0.0.1:{inside}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/example.com", str(folder))
    )
    with Nginx(folder, block, port):
        yield


def caddy_recipe(folder, port, inside):
    block = (
        (DEPLOY / "Caddyfile")
        .read_text()
        .replace("example.com {", f"https://:{port} {{\n\ttls fullchain.pem privkey.pem")
        .replace(":2722", f":{inside}")
    )
    return caddy(folder, block, port)


def visitor(port, tls):
    origin, connector = f"https://127.0.0.1:{port}", aiohttp.TCPConnector(ssl=tls)
    return aiohttp.ClientSession(
        f"{origin}/crabs/", connector=connector, headers={"Origin": origin}
    )


@pytest.fixture
async def site(tmp_path, tls):
    async with serving(tmp_path) as server, visitor(port := free_port(), tls) as session:
        with nginx_recipe(tmp_path, port, server.port):
            yield session


@pytest.mark.parametrize("recipe", [nginx_recipe, caddy_recipe])
async def test_the_unit_its_settings_and_a_proxy_are_one_recipe(tmp_path, tls, recipe, capfd):
    (page := tmp_path / "page").mkdir()
    (page / "index.html").write_text('"./invitation.png"')
    (page / "invitation.png").write_text("the picture")
    port = free_port()
    base = f"https://127.0.0.1:{port}/crabs/"
    unit = (DEPLOY / "crabpot.service").read_text().replace("%S/crabpot", str(tmp_path))
    program, verb, *arguments = shlex.split(re.search("ExecStart=(.*)", unit)[1])
    assert (Path(program).name, verb) == ("crabpot", "serve")
    env_file = (DEPLOY / "crabpot.env").read_text().replace("example.com", f"127.0.0.1:{port}")
    settings = dict(re.findall(r"(?m)^(?:Environment=)?(CRABPOT_\w+)=(.*)", unit + env_file))
    options = {"store": settings["CRABPOT_STORE"], "arguments": arguments, "env": settings}

    with (
        ServerProcess(tmp_path, static=page, rooms_per_minute=1, **options) as server,
        recipe(tmp_path, port, server.port),
    ):
        async with visitor(port, tls) as site:
            code = (await (await site.post("api/rooms")).json())["code"]
            assert await (await site.get("api/addresses")).json() == {"addresses": [base]}
            for typed, meant in ("../crabs", ""), (f"{code}/", code):
                answer = await site.get(typed)
                assert str(answer.url) == base + meant
                assert await answer.text() == f'"{base}invitation.png"'
            assert await (await site.get("invitation.png")).text() == "the picture"
            async with site.ws_connect(f"ws/{code}") as socket:
                await socket.send_json({"do": "join", "name": "Ana"})
                assert (await socket.receive_json())["is"] == "welcome"

            forged = await site.post("api/rooms", headers={"X-Forwarded-For": "192.0.2.1"})
            assert (forged.status, (await site.get("metrics")).status) == (429, 403)
            assert (await server.ask("GET", "metrics")).status == 200
            assert server.stop() == 0
            assert (await site.get(code)).status == 502
    assert '"event":"stopped"' in server.log().replace(" ", "")
    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert code not in logs + capfd.readouterr().err


async def test_a_line_is_timed_from_end_to_end_through_the_proxy(site, monkeypatch):
    trips = []
    monkeypatch.setattr(Room, "measure", lambda _table, _channel, ms: trips.append(ms))
    code = (await (await site.post("api/rooms", json={})).json())["code"]
    async with site.ws_connect(f"ws/{code}", autoping=False) as socket:
        await socket.send_json({"do": "join", "name": "Ana"})
        while (ping := await socket.receive(PATIENCE_SECONDS)).type != aiohttp.WSMsgType.PING:
            pass
        assert trips == []
        await socket.pong(ping.data)
        await until(lambda: trips)


def cluster_block(port, node_port):
    block = (DEPLOY / "nginx-cluster.conf").read_text()
    block = re.sub(r"node\d:2722", f"127.0.0.1:{node_port}", block)
    return block.replace("listen 80", f"listen 127.0.0.1:{port}")


async def test_nginx_logs_no_code_when_its_servers_are_down(tmp_path, capfd):
    proxy = Reachable(free_port())
    with Nginx(tmp_path, cluster_block(proxy.port, free_port()), proxy.port):
        assert (await proxy.ask("GET", "BCFGHJ")).status == 502
    assert "BCFGHJ" not in (tmp_path / "nginx.log").read_text() + capfd.readouterr().err


async def test_the_clusters_proxy_keeps_a_phone_that_stalls_past_its_timeout(tmp_path):
    proxy = Reachable(free_port())
    async with serving(tmp_path, ping_ms=250, pong_ms=60_000) as node:
        with Nginx(tmp_path, cluster_block(proxy.port, node.port), proxy.port):
            async with await RawSocket.open(proxy, await node.create_room()) as phone:
                phone.write(said(do="join", name="Ana"))
                await phone.ping()
                beats = 0
                async with asyncio.timeout(PATIENCE_SECONDS):
                    while beats < 10:
                        beats += (await phone.frame())[0] == PONG


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "crabpot.service"
    unit.write_text((DEPLOY / unit.name).read_text().replace("/opt/crabpot/bin/crabpot", "/bin/sh"))
    # As a user's unit, for which it needs no root.
    command = ["systemd-analyze", "--user", "verify", unit]
    env = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)}
    verdict = subprocess.run(command, env=env, capture_output=True, text=True)
    # A line that it does not understand is only warned of.
    assert (verdict.returncode, unit.name in verdict.stderr) == (0, False), verdict.stderr


def test_every_setting_in_the_deploy_files_is_one_that_the_server_reads():
    files = [ROOT / "Dockerfile", ROOT / "docs" / "hosting.md", *DEPLOY.iterdir()]
    used = {name for file in files for name in re.findall(r"CRABPOT_\w+", file.read_text())}
    read = re.findall(r'envvar="(\w+)"', (ROOT / "src/crabpot/cli/serve.py").read_text())
    assert "CRABPOT_STORE" in used
    assert used <= set(read)
