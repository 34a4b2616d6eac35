"""Makes docs/play.webp, the README's moving picture: `python -m scripts.picture`

A TV and a phone show the real page, and a script plays the server: a signal, a steal and the
reveal. Their clocks are wound by hand, so a slow machine makes the same film.
"""

import argparse
import io
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from crabpot.server.options import BUILT_PAGE
from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import PHONE, Devices, run_until
from harness.browser.stage import Stage, scripted_view
from harness.serving import ServerProcess

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "play.webp"
# An address kept for examples, in the place of this machine's.
PUBLIC_URL = "http://crabs.example/"
FRAME_MS = 125
TV = (1280, 720)
HEIGHT_PX, BEZEL_PX, GAP_PX = 350, 7, 18
QUALITY = 35

SIGNAL, SET = "wave", [6, 6, 6, 6]
TIDE_MS = 3500
STEAL = {
    "findings": [{"accuser": "A1", "target": "B1", "right": True, "hand": SET}],
    "payments": [{"payer": "B", "payee": "A"}],
}
MOMENT = {"kind": "stolen", "seat": "B1", "by": "A1", "signal": [SIGNAL], "at": 9000, "until": 9900}
STORY = {"signals": [[SIGNAL]], "given": 4, "missed": 1, "called": 2, "caught": 1, "steals": 0}
GUESSER = {"player": 1, "name": "Ana", "signal": [SIGNAL], "points": 1, "watching": False}
UNMASKING = {
    "phase": "over",
    "game": 2,  # so that the page does not first dwell on a last verdict
    "winner": "A",
    "unmasking": {"order": ["B", "A"], "step": 1},
    "timer": {"left_ms": 10_600, "total_ms": 11_000},
    "reveal": {
        "record": "scripted",
        "teams": {"B": STORY | {"moment": MOMENT, "guessers": [GUESSER]}},
        "scores": [],
        "best_steal": None,
        "cast": scripted_view()["players"],
    },
}
SIGNALLED = {"at": 9000, "seat": "B1", "move": {"do": "gesture", "gesture": SIGNAL}}
PLAYBACK = {"frames": [SIGNALLED | {"refused": None, "crabs": ["B1"], "hands": {"B1": SET}}]}

# What moves for ever stands still, since it would be most of the file.
_WIND = """ms => document.getAnimations().forEach(animation => {
    const endless = animation.effect.getComputedTiming().endTime === Infinity;
    animation.wound = endless ? 0 : (animation.wound ?? -ms) + ms;
    if (animation.wound >= animation.effect.getComputedTiming().endTime) return animation.finish();
    animation.pause();
    animation.currentTime = animation.wound;
})"""

Camera = Callable[[list[Page]], None]


def view_of(seat: str | None, **changes: Any) -> dict[str, Any]:
    return scripted_view(seat=seat, settings={"tide": TIDE_MS}, pot=5, **changes)


class Studio:
    def __init__(self, devices: Devices, url: str, camera: Camera, frame_ms: int) -> None:
        self.tv = devices.open(size=TV, stopped=True)
        self.phone = devices.open(size=PHONE, stopped=True, has_touch=True)
        self._seats = {self.tv: None, self.phone: "A1"}
        self._camera, self._frame_ms = camera, frame_ms
        for page, seat in self._seats.items():
            page.route("**/scripted/playback", lambda route: route.fulfill(json=PLAYBACK))
            page.add_init_script("localStorage['crabpot.played'] = 'yes'")
            Stage(page, url, view_of(seat))
        run_until(self.tv, ".tv-sound")
        self.tv.get_by_role("button", name="Turn on sound").click()
        for page in self._seats:
            page.clock.run_for(3000)  # until the deal is over
            page.evaluate("document.getAnimations().forEach(animation => animation.finish())")

    def say(self, news: dict[str, Any]) -> None:
        for page in self._seats:
            page.evaluate("news => stage.say(news)", news)

    def show(self, **changes: Any) -> None:
        for page, seat in self._seats.items():
            page.evaluate("view => stage.say(view)", view_of(seat, **changes))

    def roll(self, ms: int, of: str = "main") -> None:
        """Films for so long, once the TV shows what the shot is `of`."""
        self.tv.wait_for_selector(of, state="attached")
        for _ in range(max(1, ms // self._frame_ms)):
            for page in self._seats:
                page.clock.run_for(self._frame_ms)
                page.evaluate(_WIND, self._frame_ms)
            self._camera([*self._seats])


def act(studio: Studio) -> None:
    def gesture(seat: str, name: str) -> None:
        studio.say({"is": "gestured", "seat": seat, "gesture": name})
        studio.roll(880, f"[data-gesture={name}]")

    studio.roll(400)
    studio.say({"is": "swapped", "seq": 2, "seat": "B1", "give": 11, "take": SET[0]})
    studio.say({"is": "tide", "ms": TIDE_MS + 1000, "total_ms": TIDE_MS + 1000, "held_by": None})
    studio.roll(800)
    gesture("B1", SIGNAL)
    gesture("A2", "yawn")
    gesture("B1", SIGNAL)
    studio.phone.locator('[data-place="seat:B1"]').dispatch_event("click")
    studio.roll(800)
    studio.phone.locator("[data-act=confirm]").dispatch_event("click")
    studio.say({"is": "judged", "seq": 3, "verdict": STEAL})
    studio.show(
        seq=3, ocean=[1, 3, 10, 11], pause="verdict", verdict=STEAL, tokens={"A": 5, "B": 3}
    )
    studio.roll(2400, ".show")
    studio.show(**UNMASKING)
    for page in (studio.tv, studio.phone):
        # The ending is fetched by an effect, which waits for a frame.
        page.clock.run_for(100)
        page.wait_for_selector(".unmasked")
    studio.roll(6000)


def photograph(pages: list[Page]) -> Image.Image:
    """The screens side by side, each in a bezel."""
    shots = [Image.open(io.BytesIO(page.screenshot())) for page in pages]
    sizes = [(shot.width * HEIGHT_PX // shot.height, HEIGHT_PX) for shot in shots]
    width = sum(across + 2 * BEZEL_PX + GAP_PX for across, _ in sizes) - GAP_PX
    frame = Image.new("RGBA", (width, HEIGHT_PX + 2 * BEZEL_PX))
    left = 0
    for shot, size in zip(shots, sizes, strict=True):
        right = left + size[0] + 2 * BEZEL_PX
        edge = (left, 0, right - 1, frame.height - 1)
        ImageDraw.Draw(frame).rounded_rectangle(edge, 2 * BEZEL_PX, "#14213d", "#7d8aa8")
        frame.paste(shot.resize(size, Image.Resampling.LANCZOS), (left + BEZEL_PX, BEZEL_PX))
        left = right + GAP_PX
    return frame


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--page", type=Path, default=BUILT_PAGE, help="the built page's folder")
    page = parser.parse_args().page
    frames: list[Image.Image] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, static=page, arguments=["--public-url", PUBLIC_URL]) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        devices = Devices(browser)
        act(Studio(devices, server.url, lambda pages: frames.append(photograph(pages)), FRAME_MS))
    # Key frames are for seeking, and would be most of the file.
    options = {"duration": FRAME_MS, "quality": QUALITY, "kmin": 0, "kmax": 0, "method": 5}
    frames[0].save(PICTURE, save_all=True, append_images=frames[1:], **options)
    print(f"Wrote {PICTURE}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
