"""What a person gets from a real install, outside the checkout. These need PyPI and npm."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from crabpot.client.connection import Client
from crabpot.messages.commands import Ready, Start

ROOT = Path(__file__).parents[2]
fetch = build_opener(ProxyHandler({})).open
pytestmark = pytest.mark.timeout(600)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """The checkout as it would be committed, so with nothing built."""
    clone = tmp_path / "clone"
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


def install(requirement, home, **environment):
    run(sys.executable, "-m", "venv", "--without-pip", home / "venv")
    pip = (sys.executable, "-m", "pip", "--python", home / "venv/bin/python")
    run(*pip, "install", "--no-compile", requirement, env=os.environ | environment)
    return home / "venv/bin/crabpot"


@contextlib.contextmanager
def playing(crabpot, home):
    """Bare `crabpot`, with no Node.js on its PATH and a browser that does nothing."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {"HOME": str(home), "PATH": "", "BROWSER": shutil.which("true")}
    environment |= {"CRABPOT_HOST": "127.0.0.1", "CRABPOT_PORT": str(port)}
    with subprocess.Popen(
        [crabpot], cwd=home, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert any(f":{port}" in line for line in server.stdout), "it printed no address"
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.kill()


async def check_that_it_serves_the_game(crabpot, home):
    with playing(crabpot, home) as url:
        assets = re.findall(r'"\./(assets/[^"]+)"', fetch(url).read().decode())
        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        assert all(fetch(url + asset).read() for asset in assets)

        code = json.load(fetch(url + "api/rooms", data=b"{}"))["code"]
        async with Client(url + code, name="Ana") as ana:
            await ana.ask(Start())
            await ana.ask(Ready())
            await ana.until(lambda view: view.phase == "swap")
            assert len(ana.view.hand) == 4


async def test_a_wheel_built_from_the_sdist_serves_the_game(clone, tmp_path):
    stale = clone / "src/crabpot/server/static/stale.js"
    stale.parent.mkdir()
    stale.touch()
    run(sys.executable, "-m", "build", "--outdir", tmp_path, clone)
    [sdist], [wheel] = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")

    with tarfile.open(sdist) as sources, zipfile.ZipFile(wheel) as built:
        assert not [name for name in sources.getnames() if "/static/" in name]
        assert "crabpot/server/static/stale.js" not in built.namelist()
    assert wheel.name.endswith("py3-none-any.whl")
    await check_that_it_serves_the_game(install(wheel, tmp_path), tmp_path)


async def test_a_git_url_installs_the_game_where_node_is_too_old(clone, tmp_path):
    git = ("git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "The checkout")
    old = tmp_path / "old-node"
    old.mkdir()
    for command in ("node", "npm"):
        (old / command).write_text("#!/bin/sh\necho v18.19.0\n")
        (old / command).chmod(0o755)

    crabpot = install(f"git+{clone.as_uri()}", tmp_path, PATH=f"{old}:{os.environ['PATH']}")

    await check_that_it_serves_the_game(crabpot, tmp_path)
    assert not (crabpot.parent / "node").exists(), "Node.js is for the build alone"


def test_no_lock_file_has_a_download_address(clone):
    locks = [*clone.rglob("*-lock.json"), *clone.rglob("*.lock")]
    assert clone / "web/package-lock.json" in locks
    for lock in locks:
        assert not re.search(r'"resolved"|://\S+\.(tgz|whl|tar\.gz)', lock.read_text()), lock
