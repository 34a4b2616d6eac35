"""The tunnel programs: how each is started, and what its output means."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlsplit

from msgspec import Struct

AUTOMATIC = "auto"
PUBLIC_SSH = "localhost.run"

_GET_CLOUDFLARED = (
    "cloudflared (macOS: brew install cloudflared; Windows: winget install Cloudflare.cloudflared; "
    "Linux: https://github.com/cloudflare/cloudflared/releases)"
)
_GET_SSH = "OpenSSH (Linux: the package openssh-client; Windows: Settings, Optional features)"
NO_PROGRAM = f"A public link needs a tunnel. Install {_GET_CLOUDFLARED}, or {_GET_SSH}."
_NAME = re.compile(r"\w[\w.+@:-]*", re.ASCII)  # never one that ssh would take for an option
_SSH_OPTIONS = (
    "BatchMode=yes",  # nobody is there to answer a prompt
    "StrictHostKeyChecking=accept-new",
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=15",
    "ServerAliveInterval=5",
    "ServerAliveCountMax=3",
    "ControlPath=none",  # a shared connection would keep the forwarding after we end
    "ForwardAgent=no",
    "ForwardX11=no",
)
# A service's greeting has other links too, so only these count: localhost.run's words, serveo's
# and sish's, and a bare address on a line of its own.
_SSH_ADDRESS = re.compile(
    r"(?:tunneled with tls termination, |Forwarding HTTP traffic from |^HTTPS: |^(?=\S+$))"
    r"(https://[\w.-]+(?::\d+)?)/?(?:\s|$)",
    re.ASCII,
)
_QUICK_TUNNEL = re.compile(r"https://(?!api\.)[\w-]+\.trycloudflare\.com", re.ASCII)
_METRICS = re.compile(r"Starting metrics server on (127\.0\.0\.1:\d+)/metrics", re.ASCII)


class Report(Struct, frozen=True):
    """What one line of output says."""

    address: str | None = None
    connected: bool | None = None
    ready_url: str | None = None  # answers 200 while the program is connected
    cause: str = ""  # of a failure, where the program's own words would not explain it


class Cloudflared(Struct, frozen=True):
    """A quick tunnel. The words are those of cloudflared's quick_tunnel.go and its supervisor."""

    carrier = "Cloudflare"
    # Cloudflare's edge writes this header itself, whatever the guest sent.
    guest_header = "CF-Connecting-IP"
    # It resolves some seconds after it is printed, and a resolver that is asked before then may
    # remember its failure for half an hour. So nobody may ask, we included.
    name_is_new = True
    terms = (
        "Cloudflare carries the game, and can see all of it. Its quick tunnels are meant for "
        "trying things out: no promise of uptime, 200 requests at once, and a new link each time."
    )

    def preparation(self) -> list[str]:
        return []

    def command(self, port: int) -> list[str]:
        # An empty configuration, or the rules of the owner's other tunnels would apply to this one.
        options = ["--no-autoupdate", "--config", os.devnull, "--loglevel", "info"]
        # Left alone, many releases insist on QUIC, which gets nowhere if UDP is blocked.
        options += ["--protocol", "http2", "--metrics", "127.0.0.1:0"]
        return ["cloudflared", "tunnel", *options, "--url", f"http://127.0.0.1:{port}"]

    def read(self, line: str) -> Report:
        if re.search(r"Registered tunnel connection|Connection \S+ registered", line):
            return Report(connected=True)
        if "Retrying connection in" in line:
            return Report(connected=False)
        if "error code: 1015" in line or 'status_code="429' in line:
            return Report(cause="Cloudflare has had too many requests from this network (429).")
        if found := _METRICS.search(line):
            return Report(ready_url=f"http://{found[1]}/ready")
        found = _QUICK_TUNNEL.search(line)
        return Report(address=found[0] + "/" if found else None)


