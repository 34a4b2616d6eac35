"""Finding Chromium, and starting it so that it needs no network."""

import os
import shutil

from harness.browser.devices import INSECURE_HOST

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Each device would load the address bar's pages and a spare renderer, which cost as much as ours.
UNSEEN = "WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess"
# Only the last `--disable-features` counts, so Playwright's are repeated.
PLAYWRIGHTS = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning Translate
"""
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNSEEN.split() + PLAYWRIGHTS.split())}",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
]


def chromium_path():
    """None stands for Playwright's own."""
    found = filter(None, map(shutil.which, CHROMIUM_NAMES))
    return os.environ.get("CRABPOT_CHROMIUM") or next(found, None)
