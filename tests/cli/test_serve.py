import asyncio
import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from crabpot import cli
from crabpot.cli.serve import serve, with_share_spelled_out
from harness.services import free_port
from harness.serving import Guest, Reachable, ServerProcess, dealt, until
from harness.tunnels import Program

app = typer.Typer(add_completion=False)
app.command()(serve)


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.glob("crabpot.db*"))


async def swapped(guest):
    view = await guest.look()
    await guest.send(do="swap", give=view["hand"][0], take=view["ocean"][-1], id=len(guest.heard))
    return await guest.hear("swapped")


async def test_an_announced_move_outlives_kill_9_and_sigterm_drains(tmp_path):
    env = {"CRABPOT_LOG_FORMAT": "json", "CRABPOT_LOG_LEVEL": "debug"}
    with ServerProcess(tmp_path, env=env) as server:
        code, seats = await dealt(server)
        hand, swap = seats["A1"].view["hand"], await swapped(seats["A1"])
        server.kill()
        server.start()
        ana = await Guest.join(server, code, token=seats["A1"].token)
        assert ana.view["hand"] == sorted([*hand[1:], swap["take"]])

        server.process.send_signal(signal.SIGTERM)
        await ana.hear("closed", why="restarting")
        await until(lambda: server.process.poll() == 0)
    events = [json.loads(line).get("event") for line in server.log().splitlines()]
    assert events[-2:] == ["draining", "stopped"]
    assert not any(secret in server.log() for secret in (ana.token, code, "Ana"))
    assert ana.token.encode() not in stored_bytes(tmp_path)


@pytest.mark.parametrize("somebody_moves", [True, False])
async def test_a_disk_that_fills_up_pauses_play_and_loses_nothing(tmp_path, somebody_moves):
    with ServerProcess(tmp_path) as server:
        code, seats = await dealt(server, turn_seconds=600)
        swap = await swapped(seats["A1"])
        pid, unlimited = server.process.pid, resource.RLIM_INFINITY
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, unlimited))  # room for the log alone
        if somebody_moves:
            await seats["A1"].send(do="done")
        await seats["B1"].hear("closed", why="store_down")
        assert (await server.ask("GET", "readyz")).status == 503
        assert str(server.store) in server.log()

        resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

        async def ready():
            return (await server.ask("GET", "readyz")).status == 200

        await until(ready)
        assert (
            swap["take"] in (await Guest.join(server, code, token=seats["A1"].token)).view["hand"]
        )


@pytest.fixture
def desktop(tmp_path):
    """The variables for bare `crabpot`, and the addresses that its browser was given so far."""
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    opened.touch()
    env = {"BROWSER": str(browser), "CRABPOT_HOST": "127.0.0.1", "PYTHONIOENCODING": "utf-8"}
    env["CRABPOT_STORE"] = str(tmp_path / "new/crabpot.db")
    return os.environ | env, lambda: opened.read_text().split()


async def test_bare_crabpot_shows_a_qr_code_and_a_second_one_opens_its_page(desktop):
    env, opened = desktop
    env["CRABPOT_PUBLIC_URL"] = "http://laptop.example:2722"
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        start = f"from crabpot.server import options; options.DEFAULT_PORT = {taken}; "
        command = [sys.executable, "-c", start + "from crabpot.cli import main; main()"]
        twins = [
            await asyncio.create_subprocess_exec(*command, env=env, stdout=subprocess.PIPE)
            for _ in range(2)
        ]
        try:
            await until(lambda: len(opened()) == 2 and any(t.returncode == 0 for t in twins))
        finally:
            for twin in twins:
                if twin.returncode is None:
                    twin.send_signal(signal.SIGINT)
    second, first = sorted([(await twin.communicate())[0].decode() for twin in twins], key=len)
    url = first.split()[2]
    assert [twin.returncode for twin in twins] == [0, 0]
    assert (opened(), second) == ([url, url], f"crabpot is already running, at {url}\n")
    assert int(url.split(":")[2].strip("/")) > taken
    assert "open http://laptop.example:2722/" in first
    assert sum("█" in line or "▀" in line for line in first.splitlines()) > 12


@pytest.mark.parametrize("closed", ["<&- >&- 2>&-", "| true"])
async def test_a_server_whose_output_is_closed_keeps_its_tunnel_and_ends_well(tmp_path, closed):
    opens = "echo x tunneled with tls termination, https://crab.example; exec cat"
    stand_in, server = Program(tmp_path, "ssh", opens), Reachable(free_port())
    serve = f"{sys.executable} -m crabpot serve --host 127.0.0.1 --port {server.port} --host-key k"
    serve += f" --store {tmp_path}/crabpot.db --share ssh://relay.invalid"
    process = await asyncio.create_subprocess_exec(
        *("bash", "-o", "pipefail", "-c", f"{serve} {closed}"), env=os.environ | stand_in.env
    )

    async def is_shared():
        assert process.returncode is None
        with suppress(OSError):
            return b"crab.example" in (await server.ask("GET", "api/addresses")).body

    await until(is_shared)
    stays = stand_in.is_running()
    await server.ask("POST", "api/stop", headers={"Authorization": "Bearer k"})
    assert (await process.wait(), stays, len(stand_in.pids())) == (0, True, 1)


