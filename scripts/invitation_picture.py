"""Makes the program's icon and the picture beside a link: `python -m scripts.invitation_picture`

The picture is the front page's logo and crabs, with no sentence, to suit every language.
"""

import tempfile

from playwright.sync_api import sync_playwright

from crabpot.server.http.pages import PREVIEW
from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import WEB, Devices
from harness.serving import ServerProcess

SIZE = (1200, 630)  # as index.html says
# Some apps crop it to a square, so all that matters is in the middle.
STYLE = """
    .section.front { display: block; padding: 24px 0 0; max-width: none }
    .front-doors, .front-foot, .front-hero > p { display: none }
    .front-hero h1 { width: 520px }
    .scene { width: 840px; margin: 16px 0 0 }"""


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = Devices(browser).open(server.url, SIZE, reduced_motion="reduce", bypass_csp=True)
        page.wait_for_selector(".scene")
        page.add_style_tag(content=STYLE)
        page.screenshot(path=WEB / "public" / PREVIEW)
        icon = Devices(browser).open(size=(512, 512))
        icon.goto((WEB / "src/art/favicon.svg").as_uri())
        icon.screenshot(path=WEB.parent / "scripts/app/crabpot.png", omit_background=True)


if __name__ == "__main__":
    main()
