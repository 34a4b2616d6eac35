import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from crabpot.server.tunnel import tunnel as module
from crabpot.server.tunnel.programs import Cloudflared, Ssh, installed_programs
from crabpot.server.tunnel.tunnel import Status, Tunnel
from harness.serving import PATIENCE_SECONDS, until
from harness.tunnels import Program, Sshd

LINK = "https://crab.trycloudflare.com/"
OPENS = f"echo 't INF |  {LINK[:-1]}  |'; echo t INF Registered tunnel connection"
STAYS = "exec cat"


@pytest.fixture
def watching(monkeypatch):
    """Gives a function that awaits the next change."""
    monkeypatch.setattr(module, "RETRY_S", (0,))
    monkeypatch.setattr(module, "SLOW_S", 3600)

    @asynccontextmanager
    async def start(stand_in, *programs, link_delay_ms=1):
        monkeypatch.setenv("PATH", stand_in.env["PATH"])
        tunnel, changes = Tunnel(9, link_delay_ms), asyncio.Queue()
        tunnel.open(programs)
        tunnel.on_change = changes.put_nowait
        try:
            yield lambda: asyncio.wait_for(changes.get(), PATIENCE_SECONDS)
        finally:
            await tunnel.close()

    return start


async def test_a_refusal_is_told_in_the_programs_words_and_tried_again(watching, tmp_path):
    refuses = r"printf '\033[31mfailed to request quick Tunnel: EOF\033[0m\007\n'; exit 1"
    script = f"if mkdir {tmp_path}/tried; then {refuses}; fi; {OPENS}; {STAYS}"
    async with watching(Program(tmp_path, "cloudflared", script), Cloudflared()) as change:
        assert await change() == Status("refused", cause="failed to request quick Tunnel: EOF")
        assert await change() == Status("open", LINK)


async def test_a_link_that_never_connects_is_slow_and_then_given_up(
    watching, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "SLOW_S", 0)
    monkeypatch.setattr(module, "CONNECT_S", 0.3)
    stand_in = Program(tmp_path, "cloudflared", f"echo 't INF |  {LINK}  |'; {STAYS}")
    async with watching(stand_in, Cloudflared()) as change:
        assert await change() == Status("slow")
        assert (await change()).cause.startswith("Cloudflare gave no link")


async def test_cloudflared_that_reconnects_by_itself_keeps_its_link(watching, tmp_path):
    drops = "echo t ERR timeout; echo t INF Retrying connection in up to 1s"
    script = f"{OPENS}; {drops}; echo t INF Registered tunnel connection; {STAYS}"
    stand_in = Program(tmp_path, "cloudflared", script)
    async with watching(stand_in, Cloudflared()) as change:
        assert [await change() for _ in range(3)] == [
            Status("open", LINK),
            Status("dropped", cause="t ERR timeout"),
            Status("open", LINK),
        ]
    assert len(stand_in.pids()) == 1
    assert not stand_in.is_running()


async def test_a_service_may_change_the_address_on_an_open_connection(watching, tmp_path):
    names = "for n in a b; do echo $n tunneled with tls termination, https://$n.example; done"
    stand_in = Program(tmp_path, "ssh", f"{names}; {STAYS}")
    async with watching(stand_in, Ssh("relay.invalid")) as change:
        assert await change() == Status("open", "https://a.example/")
        assert await change() == Status("open", "https://b.example/", moved=True)


async def test_cloudflares_429_is_called_by_its_name(watching, tmp_path):
    fault = "invalid character 'e' looking for beginning of value"
    (tmp_path / "said").write_text(
        f't ERR Error unmarshaling QuickTunnel response: error code: 1015 error="{fault}" '
        f'status_code="429 Too Many Requests"\nfailed to unmarshal quick Tunnel: {fault}\n'
    )
    stand_in = Program(tmp_path, "cloudflared", f"cat {tmp_path}/said")
    async with watching(stand_in, Cloudflared()) as change:
        assert "too many requests from this network" in (await change()).cause


async def test_a_new_name_is_held_back_until_it_resolves(watching, tmp_path):
    stand_in = Program(tmp_path, "cloudflared", f"{OPENS}; exit 1")
    async with watching(stand_in, Cloudflared(), link_delay_ms=3_600_000) as change:
        assert (await change()).state == "refused"  # and was never open


async def test_a_frozen_cloudflared_is_found_out_and_replaced(watching, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "READY_CHECK_S", 0.1)
    monkeypatch.setattr(module, "RECONNECT_S", 0.1)
    asked = []

    async def frozen(request):
        asked.append(request.path)
        await until(lambda: len(stand_in.pids()) > 1)
        return web.Response()

    async with RawTestServer(frozen) as metrics:
        starts = f"echo t INF Starting metrics server on 127.0.0.1:{metrics.port}/metrics"
        stand_in = Program(tmp_path, "cloudflared", f"{OPENS}; {starts}; {STAYS}")
        async with watching(stand_in, Cloudflared()) as change:
            assert [(await change()).state for _ in range(3)] == ["open", "dropped", "open"]
    assert (asked[0], len(stand_in.pids())) == ("/ready", 2)


@pytest.mark.outside
async def test_the_next_way_is_tried_and_keeps_its_name_with_a_key(watching, tmp_path):
    names = 'echo x tunneled with tls termination, https://$(cksum < "$2" | cut -c-6).example'
    stand_in = Program(tmp_path, "ssh", f'until [ "$1" = -i ]; do shift; done; {names}; {STAYS}')
    async with watching(stand_in, *installed_programs(tmp_path / "new")) as change:
        opened = await change()
        assert opened.state == "open"
        stand_in.kill()
        assert [(await change()).state, await change()] == ["dropped", opened]
    assert (tmp_path / "new/tunnel-key").stat().st_mode & 0o077 == 0


@pytest.mark.outside
async def test_a_real_sshd_refuses_a_taken_port_and_a_strange_key(watching, tmp_path):
    with Sshd(tmp_path) as sshd:
        async with watching(sshd, Ssh("127.0.0.1", port=sshd.port, far_port=sshd.port)) as change:
            assert "ClientAliveInterval" in (await change()).cause
        (sshd.folder / "authorized_keys").write_text("")
        async with watching(sshd, Ssh("127.0.0.1", port=sshd.port, far_port=1)) as change:
            assert "Permission denied" in (await change()).cause