def crabpot_serve(tmp_path, *arguments):
    command = [sys.executable, "-m", "crabpot", "serve", "--host", "127.0.0.1", "--port", "0"]
    command += ["--store", str(tmp_path / "crabpot.db"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_a_taken_port_is_answered_with_one_to_try(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = crabpot_serve(tmp_path, "--port", str(port))
    assert result.returncode == 1
    assert f"Port {port} is already in use" in result.stderr
    assert int(result.stderr.split("--port")[-1]) != port


def test_a_store_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "crabpot.db").write_text("my shopping list" * 100)
    result = crabpot_serve(tmp_path)
    assert result.returncode == 1
    assert str(tmp_path / "crabpot.db") in result.stderr
    assert "Traceback" not in result.stderr
    assert (tmp_path / "crabpot.db").read_text() == "my shopping list" * 100


@pytest.mark.parametrize(
    ("variable", "value"),
    [("LIMIT", "speed=9"), ("PUBLIC_URL", "crabs.example"), ("TRUSTED_PROXY", "nginx")],
)
def test_a_bad_option_is_named(tmp_path, variable, value):
    arguments = ["--host", "127.0.0.1", "--port", "0", "--store", str(tmp_path / "crabpot.db")]
    result = CliRunner().invoke(app, arguments, env={f"CRABPOT_{variable}": value})
    assert result.exit_code == 2
    assert value.partition("=")[0] in result.output


def test_an_option_before_the_command_is_not_silently_dropped():
    command = [sys.executable, "-m", "crabpot", "--port", "0", "serve", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, "--port after `serve`" in result.stderr) == (2, True)


def test_bare_crabpot_takes_every_option_that_the_server_speaks_of():
    source = Path(__file__).parents[2] / "src/crabpot"
    files = [*(source / "server").rglob("*.py"), *(source / "store").glob("*.py")]
    text = " ".join(file.read_text() for file in files)
    spoken_of = set(re.findall(r"(?<= )--[a-z][a-z-]+", text))
    spoken_of |= {option.opts[0] for option in typer.main.get_command(app).params}
    assert "--trusted-proxy" in spoken_of
    assert spoken_of <= {option.opts[0] for option in typer.main.get_command(cli.app).params}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", ""),
        ("--share", "--share=auto"),
        ("serve --share --port 0", "serve --share=auto --port 0"),
        ("--share cloudflared", "--share cloudflared"),
    ],
)
def test_share_may_stand_alone(typed, meant):
    assert with_share_spelled_out(typed.split()) == meant.split()


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
async def test_the_tunnel_ends_with_the_server_and_the_key_is_in_no_output(tmp_path, ending):
    opens = "echo https://crab.trycloudflare.com; echo Registered tunnel connection"
    stand_in = Program(tmp_path, "cloudflared", f"trap '' TERM HUP INT; {opens}; exec sleep 300")
    with ServerProcess(
        tmp_path, arguments=["--share"], env=stand_in.env, link_delay_ms=1
    ) as server:
        said = [server.process.stdout.readline() for _ in range(6)]
        assert "Cloudflare carries the game" in said[1]
        assert "localhost.run carries it" in said[2]
        assert "https://crab.trycloudflare.com/" in said[-1]
        key_file = Path(said[3].partition(" key in ")[2].strip())
        key = private_text(key_file)
        made = await server.ask("POST", "api/rooms", headers={"Authorization": f"Bearer {key}"})
        assert (made.status, (await server.ask("POST", "api/rooms")).status) == (201, 401)
        assert stand_in.is_running()
        server.process.send_signal(ending)
        await until(lambda: not stand_in.is_running())
    assert key not in "".join(said) + server.log()


def private_text(file):
    assert file.stat().st_mode & 0o077 == 0
    return file.read_text().strip()


def test_the_version_is_the_packages():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    command = [sys.executable, "-m", "crabpot", "--version"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (0, f"crabpot {project['version']}\n")


def test_every_option_has_its_variable_and_is_in_the_docs():
    docs = (Path(__file__).parents[2] / "docs/server.md").read_text()
    for option in typer.main.get_command(app).params:
        assert option.envvar == f"CRABPOT_{option.name.upper()}"
        assert f"`{option.opts[0]}" in docs
