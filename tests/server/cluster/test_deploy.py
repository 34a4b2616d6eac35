"""The files in deploy/, run as they are but for addresses and paths."""

import asyncio
import os
import re
import shlex
import ssl
import subprocess
from pathlib import Path

import aiohttp
import pytest

from crabpot.table.table import Table
from harness.services import Nginx, caddy, free_port, make_certificate
from harness.serving import PATIENCE_SECONDS, Reachable, ServerProcess, serving, until
from tests.server.raw import PONG, RawSocket, said

ROOT = Path(__file__).parents[3]
DEPLOY = ROOT / "deploy"


@pytest.fixture
async def site(tmp_path):
    """A session whose base is where nginx has mounted a server, behind TLS."""
    make_certificate(tmp_path)
    page = tmp_path / "page"
    (page / "assets").mkdir(parents=True)
    (page / "index.html").write_text("the page")
    (page / "assets" / "crabs.js").write_text("the script")
    options = {"trusted_proxies": ("127.0.0.1",)}
    async with serving(tmp_path, static=page, options=options, rooms_per_minute=2) as server:
        port = free_port()
        block = (
            (DEPLOY / "nginx.conf")
            .read_text()
            .replace("127.0.0.1:2722", f"127.0.0.1:{server.port}")
            .replace("listen 443", f"listen 127.0.0.1:{port}")
            .replace("/etc/letsencrypt/live/example.com", str(tmp_path))
        )
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        origin = f"https://127.0.0.1:{port}"
        with Nginx(tmp_path, block, port):
            async with aiohttp.ClientSession(
                f"{origin}/crabs/",
                connector=aiohttp.TCPConnector(ssl=tls),
                headers={"Origin": origin},
            ) as session:
                yield session


async def test_a_game_is_joined_through_tls_on_another_port_under_a_path(site):
    code = (await (await site.post("api/rooms", json={})).json())["code"]
    assert await (await site.get(code)).text() == "the page"
    assert await (await site.get("assets/crabs.js")).text() == "the script"
    async with site.ws_connect(f"ws/{code}") as socket:
        await socket.send_json({"do": "join", "name": "Ana"})
        assert (await socket.receive_json())["is"] == "welcome"


async def test_a_line_is_timed_from_end_to_end_through_the_proxy(site, monkeypatch):
    trips = []
    monkeypatch.setattr(Table, "measure", lambda _table, _channel, ms: trips.append(ms))
    code = (await (await site.post("api/rooms", json={})).json())["code"]
    async with site.ws_connect(f"ws/{code}", autoping=False) as socket:
        await socket.send_json({"do": "join", "name": "Ana"})
        while (ping := await socket.receive(PATIENCE_SECONDS)).type != aiohttp.WSMsgType.PING:
            pass
        assert trips == []
        await socket.pong(ping.data)
        await until(lambda: trips)


async def test_addresses_with_a_slash_too_few_or_too_many_stay_under_the_path(site):
    for typed, meant in ("../crabs", "/crabs/"), ("BCFGHJ/", "/crabs/BCFGHJ"):
        answer = await site.get(typed)
        assert (answer.url.path, await answer.text()) == (meant, "the page")


async def test_the_proxy_keeps_metrics_private_and_believes_no_players_address(site):
    assert (await site.get("metrics")).status == 403
    assert (await site.get("healthz")).status == 200
    statuses = [
        (await site.post("api/rooms", json={}, headers={"X-Forwarded-For": f"192.0.2.{n}"})).status
        for n in range(3)
    ]
    assert statuses == [201, 201, 429]


async def test_caddy_serves_a_game_keeps_metrics_private_and_logs_no_code(tmp_path):
    make_certificate(tmp_path)
    options, port = {"trusted_proxies": ("127.0.0.1",)}, free_port()
    origin = f"https://127.0.0.1:{port}"
    tls = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"))
    inside = free_port()
    block = (
        (DEPLOY / "Caddyfile")
        .read_text()
        .replace("example.com {", f"https://:{port} {{\n\ttls fullchain.pem privkey.pem")
        .replace(":2722", f":{inside}")
    )
    with caddy(tmp_path, block, port):
        async with aiohttp.ClientSession(origin, connector=tls, headers={"Origin": origin}) as site:
            async with serving(tmp_path, port=inside, options=options, rooms_per_minute=1):
                code = (await (await site.post("/api/rooms")).json())["code"]
                forged = await site.post("/api/rooms", headers={"X-Forwarded-For": "192.0.2.1"})
                assert (forged.status, (await site.get("/metrics")).status) == (429, 403)
                async with site.ws_connect(f"/ws/{code}") as socket:
                    await socket.send_json({"do": "join", "name": "Ana"})
                    assert (await socket.receive_json())["is"] == "welcome"
            assert (await site.get(f"/{code}")).status == 502
    assert code not in (tmp_path / "caddy.log").read_text()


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


async def test_the_units_command_and_settings_start_a_server(tmp_path):
    unit = (DEPLOY / "crabpot.service").read_text().replace("%S/crabpot", str(tmp_path))
    program, verb, *arguments = shlex.split(re.search("ExecStart=(.*)", unit)[1])
    settings = dict(re.findall(r"Environment=(\w+)=(.*)", unit))
    assert (Path(program).name, verb) == ("crabpot", "serve")
    with ServerProcess(
        tmp_path, store=settings["CRABPOT_STORE"], arguments=arguments, env=settings
    ) as server:
        assert (await server.ask("GET", "readyz")).status == 200
        assert server.stop() == 0
    assert '"event":"stopped"' in server.log().replace(" ", "")


def test_every_setting_in_the_deploy_files_is_one_that_the_server_reads():
    files = [ROOT / "Dockerfile", ROOT / "docs" / "hosting.md", *DEPLOY.iterdir()]
    used = {name for file in files for name in re.findall(r"CRABPOT_\w+", file.read_text())}
    read = re.findall(r'envvar="(\w+)"', (ROOT / "src/crabpot/cli/serve.py").read_text())
    assert "CRABPOT_STORE" in used
    assert used <= set(read)
