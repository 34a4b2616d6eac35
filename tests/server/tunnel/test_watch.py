import asyncio
from contextlib import asynccontextmanager

import pytest

from crabpot.server.tunnel import watch
from crabpot.server.tunnel.programs import Cloudflared, Ssh
from crabpot.server.tunnel.watch import Status, Tunnel
from harness.serving import PATIENCE_SECONDS
from harness.tunnels import Program, Sshd

LINK = "https://crab.trycloudflare.com/"
OPENS = f"echo 't INF |  {LINK[:-1]}  |'; echo t INF Registered tunnel connection"
STAYS = "exec cat"


@pytest.fixture
def watching(monkeypatch):
    """Gives a function that awaits the next change."""
    monkeypatch.setattr(watch, "RETRY_S", (0,))
    monkeypatch.setattr(watch, "SLOW_S", 3600)

    @asynccontextmanager
    async def start(stand_in, program):
        monkeypatch.setenv("PATH", stand_in.env["PATH"])
        tunnel, changes = Tunnel(program, 9), asyncio.Queue()
        tunnel.on_change = changes.put_nowait
        async with tunnel.kept_open():
            yield lambda: asyncio.wait_for(changes.get(), PATIENCE_SECONDS)

    return start


async def test_a_refusal_is_told_in_the_programs_words_and_tried_again(watching, tmp_path):
    refuses = r"printf '\033[31mfailed to request quick Tunnel: 429\033[0m\007\n'; exit 1"
    script = f"if mkdir {tmp_path}/tried; then {refuses}; fi; {OPENS}; {STAYS}"
    async with watching(Program(tmp_path, "cloudflared", script), Cloudflared()) as change:
        assert await change() == Status("refused", cause="failed to request quick Tunnel: 429")
        assert await change() == Status("open", LINK)


async def test_a_link_that_never_connects_is_slow_and_then_given_up(
    watching, tmp_path, monkeypatch
):
    monkeypatch.setattr(watch, "SLOW_S", 0)
    monkeypatch.setattr(watch, "GIVE_UP_S", 0.3)
    stand_in = Program(tmp_path, "cloudflared", f"echo 't INF |  {LINK}  |'; {STAYS}")
    async with watching(stand_in, Cloudflared()) as change:
        assert await change() == Status("slow")
        assert (await change()).cause.startswith("No link came")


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


@pytest.mark.outside
async def test_a_real_sshd_refuses_a_taken_port_and_a_strange_key(watching, tmp_path):
    with Sshd(tmp_path) as sshd:
        async with watching(sshd, Ssh("127.0.0.1", port=sshd.port, far_port=sshd.port)) as change:
            assert "remote port forwarding failed" in (await change()).cause
        (sshd.folder / "authorized_keys").write_text("")
        async with watching(sshd, Ssh("127.0.0.1", port=sshd.port, far_port=1)) as change:
            assert "Permission denied" in (await change()).cause
