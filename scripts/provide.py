"""Puts the programs that the tests need, and that the machine lacks, into `.venv`.

It needs no root, changes nothing outside the checkout, and starts nothing. Given the names of
commands, it looks for only those.
"""

import asyncio
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import rattler
from build_page import NODE_FROM_PYPI, node_is_usable

BIN = Path(sys.prefix, "bin")
PROGRAMS = Path(sys.prefix, "programs")
UNPACKED = PROGRAMS / "debian"
SYSTEM_LIBRARIES = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
LIBRARIES = UNPACKED / SYSTEM_LIBRARIES.relative_to("/")
PIXBUF_LOADERS = "gdk-pixbuf-2.0/*/loaders/*.so"
LIBPYTHON = f"libpython{sysconfig.get_python_version()}"
# Debian keeps servers off a user's PATH.
SERVER_FOLDERS = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]

# Each package, with the commands that the tests run.
CONDA_FORGE = {
    "actionlint": ["actionlint"],
    "caddy": ["caddy"],
    "geckodriver": ["geckodriver"],
    "git": ["git"],
    "nginx": ["nginx"],
    "openssh": ["sshd", "ssh", "ssh-keygen"],
    "openssl": ["openssl"],
    "postgresql": ["initdb"],
}
# What conda-forge lacks: each command, with its file under /usr and the packages that it takes.
FONTS = "fonts-noto-core fonts-noto-color-emoji"  # the tests of layout measure text in these
DEBIAN = {
    "chromium": ("lib/chromium/chromium", f"chromium {FONTS}"),
    "firefox-esr": ("lib/firefox-esr/firefox-esr", f"firefox-esr {FONTS}"),
    "objdump": ("bin/objdump", "binutils"),
    "objcopy": ("bin/objcopy", "binutils"),
    "ps": ("../bin/ps", "procps"),
    "systemd-analyze": ("bin/systemd-analyze", "systemd"),
    "WebKitWebDriver": ("bin/WebKitWebDriver", f"webkit2gtk-driver libgles2 {FONTS}"),
    "Xvfb": ("bin/Xvfb", "xvfb"),
}
# Each file, with its package. PyInstaller needs the first, and Playwright's Node.js the second.
SHARED_LIBRARIES = {f"{LIBPYTHON}.so.1.0": LIBPYTHON, "libatomic.so.1": "libatomic1"}
OTHER_NAMES = {
    "firefox": ["firefox-esr"],
    "chromium": ["chromium-browser", "google-chrome", os.environ.get("CRABPOT_CHROMIUM", "")],
}


def has(command: str) -> bool:
    path = os.pathsep.join([os.environ["PATH"], *SERVER_FOLDERS])
    return any(shutil.which(name, path=path) for name in [command, *OTHER_NAMES.get(command, [])])


def can_load(library: str) -> bool:
    folders = SYSTEM_LIBRARIES, Path(sys.base_prefix, "lib"), Path(sys.prefix, "lib")
    return any((folder / library).exists() for folder in folders)


def run(*command: str | Path, **options) -> None:
    subprocess.run(command, check=True, **options)


async def install_from_conda_forge(packages: list[str]) -> None:
    """Each in a folder of its own, so that a later one cannot disturb an earlier one."""
    gateway = rattler.Gateway(PROGRAMS / "cache/index")
    system = rattler.VirtualPackage.detect()
    for package in packages:
        print(f"Fetching {package} from conda-forge.", flush=True)
        records = await rattler.solve(["conda-forge"], [package], gateway, virtual_packages=system)
        folder = PROGRAMS / package
        await rattler.install(records, folder, PROGRAMS / "cache/packages", show_progress=False)
        for command in CONDA_FORGE.get(package, [package]):
            (BIN / command).unlink(missing_ok=True)
            (BIN / command).symlink_to(min(folder.glob(f"*bin/{command}")))


def unpack_from_debian(packages: list[str]) -> None:
    """With lists and a cache of its own, apt fetches as any user, and only what is missing."""
    print(f"Unpacking Debian's {', '.join(packages)}.", flush=True)
    cache = PROGRAMS / "cache/apt"
    for folder in "lists", "archives":
        (cache / folder / "partial").mkdir(parents=True, exist_ok=True)
    (cache / "apt.conf").write_text(
        f'Dir::State::Lists "{cache}/lists"; Dir::Cache "{cache}"; Debug::NoLocking "true";\n'
        "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
    )
    apt = ("apt-get", "-qq", "--config-file", cache / "apt.conf")
    subprocess.run([*apt, "update"], check=False)  # one dead source need not fail the rest
    run(*apt, "install", "--download-only", "--no-install-recommends", *packages)
    for archive in (cache / "archives").glob("*.deb"):
        run("dpkg-deb", "--extract", archive, UNPACKED)
        archive.unlink()
    relocate()
    make_indexes()


