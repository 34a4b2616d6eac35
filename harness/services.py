"""A real PostgreSQL, nginx and Caddy, on loopback, for tests and benchmarks."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

START_PATIENCE_S = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_program(name):
    """Its real path: some programs look for their parts beside themselves."""
    if program := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return Path(program).resolve()
    raise RuntimeError(f"{name} was not found. Run: make setup")


def wait_for_port(process, port):
    """False if the process ends first, or takes too long."""
    deadline = time.monotonic() + START_PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.02)
    return False


def make_certificate(folder):
    """`fullchain.pem` and `privkey.pem`, for 127.0.0.1."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        "-subj /CN=crabpot -addext subjectAltName=IP:127.0.0.1 "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


def _postgres_folder():
    folders = []
    if initdb := shutil.which("initdb"):
        folders.append(Path(initdb).resolve().parent)
    if shutil.which("pg_config"):
        asked = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.append(Path(asked.stdout.strip()))
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in folders:
        if (folder / "initdb").exists():
            return folder
    raise RuntimeError("PostgreSQL's initdb was not found. Run: make setup")


class Postgres:
    """A database server of its own, in a temporary folder."""

    def __init__(self, fsync=False):
        # Without it a commit still outlives the server's crash, though not the machine's.
        self._fsync = fsync

    def __enter__(self):
        self._programs = _postgres_folder()
        self._folder = Path(tempfile.mkdtemp(prefix="crabpot-postgres-"))
        self._as_user = {}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._as_user = {"user": "nobody", "extra_groups": []}
        self.port = free_port()
        self.url = f"postgresql://crabpot@127.0.0.1:{self.port}/postgres"
        self.running = False
        try:
            self.run("initdb", "-U", "crabpot", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        if not self.running:
            options = (
                f"-p {self.port} -h 127.0.0.1 -k '' -c shared_buffers=32MB -c fsync={self._fsync}"
            )
            self.run("pg_ctl", "start", "-w", "-l", "log", "-o", options)
            self.running = True

    def stop(self, mode="immediate"):
        """By default as in a crash: no checkpoint, and recovery at the next start."""
        if self.running:
            self.run("pg_ctl", "stop", "-w", "-m", mode)
            self.running = False

    def emptied(self):
        """The database's URL, with nothing left of earlier use. A new one would take far longer."""
        self.sql(
            self.url, "DROP SCHEMA IF EXISTS crabpot CASCADE; ALTER DATABASE postgres RESET ALL"
        )
        return self.url

    def pids(self):
        """Of the server's lasting processes."""
        kinds = "('autovacuum worker', 'parallel worker')"
        query = f"""SELECT pid FROM pg_stat_activity
            WHERE pid <> pg_backend_pid() AND backend_type NOT IN {kinds}"""
        return list(map(int, self.sql(self.url, query).split()))

    def sql(self, url, script):
        return self.run("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", url, script=script).strip()

    def run(self, program, *arguments, script=""):
        done = subprocess.run(
            [self._programs / program, *arguments],
            input=script,
            cwd=self._folder,
            env={"PGDATA": str(self._folder / "data"), "PATH": os.defpath, "LC_ALL": "C"},
            capture_output=True,
            text=True,
            timeout=START_PATIENCE_S,
            **self._as_user,
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed: {done.stdout}{done.stderr}")
        return done.stdout


class Nginx:
    """nginx with `site` as all of its http block. It is ready once `port` answers."""

    def __init__(self, folder, site, port):
        self._folder = Path(folder)
        self._site = site
        self.port = port

    def __enter__(self):
        program = find_program("nginx")
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        (self._folder / "nginx.conf").write_text(
            f"""
            daemon off; master_process off; pid nginx.pid; error_log nginx.log;
            events {{ worker_connections 4096; }}
            http {{
                access_log off;
                {" ".join(f"{kind}_temp_path nginx_temp;" for kind in kinds)}
                {self._site}
            }}"""
        )
        self._process = subprocess.Popen(
            [program, "-p", self._folder, "-c", "nginx.conf", "-e", "nginx.log"]
        )
        if wait_for_port(self._process, self.port):
            return self
        self.__exit__()
        raise RuntimeError(f"nginx did not start: {(self._folder / 'nginx.log').read_text()}")

    def __exit__(self, *_):
        self._process.send_signal(signal.SIGTERM)
        self._process.wait()


@contextmanager
def caddy(folder, site, port):
    """Caddy with `site` as its Caddyfile, and `caddy.log` in `folder`. It asks no authority."""
    closed = "{\n\tadmin off\n\tauto_https off\n\tdefault_bind 127.0.0.1\n"
    (folder / "Caddyfile").write_text(site.replace("\n{\n", f"\n{closed}", 1))
    command, env = [find_program("caddy"), "run"], {"HOME": str(folder)}
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(command, cwd=folder, env=env, stderr=log) as process,
    ):
        try:
            if not wait_for_port(process, port):
                raise RuntimeError(f"Caddy did not start: {(folder / 'caddy.log').read_text()}")
            yield
        finally:
            process.kill()


class Cable:
    """A TCP connection to a port on loopback, which a test can cut or make deaf."""

    def __init__(self, to_port):
        self._to_port = to_port
        self._ends = set()
        self.plugged = True
        self.loses_answers = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.plugged = False
        for end in self._ends:
            end.transport.abort()
        self._ends.clear()

    async def _carry(self, reader, writer):
        if not self.plugged:
            return writer.transport.abort()
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._to_port)
        except OSError:
            return writer.transport.abort()
        self._ends |= {writer, far_writer}
        await asyncio.gather(
            self._copy(reader, far_writer, lambda: False),
            self._copy(far_reader, writer, lambda: self.loses_answers),
            return_exceptions=True,
        )
        return None

    @staticmethod
    async def _copy(reader, writer, lost):
        try:
            while data := await reader.read(65536):
                if not lost():
                    writer.write(data)
        finally:
            writer.close()
