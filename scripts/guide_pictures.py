"""Makes the pictures of docs/host-a-game.md: `python -m scripts.guide_pictures`"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import Devices
from harness.serving import ServerProcess

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SIZE = (1100, 680)
# A home's usual address, in the place of this machine's.
HOME = {"addresses": ["http://192.168.1.23:2722/"]}


def save(name: str, shown: Page | Locator) -> None:
    shot = shown.screenshot(animations="disabled")
    Image.open(io.BytesIO(shot)).save(FOLDER / f"{name}.webp", quality=70)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = Devices(browser).open(server.url, SIZE, reduced_motion="reduce")
        page.context.route(
            lambda url: url.endswith(("api/addresses", "api/owner")),
            lambda route: route.fulfill(json=route.fetch().json() | HOME),
        )
        page.wait_for_selector(".scene")
        save("start", page)
        page.get_by_role("button", name="Host a game").click()
        save("where", page.get_by_role("dialog"))
        page.get_by_role("button", name="as the TV").click()
        page.wait_for_selector(".demonstration .table")
        page.wait_for_function("() => document.querySelector('.qr img')?.naturalWidth")
        save("invitation", page)
        page.get_by_role("button", name="Invite friends elsewhere").click()
        save("elsewhere", page.get_by_role("dialog"))
        owner = page.context.new_page()
        owner.goto(f"{server.url}?owner")
        owner.wait_for_selector(".address")
        save("this-server", owner)


if __name__ == "__main__":
    main()