class Ssh(Struct, frozen=True):
    """`ssh -R`, to a service that prints an address, or to a port of the owner's own machine."""

    carrier: str
    user: str | None = None
    port: int | None = None
    far_port: int | None = None
    public_url: str | None = None  # of a proxy in front of `far_port`
    key_file: Path | None = None  # crabpot's own key, in the place of the user's

    guest_header = None  # nothing says that the far end would remove a forged one
    name_is_new = False

    @property
    def terms(self) -> str:
        if not self.far_port:
            limits = "Its own limits apply."
            if self.carrier == PUBLIC_SSH:
                limits = "Its free tunnels are slowed, and their link can change at any time."
            return f"{self.carrier} carries the game, and can see all of it. {limits}"
        terms = f"{self.carrier} carries the game, and whoever runs it can see all of it."
        if self.public_url:
            return terms
        return f"{terms} The link is not encrypted, and needs GatewayPorts in that machine's sshd."

    def preparation(self) -> list[str]:
        if not self.key_file or self.key_file.exists():
            return []
        self.key_file.parent.mkdir(parents=True, exist_ok=True)
        options = ["-q", "-t", "ed25519", "-N", "", "-C", "crabpot"]
        return ["ssh-keygen", *options, "-f", str(self.key_file)]

    def command(self, port: int) -> list[str]:
        command = ["ssh", "-T", *(word for option in _SSH_OPTIONS for word in ("-o", option))]
        command += ["-i", str(self.key_file), "-o", "IdentitiesOnly=yes"] if self.key_file else []
        command += ["-p", str(self.port)] if self.port else []
        command += ["-l", self.user] if self.user else []
        listen = "80"
        if self.far_port:
            command += ["-N", "-v"]  # only when verbose does ssh say that the port is open
            listen = f"{'localhost' if self.public_url else '*'}:{self.far_port}"
        return [*command, "-R", f"{listen}:127.0.0.1:{port}", self.carrier]

    def read(self, line: str) -> Report:
        if not self.far_port:
            found = _SSH_ADDRESS.search(line)
            return Report(found[1] + "/", connected=True) if found else Report()
        if "remote port forwarding failed" in line:
            return Report(
                cause=f"Port {self.far_port} of {self.carrier} is taken or forbidden. If a dropped "
                "connection still holds it, give that machine's sshd `ClientAliveInterval 5`."
            )
        if "remote forward success for" not in line:
            return Report()
        name = f"[{self.carrier}]" if ":" in self.carrier else self.carrier
        return Report(self.public_url or f"http://{name}:{self.far_port}/", connected=True)


Program = Cloudflared | Ssh


def installed_programs(data_folder: Path) -> tuple[Program, ...]:
    """The ways to a public link that need no account, in the order of trying."""
    programs: list[Program] = [Cloudflared()] if shutil.which("cloudflared") else []
    if shutil.which("ssh"):
        if shutil.which("ssh-keygen"):  # with a key, localhost.run keeps the name on reconnecting
            programs.append(Ssh(PUBLIC_SSH, "crabpot", key_file=data_folder / "tunnel-key"))
        programs.append(Ssh(PUBLIC_SSH, "nokey"))
    return tuple(programs)


def choose_programs(how: str, public_url: str | None, data_folder: Path) -> tuple[Program, ...]:
    """From what `--share` says. Raises ValueError, with words for whoever typed it."""
    if how == AUTOMATIC:
        if not (programs := installed_programs(data_folder)):
            raise ValueError(NO_PROGRAM)
        return programs
    if how.lower() == "cloudflared":
        if not shutil.which("cloudflared"):
            raise ValueError(f"Install {_GET_CLOUDFLARED}, or use --share alone.")
        return (Cloudflared(),)
    ssh = _read_ssh_url(how, public_url)
    if not shutil.which("ssh"):
        raise ValueError(f"There is no ssh on PATH. Install {_GET_SSH}.")
    return (ssh,)


def _read_ssh_url(text: str, public_url: str | None) -> Ssh:
    wrong = ValueError(
        "--share takes cloudflared, ssh://USER@SERVICE, or ssh://USER@YOUR-MACHINE/PORT for a "
        "port to open there. It takes no password: ssh logs in with your key."
    )
    try:
        url = urlsplit(text)
        port, far_port = url.port, int(url.path.strip("/") or 0)
    except ValueError:
        raise wrong from None
    machine, user = url.hostname or "", unquote(url.username or "")
    if (
        url.scheme != "ssh"
        or not all(map(_NAME.fullmatch, (machine.lstrip(":"), user or "any")))
        or url.password
        or url.query
        or not 0 <= far_port < 2**16
    ):
        raise wrong
    return Ssh(machine, user or None, port, far_port or None, public_url if far_port else None)
