"""Do ten gesturing crabs stay smooth on a slow phone? `python -m bench.smooth`

The built page shows a table of ten at a phone's size, and a script plays the server, so that
every run has the same load. Frames are counted by requestAnimationFrame, with Chromium's main
thread slowed four times, against an idle table at full speed in the same run.
"""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from crabpot.messages.signals import GESTURE_MS, GESTURES
from crabpot.server.options import BUILT_PAGE
from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import Devices
from harness.browser.stage import Stage, scripted_view
from harness.serving import ServerProcess

CRABS = 10
WARM_UP_MS = 2000
# A frame that took this long has missed one refresh of a 60 Hz screen.
LATE_MS = 25


class Load(NamedTuple):
    name: str
    slowdown: int
    gestures_a_second: float = 0
    swaps_a_second: float = 0


ALL_AT_ONCE = CRABS * 1000 / GESTURE_MS
LOADS = [
    Load("idle", 1),
    Load("idle", 4),
    Load("fidgets at the table's pace", 4, 1),
    Load("fidgets, and two swaps a second", 4, 1, 2),
    Load("all ten gesture without a break", 1, ALL_AT_ONCE),
    Load("all ten gesture without a break", 4, ALL_AT_ONCE),
]

PLAY = """async ({ gestures, gesturesASecond, swapsASecond, ms }) => {
    const { view } = stage;
    const every = (rate, act) => {
        let count = 0;
        return rate && setInterval(() => act(count++), 1000 / rate);
    };
    const timers = [
        every(gesturesASecond, n => stage.say({
            is: "gestured",
            seat: view.players[n % view.players.length].seat,
            gesture: gestures[n % gestures.length],
        })),
        every(swapsASecond, n => {
            const give = 1 + n % 13;
            const [take] = view.ocean.splice(n % 4, 1, give);
            const seat = "BCDE"[n % 4] + 1;
            const tide = { left_ms: view.settings.tide, total_ms: view.settings.tide };
            stage.say({ is: "swapped", seq: ++view.seq, seat, give, take, tide });
        }),
    ];
    const frame = () => new Promise(requestAnimationFrame);
    const times = [await frame()];
    while (times.at(-1) - times[0] < ms) times.push(await frame());
    timers.forEach(clearInterval);
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def frame_times(page, chromium, load, ms):
    chromium.send("Emulation.setCPUThrottlingRate", {"rate": load.slowdown})
    rates = {"gesturesASecond": load.gestures_a_second, "swapsASecond": load.swaps_a_second}
    return page.evaluate(PLAY, {"gestures": list(GESTURES), "ms": ms, **rates})


def busy_ms(chromium):
    """The CPU time of the page's main thread so far."""
    metrics = chromium.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def measure(page, seconds, rounds):
    """The loads take turns, so that a slow spell of the machine falls on all of them."""
    chromium = page.context.new_cdp_session(page)
    chromium.send("Performance.enable", {"timeDomain": "threadTicks"})
    frame_times(page, chromium, Load("warm-up", 1, ALL_AT_ONCE, 2), WARM_UP_MS)
    frames = {load: [] for load in LOADS}
    work = dict.fromkeys(LOADS, 0)
    for _ in range(rounds):
        for load in LOADS:
            frame_times(page, chromium, load, GESTURE_MS)
            before = busy_ms(chromium)
            frames[load] += frame_times(page, chromium, load, seconds * 1000)
            work[load] += busy_ms(chromium) - before
    return frames, work


def report(frames, work):
    rates = {load: 1000 / statistics.fmean(times) for load, times in frames.items()}
    print("| table | CPU slowed | frames/s | of idle | late | p99 frame | CPU a frame |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for load, times in frames.items():
        late = statistics.fmean(ms > LATE_MS for ms in times)
        print(
            f"| {load.name} | {load.slowdown}x | {rates[load]:.1f} "
            f"| {rates[load] / rates[LOADS[0]]:.2f} | {late:.1%} "
            f"| {statistics.quantiles(times, n=100)[-1]:.0f} ms "
            f"| {work[load] / len(times):.1f} ms |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="of each load in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--page", type=Path, default=BUILT_PAGE, help="the built page's folder")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, static=asked.page) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        page = Devices(browser).open(is_mobile=True, has_touch=True, device_scale_factor=2)
        Stage(page, server.url, scripted_view(size=CRABS))
        report(*measure(page, asked.seconds, asked.rounds))


if __name__ == "__main__":
    main()
