"""Installs the programs that the tests need and the machine lacks, or says how to."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from build_page import NODE_FROM_PYPI, node_is_usable

# Debian keeps servers off a user's PATH.
SERVER_FOLDERS = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
# A command, and the package that has it in both Debian and Homebrew.
PROGRAMS = {"git": "git", "initdb": "postgresql", "nginx": "nginx"}


def has(command: str) -> bool:
    path = os.pathsep.join([os.environ["PATH"], *SERVER_FOLDERS])
    return shutil.which(command, path=path) is not None


def succeeds(*command: str) -> bool:
    print("+", *command, flush=True)
    return has(command[0]) and subprocess.run(command, check=False).returncode == 0


def install(packages: list[str]) -> bool:
    if not has("apt-get"):
        return succeeds("brew", "install", *packages)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One dead source fails an update, and need not fail the install.
    succeeds(*apt, "update")
    return succeeds(*apt, "install", *packages)


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def provide_browser() -> bool:
    if os.environ.get("CRABPOT_CHROMIUM") or has("chromium"):
        return True
    # Elsewhere the system's Chromium is often a snap or absent, so Playwright brings its own.
    if is_debian() and install(["chromium", "fonts-noto-core", "fonts-noto-color-emoji"]):
        return True
    return succeeds(sys.executable, "-m", "playwright", "install", "chromium")


def main() -> None:
    lacking = []
    packages = [package for command, package in PROGRAMS.items() if not has(command)]
    if packages and not install(packages):
        lacking.append(f"{', '.join(packages)}: install with your system's package manager")
    if not provide_browser():
        lacking.append("Chromium: put `chromium` on PATH, or name it in CRABPOT_CHROMIUM")
    pip = (sys.executable, "-m", "pip", "install", "--quiet")
    if not node_is_usable() and not succeeds(*pip, NODE_FROM_PYPI):
        lacking.append("Node.js 22.12 or later, with npm")
    if lacking:
        sys.exit("\n  ".join(["The tests need these, and they could not be installed:", *lacking]))


if __name__ == "__main__":
    main()