def relocate() -> None:
    """Makes the unpacked programs find their parts where they are, and not under /usr."""
    for link in UNPACKED.rglob("*"):
        if link.is_symlink() and (target := Path(f"{UNPACKED}{link.readlink()}")).exists():
            link.unlink()
            link.symlink_to(target)
    # These have no setting for it, so "/usr" becomes "././", and they are started in our usr/.
    webkit = f"{SYSTEM_LIBRARIES}/webkit2gtk"
    for program, path, needs in (
        ("usr/bin/Xvfb", "/usr/bin\0", "usr/bin/xkbcomp"),
        ("usr/bin/Xvfb", "/usr/share/X11/xkb\0", "usr/share/X11/xkb"),
        ("usr/lib/*/libwebkit2gtk-*.so.*.*", webkit, "usr/lib"),
    ):
        for file in UNPACKED.glob(program) if (UNPACKED / needs).exists() else ():
            relative = path.replace("/usr", "././")
            file.write_bytes(file.read_bytes().replace(path.encode(), relative.encode()))
    (UNPACKED / "fonts.conf").write_text(
        f"<fontconfig><dir>{UNPACKED}/usr/share/fonts</dir><cachedir>{PROGRAMS}/cache/fonts"
        f'</cachedir><include ignore_missing="yes">{UNPACKED}/etc/fonts/conf.d</include>'
        '<include ignore_missing="yes">/etc/fonts/fonts.conf</include></fontconfig>'
    )


def make_indexes() -> None:
    """What the packages' own scripts would have made. WebKit's browser aborts without them."""
    shared = UNPACKED / "usr/share"
    loaders = [file for root in (LIBRARIES, SYSTEM_LIBRARIES) for file in root.glob(PIXBUF_LOADERS)]
    for tool, arguments, output in (
        ("lib/*/glib-2.0/glib-compile-schemas", [shared / "glib-2.0/schemas"], os.devnull),
        ("bin/update-mime-database", [shared / "mime"], os.devnull),
        ("lib/*/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders", loaders, UNPACKED / "loaders.cache"),
    ):
        found = [file for root in (UNPACKED, Path("/")) for file in root.glob(f"usr/{tool}")]
        if found and arguments and arguments[0].exists():
            with Path(output).open("w") as index:
                run(found[0], *arguments, stdout=index, env=os.environ | settings())


def settings() -> dict[str, str]:
    folders = [LIBRARIES / name for name in ("", "pulseaudio", "systemd")]
    folders.append(UNPACKED / "lib" / LIBRARIES.name)
    return {
        "LD_LIBRARY_PATH": os.pathsep.join(map(str, folders)),
        "FONTCONFIG_FILE": f"{UNPACKED}/fonts.conf",
        "GDK_PIXBUF_MODULE_FILE": f"{UNPACKED}/loaders.cache",
        "XDG_DATA_DIRS": f"{UNPACKED}/usr/share:/usr/share",
        "LIBGL_DRIVERS_PATH": f"{LIBRARIES}/dri:{SYSTEM_LIBRARIES}/dri",
        "__EGL_VENDOR_LIBRARY_DIRS": f"{UNPACKED}/usr/share/glvnd/egl_vendor.d"
        ":/usr/share/glvnd/egl_vendor.d",
        "SYSTEMD_UNIT_PATH": f"{UNPACKED}/usr/lib/systemd/user:",
    }


def wrap(command: str, file: Path) -> None:
    start = shlex.join(["env", *(f"{name}={to}" for name, to in settings().items()), str(file)])
    enter = f"cd {shlex.quote(str(UNPACKED))}/usr\n" * (command in ("Xvfb", "WebKitWebDriver"))
    (BIN / command).write_text(f'#!/bin/sh\n{enter}exec {start} "$@"\n')
    (BIN / command).chmod(0o755)


def fetch_playwrights_chromium() -> None:
    from playwright.sync_api import sync_playwright

    os.environ["PLAYWRIGHT_BROWSERS_PATH"] = str(PROGRAMS / "playwright")
    run(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    with sync_playwright() as playwright:
        start = shlex.quote(playwright.chromium.executable_path)
    (BIN / "chromium").write_text(f'#!/bin/sh\nexec {start} "$@"\n')
    (BIN / "chromium").chmod(0o755)


def provide_linux_programs(commands: list[str]) -> None:
    if commands and not has("apt-get"):
        sys.exit(f"The tests need {', '.join(commands)}. Install them with your package manager.")
    packages = {package for command in commands for package in DEBIAN[command][1].split()}
    libraries = {file: package for file, package in SHARED_LIBRARIES.items() if not can_load(file)}
    if sys.base_prefix != "/usr":  # Debian's library is for Debian's Python alone
        libraries.pop(f"{LIBPYTHON}.so.1.0", None)
    if has("apt-get") and (packages or libraries):
        unpack_from_debian(sorted({*packages, *libraries.values()}))
        for file in libraries:  # make puts this folder on LD_LIBRARY_PATH
            Path(sys.prefix, "lib", file).symlink_to(LIBRARIES / file)
    for command in commands:
        wrap(command, UNPACKED / "usr" / DEBIAN[command][0])


def main() -> None:
    if not node_is_usable():
        run(sys.executable, "-m", "pip", "install", "--quiet", NODE_FROM_PYPI)
    if sys.argv[1:] == ["node"]:
        return

    def lacks(command: str) -> bool:
        return command in (sys.argv[1:] or [command]) and not has(command)

    system = platform.freedesktop_os_release()["ID"] if sys.platform == "linux" else None
    commands = [command for command in DEBIAN if system and lacks(command)]
    packages = [package for package, its in CONDA_FORGE.items() if any(map(lacks, its))]
    if system != "debian":  # elsewhere the browsers are often snaps, which cannot be unpacked
        commands = [command for command in commands if command not in ("chromium", "firefox-esr")]
        packages += ["firefox"] if lacks("firefox") else []
        if lacks("chromium"):
            fetch_playwrights_chromium()
    asyncio.run(install_from_conda_forge(packages))
    if system:
        provide_linux_programs(commands)


if __name__ == "__main__":
    main()
