# PyInstaller's recipe for `make app`. After `--` it takes the folder of another build of the page.
import sys
from importlib.metadata import version

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from crabpot.server.options import BUILT_PAGE

ICON = f"{SPECPATH}/crabpot.png"  # Pillow turns it into each system's format
# The extras, and what libraries would use if it happened to be installed.
LEFT_OUT = """
    asyncpg gymnasium matplotlib numpy pettingzoo crabpot.env
    IPython PIL brotli hypothesis mypy pytest setuptools tkinter twisted unittest
""".split()

parts = Analysis(
    [f"{SPECPATH}/main.py"],
    datas=[(str(sys.argv[1:] and sys.argv[1] or BUILT_PAGE), "crabpot/server/static")]
    + copy_metadata("crabpot"),
    # People's own bots may import any of it.
    hiddenimports=["webbrowser", *collect_submodules("crabpot", lambda name: ".env" not in name)],
    excludes=LEFT_OUT,
)
code = PYZ(parts.pure)

if sys.platform == "darwin":
    program = EXE(code, parts.scripts, exclude_binaries=True, name="crabpot", console=False)
    BUNDLE(
        COLLECT(program, parts.binaries, parts.datas, name="crabpot"),
        name="crabpot.app",
        icon=ICON,
        bundle_identifier="crabpot",
        version=version("crabpot"),
        info_plist={
            "LSUIElement": True,  # it has no window, and so no place in the Dock
            "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi join the game.",
        },
    )
else:
    # With a console the commands can print. After a double click it is hidden, except by
    # Windows 11's Terminal (pyinstaller#8022).
    windows = {"icon": ICON, "hide_console": "hide-early"} if sys.platform == "win32" else {}
    EXE(code, parts.scripts, parts.binaries, parts.datas, name="crabpot", upx=False, **windows)
