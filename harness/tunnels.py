"""Tunnels that never leave loopback: a real sshd, and a stand-in for cloudflared.

Each puts a program in `folder`, which goes first on the server's PATH. Run as a module, this is
the stand-in: it prints what cloudflared's source does, and nginx plays Cloudflare's edge.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from harness.services import Nginx, find_program, free_port, make_certificate, wait_for_port

ROOT = Path(__file__).parents[1]
_EDGE = """
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/fullchain.pem;
        ssl_certificate_key {folder}/privkey.pem;
        if ($host != {name}) {{ return 530; }}
        location / {{
            proxy_pass {origin};
            proxy_http_version 1.1;
            proxy_set_header Host $host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header CF-Connecting-IP $remote_addr;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto https;
        }}
    }}"""


def no_real_tunnels(folder):
    """First on PATH, `folder` keeps a server from reaching a public service by default."""
    for name in "cloudflared", "ssh":
        (folder / name).write_text(f"#!/bin/sh\necho 'No real {name} runs in a test.'\nexit 1\n")
        (folder / name).chmod(0o755)
    return folder


class Program:
    """A shell script in the place of the program `name`."""

    def __init__(self, folder, name, script):
        self.folder = Path(folder) / name
        self.folder.mkdir(exist_ok=True)
        no_real_tunnels(self.folder)
        self._pids = self.folder / "pids"
        (self.folder / name).write_text(
            f"#!/bin/sh\necho $$ >> {shlex.quote(str(self._pids))}\n{script}\n"
        )
        (self.folder / name).chmod(0o755)
        self.env = {
            "PATH": f"{self.folder}{os.pathsep}{os.environ['PATH']}",
            "XDG_DATA_HOME": str(folder),  # for the key that --share makes
        }

    def pids(self):
        """One for each time that it was started."""
        return list(map(int, self._pids.read_text().split())) if self._pids.exists() else []

    def is_running(self):
        state = ["ps", "-o", "stat=", "-p", str(self.pids()[-1])]
        return subprocess.run(state, capture_output=True).stdout.strip()[:1] not in (b"", b"Z")

    def kill(self):
        os.kill(self.pids()[-1], signal.SIGKILL)


class FakeCloudflared(Program):
    """Its nth run gets the name `crab-n.trycloudflare.com`, which is served at `port`."""

    def __init__(self, folder):
        self.port = free_port()
        own = [sys.executable, "-m", __name__, str(Path(folder) / "cloudflared"), str(self.port)]
        script = f'cd {shlex.quote(str(ROOT))}; exec {shlex.join(own)} "$@"'
        super().__init__(folder, "cloudflared", script)
        make_certificate(self.folder)


class Sshd(Program):
    """OpenSSH's server, and its real client with a key for it. `url` opens `far_port` there."""

    def __init__(self, folder):
        config = Path(folder) / "ssh" / "config"
        real = shlex.join([str(find_program("ssh-keygen").with_name("ssh")), "-F", str(config)])
        super().__init__(folder, "ssh", f'exec {real} "$@"')
        self.port, self.far_port = free_port(), free_port()
        self.url = f"ssh://127.0.0.1:{self.port}/{self.far_port}"
        for key in "host", "user":
            command = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", self.folder / key]
            subprocess.run(command, check=True)
        config.write_text(
            f"HostName 127.0.0.1\nPort {self.port}\n"  # whatever name it is given
            f"IdentityFile {self.folder}/user\nIdentityAgent none\n"
            f"UserKnownHostsFile {self.folder}/known_hosts\n"
        )
        shutil.copy(self.folder / "user.pub", self.folder / "authorized_keys")
        (self.folder / "sshd_config").write_text(
            "AddressFamily inet\n"
            f"ListenAddress 127.0.0.1:{self.port}\nHostKey {self.folder}/host\nPidFile none\n"
            f"AuthorizedKeysFile {self.folder}/authorized_keys\nStrictModes no\nGatewayPorts no\n"
            "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
            f"Include {ROOT}/deploy/sshd.conf\n"
        )

    def __enter__(self):
        if os.geteuid() == 0 and sys.platform == "linux":
            Path("/run/sshd").mkdir(exist_ok=True)  # its service would have made this
        options = ["-D", "-f", self.folder / "sshd_config", "-E", self.folder / "sshd.log"]
        self._process = subprocess.Popen([find_program("sshd"), *options])
        if not wait_for_port(self._process, self.port):
            self.__exit__()
            raise RuntimeError(f"sshd did not start: {(self.folder / 'sshd.log').read_text()}")
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait()


def _play_cloudflared(folder, port, *arguments):
    def say(level, words):
        print(f"2025-01-01T20:00:00Z {level} {words}", file=sys.stderr, flush=True)

    assert arguments[0] == "tunnel"
    name = f"crab-{len(Path(folder, 'pids').read_text().split())}.trycloudflare.com"
    say("ERR", f"Configuration file {os.devnull} was empty")
    say("INF", "Terms of use: https://www.cloudflare.com/website-terms/")
    say("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    say("INF", f"|  https://{name}    |")
    origin = arguments[arguments.index("--url") + 1]
    with Nginx(folder, _EDGE.format(port=port, folder=folder, name=name, origin=origin), int(port)):
        say("INF", "Registered tunnel connection connIndex=0 location=ams01 protocol=http2")
        signal.pause()


if __name__ == "__main__":
    _play_cloudflared(*sys.argv[1:])
