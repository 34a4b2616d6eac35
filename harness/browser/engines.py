"""Firefox and WebKit, through Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

os.environ.setdefault("SE_AVOID_STATS", "true")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en")
    if binary := shutil.which("firefox-esr"):
        options.binary_location = binary
    # With no geckodriver on PATH, Selenium fetches one.
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    if sys.platform == "darwin":
        with webdriver.Safari() as driver:
            yield driver
        return
    options = webdriver.WebKitGTKOptions()
    roots = Path("/"), Path(sys.prefix, "programs/debian")  # the second is scripts/provide.py's
    found = (file for root in roots for file in root.glob("usr/lib/*/webkit2gtk-4.*/MiniBrowser"))
    options.binary_location = str(max(found))
    options.add_argument("--automation")
    with _display() as display:
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def _display():
    """WebKit's browser cannot run without a screen. Xvfb picks a free one, and prints it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
